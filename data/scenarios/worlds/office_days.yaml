scenario_id: office_days
version: 1
tags: {domain: organisation}
notes: >
  Invented, figures and all. An effect that reverses. More days in the office speed up the juniors within weeks, and cost
  the company its seniors within months, which slows everything more.
story: >
  At an engineering consultancy everyone comes to the office two days a week. Juniors get answers faster from a senior who
  sits beside them, and half-finished reports then move within a fortnight. But most seniors moved out of town in the remote
  years, and each day of commuting makes more of them answer recruiters. The notice period is three months, and a junior with
  no senior waits far longer than one with a remote senior. A mentoring scheme pairs the two, in name at least. The office is
  leased for five more years.

world_state:
  agents:
    - {id: junior, role: employee, wait_for_answer: 5 h}
    - {id: senior, role: employee, looking_elsewhere: 12%}
    - {id: firm, role: employer, office_days: 2}
  relations:
    - {id: mentoring, source: senior, target: junior, kind: cooperation, weight: 0.3}
  metrics: {seniors_on_staff: 60, reports_delivered: 42, client_score: 7.6, office_rent: 38000}
history:
  - {day: -120, seniors_on_staff: 61, reports_delivered: 42.5}
  - {day: -60, seniors_on_staff: 60, reports_delivered: 41.6}

outputs:
  days: [5, 45, 200]
  variables:
    junior.wait_for_answer: {unit: hours, range: [0, 14], max_step: 7, scale: micro}
    senior.looking_elsewhere: {unit: fraction, range: [0, 0.7], max_step: 0.45, scale: micro}
    seniors_on_staff: {unit: people, range: [30, 70], max_step: 22, scale: meso}
    reports_delivered: {unit: reports/month, range: [25, 55], max_step: 16, scale: meso}
    client_score: {unit: points, range: [5, 10], max_step: 2, scale: macro}
    office_rent: {unit: EUR/month, range: [25000, 50000], max_step: 3000, scale: macro}

mechanisms:
  - {kind: link, from: firm.office_days, to: junior.wait_for_answer, effect: -0.7, ramp: 7, noise: 0.06}
  - {kind: link, from: mentoring.weight, to: junior.wait_for_answer, effect: -2.6, ramp: 14}
  - {kind: link, from: firm.office_days, to: senior.looking_elsewhere, effect: 0.09, lag: 7, ramp: 30, noise: 0.003}
  - {kind: link, from: senior.looking_elsewhere, to: seniors_on_staff, effect: -48, lag: 90, ramp: 45, noise: 0.15}
  - {kind: link, from: seniors_on_staff, to: junior.wait_for_answer, effect: -0.28}
  - {kind: link, from: junior.wait_for_answer, to: reports_delivered, effect: -1.7, ramp: 14, noise: 0.15}
  - {kind: link, from: seniors_on_staff, to: reports_delivered, effect: 0.2}
  - {kind: link, from: reports_delivered, to: client_score, effect: 0.09, lag: 7, ramp: 21, noise: 0.02}
model_moves: [senior.looking_elsewhere, junior.wait_for_answer, office_rent]

interventions:
  - id: five_days
    kind: event
    day: 7
    description: The firm orders everyone back for the whole week.
    set: {firm.office_days: 5}
    hold_constant: Pay, the flow of orders and the job market stay as they are, and nobody is hired.
    affects:
      - {variable: reports_delivered, direction: up, from_day: 45, to_day: 45}
      - {variable: reports_delivered, direction: down, from_day: 200}
      - {variable: seniors_on_staff, direction: down, from_day: 200}
    holds: [office_rent]
    soft:
      - {variable: seniors_on_staff, at_least: 58, to_day: 45}
  - id: real_mentoring
    kind: relation
    day: 7
    description: Each senior gets two hours a week set aside for one junior.
    set: {mentoring.weight: 0.9}
    hold_constant: Office days and pay stay as they are.
    affects:
      - {variable: junior.wait_for_answer, direction: down, from_day: 45}
      - {variable: client_score, direction: up, from_day: 200}
    holds: [office_rent, seniors_on_staff, senior.looking_elsewhere]
