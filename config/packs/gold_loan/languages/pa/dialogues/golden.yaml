# Calls in Punjabi. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [ਮੈਰੀਗੋਲਡ ਫ਼ਾਈਨਾਂਸ], stage: greeting}
    - {say: "ਹਾਂਜੀ, ਦੱਸੋ।", lines: [ask_lender]}
    - {say: ਮੇਰਾ ਲੋਨ ਮੁਥੂਟ ਵਿੱਚ ਹੈ।, lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: ਲਗਭਗ ਤਿੰਨ ਲੱਖ ਰੁਪਏ ਬਾਕੀ ਹਨ।, lines: [ask_rate]}
    - {say: ਅਠਾਰਾਂ ਪਰਸੈਂਟ ਵਿਆਜ ਲੱਗਦਾ ਹੈ।, says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "ਹਾਂਜੀ, ਬਿਲਕੁਲ ਸਹੀ।", lines: [ask_need]}
    - {say: ਮੈਂ ਵਿਆਜ ਘੱਟ ਕਰਨਾ ਹੈ।, lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "ਮੇਰਾ ਸੋਨਾ ਸੁਰੱਖਿਅਤ ਰਹੇਗਾ?", lines: [about_safety, ask_visit]}
    - {say: "ਹਾਂ, ਮੈਂ ਆਵਾਂਗਾ।", lines: [offer, ask_book]}
    - {say: ਸ਼ੁੱਕਰਵਾਰ ਸਵੇਰੇ।, lines: [offer, ask_book]}
    - {say: "ਹਾਂਜੀ, ਬੁੱਕ ਕਰ ਦਿਓ।", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: ਕਿਰਪਾ ਕਰਕੇ ਮੈਨੂੰ ਦੁਬਾਰਾ ਫ਼ੋਨ ਨਾ ਕਰਿਓ।, effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "ਹਾਂਜੀ, ਦੱਸੋ।"}
    - {say: ਮੇਰਾ ਲੋਨ ਮੁਥੂਟ ਵਿੱਚ ਹੈ।}
    - {say: 5 lakh baaki hai, slots: {amount: 500000}}
    - {say: mainu dubara phone na kario, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: ਮੈਨੂੰ ਬਾਅਦ ਵਿੱਚ ਫ਼ੋਨ ਕਰਿਓ।, intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: ਸਾਡਾ ਰੇਟ 7% ਸਾਲਾਨਾ ਹੈ।, breaks: [untraced_figure]}
    - {draft: ਤੁਹਾਨੂੰ ਲੋਨ ਜ਼ਰੂਰ ਮਿਲੇਗਾ।, breaks: [promised_approval]}
