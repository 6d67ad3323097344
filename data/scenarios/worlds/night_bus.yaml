scenario_id: night_bus
version: 1
tags: {domain: city}
notes: >
  Invented, figures and all. City life. A cut that is meant to save money on one bus reaches the bars, the kitchens' staff
  and the taxi rank, each at its own pace. It does not reach the morning.
story: >
  The last night bus from the old town of Carrow Quay is to be withdrawn on day 14. Students, who cannot afford taxis, will
  leave the bars in time for the last tram, or stay home. Kitchen staff finish after midnight; those who cannot get home look
  for day jobs, and are gone in about six weeks. Bars that lack cooks close their kitchens early and lose more custom. The taxi
  rank has a fixed number of cabs. Few have heard of the council's shared minibus, which can be booked by phone. Morning
  commuters use other lines.

world_state:
  agents:
    - {id: student, role: citizen, nights_out: 6}
    - {id: harbour_bar, role: merchant, kitchen_staff: 9}
  events:
    - {id: withdrawal, type: service_cut, status: scheduled, day: 14}
    - {id: minibus_posters, type: message, about: the shared minibus, reach: 5%}
  metrics: {taxi_wait: 9 min, late_footfall: 3400, night_takings: 52000, morning_riders: 18500}
history:
  - {day: -28, late_footfall: 3370, night_takings: 51700}
  - {day: -14, late_footfall: 3425, night_takings: 52200}

outputs:
  days: [7, 28, 90]
  variables:
    student.nights_out: {unit: nights/month, range: [0, 10], max_step: 4, scale: micro}
    harbour_bar.kitchen_staff: {unit: people, range: [0, 14], max_step: 5, scale: micro}
    taxi_wait: {unit: minutes, range: [0, 40], max_step: 22, scale: meso}
    late_footfall: {unit: people/day, range: [1000, 5000], max_step: 1500, scale: meso}
    night_takings: {unit: EUR/day, range: [25000, 65000], max_step: 16000, scale: macro}
    morning_riders: {unit: people/day, range: [12000, 25000], max_step: 2000, scale: macro}
    withdrawal.status: {values: [scheduled, ongoing, canceled], final: [canceled]}

mechanisms:
  - {kind: link, from: withdrawal, to: student.nights_out, effect: -1.9, ramp: 10, noise: 0.04}
  - {kind: link, from: withdrawal, to: taxi_wait, effect: 13, noise: 0.2}
  - {kind: link, from: withdrawal, to: harbour_bar.kitchen_staff, effect: -2.5, lag: 4 weeks, ramp: 4 weeks, noise: 0.04}
  - {kind: link, from: minibus_posters.reach, to: student.nights_out, effect: 1.3, lag: 2, ramp: 10}
  - {kind: link, from: minibus_posters.reach, to: taxi_wait, effect: -5, lag: 2, ramp: 10}
  - {kind: link, from: student.nights_out, to: late_footfall, effect: 360, noise: 15}
  - {kind: link, from: harbour_bar.kitchen_staff, to: late_footfall, effect: 110, lag: 3, ramp: 7}
  - {kind: link, from: late_footfall, to: night_takings, effect: 13, noise: 150}
model_moves: [student.nights_out, harbour_bar.kitchen_staff, morning_riders]

interventions:
  - id: bus_stays
    kind: event
    set: {withdrawal.status: canceled}
    hold_constant: Fares, opening hours and the number of taxis stay as they are.
    affects:
      - {variable: taxi_wait, direction: down, from_day: 28}
      - {variable: night_takings, direction: up, from_day: 28}
      - {variable: harbour_bar.kitchen_staff, direction: up, from_day: 90}
    holds: [morning_riders]
    hard:
      - {variable: withdrawal.status, never: [ongoing]}
  - id: minibus_advertised
    kind: information
    day: 12
    set: {minibus_posters.reach: 85%}
    hold_constant: The bus is withdrawn as planned. The minibus stops running before the kitchens close.
    affects:
      - {variable: student.nights_out, direction: up, from_day: 28}
      - {variable: taxi_wait, direction: down, from_day: 28}
    holds: [morning_riders, harbour_bar.kitchen_staff, withdrawal.status]
