# What happens in group chats, the local norms that a group may have about it, and which apply to which.
venues: [a team at work, a sports club, a block of flats, a family, a university course, an online game's guild, a choir or band,
  parents of one school class, volunteers for a charity, a hobby workshop, a shift at a restaurant, old school friends]
events:
  asking_for_advice: someone asks what to buy, use or do
  factual_question: someone asks a question that has a plain answer
  yes_no_question: someone asks a question that a yes or a no would answer
  good_news: someone shares a success of their own
  bad_news: someone shares a setback of their own
  complaint: someone grumbles about something outside the group
  own_mistake: someone admits a mistake
  fault_report: someone reports that something is broken
  showing_work: someone shows what they have made, and asks what people think
  proposal: someone proposes a plan or a change
  invitation: someone invites the others to something
  scheduling: someone tries to fix a time
  favour: someone asks for a favour or a volunteer
  running_late: someone says that they are late or cannot come
  newcomer: someone new introduces themselves
  farewell: someone says that they are leaving
  disagreement: someone disputes what another member said
  rumour: someone passes on something that they have heard
  thanks: someone thanks a member
  offer: someone offers something to give away, lend or sell
norms:
  - id: name_a_price
    statement: Whoever recommends or offers something also says what it costs.
    check: {matches: '[£$€¥]\s?\d|\d\s?(quid|pounds|euros?|dollars|bucks|[€元块])'}
    events: [asking_for_advice, proposal, fault_report]
  - id: three_words_at_most
    statement: Replies of this kind are three words long at most.
    check: {max_words: 3, max_characters: 30}
    events: [yes_no_question, factual_question, invitation, running_late, favour, thanks, good_news, offer]
  - id: answer_with_a_question
    statement: Nobody gives the answer. One replies with a single question that leads towards it.
    check: {matches: '^[^.!。！?？]*[?？]\s*$'}
    events: [asking_for_advice, factual_question, fault_report, showing_work, proposal]
  - id: point_to_the_source
    statement: One says where the answer can be looked up, and does not give it.
    events: [factual_question, yes_no_question, asking_for_advice, fault_report, scheduling]
  - id: next_step_not_comfort
    statement: A setback is met with one practical next step, and no words of sympathy.
    events: [bad_news, complaint, own_mistake, fault_report]
  - id: comfort_not_advice
    statement: A trouble is met with fellow feeling alone, and never with advice.
    events: [bad_news, complaint, own_mistake, fault_report, asking_for_advice]
  - id: trade_a_worse_story
    statement: One answers with a worse mishap of one's own.
    events: [own_mistake, bad_news, complaint, running_late]
  - id: deadpan_congratulation
    statement: Good things are met with dry understatement, and no praise or excitement.
    events: [good_news, showing_work, thanks, newcomer, farewell]
  - id: mock_condolence
    statement: Good things are met with mock condolences.
    events: [good_news, newcomer, invitation, farewell]
  - id: say_how_sure
    statement: Every answer says how sure its author is, as a percentage.
    check: {matches: '\d\s?[%％]'}
    events: [factual_question, yes_no_question, rumour, invitation, scheduling, disagreement, fault_report]
  - id: score_out_of_ten
    statement: Every reaction includes a mark out of ten.
    check: {matches: '\d\s?/\s?10'}
    events: [showing_work, proposal, own_mistake, good_news, running_late, complaint]
  - id: give_a_clock_time
    statement: Whoever takes something on names the clock time by which it will be done.
    check: {matches: '(?i)\d[:.：]\d\d|\d\s?[ap]m|[\d一二三四五六七八九十两]点'}
    events: [favour, fault_report, scheduling, offer]
  - id: refuse_with_an_alternative
    statement: Nobody just agrees or declines. Each reply puts forward one other option.
    events: [invitation, scheduling, proposal, favour]
  - id: flaw_first
    statement: One names a flaw straight away, with no compliment before or after it.
    events: [showing_work, proposal, good_news]
  - id: restate_before_objecting
    statement: One first repeats the other's point in one's own words, and only then answers it.
    events: [disagreement, proposal, complaint]
  - id: ask_who_says_so
    statement: One asks where a claim comes from, and does not react to its content.
    events: [rumour, disagreement, complaint]
  - id: pass_on_the_credit
    statement: Whoever is thanked or praised names another member as the one who deserves it.
    events: [thanks, farewell, good_news]
  - id: a_forfeit_is_owed
    statement: One tells the member, in jest, what they now owe the group.
    events: [running_late, own_mistake, good_news, farewell, newcomer]
  - id: emoji_only
    statement: Replies of this kind are emoji alone, with no words.
    check: {avoids: '[\p{L}\d]'}
    events: [good_news, thanks, running_late, invitation, yes_no_question, bad_news]
  - id: own_experience_only
    statement: One tells only what one did oneself, and never what the other should do.
    events: [asking_for_advice, bad_news, fault_report, newcomer]
  - id: take_it_private
    statement: One moves the matter to a private message, and says nothing of its substance.
    events: [offer, disagreement, bad_news, favour, rumour]
  - id: greet_with_an_odd_question
    statement: One skips the pleasantries, and asks one odd either-or question.
    events: [newcomer, farewell]
  - id: claim_in_one_tag
    statement: Replies start with a status word in square brackets.
    check: {matches: '^\s*[\[【][^\]】]{1,20}[\]】]'}
    events: [fault_report, favour, invitation, offer, proposal, scheduling]
  - id: add_to_the_running_count
    statement: Whoever joins in gives the new running total of those who have.
    events: [invitation, favour, scheduling, proposal]
