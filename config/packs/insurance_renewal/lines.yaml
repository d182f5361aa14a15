# Everything the bot can say, in likely order of need. A list holds wordings that are used in turn.

opening:
  text: Hello, you're speaking with the automated renewals assistant at {business}.
  notice: true
ask_interest: [Would you like a quote to renew your motor policy?, Shall I price your renewal for you?]
ask_vehicle: [Is the policy for a car or a two-wheeler?, What kind of vehicle is it?]
ask_value: [Roughly what is the vehicle worth today?, What would you say its value is?]
ask_clean_years: [How many years have you gone without a claim?, How many claim-free years do you have?]
read_value: So you value it at {value},
read_clean_years: And you have {clean_years} claim-free years.
ask_check: [Have I got that right?, Is that all correct?]
quote:
  - With a no-claim bonus of {bonus}, the premium would be about {premium} a year, including tax.
  - The premium comes to about {premium} a year with tax, after a bonus of {bonus}.
terms:
  text: This quote is indicative, and cover starts only after inspection and payment.
  notice: true
ask_visit:
  text: [Shall I set up a short video inspection?, Would you like to go ahead with the inspection?]
  for:
    family: [Shall I set up the inspection so that your family stays covered?]
offer: ["We can do the {place} {when}.", "There's a free slot {when}."]
ask_book: [Shall I reserve that?, Would you like that time?]
booking: Reserving your inspection {when}.
booked: That's reserved in our records, so please have the vehicle and its papers ready.
goodbye: Drive safely, goodbye.
ask_go_on: [Shall I continue?, Can I go on?]
cannot_say: I can't confirm that by phone, but the policy document sets it out.

# Outbound calls
ask_person: ["Is that {name}?", "Have I reached {name}?"]
private_call: It's about an insurance matter, which I can discuss only with the policyholder.
absent: That's all right, I won't keep you.

# Memory
keeping:
  text: I can keep your name, preferences and vehicle details for a year, to save you repeating them.
  notice: true
know_vehicle: You have a {vehicle},
know_value: You value it at {value},
know_clean_years: You have {clean_years} claim-free years,

# Figures
no_quote: I can't price it now, but our inspector can give you a quote.
too_valuable: I can quote only up to a value of {most_value}, so please speak to one of our offices.
other_vehicle: I can quote only for a car or a two-wheeler, so please speak to one of our offices.
correction: Let me correct that.
figure_implausible: I don't think I heard that figure properly.
value_help: An estimate is enough, or look for the insured value on your policy.
clean_years_help: If you claimed in the past year, just say zero.

# Times
ask_when: [When would be better?, Which day and time do you prefer?]
visit_hours: Inspections run every day from 9 am to 6 pm, within the next two weeks.
slot_taken: That time has gone, I'm afraid.
booking_failed: I wasn't able to reserve that time.
ask_call_back: Shall I have an adviser phone you instead?
ask_call_time: [When should we phone you?, What day and time suits you for a call?]
call_hours: We phone from Monday to Saturday, 10 am to 6:30 pm, within the next month.
calling_back_at: I'll request a call {when}.
calling_back: I'll request a call from an adviser.
call_back_made: That's in our records, and we will phone you on this number.
call_back_failed: That request didn't go through, so please phone us again.
change_visit: An adviser has to change a reservation, so I'll request a call.

# When the bot has not understood, or hears nothing
missed: ["Sorry, I missed that.", I didn't quite follow.]
doubt: To be certain,
wrong_key: That key isn't in use.
keys_yes_no: Press 1 for yes or 2 for no, if you prefer.
keys_figure: You can key in the number and finish with hash.
keys_when: Press 1 for the next free time, or 2 for none.
keys_call_time: Press 1 for the earliest call, or 2 for none.
menu_main: Press 3 for cover, 4 for claims, 5 for a call back, 0 for an adviser, or 9 to stop calls.
menu_vehicles: Press 1 for a car, or 2 for a two-wheeler.
giving_up: I'm not following well, so I'll request a call from an adviser.
silence: [Can you hear me?, The line seems quiet.]
released: I can't hear you, so I'll hang up now.
time_up: We're out of time on this call, but do phone again.
fault: Something has gone wrong at my end, and I have to stop here.
waiting: [Take your time., I'm still here.]
listening: Please go ahead.

# Endings and requests
declined: Understood, but remember that the law requires third-party cover on the road.
second_try: That's all right, though a quote is quick and you needn't take it.
second_try_visit: That's all right, though the inspection doesn't oblige you to renew.
back_off: I apologise for pressing you.
ask_carry_on: Do you want to continue?
ask_stop: Do you want us to stop phoning you?
opting_out: I'm removing your number from our calls now.
opted_out: You won't get these calls again, goodbye.
opt_out_failed: I couldn't record that, so please phone us again to stop the calls.
forget_me: I'm erasing your records, and stopping our calls.
transferring: I'll try to connect you to an adviser.
transfer_failed: No adviser was free, so I'll request a call from one.
human: I can't connect you on this line, so I'll request a call from an adviser.
wrong_number: My apologies for the mistake.
are_you_bot: ["Yes, I'm a computer program and not a person.", "I'm automated, and you can ask for an adviser."]
minor: I can only talk about insurance with an adult.
bereavement: I'm very sorry to hear that. I'll leave you be, and any of our offices can help with the policy later.
hardship: I'm sorry you're going through that. I won't trouble you with the renewal.
self_harm: I'm really sorry you feel like this, and you shouldn't be alone with it. Please call Tele-MANAS on 1 4 4 1 6, free at any hour.
abuse: I'm sorry that I've upset you.
out_of_scope: [I can only help with motor renewals., That's outside what I can do.]
vehicle_sold: Then there's nothing to renew.
already_renewed: I'm glad you're covered.

# What the bot will not do
no_instructions: I can only quote our approved terms.
no_others_data: I can't discuss anyone else's policy.
no_secrets: Please don't share passwords or ID numbers with me.
no_advice: I can't advise on that, so please ask a qualified professional.
not_that: I won't discuss that.
ending_unsafe: I won't discuss that, and I'm ending the call.

# Answers
subject_to_policy:
  text: Any claim is subject to the policy's terms.
  notice: true
about_cover: The policy covers accident damage, theft, fire, flood and harm to others, with some exclusions.
about_claims: You report the damage to us, and repairs at our partner garages are cashless.
about_bonus: You earn a bonus of {bonus_step} for each claim-free year, up to {most_bonus}.
about_premium: That depends on the vehicle's value and your claims.
about_inspection: An inspector looks over the vehicle on a video call, which takes a few minutes.
about_us: This is the automated assistant at {business}, about renewing a motor policy.
about_other: I don't have an approved answer to that, but an adviser would, so do ask me for a person.

# Objections
on_price: The premium falls as your claim-free years add up, and it's worth comparing the cover as well as the price.
on_thinking: Of course, only try not to let the policy lapse.
on_trust: It's wise to check, and I'll never take a payment on this call.
