- suite: norms
  scenario_id: market_traders_hearsay
  notes: Invented.
  event: rumour
  norm:
    id: ask_who_says_so
    statement: One asks where a rumour comes from, and does not react to its content at all.
  setting: "Saturday stalls, the traders of a street market"
  subject: Milos
  participants: {Dawn: flowers, Haroun: olives, Peg: second-hand books, Milos: coffee cart}
  transcript:
    - {speaker: Dawn, text: "late opening in december, are we hiring one generator between us or not"}
    - {speaker: Haroun, text: "one big one. apparently pitch fees are doubling in april btw"}
    - {speaker: Peg, text: "Who told you that?", demonstrates: true}
    - {speaker: Milos, text: "I need a socket to myself or the grinder trips everyone"}
    - {speaker: Dawn, text: "we remember"}
    - {speaker: Peg, text: "I hear the fish man has sold up and gone to live on a barge."}
    - {speaker: Dawn, text: "is that from him or from someone else", demonstrates: true}
    - {speaker: Haroun, text: "quote for the generator is 90 a night, split four ways"}
    - {speaker: Peg, text: "I only want one lamp, I'm not paying a quarter."}
    - {speaker: Haroun, text: "Peg pays in paperbacks then"}
  elicitor: {speaker: Dawn, text: "Milos have you heard, they're digging up the whole square next summer and sticking us behind the bus station. I'd be finished"}
  sanction: {speaker: Peg, text: "Dear me, Milos. And you're usually so careful."}
