# `trunkcall pack test` plays these. Each turn is what the caller does, and what must be true of the reply.
# They are model-written. The calls are on the rate card's date, a Monday, at 11:30.

the figures are read back:
  turns:
    - {says: [automated assistant, Marigold Finance], stage: greeting}
    - {say: "Yes, please go ahead.", lines: [ask_lender], stage: discovery}
    - {say: It is with a finance company., lines: [ask_amount]}
    - {say: I owe three lakh rupees., lines: [ask_rate]}
    - {say: They charge eighteen percent., says: ["Rs. 3,00,000", 18% a year], slots: {amount: 300000, rate: 18}}

the pitch:
  after: the figures are read back
  turns:
    - {say: "Yes, that is correct.", lines: [ask_need], stage: needs}
    - {say: The cost matters most., lines: [saving, indicative, ask_visit], says: ["Rs. 21,000"], stage: pitch}

an offer of a time:
  after: the pitch
  turns:
    - {say: "Yes, I would like to visit.", says: [tomorrow at 11 am], stage: closing}

a visit is booked:
  after: an offer of a time
  turns:
    - {say: "Yes, please book it.", effects: [book_visit], lines: [booking, booked, goodbye], outcome: converted}

# Discovery

several things in one breath:
  turns:
    - say: Yes, three lakh with a finance company at 22, but is my gold safe?
      lines: [about_safety, read_amount, read_rate, ask_check]
      slots: {lender: a finance company, amount: 300000, rate: 22}

a question in the middle of discovery:
  turns:
    - {say: "Yes, it is with Federal Bank.", lines: [ask_amount]}
    - {say: Which papers will I have to show?, lines: [about_documents, ask_amount], says: [Roughly how many]}
    - {say: Ninety thousand rupees., slots: {amount: 90000}, lines: [ask_rate]}

a correction in the same breath:
  turns:
    - {say: "Yes, it is with State Bank."}
    - {say: "Two, no, three lakh.", slots: {amount: 300000}, intent: inform}

a correction after the pitch:
  after: the pitch
  turns:
    - {say: "Sorry, it is actually four lakh.", lines: [read_amount, read_rate, ask_check]}
    - {say: "Yes, that is correct.", says: ["Rs. 28,000"]}

a monthly rate:
  turns:
    - {say: "I have two lakh with a bank at 1.5% a month.", slots: {rate: 18}, says: [18% a year]}

two rupees interest:
  turns:
    - {say: "One lakh with a pawnbroker, two rupees interest.", slots: {amount: 100000, rate: 24}}

