# The pack in Telugu. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: మేరిగోల్డ్ ఫైనాన్స్

texts:
  main branch: మెయిన్ బ్రాంచ్
  Bengaluru branch: బెంగళూరు బ్రాంచ్
  Chennai branch: చెన్నై బ్రాంచ్
  Coimbatore branch: కోయంబత్తూరు బ్రాంచ్
  Delhi branch: ఢిల్లీ బ్రాంచ్
  Hyderabad branch: హైదరాబాద్ బ్రాంచ్
  Kochi branch: కొచ్చి బ్రాంచ్
  Madurai branch: మదురై బ్రాంచ్
  Mumbai branch: ముంబై బ్రాంచ్
  Pune branch: పుణె బ్రాంచ్
  on Jayanagar Main Road: జయనగర్ మెయిన్ రోడ్డులో
  on Usman Road: ఉస్మాన్ రోడ్డులో
  on Cross Cut Road: క్రాస్ కట్ రోడ్డులో
  in Karol Bagh: కరోల్ బాగ్‌లో
  in Ameerpet: అమీర్‌పేటలో
  on Broadway: బ్రాడ్‌వేలో
  on Town Hall Road: టౌన్ హాల్ రోడ్డులో
  in Dadar: దాదర్‌లో
  on Laxmi Road: లక్ష్మీ రోడ్డులో
  Muthoot Finance: ముత్తూట్ ఫైనాన్స్
  Muthoot Fincorp: ముత్తూట్ ఫిన్‌కార్ప్
  Manappuram Finance: మణప్పురం ఫైనాన్స్
  IIFL Finance: ఐఐఎఫ్ఎల్
  Bajaj Finance: బజాజ్
  Shriram Finance: శ్రీరామ్ ఫైనాన్స్
  Rupeek: రుపీక్
  Kosamattam Finance: కోసమట్టం
  State Bank of India: స్టేట్ బ్యాంక్
  HDFC Bank: హెచ్‌డీఎఫ్‌సీ
  ICICI Bank: ఐసీఐసీఐ
  Axis Bank: యాక్సిస్
  Canara Bank: కెనరా బ్యాంక్
  Federal Bank: ఫెడరల్ బ్యాంక్
  Kotak Mahindra Bank: కోటక్
  Bank of Baroda: బ్యాంక్ ఆఫ్ బరోడా
  Bank of India: బ్యాంక్ ఆఫ్ ఇండియా
  Punjab National Bank: పంజాబ్ నేషనల్ బ్యాంక్
  Union Bank of India: యూనియన్ బ్యాంక్
  Central Bank of India: సెంట్రల్ బ్యాంక్
  City Union Bank: సిటీ యూనియన్ బ్యాంక్
  Yes Bank: యెస్ బ్యాంక్
  a bank: బ్యాంక్
  a finance company: ఫైనాన్స్ కంపెనీ
  a jeweller: నగల దుకాణం
  a pawnbroker: తాకట్టు దుకాణం
  a moneylender: వడ్డీ వ్యాపారి
  a cooperative: సహకార సంఘం
  another lender: వేరే సంస్థ

slots:
  lender:
    prime: ముత్తూట్ ఫైనాన్స్, మణప్పురం ఫైనాన్స్.
    cues: [లోన్, గోల్డ్, కంపెనీ, కంపెనీలో]
    endings: [బ్యాంక్, బ్యాంకులో, ఫైనాన్స్, ఫైనాన్స్లో]
    names:
      Muthoot Finance: [ముత్తూట్ ఫైనాన్స్, ముత్తూట్, ముత్తూట్లో]
      Muthoot Fincorp: [ముత్తూట్ ఫిన్‌కార్ప్]
      Manappuram Finance: [మణప్పురం ఫైనాన్స్, మణప్పురం, మణప్పురంలో]
      IIFL Finance: [ఐఐఎఫ్ఎల్]
      Bajaj Finance: [బజాజ్]
      Shriram Finance: [శ్రీరామ్ ఫైనాన్స్]
      Rupeek: [రుపీక్]
      Kosamattam Finance: [కోసమట్టం]
      State Bank of India: [స్టేట్ బ్యాంక్, ఎస్బీఐ, ఎస్బీఐలో]
      HDFC Bank: [హెచ్‌డీఎఫ్‌సీ]
      ICICI Bank: [ఐసీఐసీఐ]
      Axis Bank: [యాక్సిస్]
      Canara Bank: [కెనరా బ్యాంక్]
      Federal Bank: [ఫెడరల్ బ్యాంక్]
      Kotak Mahindra Bank: [కోటక్]
      Bank of Baroda: [బ్యాంక్ ఆఫ్ బరోడా]
      Bank of India: [బ్యాంక్ ఆఫ్ ఇండియా]
      Punjab National Bank: [పంజాబ్ నేషనల్ బ్యాంక్]
      Union Bank of India: [యూనియన్ బ్యాంక్]
      Central Bank of India: [సెంట్రల్ బ్యాంక్]
      City Union Bank: [సిటీ యూనియన్ బ్యాంక్]
      Yes Bank: [యెస్ బ్యాంక్]
    kinds:
      a bank: [బ్యాంక్, బ్యాంకు, బ్యాంకులో, బ్యాంక్లో]
      a finance company: [ఫైనాన్స్ కంపెనీ, ఫైనాన్స్, ఫైనాన్స్లో]
      a jeweller: [నగల దుకాణం, బంగారం షాపులో]
      a pawnbroker: [తాకట్టు దుకాణం]
      a moneylender: [వడ్డీ వ్యాపారి]
      a cooperative: [సహకార సంఘం, సొసైటీలో]
  amount:
    prime: ఎన్ని లక్షలు, ఎన్ని వేల రూపాయలు?
    cues: [లోన్, బాకీ, అప్పు, బకాయి, అసలు, baaki]
  rate:
    prime: ఏడాదికి శాతం, నెల వడ్డీ.
    cues: [వడ్డీ, రేటు, ఇంట్రెస్ట్, vaddi]
  weight:
    prime: గ్రాములు, తులాలు.
    cues: [బంగారం, నగలు, బరువు]
  town:
    cues: [పిన్, కోడ్]
    names:
      Bengaluru: [బెంగళూరు, బెంగళూరులో]
      Chennai: [చెన్నై, చెన్నైలో]
      Coimbatore: [కోయంబత్తూరు]
      Delhi: [ఢిల్లీ]
      Hyderabad: [హైదరాబాద్, హైదరాబాద్లో, సికింద్రాబాద్]
      Kochi: [కొచ్చి]
      Madurai: [మదురై]
      Mumbai: [ముంబై]
      Pune: [పుణె]
      Vijayawada: [విజయవాడ, విజయవాడలో]
      Visakhapatnam: [విశాఖపట్నం, వైజాగ్]

prime:
  check: లక్షలు, శాతం.
