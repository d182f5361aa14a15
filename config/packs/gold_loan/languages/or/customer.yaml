# The customer of `trunkcall demo --language or`. A model-written draft, which no native speaker has reviewed.
voice: espeak:or
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["ହଁ, କୁହନ୍ତୁ।"]
  ask_lender: [ମୋ ଲୋନ ମୁଥୁଟରେ ଅଛି।]
  ask_amount: [ପ୍ରାୟ ତିନି ଲକ୍ଷ ଟଙ୍କା ବାକି ଅଛି।]
  ask_rate: [ଅଠର ପ୍ରତିଶତ ସୁଧ ଦେଉଛି।]
  ask_check: ["ହଁ, ଠିକ ଅଛି।"]
  ask_need: [ମୁଁ ସୁଧ କମାଇବାକୁ ଚାହୁଁଛି।]
  ask_go_on: ["ହଁ, କୁହନ୍ତୁ।"]
  ask_visit: ["ମୋ ସୁନା ସୁରକ୍ଷିତ ରହିବ ତ?", "ହଁ, ମୁଁ ଆସିବି।"]
  ask_when: [ଶୁକ୍ରବାର ସକାଳେ।]
  ask_book: ["ହଁ, ବୁକ କରିଦିଅନ୍ତୁ।"]
  ask_remember: ["ନା, ଧନ୍ୟବାଦ।"]
otherwise: ପୁଣି କୁହନ୍ତୁ
