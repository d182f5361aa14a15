# Calls in Urdu. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [میری گولڈ فائنانس], stage: greeting}
    - {say: جی ہاں، بتائیے۔, lines: [ask_lender]}
    - {say: میرا لون متھوٹ میں ہے۔, lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: تقریباً تین لاکھ روپے باقی ہیں۔, lines: [ask_rate]}
    - {say: اٹھارہ فیصد سود لگتا ہے۔, says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: جی ہاں، بالکل صحیح۔, lines: [ask_need]}
    - {say: مجھے سود کم کرنا ہے۔, lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: کیا میرا سونا محفوظ رہے گا؟, lines: [about_safety, ask_visit]}
    - {say: ہاں، میں آؤں گا۔, lines: [offer, ask_book]}
    - {say: جمعہ کو صبح۔, lines: [offer, ask_book]}
    - {say: جی ہاں، بک کر دیجیے۔, effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: مہربانی کر کے مجھے دوبارہ فون مت کیجیے۔, effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: جی ہاں، بتائیے۔}
    - {say: میرا لون متھوٹ میں ہے۔}
    - {say: 5 lakh baqi hai, slots: {amount: 500000}}
    - {say: mujhe dobara phone mat kijiye, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: مجھے بعد میں فون کیجیے۔, intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: ہمارا ریٹ 7% سالانہ ہے۔, breaks: [untraced_figure]}
    - {draft: آپ کو لون ضرور ملے گا۔, breaks: [promised_approval]}
