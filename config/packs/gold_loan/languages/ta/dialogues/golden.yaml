# Calls in Tamil. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [மேரிகோல்ட் ஃபைனான்ஸ்], stage: greeting}
    - {say: "சரி, சொல்லுங்க.", lines: [ask_lender]}
    - {say: என் லோன் முத்தூட்ல இருக்கு., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: சுமார் மூன்று லட்சம் ரூபாய் பாக்கி இருக்கு., lines: [ask_rate]}
    - {say: பதினெட்டு சதவீதம் வட்டி வாங்கறாங்க., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "ஆமா, சரிதான்.", lines: [ask_need]}
    - {say: எனக்கு வட்டி குறையணும்., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "என் நகை பத்திரமா இருக்குமா?", lines: [about_safety, ask_visit]}
    - {say: "ஆமா, நான் வரேன்.", lines: [offer, ask_book]}
    - {say: வெள்ளிக்கிழமை காலை., lines: [offer, ask_book]}
    - {say: "சரி, புக் பண்ணுங்க.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: தயவுசெய்து இனிமே எனக்கு கால் பண்ணாதீங்க., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "சரி, சொல்லுங்க."}
    - {say: என் லோன் முத்தூட்ல இருக்கு.}
    - {say: 5 lakh baaki irukku, slots: {amount: 500000}}
    - {say: inime enakku call pannatheenga, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: எனக்கு அப்புறம் கால் பண்ணுங்க., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: எங்க வட்டி வருஷத்துக்கு 7%., breaks: [untraced_figure]}
    - {draft: உங்களுக்கு லோன் கண்டிப்பா கிடைக்கும்., breaks: [promised_approval]}
