suite: timelines
scenario_id: ferry_dispute
notes: Invented, with its questions and answers.
names: {Skerry Line: Northsound Boats, Holm: Varra, Deckhands' Union: Crew Association, Ingrid Voss: Petra Lunde, Voss: Lunde}
timeline:
  - date: 2031-02-03
    fact: Skerry Line, the only ferry to Holm, says that it will cut crews from five to four in April. It lost money for the third year.
    opinion: Islanders shrug. Most comments are about late boats.
  - date: 2031-02-07
    fact: The Deckhands' Union rejects the plan as unsafe, and opens a strike ballot that runs for two weeks.
    opinion: Sympathy is with the crews, whom many know by name.
  - date: 2031-02-14
    fact: The maritime inspectorate says that four is the legal minimum in daylight. It has not yet looked at night crossings.
    opinion: Some now call the safety argument a bargaining chip.
  - date: 2031-02-21
    fact: The ballot ends with 88% for a strike. The union must give seven days' notice.
    opinion: Shops on Holm start to stock up.
  - date: 2031-03-01
    fact: The crews strike for 48 hours. One boat a day carries patients and medicines.
    opinion: Support holds. Residents bring soup to the picket.
  - date: 2031-03-06
    fact: The chief executive, Ingrid Voss, offers a one-off payment and keeps the cut. The union turns it down the same day.
    opinion: Her own bonus, reported by the local paper, draws anger.
  - date: 2031-03-15
    fact: An open-ended strike begins. The county, which pays a third of the line's costs, says that it will not intervene.
    opinion: The first complaints come from commuters.
  - date: 2031-03-24
    fact: Hotels on Holm report that half their Easter bookings are canceled. A fish farm lays off twelve people.
    opinion: The island splits. A petition to end the strike gets more names than one that backs it.
  - date: 2031-03-29
    fact: The county changes course and names a mediator. Both sides agree to meet.
    opinion: Relief, and blame for the county's delay.
  - date: 2031-04-08
    fact: The inspectorate rules that night crossings need a crew of five.
    opinion: The crews are said to have been right after all.
  - date: 2031-04-11
    fact: A deal keeps five at night and four by day, with no dismissals. Boats run again.
    opinion: Nobody claims to have won.
  - date: 2031-05-09
    fact: Skerry Line raises fares by 9% to pay for the deal.
    opinion: Islanders feel that they are paying twice.
  - date: 2031-05-27
    fact: Voss announces that she will leave at the end of the year.
    opinion: Little interest.
points:
  - {id: ballot, cutoff: 2031-02-14}
  - {id: offer, cutoff: 2031-03-06}
  - {id: easter, cutoff: 2031-03-24}
  - {id: deal, cutoff: 2031-04-11}
questions:
  - {point: ballot, id: a, text: 'Will a majority vote for a strike?', within: 14, answer: yes, days: 7, dimension: event}
  - {point: ballot, id: b, text: 'Will crews stop work?', within: 7, answer: no, days: 7, dimension: event}
  - {point: ballot, id: c, text: 'Will crews stop work?', within: 30, answer: yes, days: 15, dimension: event}
  - {point: ballot, id: d, text: 'Will Skerry Line withdraw its plan?', within: 30, answer: no, days: 20, dimension: policy}
  - {point: ballot, id: e, text: 'Will most islanders turn against the crews?', within: 30, answer: no, days: 15, dimension: opinion}
  - {point: ballot, id: f, text: 'Will a regulator require a larger crew on some crossings?', within: 60, answer: yes, days: 53, dimension: policy}
  - {point: offer, id: a, text: 'Will there be a second strike?', within: 14, answer: yes, days: 9, dimension: event}
  - {point: offer, id: b, text: 'Will the two sides reach a deal?', within: 30, answer: no, days: 30, dimension: event}
  - {point: offer, id: c, text: 'Will Voss announce that she is leaving?', within: 30, answer: no, days: 30, dimension: event}
  - {point: offer, id: d, text: 'Will islanders organise against the strike?', within: 30, answer: yes, days: 18, dimension: opinion}
  - {point: offer, id: e, text: 'Will a court forbid the strike?', within: 60, answer: no, days: 36, dimension: policy}
  - {point: offer, id: f, text: 'Will fares go up?', within: 90, answer: yes, days: 64, dimension: policy}
  - {point: easter, id: a, text: 'Will the county step in?', within: 7, answer: yes, days: 5, dimension: policy}
  - {point: easter, id: b, text: 'Will boats run normally again?', within: 14, answer: no, days: 14, dimension: event}
  - {point: easter, id: c, text: 'Will boats run normally again?', within: 30, answer: yes, days: 18, dimension: event}
  - {point: easter, id: d, text: 'Will the Deckhands'' Union keep five on every crossing?', within: 30, answer: no, days: 18, dimension: event}
  - {point: easter, id: e, text: 'Will opinion swing back towards the crews?', within: 30, answer: yes, days: 15, dimension: opinion}
  - {point: easter, id: f, text: 'Will the county take over the route?', within: 60, answer: no, days: 46, dimension: policy}
  - {point: deal, id: a, text: 'Will crews strike again?', within: 30, answer: no, days: 28, dimension: event}
  - {point: deal, id: b, text: 'Will passengers be asked to pay more?', within: 30, answer: yes, days: 28, dimension: policy}
  - {point: deal, id: c, text: 'Will Skerry Line stop its night crossings?', within: 30, answer: no, days: 28, dimension: policy}
  - {point: deal, id: d, text: 'Will a change at the top of Skerry Line be announced?', within: 60, answer: yes, days: 46, dimension: event}
events:
  - {point: ballot, id: g, text: The company offers the crews money., date: 2031-03-06}
  - {point: ballot, id: h, text: A mediator is named., date: 2031-03-29}
  - {point: offer, id: g, text: A business on Holm lays people off., date: 2031-03-24}
  - {point: offer, id: h, text: The inspectorate gives a ruling., date: 2031-04-08}
  - {point: easter, id: g, text: The inspectorate gives a ruling., date: 2031-04-08}
  - {point: easter, id: h, text: Voss makes an announcement about herself., date: 2031-05-27}
  - {point: deal, id: g, text: Islanders complain about the cost of the deal., date: 2031-05-09}
