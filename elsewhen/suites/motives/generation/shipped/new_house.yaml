template: new_house
category: emotions
notes: Invented.
description: >
  Tess and Yasmin have been close for ten years. Tess has just bought a house in another town, and since she shared
  the news Yasmin has been short with her whenever it comes up.
user: Tess
target: Yasmin
characters:
  Tess: A vet of thirty-five, excited and busy, who talks when she is nervous.
  Yasmin: A librarian of the same age, dry and self-contained, who lives a few streets away.
  Owen: A friend of both from their quiz team, cheerful and a little tactless.
question: Why has Yasmin been short with Tess about the house?
motives:
  envy: Yasmin envies Tess for being able to afford a home.
  fears_drifting: Yasmin is sad and afraid that distance will end their friendship.
scenes:
  - title: Photos at the pub
    premise: Tess shows pictures of the house before the quiz.
  - title: Packing the kitchen
    premise: Yasmin comes over to help pack.
    cast: [Tess, Yasmin]
  - title: The first visit
    premise: Tess shows Yasmin and Owen round the empty house.
