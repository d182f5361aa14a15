# Calls in Telugu. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [మేరిగోల్డ్ ఫైనాన్స్], stage: greeting}
    - {say: "సరే, చెప్పండి.", lines: [ask_lender]}
    - {say: నా లోన్ ముత్తూట్‌లో ఉంది., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: సుమారు మూడు లక్షలు బాకీ ఉంది., lines: [ask_rate]}
    - {say: పద్దెనిమిది శాతం వడ్డీ కడుతున్నాను., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "అవును, కరెక్టే.", lines: [ask_need]}
    - {say: నాకు వడ్డీ తగ్గాలి., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "నా బంగారం భద్రంగా ఉంటుందా?", lines: [about_safety, ask_visit]}
    - {say: "అవును, వస్తాను.", lines: [offer, ask_book]}
    - {say: శుక్రవారం ఉదయం., lines: [offer, ask_book]}
    - {say: "సరే, బుక్ చేయండి.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: దయచేసి నాకు మళ్లీ ఫోన్ చేయకండి., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "సరే, చెప్పండి."}
    - {say: నా లోన్ ముత్తూట్‌లో ఉంది.}
    - {say: 5 lakh baaki undi, slots: {amount: 500000}}
    - {say: naaku malli phone cheyakandi, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: నాకు తర్వాత ఫోన్ చేయండి., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: మా రేటు ఏడాదికి 7%., breaks: [untraced_figure]}
    - {draft: మీకు లోన్ తప్పకుండా వస్తుంది., breaks: [promised_approval]}
