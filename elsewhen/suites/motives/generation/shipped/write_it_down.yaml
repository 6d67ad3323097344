template: write_it_down
category: intentions
notes: Invented.
description: >
  Elena has handled the invoicing at a furniture wholesaler for five years. With next year's budget being drawn up,
  her manager, Marcus, has asked her to write down everything she does.
user: Elena
target: Marcus
characters:
  Elena: An accounts clerk of thirty-six, capable, who keeps most of her job in her head.
  Marcus: Head of finance. He is courteous, and announces things only once they are signed.
  Sam: A junior clerk, a year into the job, who sits beside Elena.
question: Why does Marcus want Elena to write down everything she does?
motives:
  promotion: Marcus intends to promote Elena to lead the team.
  outsourcing: Marcus plans to outsource the invoicing to an external firm.
scenes:
  - title: The request
    premise: Marcus explains what he would like in the document.
    cast: [Elena, Marcus]
  - title: Month end
    premise: A customer's invoice has gone wrong, and Marcus stops by the desks.
  - title: The draft
    premise: Marcus goes through the draft, and Elena asks about next year.
    cast: [Elena, Marcus]
