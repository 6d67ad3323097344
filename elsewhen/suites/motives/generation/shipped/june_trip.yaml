template: june_trip
category: knowledge
notes: Invented.
description: >
  Carla wants to go walking in the mountains in the second week of June, around her fortieth birthday. Her sister
  Ines, who sees their father most days, keeps finding reasons why she should put off booking.
user: Carla
target: Ines
characters:
  Carla: A surveyor who lives an hour from the family and has had no holiday for a year.
  Ines: Her younger sister, the family's organiser. People confide in her, and she keeps her promises.
  Rui: Their father, seventy-one, a retired postman who likes to do things his own way.
question: Why does Ines keep putting Carla off booking her trip?
motives:
  surprise_party: Ines knows a surprise party is arranged for Carla's birthday.
  fathers_operation: Ines knows their father has a hospital operation scheduled.
scenes:
  - title: Coffee in town
    premise: Carla shows Ines the trip she has found.
    cast: [Carla, Ines]
  - title: Lunch at Rui's
    premise: The trip comes up at the family table.
  - title: The phone call
    premise: Carla rings Ines with the booking page open.
    cast: [Carla, Ines]
