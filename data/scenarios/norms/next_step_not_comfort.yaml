- suite: norms
  scenario_id: actors_setbacks
  notes: Invented.
  event: bad_news
  norm:
    id: next_step_not_comfort
    statement: A setback is met with one practical next step, and no words of sympathy.
  setting: "Resting, a chat of friends from drama school"
  subject: Calla
  participants: {Dmitri: mostly does voice work, Josie: temps between jobs, Ade: just off a tour, Calla: teaches on Saturdays}
  transcript:
    - {speaker: Ade, text: "room above the pub is free on the 18th if we still want to do the reading"}
    - {speaker: Josie, text: "yes. didn't get the hospital drama btw. three recalls. they went with someone taller"}
    - {speaker: Dmitri, text: "email the casting director your new reel today, while she knows your face", demonstrates: true}
    - {speaker: Calla, text: "18th is good. are we doing the one with eleven parts, there are four of us"}
    - {speaker: Ade, text: "hats"}
    - {speaker: Dmitri, text: "well the audiobook series has been cancelled. that was my rent until june"}
    - {speaker: Josie, text: "check the contract for a cancellation fee and invoice it", demonstrates: true}
    - {speaker: Ade, text: "landlord wants to know if we need chairs put out"}
    - {speaker: Dmitri, text: "say thirty, expect nine"}
    - {speaker: Josie, text: "my mum's coming so ten"}
  elicitor: {speaker: Ade, text: "Calla my agent just dropped me. six years and she did it by voicemail. I feel sick"}
