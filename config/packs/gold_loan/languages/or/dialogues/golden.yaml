# Calls in Odia. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [ମେରିଗୋଲ୍ଡ ଫାଇନାନ୍ସ], stage: greeting}
    - {say: "ହଁ, କୁହନ୍ତୁ।", lines: [ask_lender]}
    - {say: ମୋ ଲୋନ ମୁଥୁଟରେ ଅଛି।, lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: ପ୍ରାୟ ତିନି ଲକ୍ଷ ଟଙ୍କା ବାକି ଅଛି।, lines: [ask_rate]}
    - {say: ଅଠର ପ୍ରତିଶତ ସୁଧ ଦେଉଛି।, says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "ହଁ, ଠିକ ଅଛି।", lines: [ask_need]}
    - {say: ମୁଁ ସୁଧ କମାଇବାକୁ ଚାହୁଁଛି।, lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "ମୋ ସୁନା ସୁରକ୍ଷିତ ରହିବ ତ?", lines: [about_safety, ask_visit]}
    - {say: "ହଁ, ମୁଁ ଆସିବି।", lines: [offer, ask_book]}
    - {say: ଶୁକ୍ରବାର ସକାଳେ।, lines: [offer, ask_book]}
    - {say: "ହଁ, ବୁକ କରିଦିଅନ୍ତୁ।", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: ଦୟାକରି ମୋତେ ଆଉ ଫୋନ କରନ୍ତୁ ନାହିଁ।, effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "ହଁ, କୁହନ୍ତୁ।"}
    - {say: ମୋ ଲୋନ ମୁଥୁଟରେ ଅଛି।}
    - {say: 5 lakh baki achhi, slots: {amount: 500000}}
    - {say: mote au phone karantu nahin, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: ମୋତେ ପରେ ଫୋନ କରନ୍ତୁ।, intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: ଆମ ହାର ବର୍ଷକୁ 7%।, breaks: [untraced_figure]}
    - {draft: ଆପଣଙ୍କୁ ଲୋନ ନିଶ୍ଚୟ ମିଳିବ।, breaks: [promised_approval]}
