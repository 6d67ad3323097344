scenario_id: rent_cap
version: 1
tags: {domain: policy}
notes: >
  Invented, figures and all. A policy with a quick gain and a slow cost. Sitting tenants pay less at once. Months later
  there are fewer flats to let, and newcomers search longer and pay more outside the cap.
story: >
  Vellmark will cap the rents of flats built before 2010 from day 30, about a tenth below today's level. Leases are adjusted
  within a month. Tenants with a capped rent stop moving house. Some landlords will sell to owner-occupiers, which takes three
  months or more. Those who find no older flat bid for the new ones, which the cap leaves out. Tenants have to claim the
  lower rent themselves, and only three in five know that. What it costs to build is set by the national market.

world_state:
  agents:
    - {id: tenant, role: household, rent: 900}
    - {id: landlord, role: owner, wants_to_sell: 6%}
    - {id: newcomer, role: household, search_time: 6 weeks}
  events:
    - {id: cap, type: regulation, status: scheduled, day: 30}
    - {id: how_to_claim, type: message, about: how to claim the lower rent, reach: 60%}
  metrics: {flats_listed: 1200, new_build_rent: 1250, building_cost: 3100}
history:
  - {day: -180, flats_listed: 1185, new_build_rent: 1245}
  - {day: -90, flats_listed: 1210, new_build_rent: 1252}

outputs:
  days: [20, 75, 240]
  variables:
    tenant.rent: {unit: EUR/month, range: [600, 1200], max_step: 200, scale: micro}
    landlord.wants_to_sell: {unit: fraction, range: [0, 0.4], max_step: 0.25, scale: micro}
    newcomer.search_time: {unit: weeks, range: [0, 24], max_step: 12, scale: micro}
    flats_listed: {unit: flats, range: [0, 2000], max_step: 800, scale: meso}
    new_build_rent: {unit: EUR/month, range: [1000, 1700], max_step: 300, scale: macro}
    building_cost: {unit: EUR/m2, range: [2500, 3700], max_step: 200, scale: macro}
    cap.status: {values: [scheduled, ongoing, canceled], final: [canceled]}

mechanisms:
  - {kind: link, from: cap, to: tenant.rent, effect: -95, scaled_by: how_to_claim.reach, ramp: 30, noise: 2}
  - {kind: link, from: tenant.rent, to: landlord.wants_to_sell, effect: -0.0016, lag: 7, ramp: 30, noise: 0.0015}
  - {kind: link, from: tenant.rent, to: flats_listed, effect: 1.3, lag: 14, ramp: 30, noise: 8}
  - {kind: link, from: landlord.wants_to_sell, to: flats_listed, effect: -2900, lag: 90, ramp: 60}
  - {kind: link, from: flats_listed, to: newcomer.search_time, effect: -0.012, ramp: 14, noise: 0.1}
  - {kind: link, from: newcomer.search_time, to: new_build_rent, effect: 30, lag: 14, ramp: 30, noise: 2.5}
model_moves: [landlord.wants_to_sell, newcomer.search_time, building_cost]

interventions:
  - id: no_cap
    kind: event
    set: {cap.status: canceled}
    hold_constant: Incomes, interest rates and the number of newcomers stay as they are.
    affects:
      - {variable: tenant.rent, direction: up, from_day: 75}
      - {variable: flats_listed, direction: up, from_day: 240}
      - {variable: new_build_rent, direction: down, from_day: 240}
    holds: [building_cost]
    hard:
      - {variable: cap.status, never: [ongoing]}
  - id: letter_to_every_tenant
    kind: information
    day: 25
    set: {how_to_claim.reach: 100%}
    hold_constant: The level of the cap stays as it is.
    affects:
      - {variable: tenant.rent, direction: down, from_day: 75}
      - {variable: newcomer.search_time, direction: up, from_day: 240}
    holds: [building_cost, cap.status]
    soft:
      - {expr: flats_listed <= baseline.flats_listed, from_day: 240}
