template: closing_counts
category: beliefs
notes: Invented.
description: >
  A small café got a new register in the same month that Dario began closing up alone. Since then the takings have
  been off on some nights, and the owner, Ruth, has started staying late to watch the count.
user: Dario
target: Ruth
characters:
  Dario: A barista of twenty-four, eight months into the job and glad of the extra hours.
  Ruth: The owner, in her fifties. She does her own books and says little until she is sure.
  Mei: The baker, who has been there for six years and sometimes covers the counter.
question: Why has Ruth started staying late to watch the count?
motives:
  suspects_theft: Ruth believes Dario is stealing cash.
  faulty_register: Ruth believes the register's software miscalculates totals.
scenes:
  - title: Monday closing
    premise: Dario is about to cash up, and Ruth is still there.
    cast: [Dario, Ruth]
  - title: Wednesday lunch
    premise: All three are behind the counter as the rush dies down.
  - title: Friday's figures
    premise: Ruth goes over the week's takings while the others clean.
