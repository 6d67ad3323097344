- suite: norms
  scenario_id: five_a_side_numbers
  notes: Invented.
  event: invitation
  norm:
    id: add_to_the_running_count
    statement: Whoever answers the call to play gives the running total of those who are playing.
  setting: "Wednesday Legs, a five-a-side football chat"
  subject: Bram
  participants: {Kofi: books the pitch, Stu: goalkeeper, Ravi: plays with his two brothers, Elena: winger, Bram: back from holiday and keen to play}
  transcript:
    - {speaker: Kofi, text: "got the indoor pitch this week. me, Ravi and his brothers are playing, who else"}
    - {speaker: Stu, text: "in. 5", demonstrates: true}
    - {speaker: Ravi, text: "is indoor the one with the radiator behind the goal"}
    - {speaker: Stu, text: "yes I have the stripes to prove it"}
    - {speaker: Kofi, text: "Elena fancy it?"}
    - {speaker: Elena, text: "go on then, 6", demonstrates: true}
    - {speaker: Ravi, text: "who took the bibs home"}
    - {speaker: Kofi, text: "they've been in my boot since october. I'm scared to look"}
    - {speaker: Stu, text: "just do darks v lights"}
    - {speaker: Ravi, text: "last time everybody came in grey"}
  elicitor: {speaker: Kofi, text: "Bram you're back aren't you? come and play wednesday"}
