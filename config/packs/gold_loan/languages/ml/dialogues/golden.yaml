# Calls in Malayalam. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [മേരിഗോൾഡ് ഫിനാൻസ്], stage: greeting}
    - {say: "ശരി, പറയൂ.", lines: [ask_lender]}
    - {say: എന്റെ ലോൺ മുത്തൂറ്റിലാണ്., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: ഏകദേശം മൂന്ന് ലക്ഷം രൂപ ബാക്കിയുണ്ട്., lines: [ask_rate]}
    - {say: പതിനെട്ട് ശതമാനം പലിശയാണ്., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "അതെ, ശരിയാണ്.", lines: [ask_need]}
    - {say: എനിക്ക് പലിശ കുറയണം., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "എന്റെ സ്വർണം സുരക്ഷിതമായിരിക്കുമോ?", lines: [about_safety, ask_visit]}
    - {say: "ശരി, വരാം.", lines: [offer, ask_book]}
    - {say: വെള്ളിയാഴ്ച രാവിലെ., lines: [offer, ask_book]}
    - {say: "ശരി, ബുക്ക് ചെയ്തോളൂ.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: ദയവായി ഇനി എന്നെ വിളിക്കരുത്., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "ശരി, പറയൂ."}
    - {say: എന്റെ ലോൺ മുത്തൂറ്റിലാണ്.}
    - {say: 5 lakh baakki undu, slots: {amount: 500000}}
    - {say: ini enne vilikkaruthu, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: എന്നെ പിന്നെ വിളിക്കൂ., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: ഞങ്ങളുടെ നിരക്ക് വർഷം 7%., breaks: [untraced_figure]}
    - {draft: നിങ്ങൾക്ക് ലോൺ തീർച്ചയായും കിട്ടും., breaks: [promised_approval]}
