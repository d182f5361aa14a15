# The pack in Odia. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: ମେରିଗୋଲ୍ଡ ଫାଇନାନ୍ସ

texts:
  main branch: ମୁଖ୍ୟ ଶାଖା
  Bengaluru branch: ବେଙ୍ଗାଲୁରୁ ଶାଖା
  Chennai branch: ଚେନ୍ନାଇ ଶାଖା
  Coimbatore branch: କୋଏମ୍ବାଟୁର ଶାଖା
  Delhi branch: ଦିଲ୍ଲୀ ଶାଖା
  Hyderabad branch: ହାଇଦ୍ରାବାଦ ଶାଖା
  Kochi branch: କୋଚି ଶାଖା
  Madurai branch: ମଦୁରାଇ ଶାଖା
  Mumbai branch: ମୁମ୍ବାଇ ଶାଖା
  Pune branch: ପୁଣେ ଶାଖା
  on Jayanagar Main Road: ଜୟନଗର ମେନ ରୋଡରେ
  on Usman Road: ଉସମାନ ରୋଡରେ
  on Cross Cut Road: କ୍ରସ କଟ ରୋଡରେ
  in Karol Bagh: କରୋଲ ବାଗରେ
  in Ameerpet: ଅମୀରପେଟରେ
  on Broadway: ବ୍ରଡୱେରେ
  on Town Hall Road: ଟାଉନ ହଲ ରୋଡରେ
  in Dadar: ଦାଦରରେ
  on Laxmi Road: ଲକ୍ଷ୍ମୀ ରୋଡରେ
  Muthoot Finance: ମୁଥୁଟ ଫାଇନାନ୍ସ
  Muthoot Fincorp: ମୁଥୁଟ ଫିନକର୍ପ
  Manappuram Finance: ମଣପ୍ପୁରମ ଫାଇନାନ୍ସ
  IIFL Finance: ଆଇଆଇଏଫଏଲ
  Bajaj Finance: ବଜାଜ
  Shriram Finance: ଶ୍ରୀରାମ ଫାଇନାନ୍ସ
  Rupeek: ରୁପିକ
  Kosamattam Finance: କୋସମଟ୍ଟମ
  State Bank of India: ଷ୍ଟେଟ ବ୍ୟାଙ୍କ
  HDFC Bank: ଏଚଡିଏଫସି
  ICICI Bank: ଆଇସିଆଇସିଆଇ
  Axis Bank: ଆକ୍ସିସ
  Canara Bank: କାନାରା ବ୍ୟାଙ୍କ
  Federal Bank: ଫେଡେରାଲ ବ୍ୟାଙ୍କ
  Kotak Mahindra Bank: କୋଟାକ
  Bank of Baroda: ବ୍ୟାଙ୍କ ଅଫ ବରୋଦା
  Bank of India: ବ୍ୟାଙ୍କ ଅଫ ଇଣ୍ଡିଆ
  Punjab National Bank: ପଞ୍ଜାବ ନ୍ୟାସନାଲ ବ୍ୟାଙ୍କ
  Union Bank of India: ୟୁନିଅନ ବ୍ୟାଙ୍କ
  Central Bank of India: ସେଣ୍ଟ୍ରାଲ ବ୍ୟାଙ୍କ
  City Union Bank: ସିଟି ୟୁନିଅନ ବ୍ୟାଙ୍କ
  Yes Bank: ୟେସ ବ୍ୟାଙ୍କ
  a bank: ବ୍ୟାଙ୍କ
  a finance company: ଫାଇନାନ୍ସ କମ୍ପାନୀ
  a jeweller: ସୁନା ଦୋକାନ
  a pawnbroker: ବନ୍ଧକ ଦୋକାନ
  a moneylender: ମହାଜନ
  a cooperative: ସମବାୟ ସମିତି
  another lender: ଅନ୍ୟ ସଂସ୍ଥା

