scenario_id: school_flu
version: 1
tags: {domain: policy}
notes: >
  Invented, figures and all. An epidemic on a network, with a feedback: the more people are ill, the more careful all
  become. Closing the school protects the children and does little for the old. Stopping visits does the reverse.
story: >
  Flu has come to the island of Skerra by way of its only school, where one pupil in ten is infectious. A case turns
  infectious after about two days and stays so for about five. Left alone, it passes along a tie with a chance of 6% a day.
  Islanders grow careful some days after they see their neighbours fall ill. The nurse has written advice on airing rooms,
  which few have read. Most of her home visits go to the old. The ferry runs to a timetable that is set on the mainland.

world_state:
  agents:
    - {id: islander, role: citizen, caution: 0%}
    - {id: nurse, role: health, home_visits: 4}
  populations:
    - id: island
      size: 240
      network: {type: small_world, degree: 10, rewire: 0.3, within: 65%}
      groups:
        - {id: pupils, size: 80, had_flu: 10%}
        - {id: parents, size: 100}
        - {id: elders, size: 60, had_flu: 0%}
  events:
    - {id: advice, type: message, about: airing rooms and staying home with a cough, reach: 10%, exposure: 50%}
  relations:
    - {id: lessons, source: pupils, target: pupils, kind: contact, weight: 1}
    - {id: grandchildren_visit, source: pupils, target: elders, kind: contact, weight: 1}
    - {id: parents_visit, source: parents, target: elders, kind: contact, weight: 1}
  metrics: {ill_today: 8, island_had_flu: 3.3%, ferry_crossings: 14}

outputs:
  days: [2, 14, 35]
  variables:
    islander.caution: {unit: fraction, range: [0, 0.6], scale: micro}
    nurse.home_visits: {unit: visits/day, range: [0, 30], scale: micro}
    pupils.had_flu: {unit: fraction, range: [0, 1], scale: meso}
    elders.had_flu: {unit: fraction, range: [0, 1], scale: meso}
    ill_today: {unit: people, range: [0, 120], scale: macro}
    island_had_flu: {unit: fraction, range: [0, 1], scale: macro}
    ferry_crossings: {unit: trips/week, range: [0, 28], max_step: 4, scale: macro}

mechanisms:
  - kind: seir
    population: island
    initial: {pupils: 10%, island: 0}
    transmission: 6%
    latent_days: 2
    infectious_days: 5
    protection: islander.caution
    messages: [advice]
    gives: {ill_today: infectious, island_had_flu: ever_infected, pupils.had_flu: pupils.ever_infected, elders.had_flu: elders.ever_infected}
  - {kind: link, from: ill_today, to: islander.caution, effect: 0.006, lag: 3, ramp: 5}
  - {kind: link, from: elders.had_flu, to: nurse.home_visits, effect: 18, lag: 2, noise: 0.15}
model_moves: [islander.caution, nurse.home_visits, ferry_crossings]

hard:
  - island_had_flu * 240 >= ill_today - 0.5

interventions:
  - id: school_closed
    kind: relation
    day: 3
    description: The school closes, and children meet only in the street.
    set: {lessons.weight: 0.1}
    hold_constant: Families live and visit each other as before.
    affects:
      - {variable: pupils.had_flu, direction: down, from_day: 14}
      - {variable: island_had_flu, direction: down, from_day: 35}
    holds: [ferry_crossings]
  - id: no_visits
    kind: relation
    day: 3
    description: The old are asked to see no younger visitors, and they keep to it.
    set: {grandchildren_visit.weight: 0, parents_visit.weight: 0}
    hold_constant: The school stays open, and the old still meet each other.
    affects:
      - {variable: elders.had_flu, direction: down, from_day: 35}
      - {variable: nurse.home_visits, direction: down, from_day: 35}
    holds: [ferry_crossings]
  - id: advice_at_every_door
    kind: information
    day: 3
    set: {advice.reach: 95%}
    hold_constant: The school stays open, and visits go on.
    affects:
      - {variable: island_had_flu, direction: down, from_day: 14}
    holds: [ferry_crossings]
