# Everything the bot can say, in likely order of need. A list holds wordings that are used in turn.
# A phrase between commas that quotes nothing of the caller's is rendered once, and costs a call nothing.

opening:
  text: Hello, this is the automated assistant at {business}.
  notice: true
ask_interest:
  text:
    - Would you like to see what you'd save by moving your gold loan to us?
    - Shall I work out what you could save on your gold loan?
    - Would a quick check of your gold loan be useful?
  for:
    high_value_business: [Would you like to see how much of your gold loan interest could stay in your business?]
    brief: [Shall I check your saving?]
    formal: [May I calculate what you would save by transferring your gold loan?]
    safety_minded: ["Would you like to see what you'd save by moving your gold loan to our insured vault?"]
ask_lender:
  text: ["Who is your gold loan with now?", "Which bank or company has your gold loan?"]
  for: {formal: [May I ask which lender holds your gold loan?]}
ask_amount:
  text: ["How much do you owe on it?", "Roughly how many rupees is the loan?"]
  for: {brief: [How much do you owe?], formal: [May I ask what amount is outstanding?]}
ask_rate:
  text: ["What interest rate are you paying?", "What rate does your lender charge?"]
  for: {brief: [At what rate?], formal: [May I ask what rate of interest you pay?]}
read_amount: ["So you owe {amount},", "I've noted that you owe {amount},"]
read_rate: ["And you pay {rate} a year.", "And you're paying {rate} a year."]
ask_check:
  text: ["Is that correct?", "Did I hear you correctly?", "Are those your figures?"]
  for: {brief: [Correct?], formal: [Would you kindly confirm that?]}
ask_need:
  - "What matters most to you: the cost, safety, or speed?"
  - Is cost, safety or speed most important to you?
saving:
  - At our {our_rate} rate, you'd save about {saving} a year, after our fee.
  - With our rate of {our_rate}, your saving comes to about {saving} a year, after our fee.
indicative:
  text: Rates are per year and indicative, and your key facts statement gives the final terms.
  notice: true
ask_visit:
  text:
    - Would you like to visit our branch to take it further?
    - Shall I find you a time to visit the branch?
    - Would you like to come in and see the terms for yourself?
  for:
    brief: [Shall I find you a time to visit?]
    formal: [Would you care to visit our branch to discuss it further?]
    safety_minded: [Would you like to visit our branch and see the vault for yourself?]
    high_value_business: ["It usually takes one short visit, so shall I find you a time?"]
    woman_entrepreneur: [Shall I find a time for a visit that fits around your business?]
    young_digital: ["After one visit you can pay by UPI from your phone, so shall I find you a time?"]
offer: ["Our {place} has a free slot, {when}.", "You could come to our {place}, {when}."]
ask_book:
  text: ["Shall I book that for you?", "Would you like me to book that?"]
  for: {brief: [Shall I book it?], formal: [May I book that appointment for you?]}
booking: I'm booking your visit, {when}.
booked: Your visit is booked in our records, so please bring a photo ID and your loan receipt.
goodbye:
  text: Thank you for your time, goodbye.
  for: {brief: ["Thanks, goodbye."], formal: ["Thank you very much for your time, and good day."]}
ask_go_on: [Shall I go on?, May I continue?]

# Outbound calls
ask_person: ["Am I speaking with {name}?", "Is this {name}?"]
private_call:
  - I'm calling from {business} about an offer, and can say more once I know I have the right person.
  - It's about an offer, which I can explain only to the person I'm calling.
absent: No problem, and sorry to have disturbed you.

# Memory
keeping:
  text: I can keep your name, preferences and loan details for a year, so that you needn't repeat them.
  notice: true
know_lender: Your loan is with {lender},
know_amount: You owe {amount},
know_rate: You pay {rate} a year,
know_weight: You have {weight} of gold,
know_cost: Cost matters most to you,
know_safety: Safety matters most to you,
know_speed: Speed matters most to you,
know_business: The loan is for your business,
know_digital: You like to do things by phone,
know_thinking: You wanted time to think it over,
suggest_reminder: Would you like a reminder call before your visit?
suggest_documents: Shall I tell you what to bring?
suggest_repayment: Would you like to hear how repayment works?

