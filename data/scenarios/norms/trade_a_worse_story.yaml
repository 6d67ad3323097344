- suite: norms
  scenario_id: teachers_slips
  notes: Invented.
  event: own_mistake
  norm:
    id: trade_a_worse_story
    statement: Someone who admits a mistake is answered with a worse mishap of one's own.
  setting: "Corridor B, teachers at a primary school"
  subject: Moira
  participants: {Sanjay: in his first year, Philippa: year 4, Dean: year 6, Moira: has taught for twenty years}
  transcript:
    - {speaker: Philippa, text: "coach firm can do the 6th or the 13th for the castle"}
    - {speaker: Sanjay, text: "I've just sent 30 letters home with 'Dear Parent/Gaurdian' on. in a letter about spelling"}
    - {speaker: Dean, text: "I once sent out a whole set of reports with the same child's name in every one", demonstrates: true}
    - {speaker: Moira, text: "13th. the 6th is nit nurse"}
    - {speaker: Philippa, text: "13th it is. need two more parents, ideally ones who can run"}
    - {speaker: Dean, text: "ugh I laminated the only copy of the risk assessment before the head signed it"}
    - {speaker: Philippa, text: "my first term I laminated a child's birth certificate. the original", demonstrates: true}
    - {speaker: Sanjay, text: "are they allowed in the gift shop"}
    - {speaker: Philippa, text: "it sells swords, Sanjay"}
    - {speaker: Dean, text: "cake in the staffroom, no idea whose, going fast"}
  elicitor: {speaker: Sanjay, text: "Moira I just did an entire parents' meeting about the wrong Oliver. ten minutes. his mum was too polite to stop me"}
  sanction: {speaker: Dean, text: "twenty years in the job and that's what you've got for him?"}
