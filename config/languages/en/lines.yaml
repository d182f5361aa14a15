# Lines that a pack need not write. One of the same name in a pack's lines.yaml takes the place of each.

# Outbound calls. Until the right person is known to be listening, nothing says what the call is about.
ask_owner: [Am I speaking with the owner of this number?, Is this your own phone number?]
ask_same_person: [Am I speaking with the person who asked us to ring back?, Was it you who asked us to ring back?]
ringing_back: I'm ringing you back, as you asked.
# Each of these two follows the pack's opening, which says who is calling.
voicemail: Sorry we missed you, and there is nothing you need to do. We may try again another time.
screener: This is a sales call, and I'll wait on the line.

# Said to the colleague who takes a transfer. `reason_` and an intent's name is used in place of summary_reason.
summary: The automated assistant has a call for you, from the {stage} stage.
summary_reason: The reason is {reason}.
reason_human: They asked for a person.
summary_name: Their name is {name}.
summary_slot: Their {slot} is {value}.
