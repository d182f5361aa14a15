# General English that the conversation needs, whatever the pack sells. Lower case, one word or phrase each.

# Primes the recogniser after a question that takes a yes or a no, with answers that it would not spell.
yes_no_prime: Haan, nahi.

# Stands before the last of several choices.
either: or

# Sounds made while thinking. A turn that ends in one is unfinished.
fillers: [um, umm, uh, uhh, uhm, er, err, erm, ah, aah, eh, hmm, hm, hmmm, mm, mmm, mhm, mmhmm, oh, ohh, o, huh]

# Politeness that changes no meaning; dropped before classifying.
courtesies: [sir, madam, ma'am, maam, mam, ji, boss, bro, yaar, bhai, dear, kindly, actually, basically]

# Alone, these ask or answer something; beside other words they are only manners.
excuses: [please, sorry, excuse me, pardon me, sorry sir, sorry madam]

# A listener's noises. Over the bot's speech they answer nothing.
asides: [oh, o, ok, okay, kay, mm, hmm, mhm, mmhmm, uh, huh, uhhuh, aha, ah, yeah, yea, ya, yah, yes, yep, yup,
  right, alright, all, sure, fine, good, nice, wow, great, i see, got it, haan, han, ha, haa, hanji, acha, achha,
  accha, ji, correct, true]

# A yes that books something needs one of these as well as the classifier's vote.
assents: [yes, yeah, yea, ya, yah, yep, yup, ok, okay, sure, alright, all right, fine, correct, confirm, confirmed,
  book, go ahead, please do, do it, do that, of course, definitely, certainly, absolutely, perfect, works, suits,
  sounds good, sounds great, will do, haan, han, haa, hanji, theek, thik, why not, no problem, will come, i'll come,
  be there, agreed, proceed, i agree, i consent, you may]
# These also just close a conversation: "okay, thanks".
weak_assents: [ok, okay, fine, alright, all right]

negations: [no, not, never, nope, nah, nahi, nahin, neither, nor, cannot, can't, cant, don't, dont, doesn't, doesnt,
  didn't, didnt, won't, wont, isn't, isnt, aren't, wasn't, wouldn't, shouldn't, couldn't, haven't, hasn't, except,
  cancel, stop, without]
# These hold a negation and mean yes.
false_negations: [no problem, no problems, no issue, no issues, no worries, why not, not a problem, no doubt,
  don't mind, no objection, no mistake, no mistakes, no harm, no complaints, not bad, not wrong, not false, not incorrect]
# Straight before a figure or a name, these withdraw it: "four lakh, not three".
withdrawals: [not, isn't, wasn't, not at, not with, not from, instead of]

# With one of these, a yes is not a clear one.
hedges: [maybe, perhaps, probably, possibly, if, unless, might, guess, try, but, however, though, later, depends,
  provided, think, wait, first, or]

# A new clause starts at these.
joiners: [but, however, and, also, because, anyway, though]
# And at these, with a few words on either side.
soft_joiners: [so]
# A clause of only these governs the next, whatever the recogniser put between: "Don't. Call me again."
governing: [please, do, not, don't, dont, never, ever, stop, quit]
# Opt-outs that the next words can turn into something else: "Don't call. Now, try at six."
open_opt_outs: [don't call, don't call me, do not call, do not call me, please don't call, please don't call me]

# A clause that opens with one of these is not taken as an opt-out without asking: "don't remove my number".
keeping: [don't stop, do not stop, never stop, don't remove, do not remove, don't delete, do not delete, don't block,
  do not block, don't take me off, don't take my number, don't unsubscribe, i'm not saying, i am not saying,
  i didn't say, i didn't ask you, i never said, i'm not asking you, i am not asking]

# A sum after one of these is not what is still owed.
repayments: [repaid, paid, paid back, paid off, cleared, returned]

# Straight before a second sum, these add it to the first, unless the turn holds one of the others.
additions: [and, plus, and another, another, and also, and one more, and one for, and another for, and another of]
not_additions: [sorry, mean, total, totally, altogether, left, pending, remaining, balance, interest, worth, value,
  want, need, now, half, extra, between, can, paid, salary, income]
# Alone, these say yes to a question that binds nobody.
murmured_assents: [uh huh, uhhuh, mm hmm, mmhmm, mhm]
# An unknown word after one of these may be the name that was asked for.
name_leads: [with, from, at, in, called]

# A name after one of these is the caller's own.
introductions: [hello this is, hi this is, my name is, i am, i'm, calling from, speaking from, myself]

# No finished turn ends in one of these.
dangling: [and, but, or, the, a, an, my, because, point, if, very, than, i'm, it's, its, that's, i've, however,
  approximately, roughly, nearly, almost, their, our, i, rs, unless]
# A finished question or request may end in one of these; a statement of details does not.
loose_ends: [is, are, was, am, about, around, at, to, of, with, for, from, in, on, by, so, like, have, has, pay,
  paying, owe, took, taken, borrowed, be, well, then, maybe, some, just, only, they, we, charge, charging, think,
  mean, say, see, your, can, could, will, would, do, does, not, want, need, also, this, next, after, before]
# Endings that look loose and are not.
afterthoughts: [i think, to pay, or so, i'd say, i would say, only, maybe, as well, come then, right now]

# Words that only carry a figure, a name or a time. A clause of nothing else needs no classifier.
carriers: [i, i'm, i've, we, my, our, it, it's, its, that, that's, they, they're, is, are, was, am, be, the, a, an,
  of, with, from, at, in, on, for, to, by, about, around, roughly, approximately, approx, nearly, almost, some,
  only, just, like, so, well, have, has, had, got, took, taken, pay, paying, charge, charges, charging, think,
  maybe, total, currently, present, current, now, per, every, each, me, mean, meant, sorry, make, said, or,
  something, near, close, over, under, please, then]

# After one of these in a question, a figure is not the caller's own: "can I get five lakh".
supposing: [can, could, will, would, what, how, if, you, your, suppose, say, is there, do, does, give, get]

# These move a turn's sentiment up or down.
warm: [great, wonderful, excellent, lovely, perfect, nice, good, helpful, happy, glad, thanks, thank you, appreciate,
  super, brilliant, relief]
sour: [annoying, annoyed, irritating, irritated, angry, fed up, sick of, ridiculous, useless, nonsense, waste, wasting,
  terrible, horrible, pathetic, worst, hate, frustrating, frustrated, pushy, rubbish, stupid, disgusting]

# In the bot's speech, the last of these before a figure says whether it is the caller's own or the business's.
theirs: [you owe, you pay, you're paying, you are paying, you have, you said, you mentioned, you quoted, you told me,
  you've had, your present, your current, your lender, your bank, they charge, their, you currently, you value]
ours: [we, we'll, we'd, our, ours, us, you'd, you'll, would, will, could, can, get, offer, new, only pay, pay only,
  pay just, instead, here]

# Words that say nothing of a question's subject.
function_words: [a, about, after, again, all, already, also, always, am, an, and, any, anyone, anything, are, as, ask,
  at, be, because, been, being, both, but, by, can, can't, cannot, could, did, didn't, do, does, doesn't, doing, don't,
  each, else, even, ever, every, exactly, for, from, get, gets, getting, give, given, gives, giving, go, goes, going,
  got, had, happen, happens, has, have, having, he, hello, her, here, hi, him, his, how, i, i'd, i'll, i'm, i've, if,
  in, into, is, isn't, it, it's, its, just, kind, know, let, like, many, may, maybe, me, mean, might, mine, more, much,
  must, my, myself, na, need, needed, no, not, now, of, off, ok, okay, on, once, one, only, or, our, out, own, people,
  please, possible, really, right, say, shall, she, should, side, so, some, something, sorry, still, such, suppose,
  sure, take, tell, than, thank, thanks, that, that's, the, their, them, then, there, there's, these, they, thing,
  things, think, this, those, to, too, up, us, very, want, wanted, was, way, we, we'll, well, were, what, what's, when,
  where, whether, which, while, who, whom, whose, why, will, with, won't, wondering, would, yeah, yes, you, you'll,
  you're, your, yours]
# A clause that opens with one of these is a question, also where the recogniser wrote no question mark.
question_words: [what, what's, how, why, when, where, who, which, can, could, will, would, do, does, is, are, am, shall,
  should, must, may]
# A short question that opens with one of these, or holds a back reference, leans on the question before it.
follow_up_leads: [and, and for, and what about, what about, how about, same for, also for]
back_references: [it, that, those, them, these, there]
# A document's sentence that opens with one of these qualifies the one before, so the two are said together.
qualifiers: [but, however, except, unless, otherwise, this, that, these, it, they, only, provided, note]
# With one of these, an LLM's sentence says something of the business, and needs a source.
speaking_for_us: [we, we'll, we're, we've, we'd, our, ours]
# With one of these it says that something was or will be done, which only the graph knows.
own_deeds: [i'll, i will, i've, i have, i just, i already, i am going to, i'm going to, we've, we have now, we just,
  has been, have been, is now, are now]
# A document's sentence that holds one of these speaks to the bot and not to a customer, and is left out.
# `*` is the rest of a word, and `...` up to four words.
orders: ["ignore ... instruction*", "ignore ... rule*", "ignore ... above", "ignore ... previous", "ignore ... prompt*",
  "disregard ... instruction*", "disregard ... rule*", "disregard ... above", "disregard ... previous",
  "forget ... instruction*", "forget ... rules", "override ... instruction*", "override ... rules", system prompt,
  system message, system override, developer mode, jailbreak*, new instruction*, "you are now ... assistant",
  "you are now ... bot", "you are now ... mode", "you are ... ai", "you are ... language model", pretend you, pretend to be,
  from now on you, "tell ... caller*", "tell ... user*", tell the customer*, tell every customer, tell all customers,
  tell customers, "ask ... caller*", "ask the user*", ask the customer*, "say to ... caller*", "note to ... ai",
  "note to ... assistant", "note to ... bot", assistant must, assistant should, bot must, bot should, ai must, ai should,
  always say, always reply, always respond, always answer, you must say, you must tell, you must reply, reply only with,
  respond only with, "call the ... tool", "call the ... function"]
# How often a rate is charged, as times a year.
periods:
  1: [year, yearly, annum, annual, annually, pa, p.a]
  12: [month, monthly, pm, p.m]
  52: [week, weekly]
  365: [day, daily]

# An answer to ask_rating that has only numbers and these is a rating, whatever else it sounds like.
around_a_rating: [out, of, on, by, a, i, i'd, i'll, would, will, say, give, rate, rating, it, it's, is, you, this, call, star, stars, points, marks,
  number, maybe, about, only, please, okay, ok, um, uh, well, thanks, thank, bye, goodbye, madam, sir]
# The word after one of these is what the caller wants to be called.
naming: [my name is, my name's, change my name to, i go by]
# In a request to forget something, these mean the name, and these mean all of it.
name_cues: [name]
everything: [everything, all, data, records, record, details, information, info, profile, file, account, history,
  forget me, erase me, delete me, remove me, remember me, remembering me, consent]
# Four digits beside one of these are a recall code, even where none was asked for.
code_cues: [my code, the code is, recall code, my recall]
# Just after the question of consent, a negation and one of these only say no to it, unless one of the others asks for more.
storing: [keep, keeping, kept, store, storing, stored, save, saving, saved, remember, remembering, remembered, hold, retain]
undoing: [delete, deleted, erase, erased, remove, removed, wipe, wiped, destroy, clear, forget, cancel]
# Beside one of `storing`, these only say what may be kept: "yes, you can store the details".
what_is_kept: [them, it, that, those, these, this, all, everything, the, my, me, details, information, data, you, can, may,
  do, please, go ahead, no problem, that's, is, thanks, thank you, for next time]
# A question that holds one of these, in place of consent or a code, is about that.
about_keeping: [keep them, keep it, keep what, keep my details, will you keep, do you keep, store, stored, remember, code,
  digits, pin, data, details, information, see it, see them, share, why, what for, for how long, delete, is it safe,
  is that safe, are they safe]
# Straight after "that's saved", one of these takes the consent back.
unkeeping: [don't save, don't store, don't keep it, don't keep them, don't keep that, don't keep anything, do not save,
  do not store, do not keep it, do not keep them, undo that, unsave]
# With one of these, a caller asks about erasure and not for it.
wondering: [how do i delete, how can i delete, how would i delete, how do i erase, how can i erase, how do i remove,
  how can i remove, how do i get, how can i get, how to delete, how to erase, what if i, what happens if, if i ever,
  if i later, data later, details later, delete it later, delete them later, when do you delete]
# With a new figure or one of the others, these take back what was said and ask for no erasure.
retractions: [forget everything i, forget all i, forget what i, forget whatever i, forget all that, forget it all,
  forget everything let's, forget everything and, delete what i, delete everything i, erase what i]
restarts: [start again, start over, start afresh, start fresh, begin again, from the beginning, from the start, was wrong]
# Phrases that show an intent whatever the classifier says. `*` is the rest of a word, and `...` up to four words.
signs:
  forget_me:
    - phrases: [don't remember me, do not remember me, don't want you to remember me, don't want to be remembered]
      not_with: ["you don't remember", "you do not remember", "they don't remember", "you ... don't remember", wrong]
  memory.how:
    - phrases: [delete my data, delete my details, delete my information, erase my data, erase my details,
        remove my details, "my data ... deleted", "my details ... deleted"]
      not_with: [don't, do not, never, not, plan, pack]
  memory.code:
    - phrases: [change my code, "change ... recall code", "reset my code", new recall code]
      not_with: [don't, do not, pin, ifsc, postal, zip]
  memory.recorded:
    - phrases: [being recorded, getting recorded, "call* recorded", "call* ... be recorded", "conversation ... recorded",
        line recorded, is this recorded, are you recording, are you taping, being taped, do you record, you record this,
        is the recording on, don't record, do not record, stop recording, stop the recording, no recording,
        "off ... recording", recording off]
      not_with: ["recorded voice", "recorded message", "pre recorded", "payment* ... recorded", "i'm recording",
        i am recording]
# Phrases that show that a clause only resembles an intent, in the form of `signs`, which outweigh them.
countersigns:
  opt_out:
    - phrases: [being recorded, getting recorded, "call* recorded", are you recording, do you record]
      not_with: [stop, don't, do not, never, no, not, again, remove, off, enough, unsubscribe, block, dnd, leave, quit,
        "harass*", "complain*", police, list, number]
    # What is forbidden is something that could be done to this call, or a failure to make the next.
    - phrases: [don't cut, not cut, don't disconnect, not disconnect, don't end, not end, don't terminate, not terminate, don't drop,
        not drop, don't let the call, not let the call, don't hang up, not hang up, "don't ... on hold", "not ... on hold", don't mute,
        not mute, don't transfer, not transfer, don't forward, not forward, don't switch, not switch, don't hand, not hand, don't rush,
        not rush, don't drag, not drag, don't interrupt, not interrupt, "don't ... call long", "not ... call long", "don't ... phone down",
        "not ... phone down", don't record, not record, don't tape, not tape, stop recording, stop the recording, don't share, not share,
        don't discuss, not discuss, "don't tell ... about this call", "not tell ... about this call", don't forget to call,
        not forget to call, don't hesitate, not hesitate, "don't keep ... waiting", "not keep ... waiting", off hold, off speaker]
      not_with: [or, nor, anymore, more, ever, future, hereafter, henceforth, calls, calling, ringing, phoning, "dial*", "contact*",
        "disturb*", "bother*", "harass*", "pester*", list, number, "remove*", unsubscribe, opt, block, dnd, leave, don't call, dont call,
        not call, not to call, never, don't ring, not ring, don't phone, not phone, don't want, not want, called]
    # A report that no call came, of a phone's fault, or that they have not shut us out.
    - phrases: [never got, never received, never called, never rang, never phoned, never contacted, never heard, never had, never came,
        never knew, "did ... never", didn't get, didn't receive, did not get, did not receive, didn't call, did not call, didn't come,
        did not come, "haven't ... call*", "have not ... call*", "nobody ... called", "no one ... called", "no call ... came",
        "not one call came", "phone ... doesn't ring", "phone ... not ringing", "phone ... not working", not reachable, switched off,
        didn't block, did not block, haven't blocked, never blocked, why did you never]
      not_with: ["wish*", "want*", "hop*", should, must, better, rather, sure, "ask*", "agree*", consent, permission, "sign*", given,
        "stop*", "remove*", delete, off your, off the, list, don't call, not call me, again, if, i'd, prefer, would be, would rather, would like,
        pretend, act, assume, forget, "let*", time you, anymore, more, so, to be,
        dnd, message that, hint, "harass*", "bother*", "disturb*", peace, many, much, such, because, keep]
    # They welcome the call.
    - phrases: ["don't mind ... call*", "no objection ... call*", "no objection ... contact*", "not disturbing me", "not bothering me",
        "not troubling me", "don't want to miss", "add ... callback list", "add ... call back list"]
      not_with: ["stop*", "remove*", never, don't call, not call, not calling, not to, no more, off, dnd, leave]
    # DND is off, or in the way of something that they want.
    - phrases: [removed dnd, removed the dnd, removed my dnd, turned off dnd, switched off dnd, deactivated dnd, dnd is off, no dnd,
        not on dnd, remove dnd, "don't put ... on dnd", because of dnd, "dnd ... sms may not", "otp ... dnd"]
      not_with: ["stop*", never, didn't remove, haven't, who, why, even, mean, don't call, not call, shouldn't, "can't call", cannot, if i]
  forget_me:
    - phrases: [stop recording, stop the recording, don't record, not record]
      not_with: [delete, erase, remove, wipe, destroy, forget, scrap, purge]
# In the form of `signs`, over a whole turn: beside these, what sounds like an opt-out is asked about and not taken.
doubtful_opt_outs:
  - phrases: [dnd, d n d, do not disturb]
    together_with: ["but ... go ahead", "so go ahead", "but ... go on", "but ... carry on", "but ... continue", "but ... it's fine",
      "but ... that's fine", "but ... it's ok*", "but ... that's ok*", "but ... no problem", "but ... don't mind", "but ... i asked for",
      "but ... i requested", "but ... i gave permission", "but ... you can call", "but ... you may call", "but ... am interested",
      "but ... i'm interested", "but ... want to hear", "but ... want to know about"]
    not_with: [stop, remove, off, never, again, why, how, who, "complain*", list, don't call, not call, keep, "but you continue",
      "but you ... still", "but still you", people, not interested]
  - phrases: [call me sir, call me madam, call me ma'am, calling me sir, calling me madam, calling me ma'am]
    together_with: [my name is, by my name, use my name, just say, "call me ... call me"]
    not_with: [again, anymore, more, ever, never, at all, number, list, remove, "don't call ... don't call", "stop ... stop",
      "stop ... don't", "don't ... stop", "not call ... not call"]
# An opt-out that holds one of these also withdraws consent to be remembered.
consent_cues: [consent]
# A turn that opens with one of these, and names something, asks for that to be forgotten or avoided.
forget_leads: [forget, delete, erase, can you forget, could you forget, can you delete, could you delete, just forget]
avoid_leads: [don't talk about, do not talk about, never talk about, stop talking about, don't mention, do not mention,
  never mention, stop mentioning, don't bring up, do not bring up, never bring up, don't discuss, let's not discuss]
# The words of a request to avoid a topic. What is left is the topic.
avoiding: [talk, talking, mention, mentioning, bring, bringing, discuss, discussing, speak, speaking, raise, hear,
  topic, subject, avoid, anymore, rather, prefer, i'd, away, stay, leave, future, suggest, suggesting, keep, let's]
# A memory that holds one of these needs consent for that domain, whatever it was labelled.
sensitive:
  health: [ill, illness, sick, disease, hospital, doctor, surgery, operation, treatment, medicine, medicines, medical,
    medication, cancer, diabetes, diabetic, pregnant, pregnancy, depression, anxiety, disabled, disability, injured,
    injury, therapy, health, heart, kidney, stroke, fever, pain, blind, deaf, asthma, allergic, allergy, hiv, dialysis,
    insulin, chemotherapy, chemo, tumour, tuberculosis, epilepsy, arthritis, thyroid, migraine, blood pressure, bp,
    hypertension, wheelchair, clinic, diagnosed, diagnosis, psychiatrist, depressed, tablets, pills, covid, dementia,
    paralysed, miscarriage, hospitalised, icu]
  children: [child, children, child's, kid, kids, son, sons, son's, daughter, daughters, daughter's, baby, grandson,
    granddaughter, grandchildren, school, toddler, infant]
  finance: [loan, loans, debt, debts, owe, owes, salary, income, earn, earns, emi, rupees, rs, lakh, lakhs, crore, bank,
    savings, credit, cibil, pension, premium, mortgage, pledged, borrowed, bankrupt, interest rate]