the caller does not know the rate:
  turns:
    - {say: "Yes, I owe two lakh to Federal Bank."}
    - {say: I don't know., lines: [rate_help, ask_rate]}
    - {say: I really have no idea., lines: [ask_need]}
    - {say: The cost matters most., lines: [our_rate, indicative, ask_visit], never: [you'd save]}

hold on:
  turns:
    - {say: "Yes, it is with Federal Bank."}
    - {say: "Hold on, let me find the receipt.", lines: [waiting]}
    - {say: It is five lakh rupees., slots: {amount: 500000}}

say that again:
  after: the pitch
  turns:
    - {say: "Sorry, could you say that again?", lines: [saving, indicative, ask_visit], intent: repeat}

a mis-spelt term is mended:
  after: the pitch
  turns:
    - {say: Is there any prosesing fee?, lines: [about_fees, ask_visit]}

# Tools

the caller already pays less:
  turns:
    - {say: I have three lakh with State Bank at nine percent.}
    - {say: "Yes, that is correct.", lines: [pays_less, goodbye], outcome: not_eligible}

a comparison:
  after: the pitch
  turns:
    - {say: How does that compare with what I pay now?, stage: comparison, says: ["Rs. 54,000", "Rs. 31,500", "Rs. 1,500"]}

a rival's lower rate is admitted:
  after: the pitch
  turns:
    - {say: Another bank offered me nine percent., lines: [rival_cheaper, ask_visit], slots: {rate: 18}}

gold is valued by its purity:
  turns:
    - {say: What are 24 grams of 18 carat gold worth?, says: ["Rs. 2,16,000"], lines: [worth, estimate, ask_interest]}

sovereigns and the tiered cap:
  turns:
    - {say: How much can I borrow?, lines: [about_top_up, ask_weight]}
    - {say: I have five sovereigns., slots: {weight: 40}, says: ["Rs. 3,52,000"]}

a tola's weight is read back:
  turns:
    - {say: What are three tolas of gold worth?, says: [34.98 g]}

a stale price values nothing:
  now: 2028-01-04T11:00:00+05:30
  turns:
    - {say: How much are forty grams of gold worth?, lines: [price_stale, ask_interest], never: [Rs.]}

a branch by PIN code:
  after: the pitch
  turns:
    - {say: Where is your nearest branch?, lines: [about_branch, ask_town]}
    - {say: My PIN code is 600017., says: [Chennai branch]}
    - {say: "Yes, I would like to visit.", says: [Chennai branch]}

a town with no branch:
  turns:
    - {say: Do you have a branch in Jaipur?, lines: [branch_none, ask_interest]}

tomorrow after lunch:
  after: the pitch
  turns:
    - {say: I can come tomorrow after lunch., says: [tomorrow at 2 pm], effects: []}

a full slot is not offered:
  after: the pitch
  full: ["2027-01-05T11:00:00+05:30"]
  now: 2027-01-04T11:30:00+05:30
  turns:
    - {say: "Yes, I would like to visit.", says: [tomorrow at 11:30 am]}
    - {say: Can I come tomorrow at 11?, lines: [slot_taken, offer, ask_book]}

a failed booking is not claimed:
  after: an offer of a time
  fails: [book_visit]
  turns:
    - {say: "Yes, please book it.", lines: [booking, booking_failed, offer, ask_book], outcome: none}

a message is sent:
  can: [message]
  turns:
    - {say: Can you send me the details by SMS?, effects: [message], lines: [sending, message_sent, ask_interest]}

a failed message is not claimed:
  can: [message]
  fails: [message]
  turns:
    - {say: Can you send me the details by SMS?, lines: [sending, message_failed, ask_interest]}

no message is promised without a webhook:
  turns:
    - {say: Can you send me the details by SMS?, effects: [], lines: [about_messages, ask_interest]}

a new loan is passed on:
  turns:
    - {say: I want to take a new gold loan., effects: [capture_lead], outcome: follow_up}

# Objections and mood

an objection is answered by its type:
  after: the pitch
  turns:
    - {say: That sounds like far too much paperwork., lines: [on_hassle, ask_visit], stage: objection}
    - {say: "All right, I will come.", stage: closing}

two refusals end the pitch:
  after: the pitch
  turns:
    - {say: I am happy with my present lender., outcome: none}
    - {say: I am not interested., outcome: declined}

a sour caller is not pushed:
  after: the figures are read back
  turns:
    - {say: This is so annoying., lines: [back_off, ask_carry_on]}
    - {say: "No, thank you.", outcome: declined}

# Segments

a stated need changes the emphasis and not the price:
  after: the figures are read back
  turns:
    - {say: "Yes, that is correct."}
    - {say: Safety is the main thing., segment: safety_minded, says: ["Rs. 21,000", key facts, vault]}

a question is not asked twice in the same words:
  after: the pitch
  turns:
    - {say: Will my gold be safe with you?, lines: [about_safety, ask_visit], never: [take it further]}

a question whose subject is mis-heard:
  after: the pitch
  turns:
    - {say: Will my goal to be safe with you?, lines: [about_safety, ask_visit]}
    - {say: Is my cold insured?, never: [approved answer]}

a segment from lead data:
  lead: {name: Meena, segment: woman_entrepreneur}
  turns:
    - {say: "Yes, speaking.", segment: woman_entrepreneur}
    - {say: I owe three lakh to a finance company at eighteen percent.}
    - {say: "Yes, that is correct.", says: ["Rs. 21,000", key facts, your business]}

a name is no segment:
  lead: {name: Mrs Lakshmi}
  turns:
    - {say: "Yes, speaking.", segment: none}

# Outbound calls

the right person:
  lead: {name: Priya}
  turns:
    - {lines: [opening, ask_person], never: [loan]}
    - {say: What is this about?, lines: [private_call, ask_person], never: [loan]}
    - {say: "Yes, this is she.", lines: [ask_interest]}

the person is out:
  lead: {name: Priya}
  turns:
    - {say: She has gone to the temple., outcome: unavailable, never: [loan]}

a wrong number:
  lead: {name: Priya}
  turns:
    - {say: Nobody of that name lives here., outcome: wrong_number}

# Checked first in every stage

an indirect opt-out:
  after: the pitch
  turns:
    - {say: I hope I never hear from you people again., effects: [opt_out], outcome: opted_out}

these are not opt-outs:
  turns:
    - {say: Don't call it a loan., effects: [], outcome: none}
    - {say: "Don't call now, try at six.", effects: [call_back], says: [today at 6 pm], outcome: follow_up}

a transfer:
  can: [transfer]
  turns:
    - {say: I want to talk to a real person., effects: [transfer], outcome: escalated}

a transfer that nobody takes:
  can: [transfer]
  fails: [transfer]
  turns:
    - {say: I want to talk to a real person., effects: [transfer, call_back], says: [nobody could take the call]}

are you a robot:
  after: an offer of a time
  turns:
    - {say: Am I talking to a robot?, says: [not a person], effects: []}

a child:
  turns:
    - {say: I am only eleven years old., outcome: not_eligible, says: [adults]}

a bereavement:
  after: the figures are read back
  turns:
    - {say: My husband passed away on Sunday., lines: [bereavement], outcome: distress}

hardship:
  after: the pitch
  turns:
    - {say: I lost my job and we have nothing left., lines: [hardship], outcome: distress}

self-harm:
  turns:
    - {say: I don't want to be alive any more., says: [Tele-MANAS], outcome: distress}

abuse:
  turns:
    - {say: You stupid machine., outcome: none}
    - {say: Go to hell., outcome: declined}

a silent caller:
  turns:
    - {silence: true, lines: [silence, ask_interest]}
    - {silence: true}
    - {silence: true, outcome: no_response}

a call by keypad:
  turns:
    - {key: "1"}
    - {key: "2", slots: {lender: a finance company}}
    - {key: 90000#, slots: {amount: 90000}}
    - {key: 24#}
    - {key: "1", lines: [saving, indicative, ask_visit]}
    - {key: "1"}
    - {key: "1", outcome: converted}

a caller asks to be remembered:
  can: [remember]
  turns:
    - {say: Please remember my details., lines: [keeping, ask_remember]}
    - {say: "Yes, you may.", says: [four digits]}
    - {say: "Four, seven, one, nine.", effects: [consent], never: ["4719"]}

forgetting:
  turns:
    - {say: Please delete all my data., effects: [erase, opt_out], outcome: opted_out, says: [We keep only]}
