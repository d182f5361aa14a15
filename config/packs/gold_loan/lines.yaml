# Everything the bot can say, in likely order of need. A list holds wordings that are used in turn.

opening:
  text: Hello, this is the automated assistant at {business}.
  notice: true
ask_interest:
  - Would you like to see what you'd save by moving your gold loan to us?
  - Shall I work out what you could save on your gold loan?
ask_lender:
  - Who is your gold loan with now?
  - Which bank or company has your gold loan?
ask_amount:
  - How much do you owe on it?
  - Roughly how many rupees is the loan?
ask_rate:
  - What interest rate are you paying?
  - What rate does your lender charge?
read_amount: So you owe {amount}.
read_rate: You pay {rate} a year.
ask_check:
  - Did I hear you correctly?
  - Are those your figures?
saving: At our {our_rate} rate, you'd save about {saving} a year, after our fee.
indicative:
  text: Rates are per year and indicative, and your key facts statement gives the final terms.
  notice: true
ask_visit:
  - Would you like to visit our branch to take it further?
  - Shall I find you a time to visit the branch?
offer: There's a slot {when}.
ask_book:
  - Shall I book that for you?
  - Would you like me to book that?
booking: Booking your visit {when}.
booked: Your visit is booked, so please bring a photo ID and your loan receipt.
goodbye: Thank you for calling, goodbye.

pays_less: You already pay no more than our {our_rate} a year, so moving would not save you money.
fees_outweigh: After our fee, moving this loan would not save you money, so you're better off staying.
our_rate: Our rate is {our_rate} a year, and the branch can work out your saving from your loan receipt.

# Figures
correction: Sorry about that, let me ask again.
amount_implausible: I may have misheard that amount.
rate_implausible: I may have misheard that rate.
amount_help: A rough figure is fine, and I only use it to work out your saving.
rate_help: A rough rate will do, by the month or the year, and it's usually on your loan receipt.

# Times
ask_when:
  - Which day and time would suit you?
  - When would you like to come in?
visit_hours: I can book visits from Monday to Saturday, 10 am to 5 pm, up to a month ahead.
booking_failed: Sorry, I couldn't book that time.
ask_call_back: Would you like a colleague to ring you back instead?
ask_call_time:
  - When would be a good time to ring you back?
  - Which day and time is best for a call?
call_hours: We can ring you between 10 am and 6:30 pm, in the next two months.
calling_back_at: Let me arrange a call {when}.
calling_back: Let me ask a colleague to ring you.
call_back_made: A colleague will ring you back on this number.
call_back_failed: Sorry, I couldn't arrange the call back, so please ring us again.
change_visit: I can't change a booking myself, so let me ask a colleague to ring you.

# When the bot has not understood, or hears nothing
missed:
  - Sorry, I didn't catch that.
  - Sorry, I still didn't get that.
doubt: Sorry, I want to be sure I heard you correctly.
wrong_key: Sorry, that key isn't one of the choices.
keys_yes_no: You can press 1 for yes, or 2 for no.
keys_figure: You can type the whole number on your keypad, then press hash.
keys_when: You can press 1 for the next free time, or 2 to leave it.
keys_call_time: You can press 1 for a call as soon as we can, or 2 for no call.
menu_main: Press 3 for fees, 4 for safety, 5 for documents, 6 for a call back, 0 for a person, or 9 to stop our calls.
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
listening: Of course, go ahead.

# Endings and requests
declined: No problem, I'll leave it there.
second_try: That's fine, though checking takes under a minute and commits you to nothing.
second_try_visit: That's fine, though a visit is free and you can decide once you've seen the terms.
ask_stop: Would you like us to stop calling you?
opting_out: I'm sorry for the trouble, I'm taking your number off our calling list.
opted_out: We won't call you again, goodbye.
opt_out_failed: Sorry, I couldn't save that, so please ring us again or tell any branch to stop our calls.
forget_me: I'm stopping our calls to you, but I can't erase records by phone, so please ask at any branch.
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
  - Sorry, I can only help with gold loans.
  - That's not something I can help with here.
no_loan: This offer is for moving an existing gold loan, but any of our branches can help with a new one.

# Answers
about_fees: We charge {fee_percent} of the loan, at least {least_fee}, and your present lender may charge you for closing.
about_safety: Your gold is sealed in front of you, fully insured, and kept in the branch vault.
about_documents: You need a photo ID, proof of address and your present loan receipt.
about_rate: Our indicative rate is {our_rate} a year, and your key facts statement gives the final terms.
about_branch: Visits are at our main branch on Market Road, Monday to Saturday, 10 am to 5 pm.
about_time: Moving a loan usually takes one visit of about an hour.
about_process: We pay off your lender, collect the gold with you, and start your new loan at our branch.
about_repayment: You can pay interest monthly and repay at any time within twelve months, with no penalty.
about_top_up: You may be able to borrow more, depending on what the branch values your gold at.
about_approval: I can't promise approval, as the branch decides after checking your gold and documents.
about_default: If payments are missed we send reminders and written notice, and auction is only a last resort.
about_us: I'm the automated assistant at {business}, and I help people move a gold loan to a lower rate.
about_privacy: We use your details only for this enquiry, and I'll never ask for a PIN or a one-time password.
about_language: I'm sorry, I only speak English on this line, but you can ask for a person.
about_messages: I can't send messages, but the branch will give you all the terms in writing.
about_other_loans: I can only help with moving a gold loan, but the branch can tell you about anything else.
about_saving: That depends on your loan amount and your present rate.

# Objections
on_loyalty: It's good that they've treated you well, and comparing the cost doesn't commit you to moving.
on_hassle: We handle the paperwork with your lender, so it's usually just one visit for you.
on_trust: You're right to be careful, so pay nothing by phone and see every term in writing at the branch.
on_cost: Any saving I quote is after our fee, and it's worth asking your lender about closing charges too.
on_thinking: Do take your time and talk it over, as a visit commits you to nothing.
on_distance: I understand, and it's usually a single visit, on a day that you choose.
on_better_offer: Do compare the yearly rate and all the fees in both key facts statements, and take the cheaper one.
on_closing_soon: If you'll repay very soon, moving may not be worth the fee, as my figures assume a full year.
