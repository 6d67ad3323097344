template: asking_about_felix
category: beliefs
notes: Invented.
description: >
  Amara has been with Felix for eighteen months. Her brother Tunde took little interest until he spent an afternoon
  helping Felix move a sofa. Now he brings Felix up whenever they meet.
user: Amara
target: Tunde
characters:
  Amara: A pharmacist of thirty-two who lives alone and is happy with Felix.
  Tunde: Her elder brother, a bus mechanic. He is protective, and awkward about personal matters.
  Bisi: Their mother, a widow who cooks for them on Sundays and likes to know everything.
question: Why does Tunde keep asking about Felix?
motives:
  after_money: Tunde believes Felix is after Amara's money.
  proposal_coming: Tunde believes a marriage proposal is coming soon.
scenes:
  - title: Sunday lunch
    premise: The three eat at Bisi's. Felix is working.
  - title: A lift home
    premise: Tunde picks Amara up from work, and they talk about her plans.
    cast: [Amara, Tunde]
  - title: The spare room
    premise: They help Bisi sort through boxes of family things.
