scenario_id: town_forum
version: 1
tags: {domain: platform}
notes: >
  Invented, figures and all. Opinions under bounded confidence. A narrower feed leaves the mean opinion where it was and
  splits the forum into camps. A loud campaign far from everyone's view moves fewer people than a mild one.
story: >
  A town's online forum is arguing about a wind farm. Opinions run evenly from 0, dead against, to 1, all for it. Each day
  a member reads one other member's post, and meets it halfway if it is close enough to their own view. The feed decides
  what close enough is: for now it shows posts up to 0.35 away, so the forum is on its way to one middling view. The
  further apart members are, the more posts get reported, and the volunteer moderators burn out. The forum's jumble sale
  goes its own way.

world_state:
  agents:
    - {id: feed, role: platform, shows_up_to: 0.35}
    - {id: moderator, role: volunteer, workload: 14}
  populations:
    - {id: forum, size: 150, network: complete}
  events:
    - {id: campaign, type: message, from: the wind farm's builder, position: 1, reach: 0%, exposure: 10%}
  metrics: {mean_opinion: 0.5, disagreement: 0.29, posts_reported: 60, jumble_listings: 85}

outputs:
  days: [1, 15, 30]
  variables:
    moderator.workload: {unit: hours/week, range: [0, 20], scale: micro}
    posts_reported: {unit: posts/week, range: [0, 80], scale: meso}
    jumble_listings: {unit: posts/week, range: [0, 170], max_step: 35, scale: meso}
    mean_opinion: {unit: fraction, range: [0, 1], tolerance: 0.04, scale: macro}
    disagreement: {unit: fraction, range: [0, 0.5], tolerance: 0.02, scale: macro}

mechanisms:
  - kind: bounded_confidence
    population: forum
    initial: {between: [0, 1]}
    confidence: feed.shows_up_to
    messages: [campaign]
    gives: {mean_opinion: mean, disagreement: spread}
  - {kind: link, from: disagreement, to: posts_reported, effect: 170, lag: 1, ramp: 3, noise: 0.4}
  - {kind: link, from: posts_reported, to: moderator.workload, effect: 0.2, ramp: 3, noise: 0.1}
model_moves: [posts_reported, moderator.workload, jumble_listings]

interventions:
  - id: only_the_like_minded
    kind: information
    day: 2
    description: To keep members happy, the feed now shows them only posts very near their own view.
    set: {feed.shows_up_to: 0.12}
    hold_constant: The members and the plans for the wind farm stay as they are.
    affects:
      - {variable: disagreement, direction: up, from_day: 15}
      - {variable: moderator.workload, direction: up, from_day: 30}
      - {variable: posts_reported, direction: up, from_day: 15}
    holds: [jumble_listings]
  - id: mild_campaign
    kind: information
    day: 10
    set: {campaign.reach: 100%, campaign.position: 0.75}
    hold_constant: The feed treats the campaign like any other post.
    affects:
      - {variable: mean_opinion, direction: up, from_day: 30, size: [0.12, 0.3]}
    holds: [jumble_listings]
  - id: loud_campaign
    kind: information
    day: 10
    set: {campaign.reach: 100%}
    hold_constant: The feed treats the campaign like any other post.
    holds: [jumble_listings]
