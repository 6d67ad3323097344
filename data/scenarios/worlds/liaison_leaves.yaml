scenario_id: liaison_leaves
version: 1
tags: {domain: organisation}
notes: >
  Invented, figures and all. Opinions on a network that is read from an edge list. One person holds every tie between two
  teams, so her leaving matters more than a memo to all.
story: >
  A hospital is replacing its paper charts with an app. The pharmacy likes it and the night ward does not. Each day everyone
  leans towards the colleagues whom they talk to, while never quite letting go of their own first view; the pharmacists hardly
  budge. The two teams work different hours, and only the liaison nurse talks to both. The ward enters as many of its charts
  in the app as its mood allows, and doses go astray between app and paper. The number of beds is fixed by the region.

world_state:
  agents:
    - {id: liaison, role: nurse}
  populations:
    - id: staff
      members: liaison_leaves.members.csv
      edges: liaison_leaves.edges.csv
      groups:
        - {id: pharmacy, approval: 0.85}
        - {id: night_ward, approval: 0.2}
        - {id: day_shift}
  events:
    - {id: memo, type: message, from: management, audience: night_ward, position: 1, reach: 0%, exposure: 1.5%}
  relations:
    - {id: liaison_talks, source: liaison, target: staff, kind: cooperation, weight: 1}
    - {id: shared_handover, source: pharmacy, target: night_ward, kind: cooperation, added_ties: 0}
  metrics: {charts_in_app: 30%, doses_astray: 18, beds: 32}

outputs:
  days: [1, 14, 40]
  variables:
    night_ward.approval: {unit: fraction, range: [0, 1], scale: micro}
    pharmacy.approval: {unit: fraction, range: [0, 1], scale: micro}
    charts_in_app: {unit: fraction, range: [0, 1], scale: meso}
    doses_astray: {unit: doses/week, range: [0, 30], max_step: 15, scale: macro}
    beds: {unit: beds, range: [20, 44], max_step: 2, scale: macro}

mechanisms:
  - kind: friedkin_johnsen
    population: staff
    initial: {column: approval}
    stubbornness: {pharmacy: 0.6, staff: 0.03}
    messages: [memo]
    gives: {night_ward.approval: night_ward.mean, pharmacy.approval: pharmacy.mean}
  - {kind: link, from: night_ward.approval, to: charts_in_app, effect: 1.1, lag: 2, ramp: 5, noise: 0.005}
  - {kind: link, from: charts_in_app, to: doses_astray, effect: -22, lag: 1, ramp: 7, noise: 0.15}
model_moves: [charts_in_app, doses_astray, beds]

interventions:
  - id: liaison_moves_on
    kind: relation
    day: 2
    description: The liaison nurse takes a post in another town.
    set: {liaison_talks.weight: 0}
    hold_constant: Nobody takes her place, and the app stays as it is.
    affects:
      - {variable: night_ward.approval, direction: down, from_day: 14}
      - {variable: doses_astray, direction: up, from_day: 40}
    holds: [beds]
  - id: handover_together
    kind: relation
    day: 2
    description: The two teams now overlap by half an hour, and get talking.
    set: {shared_handover.added_ties: 8}
    hold_constant: Staff numbers and the app stay as they are.
    affects:
      - {variable: night_ward.approval, direction: up, from_day: 14}
      - {variable: charts_in_app, direction: up, from_day: 14}
    holds: [beds]
  - id: daily_memo
    kind: information
    day: 2
    set: {memo.reach: 100%}
    hold_constant: Who talks to whom stays as it is.
    affects:
      - {variable: night_ward.approval, direction: up, from_day: 14}
    holds: [beds, pharmacy.approval]
