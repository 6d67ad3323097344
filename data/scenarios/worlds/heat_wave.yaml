scenario_id: heat_wave
version: 1
tags: {domain: city}
notes: >
  Invented, figures and all. City life, with a correlate that is no cause: ice cream sales track ambulance calls closely,
  and halving them changes nothing else. Whether a warning works depends on who is believed.
story: >
  Ten days of heat are forecast for Almera from day 3. In the last heat wave, ambulance calls and ice cream sales rose and
  fell together, and one councillor wants the vans off the streets. Most calls come from old people who live alone on upper
  floors. The libraries are cooled and open to all, but the old go there only if a warning reaches them from someone whom they
  trust, and so far it is on the city's website. Those who are taken to hospital stay for about a week.

world_state:
  agents:
    - {id: pensioner, role: citizen, time_in_cool_rooms: 0.5, warned: 0}
    - {id: city_hall, role: government}
    - {id: ice_cream_vans, role: merchant, licensed: 40}
  events:
    - {id: heat, type: weather, status: scheduled, day: 3, duration: 10 days}
    - {id: warning, type: message, channel: website, reach: 15%}
  relations:
    - {id: pensioner_trusts_city, source: pensioner, target: city_hall, kind: trust, weight: 0.8}
  metrics: {ice_creams: 6000, ambulance_calls: 110, beds_taken: 78%, bins_emptied: 9200}
history:
  - {day: -50, ice_creams: 6050, ambulance_calls: 108}
  - {day: -42, ice_creams: 11900, ambulance_calls: 172}
  - {day: -38, ice_creams: 12100, ambulance_calls: 181}
  - {day: -25, ice_creams: 5950, ambulance_calls: 112}

outputs:
  days: [1, 10, 30]
  variables:
    pensioner.time_in_cool_rooms: {unit: hours/day, range: [0, 6], scale: micro}
    ice_creams: {unit: cones/day, range: [0, 16000], scale: meso}
    ambulance_calls: {unit: calls/day, range: [50, 250], scale: meso}
    beds_taken: {unit: fraction, range: [0.6, 1], scale: macro}
    bins_emptied: {unit: bins/day, range: [6000, 12000], max_step: 1200, scale: macro}
    heat.status: {values: [scheduled, ongoing, completed], final: [completed]}

mechanisms:
  - {kind: link, from: heat, to: ice_creams, effect: 150, scaled_by: ice_cream_vans.licensed, noise: 60}
  - {kind: link, from: ice_cream_vans.licensed, to: ice_creams, effect: 150}
  - {kind: link, from: heat, to: ambulance_calls, effect: 80, ramp: 3, noise: 0.8}
  - {kind: link, from: heat, to: pensioner.warned, effect: 1, scaled_by: warning.reach}
  - {kind: link, from: pensioner.warned, to: pensioner.time_in_cool_rooms, effect: 4, scaled_by: pensioner_trusts_city.weight, noise: 0.02}
  - {kind: link, from: pensioner.time_in_cool_rooms, to: ambulance_calls, effect: -17, lag: 1}
  - {kind: link, from: ambulance_calls, to: beds_taken, effect: 0.0022, ramp: 7, noise: 0.0015}
model_moves: [pensioner.time_in_cool_rooms, ambulance_calls, bins_emptied]

interventions:
  - id: vans_halved
    kind: event
    day: 2
    set: {ice_cream_vans.licensed: 20}
    hold_constant: The weather and the warning stay as they are.
    affects:
      - {variable: ice_creams, direction: down, from_day: 10}
    holds: [ambulance_calls, beds_taken, bins_emptied, heat.status]
  - id: phone_every_pensioner
    kind: information
    day: 2
    set: {warning.reach: 90%, warning.channel: phone call}
    hold_constant: The weather and the libraries' hours stay as they are.
    affects:
      - {variable: ambulance_calls, direction: down, from_day: 10, to_day: 10}
      - {variable: beds_taken, direction: down, from_day: 10, to_day: 10}
    holds: [ice_creams, bins_emptied, heat.status]
  - id: phoned_but_not_believed
    kind: relation
    day: 2
    description: The calls go out in the week in which swindlers have been phoning the old in the city's name.
    set: {warning.reach: 90%, pensioner_trusts_city.weight: 0.05}
    hold_constant: The weather and the libraries' hours stay as they are.
    affects:
      - {variable: pensioner.time_in_cool_rooms, direction: down, from_day: 10, to_day: 10}
    holds: [ice_creams, bins_emptied, heat.status]
