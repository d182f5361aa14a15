# The customer of `trunkcall demo --language te`. A model-written draft, which no native speaker has reviewed.
voice: espeak:te
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["సరే, చెప్పండి."]
  ask_lender: [నా లోన్ ముత్తూట్‌లో ఉంది.]
  ask_amount: [సుమారు మూడు లక్షలు బాకీ ఉంది.]
  ask_rate: [పద్దెనిమిది శాతం వడ్డీ కడుతున్నాను.]
  ask_check: ["అవును, కరెక్టే."]
  ask_need: [నాకు వడ్డీ తగ్గాలి.]
  ask_go_on: ["సరే, చెప్పండి."]
  ask_visit: ["నా బంగారం భద్రంగా ఉంటుందా?", "అవును, వస్తాను."]
  ask_when: [శుక్రవారం ఉదయం.]
  ask_book: ["సరే, బుక్ చేయండి."]
  ask_remember: ["వద్దు, ధన్యవాదాలు."]
otherwise: మళ్లీ చెప్పండి
