# The customer of `trunkcall demo --language ml`. A model-written draft, which no native speaker has reviewed.
voice: espeak:ml
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["ശരി, പറയൂ."]
  ask_lender: [എന്റെ ലോൺ മുത്തൂറ്റിലാണ്.]
  ask_amount: [ഏകദേശം മൂന്ന് ലക്ഷം രൂപ ബാക്കിയുണ്ട്.]
  ask_rate: [പതിനെട്ട് ശതമാനം പലിശയാണ്.]
  ask_check: ["അതെ, ശരിയാണ്."]
  ask_need: [എനിക്ക് പലിശ കുറയണം.]
  ask_go_on: ["ശരി, പറയൂ."]
  ask_visit: ["എന്റെ സ്വർണം സുരക്ഷിതമായിരിക്കുമോ?", "ശരി, വരാം."]
  ask_when: [വെള്ളിയാഴ്ച രാവിലെ.]
  ask_book: ["ശരി, ബുക്ക് ചെയ്തോളൂ."]
  ask_remember: ["വേണ്ട, നന്ദി."]
otherwise: വീണ്ടും പറയൂ
