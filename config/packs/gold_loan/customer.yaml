# The simulated customer of `trunkcall demo`.
voice: en_US-bryce-medium
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

# What the customer says on hearing each line, in turn. The last answer is used again if need be.
answers:
  ask_interest: ["Yes, please go ahead."]
  ask_lender: ["It is with a finance company."]
  ask_amount: ["I owe about three lakh rupees."]
  ask_rate: ["They charge eighteen percent."]
  ask_check: ["Yes, that is correct."]
  ask_need: ["I want to pay less interest."]
  ask_go_on: ["Yes, please go on."]
  ask_visit: ["Will my gold be safe with you?", "Yes, I would like to visit."]
  ask_when: ["Tomorrow morning suits me."]
  ask_book: ["Yes, please book it."]
  ask_remember: ["No, thank you."]
otherwise: Sorry, could you say that again?
