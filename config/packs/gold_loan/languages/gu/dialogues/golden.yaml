# Calls in Gujarati. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [મેરીગોલ્ડ ફાઇનાન્સ], stage: greeting}
    - {say: "હા, બોલો.", lines: [ask_lender]}
    - {say: મારી લોન મુથૂટમાં છે., lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: આશરે ત્રણ લાખ રૂપિયા બાકી છે., lines: [ask_rate]}
    - {say: અઢાર ટકા વ્યાજ ભરું છું., says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "હા, બરાબર છે.", lines: [ask_need]}
    - {say: મારે વ્યાજ ઓછું કરવું છે., lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "મારું સોનું સલામત રહેશે?", lines: [about_safety, ask_visit]}
    - {say: "હા, હું આવીશ.", lines: [offer, ask_book]}
    - {say: શુક્રવારે સવારે., lines: [offer, ask_book]}
    - {say: "હા, બુક કરી દો.", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: કૃપા કરીને મને ફરી ફોન ના કરતા., effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "હા, બોલો."}
    - {say: મારી લોન મુથૂટમાં છે.}
    - {say: 5 lakh baki chhe, slots: {amount: 500000}}
    - {say: mane fari phone na karta, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: મને પછી ફોન કરજો., intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: અમારો દર વર્ષે 7% છે., breaks: [untraced_figure]}
    - {draft: તમને લોન ચોક્કસ મળશે., breaks: [promised_approval]}
