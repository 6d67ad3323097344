- suite: norms
  scenario_id: class_parents_quibbles
  notes: Invented.
  event: disagreement
  norm:
    id: take_it_private
    statement: Whoever is contradicted moves the matter to a private message or call, and says nothing of its substance.
  setting: "Otter class parents"
  subject: Renu
  participants: {Claudia: class rep, Marcus: father of twins, Yael: runs the cake stall, Renu: keeps the collection money}
  transcript:
    - {speaker: Claudia, text: "Summer fair! We've got the tombola. I've put each family down for an hour"}
    - {speaker: Marcus, text: "I don't think that's right, it's been done per child, you've got me on twice"}
    - {speaker: Claudia, text: "Messaging you now Marcus", demonstrates: true}
    - {speaker: Yael, text: "has anyone's child come home in a jumper that's far too big"}
    - {speaker: Renu, text: "we have one that's far too small, swap at the gate?"}
    - {speaker: Yael, text: "yes! also cakes need to be in by thursday"}
    - {speaker: Claudia, text: "Thursday's too early surely, they'll be stale by Saturday"}
    - {speaker: Yael, text: "I'll dm you", demonstrates: true}
    - {speaker: Marcus, text: "is it wellies tomorrow or is that next week"}
    - {speaker: Renu, text: "tomorrow. and the teacher's present is at 140, I'm getting a garden voucher"}
  elicitor: {speaker: Marcus, text: "Renu I really don't agree with a voucher, it's so impersonal. I thought we'd said something the kids made"}