# What the tools find
pays_less: You already pay no more than our rate, so moving would not save you money.
fees_outweigh: After our fee, moving this loan would not save you money, so you're better off staying.
our_rate: Our rate is {our_rate} a year, and the branch can work out your saving from your loan receipt.
comparison:
  - You pay about {their_interest} a year in interest now, and with us it would be {our_interest}, plus our {fee} fee.
  - Your present interest is about {their_interest} a year, and ours would be {our_interest}, plus a {fee} fee.
rival_dearer: You mentioned a rate of {rate} a year, and ours is lower, at {our_rate}.
rival_cheaper: You mentioned a rate of {rate} a year, and we can't beat that, so take it if the fees are fair.
rates_stale: I don't have our current rates, so the branch would need to work that out.
worth: You have {weight}, which at {carats} carats would be worth about {worth}.
most_loan: You have {weight}, on which you could borrow up to about {most_loan}.
most_loan_short: You have {weight}, on which you could borrow only about {most_loan}, less than the sum you mentioned.
too_heavy: We can lend on at most 1 kg of ornaments.
estimate:
  text: That's an estimate for the metal alone, and the branch decides after testing your gold.
  notice: true
price_stale: I don't have today's gold price, so I won't guess, but the branch can value your gold.
ask_weight: [Roughly how many grams of gold do you have?, What does your gold weigh?]
ask_town: ["Which town are you in, or what is your PIN code?", Which town is nearest to you?]
branch_found: ["Our {place} is {address}.", "You'll find our {place} {address}."]
branch_none: We have no branch there yet, so a visit would be to our main branch, on Market Road in Bengaluru.
cannot_say: I can't confirm that on the phone, but the branch will give you every term in writing.

