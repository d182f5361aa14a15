# Calls in Kannada. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [ಮೇರಿಗೋಲ್ಡ್ ಫೈನಾನ್ಸ್], stage: greeting}
    - {say: "ಸರಿ, ಹೇಳಿ.", lines: [ask_lender]}
    - {say: ನನ್ನ ಲೋನ್ ಮುತ್ತೂಟ್‌ನಲ್ಲಿ ಇದೆ., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: ಸುಮಾರು ಮೂರು ಲಕ್ಷ ಬಾಕಿ ಇದೆ., lines: [ask_rate]}
    - {say: ಹದಿನೆಂಟು ಪರ್ಸೆಂಟ್ ಬಡ್ಡಿ ಕಟ್ತಿದ್ದೀನಿ., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "ಹೌದು, ಸರಿಯಾಗಿದೆ.", lines: [ask_need]}
    - {say: ನನಗೆ ಬಡ್ಡಿ ಕಡಿಮೆ ಆಗಬೇಕು., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "ನನ್ನ ಚಿನ್ನ ಸುರಕ್ಷಿತವಾಗಿ ಇರುತ್ತಾ?", lines: [about_safety, ask_visit]}
    - {say: "ಹೌದು, ಬರ್ತೀನಿ.", lines: [offer, ask_book]}
    - {say: ಶುಕ್ರವಾರ ಬೆಳಿಗ್ಗೆ., lines: [offer, ask_book]}
    - {say: "ಸರಿ, ಬುಕ್ ಮಾಡಿ.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: ದಯವಿಟ್ಟು ನನಗೆ ಮತ್ತೆ ಫೋನ್ ಮಾಡಬೇಡಿ., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "ಸರಿ, ಹೇಳಿ."}
    - {say: ನನ್ನ ಲೋನ್ ಮುತ್ತೂಟ್‌ನಲ್ಲಿ ಇದೆ.}
    - {say: 5 lakh baaki ide, slots: {amount: 500000}}
    - {say: nanage matte phone madbedi, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: ನನಗೆ ಆಮೇಲೆ ಫೋನ್ ಮಾಡಿ., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: ನಮ್ಮ ದರ ವರ್ಷಕ್ಕೆ 7%., breaks: [untraced_figure]}
    - {draft: ನಿಮಗೆ ಲೋನ್ ಖಂಡಿತ ಸಿಗುತ್ತೆ., breaks: [promised_approval]}
