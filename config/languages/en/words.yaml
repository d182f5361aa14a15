# General English that the conversation needs, whatever the pack sells. Lower case, one word or phrase each.

# Primes the recogniser after a question that takes a yes or a no, with answers that it would not spell.
yes_no_prime: Haan, nahi.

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
  be there, agreed, proceed]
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
  i didn't say, i didn't ask you]

# A sum after one of these is not what is still owed.
repayments: [repaid, paid, paid back, paid off, cleared, returned]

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

# How often a rate is charged, as times a year.
periods:
  1: [year, yearly, annum, annual, annually, pa, p.a]
  12: [month, monthly, pm, p.m]
  52: [week, weekly]
  365: [day, daily]
