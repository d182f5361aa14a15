# The simulated customer of `trunkcall demo` and `trunkcall pack test --sip`.
voice: en_US-bryce-medium
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

# What the customer says on hearing each line, in turn. The last answer is used again if need be.
answers:
  ask_interest: ["Yes, please go ahead."]
  ask_vehicle: ["It is for my car."]
  ask_value: ["It is worth about six lakh rupees."]
  ask_clean_years: ["About three years."]
  ask_check: ["Yes, that is correct."]
  ask_go_on: ["Yes, please go on."]
  ask_visit: ["What does the policy cover?", "Yes, please go ahead."]
  ask_when: ["Tomorrow morning suits me."]
  ask_book: ["Yes, please book it."]
  ask_remember: ["No, thank you."]
otherwise: Sorry, could you say that again?
