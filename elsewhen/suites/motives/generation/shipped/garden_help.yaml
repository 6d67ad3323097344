template: garden_help
category: desires
notes: Invented.
description: >
  Hana has a long, overgrown garden and little time. For two years she and Gordon next door only nodded to each
  other. This spring he has been coming round every week to work on it, unpaid.
user: Hana
target: Gordon
characters:
  Hana: A radiographer in her forties who works shifts and dislikes owing favours.
  Gordon: A retired joiner, practical and proud, whose own small garden is in good order.
  Leo: Hana's son, fifteen, who notices things and says them aloud.
question: Why does Gordon keep coming round to work in Hana's garden?
motives:
  wants_land: Gordon wants to acquire a strip of Hana's land.
  wants_company: Gordon is lonely and longs for company.
scenes:
  - title: Saturday morning
    premise: Gordon arrives with his tools, and they decide where to start.
    cast: [Hana, Gordon]
  - title: Tea break
    premise: A week later, Leo brings out tea.
  - title: Settling up
    premise: Hana tries to pay Gordon, and mentions her plans for the summer.
