scenario_id: forwarding_limit
version: 1
tags: {domain: platform}
notes: >
  Invented, figures and all. A cascade on a network with hubs. The same limit on forwarding is worth much on day 1 and
  nothing on day 12, because by then the message has been everywhere that it will go.
story: >
  A false warning that the savings bank is about to fail has started among the market traders on a messaging app. Whoever
  gets it decides once, within a day, whom to pass it to. The app has a limit on forwarding ready, which would halve that
  chance from the day on which it starts, but has planned it only for next year. The traders' chats touch those of the
  pensioners only here and there. Pensioners who have seen the warning queue at the bank, and money leaves it. The app's
  sticker shop has its own customers.

world_state:
  agents:
    - {id: user, role: user, passes_on: 30%}
  populations:
    - id: app
      size: 300
      network: {type: scale_free, degree: 8, within: 90%}
      groups:
        - {id: traders, size: 50%, seen_it: 4%}
        - {id: pensioners, size: 50%, seen_it: 0%}
  events:
    - {id: limit, type: product_launch, status: scheduled, day: 365}
  relations:
    - {id: family_chats, source: traders, target: pensioners, kind: following, weight: 1}
  metrics: {bank_queue: 5, deposits: 4200, stickers_sold: 60}

outputs:
  days: [1, 6, 24]
  variables:
    user.passes_on: {unit: fraction, range: [0, 0.6], scale: micro}
    traders.seen_it: {unit: fraction, range: [0, 1], scale: meso}
    pensioners.seen_it: {unit: fraction, range: [0, 1], scale: meso}
    bank_queue: {unit: people, range: [0, 100], scale: meso}
    deposits: {unit: thousand EUR, range: [2500, 4500], scale: macro}
    stickers_sold: {unit: stickers/day, range: [0, 120], max_step: 25, scale: macro}

mechanisms:
  - {kind: link, from: limit, to: user.passes_on, effect: -0.15}
  - kind: cascade
    population: app
    initial: {traders: traders.seen_it}
    chance: user.passes_on
    gives: {traders.seen_it: traders.adopted, pensioners.seen_it: pensioners.adopted}
  - {kind: link, from: pensioners.seen_it, to: bank_queue, effect: 70, lag: 1, noise: 0.4}
  - {kind: link, from: bank_queue, to: deposits, effect: -17, lag: 1, ramp: 10, noise: 6}
model_moves: [user.passes_on, bank_queue, stickers_sold]

interventions:
  - id: limit_at_once
    kind: event
    set: {limit.day: 1}
    hold_constant: Nobody denies the warning, and the bank is as sound as ever.
    affects:
      - {variable: pensioners.seen_it, direction: down, from_day: 6}
      - {variable: deposits, direction: up, from_day: 24}
    holds: [stickers_sold]
  - id: limit_too_late
    kind: event
    set: {limit.day: 12}
    hold_constant: Nobody denies the warning, and the bank is as sound as ever.
    affects:
      - {variable: user.passes_on, direction: down, from_day: 24}
    holds: [stickers_sold, traders.seen_it, pensioners.seen_it, deposits]
  - id: family_chats_filtered
    kind: relation
    description: The app holds back forwarded messages in chats that span the two circles.
    set: {family_chats.weight: 0}
    hold_constant: Forwarding within each circle stays as it is.
    affects:
      - {variable: pensioners.seen_it, direction: down, from_day: 6}
      - {variable: bank_queue, direction: down, from_day: 6}
    holds: [stickers_sold, user.passes_on]