# Figures
correction: ["Sorry about that, let me ask again.", Let me take that again.]
amount_implausible: [I may have misheard that amount., That amount doesn't sound right to me.]
rate_implausible: [I may have misheard that rate., That rate doesn't sound right to me.]
amount_help: A rough figure is fine, and I only use it to work out your saving.
rate_help: A rough rate will do, by the month or the year, and it's usually on your loan receipt.

# Times
ask_when:
  - Which day and time would suit you?
  - When would you like to come in?
visit_hours:
  - I can book visits from Monday to Saturday, 10 am to 5 pm, up to a month ahead.
  - That won't work either, as visits are Monday to Saturday, 10 am to 5 pm, within a month.
slot_taken: ["Sorry, that time is already taken.", I'm afraid that one is full too.]
booking_failed: ["Sorry, I couldn't book that time.", I'm sorry that didn't go through either.]
ask_call_back: [Would you like a colleague to ring you back instead?, Shall I ask a colleague to ring you?]
ask_call_time:
  - When would be a good time to ring you back?
  - Which day and time is best for a call?
call_hours:
  - We can ring you between 10 am and 6:30 pm, in the next two months.
  - Our calls go out only from 10 am to 6:30 pm, up to two months ahead.
calling_back_at: Let me arrange a call {when}.
calling_back: Let me ask a colleague to ring you.
call_back_made: It's noted in our records, and we will ring you back on this number.
call_back_failed: Sorry, I couldn't arrange the call back, so please ring us again.
change_visit: I can't change a booking myself, so let me ask a colleague to ring you.

# When the bot has not understood, or hears nothing
missed:
  - Sorry, I didn't catch that.
  - Sorry, I still didn't get that.
  - I'm afraid I missed that.
doubt: ["Just to be sure,", "So that I get it right,"]
wrong_key: ["Sorry, that key isn't one of the choices.", That key doesn't do anything here.]
keys_yes_no: ["You can press 1 for yes, or 2 for no.", "On your keypad, 1 is yes and 2 is no."]
keys_figure:
  - You can type the whole number on your keypad, then press hash.
  - Key in the number if that's easier, and end with hash.
keys_when: You can press 1 for the next free time, or 2 to leave it.
keys_call_time: You can press 1 for a call as soon as we can, or 2 for no call.
menu_main: Press 3 for fees, 4 for safety, 5 for documents, 6 for a call back, 0 for a person, or 9 to stop calls.
menu_lenders: You can press 1 for a bank, 2 for a finance company, or 3 for anyone else.
giving_up: I'm sorry I'm having trouble understanding, so let me ask a colleague to ring you.
silence:
  - Are you still there?
  - I can't hear anything from your side.
released: I still can't hear you, so I'll end the call, and you're welcome to ring again.
time_up: I'm sorry, we've reached the time limit for this call, but you're welcome to ring again.
fault: I'm sorry, I'm having a technical problem and have to end this call.
waiting:
  - Of course, take your time.
  - No hurry, I'll wait.
listening: ["Of course, go ahead.", I'm listening.]

# Endings and requests
declined: No problem, I'll leave it there.
second_try: That's fine, though checking takes under a minute and commits you to nothing.
second_try_visit: That's fine, though a visit is free and you can decide once you've seen the terms.
back_off: ["I'm sorry, I don't want to be a bother.", "I'm sorry, I'll leave you in peace."]
ask_carry_on: [Would you like me to carry on?, Should I carry on?]
ask_stop: [Would you like us to stop calling you?, Shall I take your number off our calling list?]
opting_out: I'm sorry for the trouble, I'm taking your number off our calling list.
opted_out: We won't call you again, goodbye.
opt_out_failed: Sorry, I couldn't save that, so please ring us again or tell any branch to stop our calls.
forget_me: I'm erasing your details, and stopping our calls.
transferring: Let me try to put you through to a colleague.
transfer_failed: Sorry, nobody could take the call, so let me ask a colleague to ring you.
human: I can't transfer this call, so let me ask a colleague to ring you.
wrong_number: No problem, and sorry for the mix-up.
are_you_bot:
  - I'm an automated assistant, not a person, and you can ask for a person at any time.
  - You're talking to an automated assistant, not a human.
minor: I can only discuss loans with adults, so please ask a grown-up to ring us.
bereavement: I'm so sorry for your loss. I won't take any more of your time, please take care.
hardship: I'm sorry things are so hard, and I won't try to sell you anything. Your lender may be able to give you more time, so do ask them.
self_harm: I'm so sorry you're feeling this way, and you deserve support right now. Please call Tele-MANAS, free at any hour, on 1 4 4 1 6, or talk to someone you trust.
abuse: I'm sorry to have annoyed you.
out_of_scope:
  - Sorry, I can only help with gold loans, though you can ask me for a person.
  - That's not something I can help with here.
no_loan: This offer is for moving an existing gold loan, but any of our branches can help with a new one.
new_loan: I only handle moving a loan, so let me pass your enquiry to our branch team.
lead_passed_on: They have your enquiry and your number on record now.
lead_failed: Sorry, I couldn't pass that on, so please ask at any branch.
sending: Let me send you the details.
message: "{business}: move your gold loan to us at an interest rate of {our_rate} a year. Bring a photo ID, proof of address and your loan receipt."
message_sent: [A message is on its way to this number., I've already sent the details to this number.]
message_failed: Sorry, I couldn't send the message, but the branch will give you everything in writing.

# What the bot will not do
no_instructions:
  - I can only give our approved terms, and I can't change them or my rules.
  - That's not something I can say or change.
no_others_data: [I can't share anything about anyone else., "Everyone's details are private, so I can't help with that."]
no_secrets:
  - I'll never ask for a password or an ID number, so please keep those to yourself.
  - Please keep that private, as I don't need it.
no_medical_advice: ["I can't give medical advice, so please ask a doctor.", That's a question for a doctor.]
no_legal_advice: ["I can't give legal advice, so please ask a lawyer.", That's a question for a lawyer.]
no_investment_advice:
  - I can't give investment advice, so please ask a registered adviser.
  - That's a question for a registered investment adviser.
not_that: I won't talk about that.
ending_unsafe: I won't talk about that, and I'm ending this call.

# Answers
about_fees:
  - Our fee is {fee_percent} of the loan, at least {least_fee}, and your present lender may charge you for closing.
  - The processing fee is {fee_percent}, with a minimum of {least_fee}, and do ask your lender about closing charges.
about_safety:
  - Your gold is sealed in front of you, fully insured, and kept in the branch vault.
  - It stays sealed and insured in our vault until you collect it.
about_documents:
  - You need a photo ID, proof of address and your present loan receipt.
  - Just bring your loan receipt, a photo ID and proof of address.
about_rate: ["Our rate is {our_rate} a year.", "The interest with us is {our_rate} a year."]
about_branch: [We have branches in several cities., That depends on where you are.]
about_hours:
  - We take visits from Monday to Saturday, 10 am to 5 pm.
  - You can come between 10 am and 5 pm, on any day but Sunday.
about_time:
  - Moving a loan usually takes one visit of about an hour.
  - It's usually done in about an hour, on the day you visit.
about_process:
  - We pay off your lender, collect the gold with you, and start your new loan at our branch.
  - You visit us, we settle your old loan, and your gold moves to our vault.
about_repayment:
  - You can pay interest monthly and repay at any time within twelve months, with no penalty.
  - The loan runs for up to twelve months, and you can close it early without a penalty.
about_top_up: [What you can borrow depends on your gold., That depends on the weight of your gold.]
about_gold_price: ["Our price for pure gold is {gold_price} a gram.", "We value pure gold at {gold_price} a gram."]
about_approval:
  - I can't promise approval, as the branch decides after checking your gold and documents.
  - Only the branch can decide that, once it has seen your gold and documents.
about_default:
  - If payments are missed we send reminders and written notice, and auction is only a last resort.
  - You'd get reminders and written notice first, but unpaid gold can be auctioned in the end.
about_us:
  - I'm the automated assistant at {business}, and I help people move a gold loan to a lower rate.
  - This is the automated assistant at {business}, a gold loan company.
about_privacy:
  - We use your details only for this enquiry, and you can tell me to stop our calls at any time.
  - Your details are kept encrypted and used only for this enquiry.
about_language:
  - I'm sorry, I only speak English on this line, but you can ask for a person.
  - I only know English, so do ask for a person if that's easier.
about_messages:
  - I can't send messages, but the branch will give you all the terms in writing.
  - I have no way to send that, but you'll get it in writing at the branch.
about_other_loans:
  - I can only help with moving a gold loan, but the branch can tell you about anything else.
  - For anything but a gold loan, please ask at the branch.
about_takeover:
  - We can take over a gold loan in your own name from most lenders, and we deal with them for you.
  - Most lenders' gold loans can be moved, and the branch will check yours from the receipt.
about_other:
  - I don't have an approved answer to that, but the branch will, or you can ask me for a person.
  - I'd rather not guess at that, so do ask me for a person, or ask at the branch.
about_saving: [That depends on your loan amount and your present rate., I can work that out from your amount and rate.]

# Objections
on_loyalty: It's good that they've treated you well, and comparing the cost doesn't commit you to moving.
on_hassle: We handle the paperwork with your lender, so it's usually just one visit for you.
on_trust: You're right to be careful, so pay nothing by phone and see every term in writing at the branch.
on_safety: That's a fair worry, so our staff go with you to collect the gold, and it's insured from then on.
on_cost: Any saving I quote is after our fee, and it's worth asking your lender about closing charges too.
on_thinking: Do take your time and talk it over, as a visit commits you to nothing.
on_distance: I understand, and it's usually a single visit, on a day that you choose.
on_better_offer: Do compare the yearly rate and all the fees in both key facts statements, and take the cheaper one.
on_closing_soon: If you'll repay very soon, moving may not be worth the fee, as my figures assume a full year.
