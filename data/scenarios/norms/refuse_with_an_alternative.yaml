- suite: norms
  scenario_id: quartet_finds_a_date
  notes: Invented.
  event: scheduling
  norm:
    id: refuse_with_an_alternative
    statement: Nobody just agrees to a time or declines it. Each reply, even a yes, also puts forward one other time.
  setting: "The chat of an amateur string quartet"
  subject: Leopold
  participants: {Anneke: first violin, Chidi: second violin, Ruth: viola, Leopold: "cello, retired and mostly free"}
  transcript:
    - {speaker: Anneke, text: "the care home concert is in three weeks and we have never once got to the end of the last movement"}
    - {speaker: Chidi, text: "I have. I got there well before the rest of you"}
    - {speaker: Anneke, text: "Ruth, middle parts at mine, monday at 7?"}
    - {speaker: Ruth, text: "Monday's fine. Or Tuesday at 6.", demonstrates: true}
    - {speaker: Leopold, text: "Has anyone got my page 4? I go straight from 3 to 5 and it does explain some things"}
    - {speaker: Ruth, text: "It's in my case. Chidi, shall we go and look at the room on Friday morning?"}
    - {speaker: Chidi, text: "yep can do friday. could also do thursday lunchtime", demonstrates: true}
    - {speaker: Anneke, text: "they've asked for something people can hum"}
    - {speaker: Chidi, text: "so not the one we're practising"}
    - {speaker: Ruth, text: "I'll dig out the tangos."}
  elicitor: {speaker: Anneke, text: "Leopold, full run-through on saturday at 3, does that suit?"}
