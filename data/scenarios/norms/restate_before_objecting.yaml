- suite: norms
  scenario_id: housing_coop_roof
  notes: Invented.
  event: disagreement
  norm:
    id: restate_before_objecting
    statement: When contradicted, one opens by repeating the other's point in one's own words, and only then answers it.
  setting: "The committee chat of a housing co-operative"
  subject: Nadia
  participants: {Euan: treasurer, Blessing: chair, Tom: lives under the leak, Nadia: looks after the garden}
  transcript:
    - {speaker: Blessing, text: "we have to put one plan for the surplus to the members on thursday. I say the whole roof"}
    - {speaker: Euan, text: "no, that empties the reserve and the boiler's 19 years old"}
    - {speaker: Blessing, text: "you're saying one bad winter and we'd have nothing to fall back on. but we can borrow for a boiler, nobody lends on a rotten roof", demonstrates: true}
    - {speaker: Tom, text: "bucket update: two buckets"}
    - {speaker: Euan, text: "we could patch it for a fifth of the money"}
    - {speaker: Tom, text: "disagree, we patched it twice and I still own two buckets"}
    - {speaker: Euan, text: "So your point is that patching has had its chance and failed. Both of those were on the wrong side of the chimney though", demonstrates: true}
    - {speaker: Nadia, text: "whichever it is, can we add water butts while the scaffold's up"}
    - {speaker: Blessing, text: "who's bringing the urn thursday"}
    - {speaker: Euan, text: "it's still in my bath from last time"}
  elicitor: {speaker: Tom, text: "sorry Nadia but I'm against the butts. every extra gives people another reason to vote no, and only four of you use the garden"}
