# The customer of `trunkcall demo --language kn`. A model-written draft, which no native speaker has reviewed.
voice: espeak:kn
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["ಸರಿ, ಹೇಳಿ."]
  ask_lender: [ನನ್ನ ಲೋನ್ ಮುತ್ತೂಟ್‌ನಲ್ಲಿ ಇದೆ.]
  ask_amount: [ಸುಮಾರು ಮೂರು ಲಕ್ಷ ಬಾಕಿ ಇದೆ.]
  ask_rate: [ಹದಿನೆಂಟು ಪರ್ಸೆಂಟ್ ಬಡ್ಡಿ ಕಟ್ತಿದ್ದೀನಿ.]
  ask_check: ["ಹೌದು, ಸರಿಯಾಗಿದೆ."]
  ask_need: [ನನಗೆ ಬಡ್ಡಿ ಕಡಿಮೆ ಆಗಬೇಕು.]
  ask_go_on: ["ಸರಿ, ಹೇಳಿ."]
  ask_visit: ["ನನ್ನ ಚಿನ್ನ ಸುರಕ್ಷಿತವಾಗಿ ಇರುತ್ತಾ?", "ಹೌದು, ಬರ್ತೀನಿ."]
  ask_when: [ಶುಕ್ರವಾರ ಬೆಳಿಗ್ಗೆ.]
  ask_book: ["ಸರಿ, ಬುಕ್ ಮಾಡಿ."]
  ask_remember: ["ಬೇಡ, ಧನ್ಯವಾದ."]
otherwise: ಮತ್ತೆ ಹೇಳಿ
