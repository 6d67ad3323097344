# The words of invented worlds. Every size and delay is drawn anew, and so is whether the lever works at all.
# A quantity is [variable, phrase, unit, a typical value]. In `chain`, a fifth item is the sign with which a quantity
# follows the one before it. The first rises with the outside event and, if at all, with the lever and the habit.

- domain: policy
  place: the city of {}
  source: council
  member: commuter
  members: commuters
  lever: [cycle_bonus.rate, a bonus for cycling to work, EUR/week, 20]
  kind: event
  gate: [employers_pay_out, cooperation, the share of commuters whose employer passes the money on]
  outside: [rail_works, building work on the railway]
  habit: belong to the cycling club
  side: [commuter.near_misses, near misses on the cycle lanes, incidents/year, 12]
  chain:
    - [commuter.bike_trips, a commuter's trips by bike, trips/month, 9, 1]
    - [cars_in_centre, the number of cars in the centre, cars/day, 42000, -1]
    - [no2, nitrogen dioxide in the air, ug/m3, 36, 1]
    - [asthma_visits, visits to the doctor for asthma, visits/week, 240, 1]
  bystander: [library_loans, library loans, loans/day, 1900]

- domain: policy
  place: the district of {}
  source: health_office
  member: resident
  members: households
  lever: [reminders.sent, text reminders to get a check-up, messages/month, 10]
  kind: information
  gate: [resident_trusts_office, trust, the share of residents who open the office's messages]
  outside: [health_fair, a health fair]
  habit: have signed up for yearly check-ups
  side: [resident.irritation, residents' irritation with the office, points, 22]
  chain:
    - [resident.readiness, how ready a resident is to book a check-up, points, 35, 1]
    - [check_ups, the number of check-ups, visits/week, 820, 1]
    - [lab_backlog, the laboratory's backlog, samples, 1500, 1]
    - [wait_for_results, the wait for a test result, hours, 60, 1]
  bystander: [dog_licences, dog licences, licences/month, 310]

- domain: organisation
  place: the {} parcel depot
  source: management
  member: packer
  members: packers
  lever: [overtime.offered, paid overtime, hours/week, 10]
  kind: event
  gate: [shifts_take_part, cooperation, the share of shift leaders who go along with it]
  outside: [loaned_robots, a loan of sorting robots]
  habit: use the new hand scanners
  side: [packer.back_pain, back pain among the packers, points, 25]
  chain:
    - [packer.output, what a packer gets done, parcels/day, 310, 1]
    - [parcels_waiting, the pile of waiting parcels, parcels, 5200, -1]
    - [complaints, customers' complaints, complaints/week, 140, 1]
    - [refunds, refunds, EUR/week, 6400, 1]
  bystander: [canteen_meals, meals sold in the canteen, meals/day, 180]

- domain: organisation
  place: the insurer {} Mutual
  source: head_office
  member: adviser
  members: advisers
  lever: [league_table.mailed, a league table of sales mailed to all staff, mails/month, 20]
  kind: information
  gate: [adviser_trusts_figures, trust, the share of advisers who believe head office's figures]
  outside: [trade_fair, a trade fair]
  habit: share their leads in the common list
  side: [adviser.stress, stress among the advisers, points, 30]
  chain:
    - [adviser.calls, an adviser's calls to clients, calls/week, 64, 1]
    - [quotes, the number of quotes given, quotes/week, 930, 1]
    - [policies_sold, the number of policies sold, policies/week, 210, 1]
    - [commission_bill, the bill for commissions, EUR/week, 27000, 1]
  bystander: [heating_bill, the heating bill, EUR/week, 2300]

- domain: platform
  place: the recipe app {}
  source: app
  member: cook
  members: testers
  lever: [nudges.pushed, push notifications, messages/week, 20]
  kind: information
  gate: [cook_follows_app, following, the share of cooks who allow notifications]
  outside: [baking_show, a baking show on television]
  habit: keep a public cookbook
  side: [cook.annoyance, annoyance among the cooks, points, 18]
  chain:
    - [cook.time_in_app, the time that a cook spends in the app, minutes/week, 48, 1]
    - [recipes_posted, the number of recipes posted, posts/day, 760, 1]
    - [review_queue, the moderators' queue, posts, 430, 1]
    - [moderation_cost, the cost of moderation, EUR/day, 1700, 1]
  bystander: [job_applications, applications for jobs at the company, applications/month, 85]

- domain: platform
  place: the second-hand marketplace {}
  source: marketplace
  member: seller
  members: sellers
  lever: [listing_credit.paid, a credit for each new listing, cents, 100]
  kind: event
  gate: [payout_works, cooperation, the share of sellers whose bank takes the payout]
  outside: [rival_outage, an outage at the rival marketplace]
  habit: list from the phone app
  side: [seller.disputes, disputes over junk listings, disputes/year, 6]
  chain:
    - [seller.listings, a seller's new listings, listings/month, 14, 1]
    - [search_time, the time that a buyer needs to find something, minutes, 22, -1]
    - [orders, the number of orders, orders/day, 5600, -1]
    - [fee_income, income from fees, EUR/day, 12500, 1]
  bystander: [blog_readers, readers of the engineering blog, people/day, 640]

- domain: city
  place: the old town of {}
  source: traders_guild
  member: neighbour
  members: households
  lever: [street_music.played, live music on the square, hours/week, 20]
  kind: event
  gate: [police_allow_it, cooperation, the share of concerts that the police let go ahead]
  outside: [light_festival, a festival of lights]
  habit: hold the guild's evening card
  side: [neighbour.lost_sleep, lost sleep among the neighbours, hours/month, 8]
  chain:
    - [neighbour.evenings_out, a neighbour's evenings out, evenings/month, 5, 1]
    - [cafe_guests, the number of guests in the cafes, people/day, 2100, 1]
    - [litter, litter, kg/day, 380, 1]
    - [rat_sightings, sightings of rats, reports/month, 70, 1]
  bystander: [school_absences, absences from school, pupils/day, 95]

- domain: city
  place: the {} housing estate
  source: caretakers
  member: tenant
  members: households
  lever: [sorting_leaflets.delivered, leaflets on sorting waste, leaflets/month, 10]
  kind: information
  gate: [tenant_trusts_caretakers, trust, the share of tenants who read the caretakers' post]
  outside: [bin_inspection, an inspection of the bins]
  habit: keep a sorting caddy
  side: [tenant.resentment, resentment at being lectured, points, 20]
  chain:
    - [tenant.sorted_waste, the waste that a tenant sorts, kg/month, 11, 1]
    - [mixed_waste, the estate's mixed waste, kg/week, 7400, -1]
    - [lorry_hours, the time that the refuse lorry spends there, hours/month, 46, 1]
    - [service_charge, the cost of collection, EUR/month, 8800, 1]
  bystander: [lift_rides, rides in the lifts, rides/day, 2600]
