- suite: norms
  scenario_id: radio_licence_revision
  notes: Invented.
  event: factual_question
  norm:
    id: point_to_the_source
    statement: One says where the answer can be looked up, and does not give it.
  setting: "The chat of an amateur radio club"
  subject: Odile
  participants: {Norris: club chair, Tash: sits the licence exam soon, Benedek: also sitting it, Vi: builds aerials, Odile: licensed for years}
  transcript:
    - {speaker: Norris, text: "Field day: the farmer has offered the top meadow or the one with the bullocks."}
    - {speaker: Vi, text: "is this a trick"}
    - {speaker: Tash, text: "quick one, what's a red stripe worth on a resistor"}
    - {speaker: Vi, text: "colour chart, inside the back cover of the course book", demonstrates: true}
    - {speaker: Norris, text: "The bullock field has a tap."}
    - {speaker: Odile, text: "I'll carry water. they ate a guy rope last time"}
    - {speaker: Benedek, text: "what does QSY mean again"}
    - {speaker: Norris, text: "Appendix B has all the Q codes.", demonstrates: true}
    - {speaker: Tash, text: "can we come to field day if we fail"}
    - {speaker: Vi, text: "someone has to hold the mast"}
    - {speaker: Norris, text: "Top meadow, then."}
  elicitor: {speaker: Tash, text: "Odile what's the formula for getting wavelength from frequency? gone clean out of my head"}
