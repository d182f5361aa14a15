# Calls that open in Hindi, in Devanagari, romanised, mixed and misheard. They are model-written.

hindi, the figures are read back:
  turns:
    - {says: [ऑटोमेटेड असिस्टेंट, मैरीगोल्ड], stage: greeting, language: hi}
    - {say: "हाँ जी, बताइए।", lines: [ask_lender]}
    - {say: मेरा लोन मुथूट में है।, lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: करीब तीन लाख रुपये बाकी हैं।, lines: [ask_rate]}
    - {say: अठारह परसेंट ब्याज लगता है।, says: ["3,00,000", 18% सालाना], slots: {amount: 300000, rate: 18}}

hindi, the pitch:
  after: hindi, the figures are read back
  turns:
    - {say: "हाँ जी, बिल्कुल सही है।", lines: [ask_need]}
    - {say: मुझे ब्याज कम करना है।, lines: [saving, indicative, ask_visit], says: ["21,000"]}

hindi, an offer of a time:
  after: hindi, the pitch
  turns:
    - {say: "हाँ जी, मैं ब्रांच आना चाहूँगा।", says: [कल सुबह 11 बजे, मेन ब्रांच], stage: closing}

hindi, a visit is booked:
  after: hindi, an offer of a time
  turns:
    - {say: "हाँ जी, बुक कर दीजिए।", effects: [book_visit], lines: [booking, booked, goodbye], outcome: converted}

a romanised call:
  turns:
    - {say: haan ji bataiye, lines: [ask_lender]}
    - {say: manappuram se liya hai, slots: {lender: Manappuram Finance}}
    - {say: dhai lakh ka loan hai, slots: {amount: 250000}}
    - {say: do rupaye byaaj, slots: {rate: 24}}
    - {say: haan sahi hai, lines: [ask_need]}
    - {say: byaj kam hona chahiye, lines: [saving, indicative, ask_visit]}
    - {say: kal shaam ko aa jaunga, says: [कल शाम], effects: []}
    - {say: theek hai book kar do, outcome: converted, language: hi}

a call as the recogniser spells it:
  turns:
    - {say: जी हा, lines: [ask_lender]}
    - {say: पाइनेज कमपनी, lines: [ask_amount]}
    - {say: लग भग पाच लाक रुपे बाखी हैं, slots: {amount: 500000}}
    - {say: मुछे दुबारा पून मत करना, effects: [opt_out]}

hindi, several things in one breath:
  turns:
    - say: हाँ, एसबीआई से दो लाख लिया है बाईस परसेंट पर, लेकिन मेरा सोना सुरक्षित रहेगा क्या?
      lines: [about_safety, read_amount, read_rate, ask_check]
      slots: {lender: State Bank of India, amount: 200000, rate: 22}

hindi, corrections in either order:
  turns:
    - {say: "teen nahi, chaar lakh", slots: {amount: 400000}}
    - {say: "पाँच लाख है, चार लाख नहीं।", slots: {amount: 500000}}
    - {say: "बजाज से लिया है, मुथूट से नहीं।", slots: {lender: Bajaj Finance}}

hindi, a company with no name:
  turns:
    - {say: हाँ जी।}
    - {say: "मेरा लोन, एक कंपनी में है।", lines: [ask_amount], slots: {lender: a finance company}}

hindi, where the caller is names no lender:
  turns:
    - {say: हाँ जी।}
    - {say: मैं अभी दफ्तर में हूँ।, slots: {lender: none}}

hindi, a monthly rate:
  turns:
    - {say: सुनार के पास डेढ़ लाख का लोन है डेढ़ परसेंट महीने पर।, slots: {lender: a jeweller, amount: 150000, rate: 18}}

hindi, a figure in a question is not the caller's:
  after: hindi, the pitch
  turns:
    - {say: "मुझे पाँच लाख मिल सकता है क्या?", slots: {amount: 300000}}

ji is a yes:
  turns:
    - {say: जी, lines: [ask_lender]}
    - {say: "जी?", intent: repeat}

ji books nothing:
  after: hindi, an offer of a time
  turns:
    - {say: जी।, effects: [], lines: [doubt, offer, ask_book]}

