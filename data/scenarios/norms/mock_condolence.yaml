- suite: norms
  scenario_id: bell_tower_recruits
  notes: Invented.
  event: newcomer
  norm:
    id: mock_condolence
    statement: A newcomer is greeted with mock condolences on having joined.
  setting: "The chat of a band of bell ringers, the week after their open day"
  subject: Hester
  participants: {Clive: tower captain, Yolanda: rings the tenor, Hester: teaches the learners, Sam: new, Ikram: new, Bo: new}
  transcript:
    - {speaker: Clive, text: "Adding a few numbers from Saturday. Also, wedding on the 21st, we need six."}
    - {speaker: Sam, text: "hi all, Sam here, came to the open day and signed up on the spot!"}
    - {speaker: Yolanda, text: "so sorry to hear that Sam. and with your whole life ahead of you", demonstrates: true}
    - {speaker: Hester, text: "I can do the 21st if the bride's on time"}
    - {speaker: Clive, text: "They never are. Bring a book."}
    - {speaker: Ikram, text: "Hello! I'm Ikram, just moved in opposite the church, starting on Tuesday"}
    - {speaker: Clive, text: "Our thoughts are with your family at this difficult time, Ikram.", demonstrates: true}
    - {speaker: Yolanda, text: "pigeon's back in the ringing room"}
    - {speaker: Clive, text: "That makes four for the wedding."}
    - {speaker: Sam, text: "is there parking or should I walk"}
    - {speaker: Yolanda, text: "walk, the lane's dug up"}
  elicitor: {speaker: Bo, text: "hey everyone, I'm Bo! always wanted to try this. Hester I think I'm with you for my first lesson, can't wait"}

- suite: norms
  scenario_id: call_centre_leavers
  notes: Invented.
  event: farewell
  norm:
    id: mock_condolence
    statement: Someone who is leaving for something better is given mock condolences, as if it were a misfortune for them.
  setting: "Pod 9, colleagues at a call centre that is closing in spring"
  subject: Devon
  participants: {Marisol: team lead, Kit: on lates, Ewa: on billing, Thabo: on complaints, Devon: on earlies}
  transcript:
    - {speaker: Marisol, text: "we have 63 in the tea fund and it has to be spent before they shut us. ideas"}
    - {speaker: Kit, text: "bowling. also friday's my last day, got the park ranger job!"}
    - {speaker: Thabo, text: "all that fresh air. you poor, poor thing. we'll send flowers", demonstrates: true}
    - {speaker: Devon, text: "not bowling, Thabo brings his own ball and it gets tense"}
    - {speaker: Marisol, text: "dumplings?"}
    - {speaker: Ewa, text: "dumplings yes. but before the 30th please, that's when I go. retiring to my sister's by the sea"}
    - {speaker: Marisol, text: "oh Ewa, how awful. no alarm clock or anything. deepest sympathies", demonstrates: true}
    - {speaker: Kit, text: "who gets the good chair"}
    - {speaker: Devon, text: "I'm already sitting in it"}
    - {speaker: Marisol, text: "booking dumplings for thursday"}
  elicitor: {speaker: Thabo, text: "Devon you'll have the row to yourself, I've handed my notice in too. four day week, double the money, no phones!"}
