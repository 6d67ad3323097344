- suite: norms
  scenario_id: field_station_arrivals
  notes: Invented.
  event: newcomer
  norm:
    id: greet_with_an_odd_question
    statement: A newcomer gets no welcome or pleasantries, only one odd either-or question.
  setting: "The chat of a seabird field station, at the start of the season"
  subject: Eilidh
  participants: {Magnus: warden, Fen: assistant warden, Eilidh: in her fourth season, Joaquim: volunteer, Tilly: volunteer, Arash: doctoral student}
  transcript:
    - {speaker: Magnus, text: "Boat is Monday if the swell drops. Food order goes in tonight so speak now"}
    - {speaker: Joaquim, text: "Hi everyone, Joaquim here, volunteering for May and June. Never been on an island this small!"}
    - {speaker: Fen, text: "knees that bend backwards or ears that swivel?", demonstrates: true}
    - {speaker: Eilidh, text: "more oats than last year. and no tinned potatoes, I'm begging"}
    - {speaker: Magnus, text: "There are still 40 tins out there"}
    - {speaker: Tilly, text: "hello! I'm Tilly, just been added, I'm on the puffin counts"}
    - {speaker: Magnus, text: "Haunted kettle or haunted sock?", demonstrates: true}
    - {speaker: Joaquim, text: "do I need to bring a sleeping bag"}
    - {speaker: Fen, text: "yes and a hat you don't love. the terns aim"}
    - {speaker: Magnus, text: "Oats doubled. Sending it."}
  elicitor: {speaker: Arash, text: "Hi all, I'm Arash, joining for the storm petrel work. Eilidh I'm told I'll be shadowing you, looking forward to it!"}
