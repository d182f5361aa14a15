# How a recording that answers a call is told from a person. Model-written; docs/answering.md has the rules.
# `(a|b)` is either, `*` is the rest of a word, and `...` is up to four words.

# Taken out before anything is matched: a notice that comes before a person, and what people say in a machine's words.
ignored:
  - (this|the|your) call (is being|is now being|will be) recorded
  - (call recording|recording) has (started|begun)
  - (like to|want to|wanna|can you|could you|will you|shall i|can i|should i) leave (a|any) message
  - message (on|in|by|over) (whatsapp|whats app|sms|text)
  - (he is|she is|he's|she's) (busy|speaking|talking|on|not available)
  - (don't|do not|never|you always|you people) leave ... (message*|voicemail*)
  - (got|heard|saw|missed) your (voicemail|voice mail|message|call earlier)
  - (did you leave|you left) (a|me a|the|that) (voicemail|voice mail|message)

# Speech that is nothing but these is a person's.
hellos: [hello, hallo, hullo, helo, halo, allo, below, hi, hey, yes, yeah, ya, yep, haan, han, ha, haa, hanji, ji, namaste,
  namaskar, vanakkam, good morning, good afternoon, good evening, speaking, sorry, what, sir, madam, ok, okay]

# Once a machine has spoken, speech that is nothing but these is still the machine's.
manners: [thanks, thank you, goodbye, good bye, bye, got it, great, one moment, just a moment, please, you]

# What people say and greetings do not. Only a mailbox's or a screener's `certain` phrase outweighs one.
live:
  - (who is|who's|whose) (this|that|it|there|calling|speaking|talking|on the phone)
  - who (this is|are you|am i speaking|am i talking|do you want)
  - (whom do you want|what do you want|what is it|what's this|what is this|where are you calling from)
  - (can you hear|can't hear|cannot hear|are you there|anyone there|anybody there|i'm here|i am here)
  - (can|may|shall|could) i (help|assist|take a message)
  - (boliye|bolie|bolo|kaun|kon bol|sollunga|cheppandi|heli)
  - (wrong number|wrong person|no such person|no one by that name|nobody by that name)
  - (doesn't|does not) (live|stay|work) here
  - (is not here|isn't here|he's not here|she's not here)
  - this is (his|her)
  - (i am|i'm) (his|her)
  - (stop|quit) (calling|ringing|phoning|bothering|disturbing|these calls)
  - (don't|do not|never) (ever call|call|ring|phone|disturb|contact)
  - (remove|delete|block|take) my (number|name)
  - (take me off|not interested|leave me alone|unsubscribe)
  - (i'm|i am) (driving|in a meeting)
  - call me (later|tomorrow|after|at|in|back)

# The first group with any phrase in the speech says which kind of machine it is.
# It takes one `certain` phrase, or two points: a hint is one, and these are two: a `likely` phrase, one that is
# heard `by_sound`, and one that is said `alone`.
groups:
  - kind: full
    certain:
      - (mailbox|mail box|voicemail|voice mail|inbox|message box) ... full
      - (mailbox|mail box|voicemail|voice mail) ... (not|hasn't|isn't) ... (set up|setup|activated|initiali*)
      - (cannot|can't|can not|unable to|not) (accept*|receive|record) (any|new|more|any more|any new) messages
      - (cannot|can't|can not|unable to|not) accept* messages
      - (no|not enough) (room|space) ... messag*
      - memory is full
      # The recording is over, or it is the owner's menu.
      - (message|recording|greeting) (has been|was) (saved|sent|deleted|erased|recorded|delivered)
      - (maximum|max) ... (length|duration|recording time)
      - you have (no|one|two|three) ... messages

  - kind: voicemail
    certain:
      - leave (a|your|me a|us a|me your|us your|an|the) ... (message|voicemail|voice mail)
      - leave (your|me your|us your) (name|number|details|phone number|contact)
      - record (a|your) (message|voice message|voicemail|voice mail)
      - (reached|forwarded to|transferred to|diverted to|welcome to|this is) ... (voicemail|voice mail|mailbox|mail box)
      - (voice messag* system|voice messag* service|voicemail service|voicemail system|voice mail service|voice mail system)
      - (answering machine|answerphone|answer phone|voice mailbox|voicemail box|voice mail box)
      - when (you have|you've|you are|you're) (finished|done) recording
      - (when done|when finished|after recording) ... hang up
    likely: [leave message, drop (me a|a) message, you know what to do]
    by_sound: [apna sandesh chhodiye, apna sandesh record karein, beep ke baad apna sandesh, tone ke baad apna message]

  - kind: screener
    certain:
      - (screening service|call screen*)
      - (screening|screens) ... call*
      - (truecaller|true caller|true color|true collar|google|bixby) ... assist*
      - (call assist*|calling assistant|virtual assistant|ai assistant|a i assistant|digital assistant|voice assistant)
      - (say|state|record|speak|announce) your (name|first name|full name|first and last name)
      - (see|check) if (this person is|they are|they're|the person is) available
      - (copy|transcript|recording) of this (conversation|call)
      - (convert*|turn*) your (voice|speech) (to|into) text
      - (does not|doesn't|not) accept* ... (unidentified|anonymous|unknown|blocked) (call*|number*)
    likely:
      - (say|state|tell me|tell us|share) ... (why you're calling|why you are calling)
      - (say|state|share) ... (reason|purpose) (for|of) ... call*
      - name and (reason|the reason|purpose|the purpose|why)
      - (answering|taking) (calls|this call|the call) (for|on behalf of)
      - (truecaller|true caller)
    hints: [(reason|purpose) (for|of) ... call*, (tell me|say) more about, is it urgent, get a hold of them]

  - kind: voicemail
    certain:
      - (after|at|following|wait for|hear) the (tone|beep|bleep|signal)
    likely:
      - (you have|you've|you) reached
      - (can't|cannot|can not|unable to|not able to|couldn't|could not) (take|answer|get to|attend|pick up) your call
      - (i|we|i'm|we're) ... (can't|cannot|can not|unable to|not able to) (come to|get to|answer) the phone
      - (available|here|in|around|home) to (take|answer) your call
      - (i|we) (missed|have missed) your call
      - (i've|we've) missed your call
      - (return your call|mailbox|mail box)
      - away from (my|the) (phone|desk)
      - our (office|offices) ... closed
      - (we are|we're) (now|currently) closed
      - (office hours|business hours|working hours) are
    hints:
      - (i'm|i am|we're|we are) (not|currently not|currently) (available|unavailable|here|in|at home|home)
      - (i'm|i am|we're|we are) (unavailable|away|out of the office)
      - (get back to you|call you back|ring you back|voicemail|voice mail)
      - as soon as (i can|we can|possible)

  - kind: announcement
    certain:
      - (not in service|no longer in service|out of service|not a working number|not been recogni*)
      - (cannot|can't|can not|could not|couldn't) be completed
      - all (circuits|lines|routes) ... busy
      - check the number
      - (incoming calls|incoming call facility|incoming services) ... (barred|suspended|not available|stopped|restricted)
      - (not accepting|not taking|cannot receive|unable to receive|cannot accept) ... calls
      - (not a valid|an invalid|is an incorrect) (number|extension)
    likely:
      - (out of|outside|outside of|outside the|not in|not in the) ... (coverage|network area|service area)
      - (currently|presently|temporarily) (switched off|switch off|not reachable|unreachable|disconnected|suspended)
      - (has been|was) (disconnected|changed|discontinued|deactivated)
      - (number|extension) (does not|doesn't) exist
      - (number|extension) is (invalid|not valid|incorrect|not in use|not assigned)
      - (insufficient|enough|sufficient) (balance|credit)
      - (technical difficulties|network congestion|network is busy|no route)
    hints:
      - (switched off|switch off|turned off|powered off)
      - (not reachable|unreachable|cannot be reached|can't be reached|could not be reached)
      - (speaking|talking) (to|with) (someone|somebody) else
      - (on another call|on another line|is busy|currently busy|is engaged)
      - (not answering|not responding|no answer|does not exist|disconnected)
      - (sampark|kripya|kripaya|krupya|prayas|prayaas|dwara|vyakti|kshetra)
      - (vyast|vyasth|band hai|bandh hai|uplabdh|uplabd|upalabdh|amanya|maujood nahi*)
    by_sound:
      - aap jis number se sampark karna chahte hain
      - aap jis vyakti se sampark karna chahte hain
      - aap jis vyakti ko call kar rahe hain
      - jis number par aap call kar rahe hain
      - aapke dwara dial kiya gaya number
      - dial kiya hua number
      - kisi anya call par vyast hai
      - network kshetra se bahar hai
      - coverage kshetra se bahar hai
      - abhi pahunch se bahar hai
      - kripya thodi der baad prayas karein
      - kripya kuch samay baad call karein
      - kripya dobara prayas karein
      - kripya number ki jaanch karein
      - is route ki sabhi linein vyast hain
      - incoming call ki suvidha uplabdh nahi hai

  # A person may follow these, so the bot waits and says nothing.
  - kind: hold
    certain:
      - (put|placed|kept) (your|the|this) call on hold
      - your call (is|will be) ... (important|answered|transferred|connected|forwarded|on hold)
      - (next|first) available (agent|representative|operator|executive)
      - all (of our|our) (agents|representatives|operators|executives)
      - call (may|might) be (monitored|recorded)
      - (press|dial) (one|two|three|zero|nine|1|2|3|0|9|star|pound|hash|the pound|the star|the hash|any key)
      - (enter|dial|know) (the|your|your party's) extension
      - (enter|key in|re enter) (your|the|a|an) ... (number|code|pin|password|digits)
      - (pound|hash|star) (key|sign)
      - (first|next|number ...) in (line|the queue|queue)
    likely:
      - (stay|remain) on the line
      - (hold|wait) while (i|we|your)
      - (try to|trying to) (connect you|connect your|locate)
      - (connecting|transferring) your call
      - (thank you|thanks) for (holding|your patience)
      - (continue to hold|hold time|wait time|main menu|following options)
      - (invalid|not a valid) (option|entry|selection|choice)
      - (not|didn't) (understand|receive|recogni*) your (response|input|selection|entry)
    hints: [please hold, please wait, (thank you|thanks) for calling, one moment please, (let me|i'll) (see|check) if]
    by_sound: [aapki call ko hold par rakha hai, kripya line par bane rahein, kripya pratiksha karein]

  # An announcement, unless a beep follows.
  - kind: unavailable
    certain:
      - (number|subscriber|customer|party|mobile|user|extension) (you|you're|you've|that you|which you) ... (dial*|call*|reach*|contact)
      - person (you|you're|you've|that you|whom you) ... (dial*|calling|called|reach|contact)
      - (person at extension|called party|called number|dialed number|dialled number|wireless customer|mobile subscriber)
      - (nobody|no one) is available
    likely:
      - is (unavailable|currently unavailable|temporarily unavailable|currently not available|presently not available)
      - try (your|the|this) call (again|later)
      - (hang up|hangup) and (try|dial|call)
      - (and|please) dial again
    hints:
      - (is not|isn't) available
      - is on the phone
      - (try|call|call back) (again later|later|after some time|after sometime|again after)
      - please try (again|later|after)
      - (at this time|at the moment)
      - (we're|we are) sorry
    # A recorded name may be missing, or be no word to the recogniser.
    alone: [is on the phone, is not available, is busy, is not answering, goodbye, please try again]
