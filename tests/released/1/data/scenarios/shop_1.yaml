scenario_id: shop
story: A shop may hold a sale.
world_state:
  agents:
    - {id: owner, mood: 0.5}
  events:
    - {id: sale, status: scheduled, day: 2}
  metrics: {visitors: 50, rent: 50}
outputs:
  days: [1, 10]
  variables:
    visitors:
      unit: people
      range: [0, 100]
      scale: meso
    rent:
      unit: EUR
      range: [0, 100]
      scale: macro
interventions:
  - id: no_sale
    kind: event
    set: {sale.status: canceled}
    affects:
      - {variable: visitors, direction: down, from_day: 10}
    holds: [rent]
start: '2026-05-01'
history:
  - {day: -7, visitors: 48}
hard: [visitors <= 99]
mechanisms:
  - {kind: link, from: sale, to: visitors, effect: 10, noise: 2}
model_moves: [rent]
