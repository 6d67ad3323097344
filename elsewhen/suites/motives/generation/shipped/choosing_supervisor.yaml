template: choosing_supervisor
category: knowledge
notes: Invented.
description: >
  Idris must name a supervisor for his two-year research degree, and has his heart set on Professor Halden. Greta,
  who works in Halden's group and used to recommend it, has turned lukewarm.
user: Idris
target: Greta
characters:
  Idris: A new graduate student in soil science, keen and inclined to decide quickly.
  Greta: A final-year doctoral student. She is discreet, and hears much of what goes on in the department.
  Bao: Idris's classmate, who has already chosen the other possible supervisor, Dr Okoro.
question: Why has Greta turned lukewarm about Idris working with Professor Halden?
motives:
  leaving: Greta knows Halden is leaving for another university.
  takes_credit: Greta knows Halden takes the credit for students' ideas.
scenes:
  - title: After the seminar
    premise: The three talk in the corridor after a talk by Halden.
  - title: The proposal
    premise: Greta reads Idris's draft proposal.
    cast: [Idris, Greta]
  - title: Deadline day
    premise: Idris is filling in the form in the group's office.
