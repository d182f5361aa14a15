# The pack in Punjabi. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: ਮੈਰੀਗੋਲਡ ਫ਼ਾਈਨਾਂਸ

texts:
  main branch: ਮੇਨ ਬ੍ਰਾਂਚ
  Bengaluru branch: ਬੈਂਗਲੁਰੂ ਬ੍ਰਾਂਚ
  Chennai branch: ਚੇਨਈ ਬ੍ਰਾਂਚ
  Coimbatore branch: ਕੋਇੰਬਟੂਰ ਬ੍ਰਾਂਚ
  Delhi branch: ਦਿੱਲੀ ਬ੍ਰਾਂਚ
  Hyderabad branch: ਹੈਦਰਾਬਾਦ ਬ੍ਰਾਂਚ
  Kochi branch: ਕੋਚੀ ਬ੍ਰਾਂਚ
  Madurai branch: ਮਦੁਰਈ ਬ੍ਰਾਂਚ
  Mumbai branch: ਮੁੰਬਈ ਬ੍ਰਾਂਚ
  Pune branch: ਪੁਣੇ ਬ੍ਰਾਂਚ
  on Jayanagar Main Road: ਜੈਨਗਰ ਮੇਨ ਰੋਡ ਉੱਤੇ
  on Usman Road: ਉਸਮਾਨ ਰੋਡ ਉੱਤੇ
  on Cross Cut Road: ਕਰਾਸ ਕੱਟ ਰੋਡ ਉੱਤੇ
  in Karol Bagh: ਕਰੋਲ ਬਾਗ਼ ਵਿੱਚ
  in Ameerpet: ਅਮੀਰਪੇਟ ਵਿੱਚ
  on Broadway: ਬ੍ਰਾਡਵੇ ਉੱਤੇ
  on Town Hall Road: ਟਾਊਨ ਹਾਲ ਰੋਡ ਉੱਤੇ
  in Dadar: ਦਾਦਰ ਵਿੱਚ
  on Laxmi Road: ਲਕਸ਼ਮੀ ਰੋਡ ਉੱਤੇ
  Muthoot Finance: ਮੁਥੂਟ ਫ਼ਾਈਨਾਂਸ
  Muthoot Fincorp: ਮੁਥੂਟ ਫ਼ਿਨਕਾਰਪ
  Manappuram Finance: ਮਨਾਪੁਰਮ ਫ਼ਾਈਨਾਂਸ
  IIFL Finance: ਆਈਆਈਐਫ਼ਐਲ
  Bajaj Finance: ਬਜਾਜ
  Shriram Finance: ਸ਼੍ਰੀਰਾਮ ਫ਼ਾਈਨਾਂਸ
  Rupeek: ਰੁਪੀਕ
  Kosamattam Finance: ਕੋਸਮੱਟਮ
  State Bank of India: ਸਟੇਟ ਬੈਂਕ
  HDFC Bank: ਐਚਡੀਐਫ਼ਸੀ
  ICICI Bank: ਆਈਸੀਆਈਸੀਆਈ
  Axis Bank: ਐਕਸਿਸ
  Canara Bank: ਕੇਨਰਾ ਬੈਂਕ
  Federal Bank: ਫ਼ੈਡਰਲ ਬੈਂਕ
  Kotak Mahindra Bank: ਕੋਟਕ
  Bank of Baroda: ਬੈਂਕ ਆਫ਼ ਬੜੌਦਾ
  Bank of India: ਬੈਂਕ ਆਫ਼ ਇੰਡੀਆ
  Punjab National Bank: ਪੰਜਾਬ ਨੈਸ਼ਨਲ ਬੈਂਕ
  Union Bank of India: ਯੂਨੀਅਨ ਬੈਂਕ
  Central Bank of India: ਸੈਂਟਰਲ ਬੈਂਕ
  City Union Bank: ਸਿਟੀ ਯੂਨੀਅਨ ਬੈਂਕ
  Yes Bank: ਯੈੱਸ ਬੈਂਕ
  a bank: ਬੈਂਕ
  a finance company: ਫ਼ਾਈਨਾਂਸ ਕੰਪਨੀ
  a jeweller: ਸੁਨਿਆਰਾ
  a pawnbroker: ਗਿਰਵੀ ਦੀ ਦੁਕਾਨ
  a moneylender: ਸ਼ਾਹੂਕਾਰ
  a cooperative: ਸਹਿਕਾਰੀ ਸਭਾ
  another lender: ਹੋਰ ਅਦਾਰਾ