slots:
  lender:
    prime: ମୁଥୁଟ ଫାଇନାନ୍ସ, ମଣପ୍ପୁରମ ଫାଇନାନ୍ସ.
    cues: [ଲୋନ, ଗୋଲ୍ଡ, କମ୍ପାନୀ, କମ୍ପାନୀରେ]
    endings: [ବ୍ୟାଙ୍କ, ବ୍ୟାଙ୍କରେ, ଫାଇନାନ୍ସ, ଫାଇନାନ୍ସରେ]
    names:
      Muthoot Finance: [ମୁଥୁଟ ଫାଇନାନ୍ସ, ମୁଥୁଟ, ମୁଥୁଟରେ]
      Muthoot Fincorp: [ମୁଥୁଟ ଫିନକର୍ପ]
      Manappuram Finance: [ମଣପ୍ପୁରମ ଫାଇନାନ୍ସ, ମଣପ୍ପୁରମ, ମଣପ୍ପୁରମରେ]
      IIFL Finance: [ଆଇଆଇଏଫଏଲ]
      Bajaj Finance: [ବଜାଜ]
      Shriram Finance: [ଶ୍ରୀରାମ ଫାଇନାନ୍ସ]
      Rupeek: [ରୁପିକ]
      Kosamattam Finance: [କୋସମଟ୍ଟମ]
      State Bank of India: [ଷ୍ଟେଟ ବ୍ୟାଙ୍କ, ଏସବିଆଇ, ଏସବିଆଇରେ]
      HDFC Bank: [ଏଚଡିଏଫସି]
      ICICI Bank: [ଆଇସିଆଇସିଆଇ]
      Axis Bank: [ଆକ୍ସିସ]
      Canara Bank: [କାନାରା ବ୍ୟାଙ୍କ]
      Federal Bank: [ଫେଡେରାଲ ବ୍ୟାଙ୍କ]
      Kotak Mahindra Bank: [କୋଟାକ]
      Bank of Baroda: [ବ୍ୟାଙ୍କ ଅଫ ବରୋଦା]
      Bank of India: [ବ୍ୟାଙ୍କ ଅଫ ଇଣ୍ଡିଆ]
      Punjab National Bank: [ପଞ୍ଜାବ ନ୍ୟାସନାଲ ବ୍ୟାଙ୍କ]
      Union Bank of India: [ୟୁନିଅନ ବ୍ୟାଙ୍କ]
      Central Bank of India: [ସେଣ୍ଟ୍ରାଲ ବ୍ୟାଙ୍କ]
      City Union Bank: [ସିଟି ୟୁନିଅନ ବ୍ୟାଙ୍କ]
      Yes Bank: [ୟେସ ବ୍ୟାଙ୍କ]
    kinds:
      a bank: [ବ୍ୟାଙ୍କ, ବ୍ୟାଙ୍କରେ, ବ୍ୟାଙ୍କରୁ]
      a finance company: [ଫାଇନାନ୍ସ କମ୍ପାନୀ, ଫାଇନାନ୍ସ, ଫାଇନାନ୍ସରେ]
      a jeweller: [ସୁନା ଦୋକାନ, ସୁନା ଦୋକାନରେ]
      a pawnbroker: [ବନ୍ଧକ ଦୋକାନ]
      a moneylender: [ମହାଜନ, ସାହୁକାର]
      a cooperative: [ସମବାୟ ସମିତି, ସମବାୟ]
  amount:
    prime: କେତେ ଲକ୍ଷ, କେତେ ହଜାର ଟଙ୍କା?
    cues: [ଲୋନ, ବାକି, ଋଣ, ବକେୟା, baki]
  rate:
    prime: ବାର୍ଷିକ ପ୍ରତିଶତ, ମାସିକ ସୁଧ।
    cues: [ସୁଧ, ହାର, ରେଟ, sudha]
  weight:
    prime: ଗ୍ରାମ, ଭରି।
    cues: [ସୁନା, ଗହଣା, ଓଜନ]
  town:
    cues: [ପିନ, କୋଡ]
    names:
      Bengaluru: [ବେଙ୍ଗାଲୁରୁ]
      Chennai: [ଚେନ୍ନାଇ]
      Coimbatore: [କୋଏମ୍ବାଟୁର]
      Delhi: [ଦିଲ୍ଲୀ]
      Hyderabad: [ହାଇଦ୍ରାବାଦ]
      Kochi: [କୋଚି]
      Madurai: [ମଦୁରାଇ]
      Mumbai: [ମୁମ୍ବାଇ]
      Pune: [ପୁଣେ]
      Bhubaneswar: [ଭୁବନେଶ୍ୱର, ଭୁବନେଶ୍ୱରରେ]
      Cuttack: [କଟକ, କଟକରେ]

prime:
  check: ଲକ୍ଷ, ପ୍ରତିଶତ।
