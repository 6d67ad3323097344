template: flat_clearout
category: intentions
notes: Invented.
description: >
  Jonas and Priya have shared a rented ground-floor flat for three years. The lease comes up in two months. Priya,
  who has never been tidy, has begun clearing things out and measuring.
user: Jonas
target: Priya
characters:
  Jonas: A music teacher of twenty-nine, easy-going and fond of his routines.
  Priya: A payroll clerk of thirty. She arranges things first and raises them with people afterwards.
  Colm: A friend of both, who lives upstairs and often eats with them.
question: Why is Priya clearing things out and measuring?
motives:
  moving_out: Priya plans to move out and live elsewhere.
  getting_dog: Priya intends to adopt a dog.
scenes:
  - title: Boxes in the hall
    premise: Jonas comes home to find Priya sorting things.
    cast: [Jonas, Priya]
  - title: Dinner with Colm
    premise: The talk turns to the landlord and the coming months.
  - title: The hardware shop
    premise: Jonas and Priya shop for the flat on a Saturday.
    cast: [Jonas, Priya]
