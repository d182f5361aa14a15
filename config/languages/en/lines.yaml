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

# After the opening, where calls are kept
recorded: {text: "This call is recorded, and kept for 30 days.", notice: true}
transcribed: {text: "A written record of this call is kept for 30 days.", notice: true}
# Where they are not, to a caller who asks. Reword it if your PBX or carrier records calls.
not_recorded: I make no recording of this call, and keep only a note of it and of the details you give.

# Consent to be remembered. The pack's notice comes before ask_remember.
ask_remember: [May I keep them?, Is it all right if I keep them?]
ask_new_code: Phones are shared, so please choose four digits as your recall code, and nothing that you use for banking. Say them or key them in.
noting: One moment.
remembered: That's saved, and with your code you can ask what I know, or have me forget it.
not_remembering: That's fine, I won't remember you.
not_saved: Sorry, I couldn't do that just now.
already_remembering: I'm already keeping your details.
cannot_remember: I can't remember callers on this line.

# A returning caller
ask_code: If you have a recall code with us, please give its four digits now, or just say no.
ask_code_first: For that I need your recall code, so please give its four digits.
ask_code_again: [Please give the four digits., "What are the four digits?"]
code_wrong: That doesn't match.
code_failed: That doesn't match either, so we'll start afresh.
without_code: No problem, we'll start afresh.
not_without_code: Without this number's recall code I can't do that, but any of our staff can help.
welcome_back: Welcome back.
welcome_back_by_name: Welcome back, {name}.

# What is known. The lines from know_start to know_end, with the pack's between, make one sentence.
know_start: Here is what I keep,
know_name: Your name is {name},
know_end: And I keep a short note of each call, but you can tell me to forget any of it.
know_more: I also have notes that I can't read out, and you can ask me for a copy.
know_nothing: I remember nothing about you, and we keep only a record of calls and of what was arranged in them.
drop_which: Please tell me which detail to forget, or say forget everything.
dropped: I no longer remember that.
copy_requested: I've asked our staff to give you a copy of your data, once they have checked who you are.
erased: Your details are gone, along with any visit. We keep only a coded number, to block calls, and for a set time a log of calls and consents.
erase_failed: Sorry, I couldn't remove your details, so please ask our staff.
call_note: A call ended as {outcome}, and covered {subjects}.

# The profile
named: Thank you, {name}.
style_slower: I'll speak more slowly,
style_brief: I'll keep it short.
style_formal: Certainly, I shall be more formal.
style_usual: I'll go back to my usual way of speaking.
avoiding: I won't bring that up again.

# Suggestions
ask_suggest: {text: "May I sometimes suggest things that seem useful, going by what I keep about you?", notice: true}
suggesting: I'll suggest things now and then, and you can tell me to tone it down.
suggesting_less: Understood, I'll hold back on suggestions.
not_suggesting: That's fine, I won't make suggestions.
reminder_set: You'll get a reminder call {when}.
no_reminder: I haven't set a reminder.
reminder: This is the reminder that you asked for, about your appointment {when}.

# Languages. The first is said on changing to this one, and the second is said in it on a call in another.
switched: Of course, let's talk in English.
key_for_language: For English, press star and then {key}.
other_language: On this line I can speak only {languages}, or you can ask for a person.

# The rating, which is asked for only if TRUNKCALL_RATING is on
ask_rating: Before you go, how would you rate this call, from one for poor to five for very good?
rated: Thanks for telling us.
