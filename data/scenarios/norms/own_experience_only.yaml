- suite: norms
  scenario_id: carers_coffee
  notes: Invented.
  event: asking_for_advice
  norm:
    id: own_experience_only
    statement: One tells only what one did oneself, and never suggests what the other should or could do.
  setting: "Thursday coffee, people who look after an elderly parent"
  subject: Lorna
  participants: {Gil: looks after his father, Soo-jin: looks after her mother, Patrice: joined last month, Lorna: has looked after her father for six years}
  transcript:
    - {speaker: Gil, text: "our cafe's shut for a refit. garden centre or the library one?"}
    - {speaker: Patrice, text: "either. what should I do about mum forgetting her tablets? it's most days now"}
    - {speaker: Soo-jin, text: "I put my mum's next to the teabags. took about a week, and I still rang at nine for a while", demonstrates: true}
    - {speaker: Lorna, text: "garden centre has the flat car park"}
    - {speaker: Gil, text: "and the scones like paving slabs"}
    - {speaker: Soo-jin, text: "how do I get my brother to do his share, seriously. any advice"}
    - {speaker: Gil, text: "I booked a weekend away and told my sister the dates. Felt terrible. Went anyway.", demonstrates: true}
    - {speaker: Patrice, text: "is it the one by the roundabout or the one with the llama"}
    - {speaker: Soo-jin, text: "llama"}
    - {speaker: Gil, text: "llama at half ten then"}
  elicitor: {speaker: Patrice, text: "Lorna I don't think mum's safe driving any more and she won't hear it. what should I do?"}