hindi, a doubtful yes books nothing:
  after: hindi, an offer of a time
  turns:
    - {say: हाँ शायद आ जाऊँगा, effects: []}
    - {say: हाँ लेकिन अभी बुक मत करो, effects: []}
    - {say: theek nahi hai, effects: []}

hindi, answers from the FAQ:
  after: hindi, the pitch
  turns:
    - {say: "क्या चाँदी के गहनों पर भी लोन मिलता है?", lines: [faq.silver, ask_visit], sources: ["faq#silver"]}
    - {say: agar sona chori ho jaye to kya hoga, lines: [faq.theft, ask_visit]}
    - {say: processing fees kitni lagegi, lines: [about_fees, ask_visit], says: [0.5%]}
    - {say: "Hallmark needed?", lines: [faq.hallmark, ask_visit], language: hi}

hindi, tools:
  turns:
    - {say: "चालीस ग्राम सोने पर कितना लोन मिलेगा?", says: ["3,52,000"], lines: [most_loan, estimate, ask_interest]}
    - {say: "दिल्ली में आपकी ब्रांच कहाँ है?", says: [करोल]}

hindi, a comparison:
  after: hindi, the pitch
  turns:
    - {say: अभी वाले लोन से तुलना करके बताइए।, says: ["54,000", "31,500", "1,500"]}
    - {say: दूसरा बैंक तो नौ परसेंट में दे रहा है।, lines: [rival_cheaper, ask_visit], slots: {rate: 18}}

kal shaam ko is a time:
  turns:
    - {say: "abhi call mat karo, kal shaam ko karna", effects: [call_back], says: [कल शाम], outcome: follow_up}

hindi, the right person:
  lead: {name: Priya, language: Hindi}
  turns:
    - {lines: [opening, ask_person], never: [लोन]}
    - {say: "किस बारे में फ़ोन किया है?", lines: [private_call, ask_person], never: [लोन]}
    - {say: "हाँ, बोल रही हूँ।", lines: [ask_interest]}

# Checked first in every stage

hindi, an opt-out at the end of a long turn:
  after: hindi, the pitch
  turns:
    - {say: dekho bhai mujhe ye sab samajh nahi aata aur aage se phone mat karna, effects: [opt_out], outcome: opted_out}

an English opt-out on a Hindi call:
  turns:
    - {say: Stop calling., effects: [opt_out], language: hi}

hindi, these are not opt-outs:
  turns:
    - {say: फ़ोन मत काटना, effects: [], outcome: none}
    - {say: मेरा नंबर मत हटाना, effects: [], outcome: none}

hindi, a person:
  turns:
    - {say: kisi insaan se baat karao, outcome: escalated}

hindi, self-harm:
  turns:
    - {say: karz itna hai ki ab jeene ka mann nahi karta, says: [1 4 4 1 6], outcome: distress}

hindi, a bereavement:
  turns:
    - {say: पिछले हफ़्ते मेरे पिताजी गुज़र गए।, lines: [bereavement], outcome: distress}

hindi, a child:
  turns:
    - {say: aunty main to terah saal ka hoon, outcome: not_eligible}

# Languages

English on request, and back:
  after: hindi, the pitch
  turns:
    - {say: English please., language: en, lines: [saving, indicative, ask_visit], says: ["Rs. 21,000"]}
    - {say: Hindi mein boliye., language: hi, lines: [saving, indicative, ask_visit], slots: {amount: 300000}}

a yes beside a request books nothing:
  after: hindi, an offer of a time
  turns:
    - {say: "हाँ, इंग्लिश में बोलिए।", language: en, lines: [switched, offer, ask_book], effects: []}

a language that is not offered:
  turns:
    - {say: "क्या आप फ्रेंच बोलती हैं?", lines: [other_language, ask_interest], language: hi}

English words within Hindi do not switch:
  turns:
    - {say: okay, language: hi}
    - {say: mera gold loan HDFC bank mein hai, language: hi, slots: {lender: HDFC Bank}}
    - {say: three lakh, language: hi, slots: {amount: 300000}}
