scenario_id: support_merger
version: 1
tags: {domain: organisation}
notes: >
  Invented, figures and all. An organisational change. The chain runs from one support agent's morale and pace, through
  the team's backlog, to the renewals of the whole company.
story: >
  A software company will merge its two support desks on day 7. The specialists will have to answer for products that they
  do not know, which slows them and sours the mood. They lean on the engineers for hard tickets, and how quickly they close
  one depends on how well the two groups cooperate. Tickets that wait pile up, and customers who waited remember it when
  their contract comes up a month later. Salaries are set once a year, and the hosting bill follows a three-year contract.
start: 2030-09-02T09:00+02:00

world_state:
  agents:
    - {id: specialist, role: employee, morale: 0.68, tickets_closed: 22}
    - {id: engineer, role: employee}
    - {id: head_of_support, role: manager, stance: One desk will serve customers better.}
  events:
    - {id: merger, type: reorganisation, status: scheduled, day: 7}
    - {id: product_guide, type: message, about: how to answer for the other desk's products, reach: 15%}
  relations:
    - {id: desk_works_with_engineers, source: specialist, target: engineer, kind: cooperation, weight: 0.8}
  metrics:
    backlog: 340
    first_reply: 6 h
    renewal_rate: 88%
    mean_salary: 46000
    hosting_bill: 72000
history:
  - {day: -60, backlog: 330, first_reply: 355 min, renewal_rate: 88.2%}
  - {day: -30, backlog: 345, first_reply: 365 min, renewal_rate: 87.9%}

outputs:
  days: [3, 30, 90]
  variables:
    specialist.morale: {unit: fraction, range: [0, 1], max_step: 0.4, scale: micro}
    specialist.tickets_closed: {unit: tickets/day, range: [5, 35], max_step: 12, scale: micro}
    backlog: {unit: tickets, range: [0, 1500], max_step: 700, scale: meso}
    first_reply: {unit: hours, range: [0, 30], max_step: 14, scale: meso}
    renewal_rate: {unit: fraction, range: [0.7, 1], max_step: 0.12, scale: macro}
    mean_salary: {unit: EUR/year, range: [35000, 60000], max_step: 3000, scale: macro}
    hosting_bill: {unit: EUR/month, range: [50000, 100000], max_step: 8000, scale: macro}
    merger.status: {values: [scheduled, ongoing, canceled], final: [canceled]}
    head_of_support.stance: {text: true}

mechanisms:
  - {kind: link, from: merger, to: specialist.morale, effect: -0.12, ramp: 10, noise: 0.005}
  - {kind: link, from: merger, to: specialist.tickets_closed, effect: -2.5, ramp: 3, noise: 0.15}
  - {kind: link, from: specialist.morale, to: specialist.tickets_closed, effect: 9, lag: 2}
  - {kind: link, from: desk_works_with_engineers.weight, to: specialist.tickets_closed, effect: 5, ramp: 7}
  - {kind: link, from: product_guide.reach, to: specialist.tickets_closed, effect: 2.4, lag: 2, ramp: 10}
  - {kind: link, from: specialist.tickets_closed, to: backlog, effect: -70, lag: 1, ramp: 3 weeks, noise: 7}
  - {kind: link, from: backlog, to: first_reply, effect: 0.017, noise: 0.12}
  - {kind: link, from: backlog, to: specialist.morale, effect: -0.00025, lag: 7, ramp: 2 weeks}
  - {kind: link, from: first_reply, to: renewal_rate, effect: -0.008, lag: 30, ramp: 2 weeks, noise: 0.0012}
model_moves: [specialist.morale, specialist.tickets_closed, mean_salary, head_of_support.stance]

hard:
  - first_reply > 0 OR backlog = 0

interventions:
  - id: merger_delayed
    kind: event
    set: {merger.day: 2030-11-25}
    hold_constant: Staff numbers, the products and the flow of new tickets stay as they are.
    affects:
      - {variable: specialist.morale, direction: up, from_day: 30}
      - {variable: backlog, direction: down, from_day: 30}
      - {variable: renewal_rate, direction: up, from_day: 90}
    holds: [mean_salary, hosting_bill]
    hard:
      - {variable: merger.status, always: [scheduled], to_day: 30}
  - id: engineers_withdraw
    kind: relation
    day: 5
    description: The engineers are told to put a release first, and stop taking the desk's questions.
    set: {desk_works_with_engineers.weight: 0.2}
    hold_constant: The merger goes ahead as planned, with the same staff.
    affects:
      - {variable: specialist.tickets_closed, direction: down, from_day: 30}
      - {variable: first_reply, direction: up, from_day: 30}
      - {variable: renewal_rate, direction: down, from_day: 90, size: [1%, 8%]}
    holds: [mean_salary, hosting_bill, merger.status]
    soft:
      - {variable: specialist.morale, at_most: 0.68, from_day: 30}
  - id: guide_for_all
    kind: information
    day: 4
    set: {product_guide.reach: 100%}
    hold_constant: The merger goes ahead as planned, with the same staff.
    affects:
      - {variable: specialist.tickets_closed, direction: up, from_day: 30}
      - {variable: backlog, direction: down, from_day: 30}
    holds: [mean_salary, hosting_bill, merger.status]
