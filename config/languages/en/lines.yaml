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

# After a yes to a time and an opt-out in one breath
no_visit: I haven't arranged the visit, so do ring us if you still want it.

# Knowledge
lead_in: ["Let me see,", "One moment,"]
source_is: ["That's from our {source}.", "You can read that in our {source}."]
source_is_dated: ["That's from our {source}, as of {dated}.", "You can read that in our {source}, as of {dated}."]
source_is_script: [Everything I say comes from our own product information., I go only by our written terms.]
