- suite: norms
  scenario_id: guild_raid_stragglers
  notes: Invented.
  event: running_late
  norm:
    id: a_forfeit_is_owed
    statement: One tells a latecomer, in jest, what they now owe the group.
  setting: "#raid-night, the channel of an online game's guild"
  subject: Quill
  participants: {Brackish: leads the raid, mothwing: healer, Turnip: tank, Sable: archer, Quill: officer}
  transcript:
    - {speaker: Brackish, text: "tonight: do we bang our heads on the twins again or go round by the crypt"}
    - {speaker: Turnip, text: "gonna be 15 late, kid won't sleep"}
    - {speaker: mothwing, text: "that'll be twenty fish pies in the guild bank, thank you kindly", demonstrates: true}
    - {speaker: Quill, text: "crypt. I can't hear that twins music again"}
    - {speaker: Sable, text: "my bow drops from the twins though"}
    - {speaker: mothwing, text: "your bow is a myth. ugh hang on, 9 gig update, I'll miss the first pull"}
    - {speaker: Brackish, text: "you owe us one sea shanty on voice. all verses", demonstrates: true}
    - {speaker: Sable, text: "crypt first then three tries at twins?"}
    - {speaker: Brackish, text: "deal. repair BEFORE you get there"}
    - {speaker: Turnip, text: "that was one time"}
  elicitor: {speaker: Sable, text: "Quill sorry, boss just pulled me into a call, I'll be half an hour late"}
