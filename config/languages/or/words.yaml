# Odia words that add to the lists of ../en/words.yaml. A model-written draft, which no native speaker has reviewed.

yes_no_prime: ହଁ, ନା।
markers: [ମୁଁ, ମୋ, ମୋର, ମୋତେ, ମତେ, ଆମେ, ଆପଣ, ଆପଣଙ୍କ, ତୁମେ, ଅଛି, ନାହିଁ, ନୁହେଁ, ହଁ, ନା, ହଉ, କଣ, କେତେ, କେଉଁଠି, କେବେ,
  କେମିତି, କିଏ, ଆଉ, କିନ୍ତୁ, ଏହି, ଏବେ, ପରେ, ପୁଣି, କାଲି, କୁହନ୍ତୁ, କରନ୍ତୁ, ହେବ, ଦରକାର, ଠିକ, ପାଇଁ, ଟିକେ, ଟଙ୍କା, mote,
  apananka, achhi, kete, keunthi, kemiti, kuhantu, karantu, karantuni, darakar, tike]
fillers: [ହୁଁ, ଉଁ]
courtesies: [ଆଜ୍ଞା, ସାର, ମ୍ୟାଡାମ, ଭାଇ, agyan]
excuses: [ଦୟାକରି, ପ୍ଲିଜ, ସରି, କ୍ଷମା କରିବେ]
asides: [ହଁ, ହଉ, ଆଚ୍ଛା, ଠିକ ଅଛି, ଓକେ]
assents: [ହଁ, ହଉ, ଠିକ, ଠିକ୍, ନିଶ୍ଚୟ, ଚଳିବ, ଓକେ, ବୁକ, ବୁକ୍, ଆସିବି, କରିଦିଅନ୍ତୁ, hau, chaliba]
weak_assents: [ହଉ, ଓକେ, ଠିକ ଅଛି, hau]
negations: [ନା, ନାହିଁ, ନାଇଁ, ନୁହେଁ, କରନ୍ତୁନି, କରିବେନି, କରନି, ହେବନି, ଚାହୁଁନି, କହିନି, ବନ୍ଦ, ବାତିଲ, na, nai, karantuni,
  karibeni]
false_negations: [ଅସୁବିଧା ନାହିଁ, ଆପତ୍ତି ନାହିଁ]
hedges: [ବୋଧେ, ହୁଏତ, ଯଦି, କିନ୍ତୁ, ପରେ, ଦେଖିବା, ଭାବି, ଆଗ, kintu, pare]
joiners: [କିନ୍ତୁ, କାରଣ, ଏବଂ, kintu]
keeping: [ନମ୍ବର ହଟାନ୍ତୁନି, ମୋ ନମ୍ବର ହଟାନ୍ତୁନି]
carriers: [ମୋ, ମୋର, ମୁଁ, ପ୍ରାୟ, ପାଖାପାଖି, ଅଛି, ହେବ, ଦେଉଛି, ନେଉଛନ୍ତି, ନେଇଛି, ସେମାନେ, ଏବେ, ମୋଟ, ପାଖରେ, ରେ, achhi]
supposing: [ଯଦି, ଆପଣ, ଆପଣଙ୍କ]
question_words: [କଣ, କେତେ, କେଉଁଠି, କେବେ, କେମିତି, କିଏ, କେଉଁ]
function_words: [ମୁଁ, ମୋ, ମୋତେ, ଆପଣ, ଏହା, କି, ଅଛି, ବୋଲି, ଡାକନ୍ତୁ, ବିଷୟରେ]
speaking_for_us: [ଆମେ, ଆମ, ଆମର]
naming: [ମୋ ନାମ, ମୋ ନାଁ, ମୋର ନାମ]
name_cues: [ନାମ, ନାଁ]
everything: [ସବୁ, ସବୁକିଛି, ବିବରଣୀ, ତଥ୍ୟ, ଡାଟା]
theirs: [ଆପଣଙ୍କ ବାକି, ଆପଣଙ୍କ ସୁଧ, ଆପଣଙ୍କ ହାର, ଆପଣଙ୍କ ପାଖରେ, ଆପଣ କହିଥିବା]
ours: [ଆମେ, ଆମ, ଆମର, ଆପଣଙ୍କ ସଞ୍ଚୟ, ନୂଆ, ହେବ, ମିଳିବ]
periods:
  1: [ବର୍ଷକୁ, ବାର୍ଷିକ, barsaku]
  12: [ମାସକୁ, ମାସିକ, masaku]
sensitive:
  health: [ରୋଗ, ବେମାର, ଡାକ୍ତରଖାନା, ଡାକ୍ତର, ଅପରେସନ, ଚିକିତ୍ସା, ଔଷଧ, କ୍ୟାନସର, ଗର୍ଭବତୀ]
  children: [ପୁଅ, ଝିଅ, ପିଲା, ଛୁଆ, ସ୍କୁଲ]
  finance: [ଲୋନ, ଋଣ, ଦରମା, ଆୟ, ଟଙ୍କା, ଲକ୍ଷ, ସୁଧ, ବ୍ୟାଙ୍କ]
either: କିମ୍ବା
inner_question_words: [କଣ, କେତେ, କେଉଁଠି, କେବେ, କେମିତି, କିଏ]
consent_cues: [ସମ୍ମତି, ଅନୁମତି]
signs:
  opt_out:
    - phrases: [କରନ୍ତୁ ନାହିଁ, କରନ୍ତୁନି, କରିବେ ନାହିଁ, କରିବେନି, କରନି, କରିବା ବନ୍ଦ, karantu nahi*, karibeni, karantuni]
      together_with: [ଫୋନ, ଫୋନ୍, କଲ, କଲ୍, phone, call]
      not_with: [ଏବେ, ଆଜି, କାଲି, ପରେ, ସକାଳେ, ସନ୍ଧ୍ୟାରେ, ରାତିରେ, ବୁକ୍, ବନ୍ଦ କରନ୍ତୁନି, ebe, pare, kali]
  distress.self_harm:
    - phrases: [ଆତ୍ମହତ୍ୟା*, ମରିଯିବାକୁ, ମରିବାକୁ ଚାହୁଁ*, ବଞ୍ଚିବାକୁ ଚାହୁଁନି]