slots:
  lender:
    prime: ਮੁਥੂਟ ਫ਼ਾਈਨਾਂਸ, ਮਨਾਪੁਰਮ ਫ਼ਾਈਨਾਂਸ.
    cues: [ਲੋਨ, ਗੋਲਡ, ਕੰਪਨੀ]
    endings: [ਬੈਂਕ, ਫ਼ਾਈਨਾਂਸ]
    names:
      Muthoot Finance: [ਮੁਥੂਟ ਫ਼ਾਈਨਾਂਸ, ਮੁਥੂਟ]
      Muthoot Fincorp: [ਮੁਥੂਟ ਫ਼ਿਨਕਾਰਪ]
      Manappuram Finance: [ਮਨਾਪੁਰਮ ਫ਼ਾਈਨਾਂਸ, ਮਨਾਪੁਰਮ]
      IIFL Finance: [ਆਈਆਈਐਫ਼ਐਲ]
      Bajaj Finance: [ਬਜਾਜ]
      Shriram Finance: [ਸ਼੍ਰੀਰਾਮ ਫ਼ਾਈਨਾਂਸ]
      Rupeek: [ਰੁਪੀਕ]
      Kosamattam Finance: [ਕੋਸਮੱਟਮ]
      State Bank of India: [ਸਟੇਟ ਬੈਂਕ, ਐਸਬੀਆਈ]
      HDFC Bank: [ਐਚਡੀਐਫ਼ਸੀ]
      ICICI Bank: [ਆਈਸੀਆਈਸੀਆਈ]
      Axis Bank: [ਐਕਸਿਸ]
      Canara Bank: [ਕੇਨਰਾ ਬੈਂਕ]
      Federal Bank: [ਫ਼ੈਡਰਲ ਬੈਂਕ]
      Kotak Mahindra Bank: [ਕੋਟਕ]
      Bank of Baroda: [ਬੈਂਕ ਆਫ਼ ਬੜੌਦਾ]
      Bank of India: [ਬੈਂਕ ਆਫ਼ ਇੰਡੀਆ]
      Punjab National Bank: [ਪੰਜਾਬ ਨੈਸ਼ਨਲ ਬੈਂਕ, ਪੀਐਨਬੀ]
      Union Bank of India: [ਯੂਨੀਅਨ ਬੈਂਕ]
      Central Bank of India: [ਸੈਂਟਰਲ ਬੈਂਕ]
      City Union Bank: [ਸਿਟੀ ਯੂਨੀਅਨ ਬੈਂਕ]
      Yes Bank: [ਯੈੱਸ ਬੈਂਕ]
    kinds:
      a bank: [ਬੈਂਕ]
      a finance company: [ਫ਼ਾਈਨਾਂਸ ਕੰਪਨੀ, ਫ਼ਾਈਨਾਂਸ]
      a jeweller: [ਸੁਨਿਆਰਾ, ਸੁਨਿਆਰੇ]
      a pawnbroker: [ਗਿਰਵੀ ਦੀ ਦੁਕਾਨ]
      a moneylender: [ਸ਼ਾਹੂਕਾਰ, ਆੜ੍ਹਤੀਏ]
      a cooperative: [ਸਹਿਕਾਰੀ ਸਭਾ, ਸੁਸਾਇਟੀ]
  amount:
    prime: ਕਿੰਨੇ ਲੱਖ, ਕਿੰਨੇ ਹਜ਼ਾਰ ਰੁਪਏ?
    cues: [ਲੋਨ, ਬਾਕੀ, ਬਕਾਇਆ, ਰਕਮ, ਕਰਜ਼ਾ, baaki]
  rate:
    prime: ਸਾਲਾਨਾ ਪਰਸੈਂਟ, ਮਹੀਨੇ ਦਾ ਵਿਆਜ।
    cues: [ਵਿਆਜ, ਦਰ, ਰੇਟ, viaaj]
  weight:
    prime: ਗ੍ਰਾਮ, ਤੋਲੇ।
    cues: [ਸੋਨਾ, ਗਹਿਣੇ, ਵਜ਼ਨ]
  town:
    cues: [ਪਿੰਨ, ਕੋਡ]
    names:
      Bengaluru: [ਬੈਂਗਲੁਰੂ]
      Chennai: [ਚੇਨਈ]
      Coimbatore: [ਕੋਇੰਬਟੂਰ]
      Delhi: [ਦਿੱਲੀ]
      Hyderabad: [ਹੈਦਰਾਬਾਦ]
      Kochi: [ਕੋਚੀ]
      Madurai: [ਮਦੁਰਈ]
      Mumbai: [ਮੁੰਬਈ]
      Pune: [ਪੁਣੇ]
      Amritsar: [ਅੰਮ੍ਰਿਤਸਰ]
      Ludhiana: [ਲੁਧਿਆਣਾ, ਲੁਧਿਆਣੇ]
      Jalandhar: [ਜਲੰਧਰ]

prime:
  check: ਲੱਖ, ਪਰਸੈਂਟ।
