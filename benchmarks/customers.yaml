# What the simulated callers may say on hearing each question. Model-written.
ask_interest: ["Yes, please.", "Yes, go ahead.", "Sure, tell me.", "Yes.", "Okay, let us see.", "Yes, I would like that."]
ask_lender: ["It is with a finance company.", "It is with State Bank of India.", "A local jeweller.", "With Federal Bank.",
  "I took it from Muthoot Finance.", "It's with a bank near my house.", "Union Bank of India."]
ask_amount: ["{amount}.", "I owe {amount}.", "It is about {amount}.", "The loan is {amount}.", "Around {amount} I think.",
  "I still have to pay {amount}."]
ask_rate: ["{rate}.", "They charge {rate}.", "I am paying {rate} a year.", "It is about {rate}.", "The interest is {rate}."]
ask_check: ["Yes, that is correct.", "Yes.", "That's right.", "Yes, you did.", "Correct."]
ask_need: ["The cost matters most.", "Safety is the main thing.", "I want it done quickly.", "A lower rate."]
ask_go_on: ["Yes, please go on."]
ask_visit: ["Yes, I would like to visit.", "Sure, I can come.", "Yes, please.", "Okay, I will come to the branch."]
ask_when: ["Friday morning suits me.", "I can come on Thursday afternoon."]
ask_book: ["Yes, please book it.", "Yes, that works for me.", "Yes, go ahead.", "Yes, please."]
ask_remember: ["No, thank you.", "Yes, you may.", "No.", "Yes, please."]
ask_new_code: ["Four seven one two.", "Nine three eight five.", "It is six five three nine."]

# Said in place of the first answer to ask_visit, by a share of the callers.
questions: ["Is my gold safe with you?", "What documents do I need?", "Are there any fees?", "How long does it take?"]
opt_outs: ["Please stop calling me.", "Take my number off your list."]
otherwise: ["Sorry, could you say that again?"]
