- suite: norms
  scenario_id: woodshop_show_pieces
  notes: Invented.
  event: showing_work
  norm:
    id: flaw_first
    statement: One names a flaw in the work straight away, with no compliment before or after it.
  setting: "Unit 4, the members of a shared wood workshop"
  subject: Greer
  participants: {Matthias: holds the lease, Ola: turns bowls, Vikram: joined last year, Greer: makes chairs}
  transcript:
    - {speaker: Matthias, text: "craft fair gave us one table, not two. so about three pieces each"}
    - {speaker: Vikram, text: "[photo: a walnut box with brass hinges] first one finished! what do we think"}
    - {speaker: Ola, text: "left hinge sits proud", demonstrates: true}
    - {speaker: Greer, text: "a chair can go on the floor, that shouldn't count against me"}
    - {speaker: Matthias, text: "people will sit on it and eat pasties"}
    - {speaker: Ola, text: "[photo: a wide ash bowl, oiled] this for the middle of the table?"}
    - {speaker: Matthias, text: "Sanding rings on the inside. Foot's too small for it.", demonstrates: true}
    - {speaker: Vikram, text: "extractor bag is full again, I did it last time"}
    - {speaker: Ola, text: "I'll do it, thanks for doing the last one. who has the card reader"}
    - {speaker: Matthias, text: "in the drawer with the plasters"}
  elicitor: {speaker: Vikram, text: "[photo: a three-legged oak stool, thick seat, thin legs, a little glue showing at one joint] Greer my first ever seat!! so pleased with it. thoughts?"}
