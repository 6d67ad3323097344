scenario_id: rumour_labels
version: 1
tags: {domain: platform}
notes: >
  Invented, figures and all. A content platform. The chain runs from one reader's belief and sharing, through the
  rumour's share of the feed, to what advertisers spend on the whole platform.
story: >
  A false story that the tap water is unsafe is going round a neighbourhood app. From day 2 the app will pin a correction
  by an independent fact-checker under each post of it. So far the correction has been seen by three readers in ten, and it
  changes minds only as far as readers trust the fact-checker. Those who believe the story pass it on, and the more of it
  there is in the feed, the more people believe it. Advertisers review their budgets with a delay of about three weeks, and
  keep away from feeds full of rumours. The recipe group and the app's uptime have nothing to do with any of this.
start: 2030-06-10

world_state:
  agents:
    - {id: reader, role: user, belief: 0.45, reshares: 3}
    - {id: fact_checker, role: media, headline: "No, the water is not poisoned"}
    - {id: app, role: platform}
  events:
    - {id: labels, type: product_launch, status: scheduled, day: 2}
    - {id: correction, type: message, channel: own page, reach: 30%}
  relations:
    - {id: reader_trusts_checker, source: reader, target: fact_checker, kind: trust, weight: 0.75}
  metrics:
    rumour_share: 12%
    calls_to_waterworks: 260
    ad_spend: 18k USD/day
    recipe_posts: 1400
    uptime: 99.5%
history:
  - {day: -14, rumour_share: 11.5%, calls_to_waterworks: 250}
  - {day: -7, rumour_share: 12.2%, calls_to_waterworks: 265}

outputs:
  days: [1, 14, 45]
  variables:
    reader.belief: {unit: fraction, range: [0, 1], max_step: 0.45, scale: micro}
    reader.reshares: {unit: posts/week, range: [0, 8], max_step: 4, scale: micro}
    rumour_share: {unit: fraction, range: [0, 0.3], max_step: 0.12, scale: meso}
    calls_to_waterworks: {unit: calls/day, range: [0, 600], max_step: 250, scale: meso}
    recipe_posts: {unit: posts/day, range: [500, 2500], max_step: 400, scale: meso}
    ad_spend: {unit: USD/day, range: [10000, 26000], max_step: 5000, scale: macro}
    uptime: {unit: fraction, range: [0.9, 1], max_step: 0.03, scale: macro}
    labels.status: {values: [scheduled, ongoing, canceled], final: [canceled]}
    fact_checker.headline: {text: true}

mechanisms:
  - {kind: link, from: labels, to: reader.belief, effect: -0.14, scaled_by: reader_trusts_checker.weight, ramp: 7, noise: 0.005}
  - {kind: link, from: correction.reach, to: reader.belief, effect: -0.2, scaled_by: reader_trusts_checker.weight, lag: 1, ramp: 5}
  - {kind: link, from: reader.belief, to: reader.reshares, effect: 6, lag: 1, noise: 0.03}
  - {kind: link, from: reader.reshares, to: rumour_share, effect: 0.035, ramp: 3, noise: 0.001}
  - {kind: link, from: rumour_share, to: reader.belief, effect: 1.2, lag: 3, ramp: 7}
  - {kind: link, from: reader.belief, to: calls_to_waterworks, effect: 520, lag: 1, noise: 3}
  - {kind: link, from: rumour_share, to: ad_spend, effect: -55000, lag: 3 weeks, ramp: 7, noise: 70}
model_moves: [reader.belief, recipe_posts, fact_checker.headline]

interventions:
  - id: no_labels
    kind: event
    set: {labels.status: canceled}
    hold_constant: The feed's ranking, the number of users and the water itself stay as they are.
    affects:
      - {variable: reader.belief, direction: up, from_day: 14}
      - {variable: rumour_share, direction: up, from_day: 14}
      - {variable: ad_spend, direction: down, from_day: 45}
    holds: [recipe_posts, uptime]
    hard:
      - {variable: labels.status, never: [ongoing]}
  - id: correction_pushed
    kind: information
    day: 3
    set: {correction.reach: 90%, correction.channel: push notification}
    hold_constant: The wording of the correction and the feed's ranking stay as they are.
    affects:
      - {variable: reader.belief, direction: down, from_day: 14}
      - {variable: calls_to_waterworks, direction: down, from_day: 14}
      - {variable: ad_spend, direction: up, from_day: 45}
    holds: [recipe_posts, uptime, labels.status]
    soft:
      - {expr: reader.belief <= baseline.reader.belief, from_day: 14}
  - id: checker_discredited
    kind: relation
    day: 4
    description: It comes out that the waterworks once sponsored the fact-checker.
    set: {reader_trusts_checker.weight: 0.1}
    hold_constant: The labels stay in place, and the correction is still true.
    affects:
      - {variable: reader.belief, direction: up, from_day: 14}
      - {variable: reader.reshares, direction: up, from_day: 14}
      - {variable: ad_spend, direction: down, from_day: 45}
    holds: [recipe_posts, uptime, labels.status]
