# The customer of `trunkcall demo --language mr`. A model-written draft, which no native speaker has reviewed.
voice: espeak:mr
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["हो, सांगा."]
  ask_lender: [माझं लोन मुथूटमध्ये आहे.]
  ask_amount: [साधारण तीन लाख रुपये बाकी आहेत.]
  ask_rate: [ते अठरा टक्के व्याज घेतात.]
  ask_check: ["हो, अगदी बरोबर."]
  ask_need: [मला व्याज कमी करायचं आहे.]
  ask_go_on: ["हो, सांगा."]
  ask_visit: ["माझं सोनं सुरक्षित राहील का?", "हो, मला यायचं आहे."]
  ask_when: [शुक्रवारी सकाळी.]
  ask_book: ["हो, बुक करा."]
  ask_remember: ["नको, धन्यवाद."]
otherwise: पुन्हा सांगा
