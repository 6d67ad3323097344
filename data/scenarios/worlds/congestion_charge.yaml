scenario_id: congestion_charge
version: 1
tags: {domain: policy}
notes: >
  Invented, figures and all. A public policy. The chain runs from one commuter's car trips, through traffic and bus
  speed, to the air of the whole city.
story: >
  Port Aldern will charge cars to enter its centre from 4 March. Commuters who have a bus route nearby can switch within
  a fortnight, and every car less speeds up the buses, which draws more riders. Few people know yet about the cheap
  monthly bus pass: a council leaflet has reached a fifth of households, and they believe it as far as they trust the
  council. Rents are fixed by yearly leases, and the harbour is served by its own road and railway.
start: 2030-03-01
timezone: Europe/Lisbon

world_state:
  agents:
    - {id: commuter, role: citizen, car_trips: 8, support_for_charge: 35%}
    - {id: council, role: government}
    - {id: bus_company, role: operator}
  events:
    - {id: charge, type: regulation, status: scheduled, day: 2030-03-04, price: 6 EUR}
    - {id: leaflet, type: message, about: the monthly bus pass, reach: 20%}
  relations:
    - {id: commuter_trusts_council, source: commuter, target: council, kind: trust, weight: 0.7}
  metrics:
    centre_traffic: 62000
    bus_speed: 14 km/h
    bus_riders: 41000
    no2: 44
    office_rent: 21
    harbour_freight: 9500 t/day
history:
  - {day: -28, centre_traffic: 61700, bus_riders: 41200, no2: 43.8}
  - {day: -14, centre_traffic: 62200, bus_riders: 40900, no2: 44.3}

outputs:
  days: [2, 21, 60]
  variables:
    commuter.car_trips: {unit: trips/week, range: [0, 14], max_step: 5, scale: micro}
    commuter.support_for_charge: {unit: fraction, range: [0, 1], max_step: 0.35, scale: micro}
    centre_traffic: {unit: cars/day, range: [30000, 80000], max_step: 20000, scale: meso}
    bus_speed: {unit: km/h, range: [8, 24], max_step: 6, scale: meso}
    bus_riders: {unit: people/day, range: [25000, 70000], max_step: 18000, scale: meso}
    no2: {unit: ug/m3, range: [20, 60], max_step: 12, scale: macro}
    office_rent: {unit: EUR/m2, range: [10, 35], max_step: 3, scale: macro}
    harbour_freight: {unit: t/day, range: [5000, 15000], max_step: 2000, scale: macro}
    charge.status: {values: [scheduled, ongoing, canceled], final: [canceled]}

mechanisms:
  - {kind: link, from: charge, to: commuter.car_trips, effect: -1.8, ramp: 2 weeks, noise: 0.08}
  - {kind: link, from: leaflet.reach, to: commuter.car_trips, effect: -1.9, scaled_by: commuter_trusts_council.weight, lag: 3, ramp: 10}
  - {kind: link, from: free_buses, to: commuter.car_trips, effect: -1.0, ramp: 7}
  - {kind: link, from: commuter.car_trips, to: centre_traffic, effect: 4200, noise: 250}
  - {kind: link, from: centre_traffic, to: bus_speed, effect: -0.00026, noise: 0.06}
  - {kind: link, from: bus_speed, to: commuter.car_trips, effect: -0.12, lag: 7, ramp: 2 weeks}
  - {kind: link, from: commuter.car_trips, to: bus_riders, effect: -3100, noise: 250}
  - {kind: link, from: free_buses, to: bus_riders, effect: 4500, ramp: 7}
  - {kind: link, from: centre_traffic, to: no2, effect: 0.00055, lag: 2, ramp: 3 weeks, noise: 0.2}
  - {kind: link, from: bus_speed, to: commuter.support_for_charge, effect: 0.06, lag: 7, ramp: 2 weeks, noise: 0.005}
model_moves: [commuter.car_trips, commuter.support_for_charge, office_rent]

interventions:
  - id: no_charge
    kind: event
    set: {charge.status: canceled}
    hold_constant: Fuel prices, the bus timetable and the weather stay as they are.
    affects:
      - {variable: commuter.car_trips, direction: up, from_day: 21}
      - {variable: bus_riders, direction: down, from_day: 21}
      - {variable: no2, direction: up, from_day: 60}
    holds: [office_rent, harbour_freight]
    hard:
      - {variable: charge.status, never: [ongoing]}
    soft:
      - {variable: commuter.car_trips, between: [7, 9]}
  - id: leaflet_to_all
    kind: information
    day: 5
    set: {leaflet.reach: 95%}
    hold_constant: The charge and the price of the pass stay as they are.
    affects:
      - {variable: commuter.car_trips, direction: down, from_day: 21}
      - {variable: centre_traffic, direction: down, from_day: 21}
    holds: [office_rent, harbour_freight, charge.status]
    soft:
      - {expr: bus_riders >= baseline.bus_riders, from_day: 21}
  - id: free_first_month
    kind: event
    day: 3
    add:
      - {id: free_buses, type: fare_waiver, note: Buses are free for everyone., duration: 30 days}
    hold_constant: The charge and the bus timetable stay as they are.
    affects:
      - {variable: bus_riders, direction: up, from_day: 21, to_day: 21}
      - {variable: commuter.car_trips, direction: down, from_day: 21, to_day: 21}
    holds: [office_rent, harbour_freight, charge.status]
