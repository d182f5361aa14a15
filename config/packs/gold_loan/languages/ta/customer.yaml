# The customer of `trunkcall demo --language ta`. A model-written draft, which no native speaker has reviewed.
voice: espeak:ta
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["சரி, சொல்லுங்க."]
  ask_lender: [என் லோன் முத்தூட்ல இருக்கு.]
  ask_amount: [சுமார் மூன்று லட்சம் ரூபாய் பாக்கி இருக்கு.]
  ask_rate: [பதினெட்டு சதவீதம் வட்டி வாங்கறாங்க.]
  ask_check: ["ஆமா, சரிதான்."]
  ask_need: [எனக்கு வட்டி குறையணும்.]
  ask_go_on: ["சரி, சொல்லுங்க."]
  ask_visit: ["என் நகை பத்திரமா இருக்குமா?", "ஆமா, நான் வரேன்."]
  ask_when: [வெள்ளிக்கிழமை காலை.]
  ask_book: ["சரி, புக் பண்ணுங்க."]
  ask_remember: ["வேண்டாம், நன்றி."]
otherwise: மறுபடி சொல்லுங்க
