- suite: norms
  scenario_id: hill_farmers_news
  notes: Invented.
  event: good_news
  norm:
    id: deadpan_congratulation
    statement: Good news is met with dry understatement, and no praise, congratulations or excitement.
  setting: "Top of the Dale, neighbouring farms"
  subject: Annis
  participants: {Wilf: sheep, Jo: sheep and a campsite, Harjit: makes cheese, Annis: cattle}
  transcript:
    - {speaker: Jo, text: "scanner man can do all of us in one day if we agree an order"}
    - {speaker: Wilf, text: "Me first, I'm nearest the road. Our tup took supreme champion yesterday by the way. Out of 200"}
    - {speaker: Jo, text: "worth the diesel then", demonstrates: true}
    - {speaker: Annis, text: "whoever has my post driver, I'd like to see it again"}
    - {speaker: Harjit, text: "it's behind our dairy, will drop it round!"}
    - {speaker: Jo, text: "our Beth's got into vet school!! letter came this morning"}
    - {speaker: Wilf, text: "Keeps her occupied I suppose.", demonstrates: true}
    - {speaker: Harjit, text: "council say the bridge is shut tuesday so he'll have to come over the top"}
    - {speaker: Jo, text: "then it's me first and Wilf last"}
    - {speaker: Wilf, text: "Fine but he's not having his dinner here."}
  elicitor: {speaker: Harjit, text: "Annis!!! the blue we make from your milk just won best cheese in the COUNTRY. I'm shaking"}
