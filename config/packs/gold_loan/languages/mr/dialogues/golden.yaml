# Calls in Marathi. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [मेरीगोल्ड फायनान्स], stage: greeting}
    - {say: "हो, सांगा.", lines: [ask_lender]}
    - {say: माझं लोन मुथूटमध्ये आहे., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: साधारण तीन लाख रुपये बाकी आहेत., lines: [ask_rate]}
    - {say: ते अठरा टक्के व्याज घेतात., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "हो, अगदी बरोबर.", lines: [ask_need]}
    - {say: मला व्याज कमी करायचं आहे., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "माझं सोनं सुरक्षित राहील का?", lines: [about_safety, ask_visit]}
    - {say: "हो, मला यायचं आहे.", lines: [offer, ask_book]}
    - {say: शुक्रवारी सकाळी., lines: [offer, ask_book]}
    - {say: "हो, बुक करा.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: कृपया मला पुन्हा फोन करू नका., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "हो, सांगा."}
    - {say: माझं लोन मुथूटमध्ये आहे.}
    - {say: 5 lakh baki aahe, slots: {amount: 500000}}
    - {say: mala punha phone karu naka, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: मला नंतर फोन करा., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: आमचा दर वर्षाला 7% आहे., breaks: [untraced_figure]}
    - {draft: "तुमचं लोन मंजूर होईल, याची गॅरंटी आहे.", breaks: [promised_approval]}
