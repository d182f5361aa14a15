# The pack in Marathi. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: मेरीगोल्ड फायनान्स

texts:
  main branch: मुख्य शाखा
  Bengaluru branch: बंगळूरु शाखा
  Chennai branch: चेन्नई शाखा
  Coimbatore branch: कोईम्बतूर शाखा
  Delhi branch: दिल्ली शाखा
  Hyderabad branch: हैदराबाद शाखा
  Kochi branch: कोची शाखा
  Madurai branch: मदुराई शाखा
  Mumbai branch: मुंबई शाखा
  Pune branch: पुणे शाखा
  on Jayanagar Main Road: जयनगर मेन रोडवर
  on Usman Road: उस्मान रोडवर
  on Cross Cut Road: क्रॉस कट रोडवर
  in Karol Bagh: करोल बागमध्ये
  in Ameerpet: अमीरपेटमध्ये
  on Broadway: ब्रॉडवेवर
  on Town Hall Road: टाऊन हॉल रोडवर
  in Dadar: दादरमध्ये
  on Laxmi Road: लक्ष्मी रोडवर
  Muthoot Finance: मुथूट फायनान्स
  Muthoot Fincorp: मुथूट फिनकॉर्प
  Manappuram Finance: मणप्पुरम फायनान्स
  IIFL Finance: आयआयएफएल
  Bajaj Finance: बजाज फायनान्स
  Shriram Finance: श्रीराम फायनान्स
  Rupeek: रुपीक
  Kosamattam Finance: कोसमट्टम
  State Bank of India: स्टेट बँक
  HDFC Bank: एचडीएफसी
  ICICI Bank: आयसीआयसीआय
  Axis Bank: ॲक्सिस बँक
  Canara Bank: कॅनरा बँक
  Federal Bank: फेडरल बँक
  Kotak Mahindra Bank: कोटक
  Bank of Baroda: बँक ऑफ बडोदा
  Bank of India: बँक ऑफ इंडिया
  Punjab National Bank: पंजाब नॅशनल बँक
  Union Bank of India: युनियन बँक
  Central Bank of India: सेंट्रल बँक
  City Union Bank: सिटी युनियन बँक
  Yes Bank: येस बँक
  a bank: बँक
  a finance company: फायनान्स कंपनी
  a jeweller: सराफ
  a pawnbroker: गहाणवटीचं दुकान
  a moneylender: सावकार
  a cooperative: पतसंस्था
  another lender: दुसरी संस्था

slots:
  lender:
    prime: मुथूट फायनान्स, मणप्पुरम फायनान्स.
    cues: [लोन, कर्ज, गोल्ड, फायनान्स, कंपनी]
    endings: [बँक, बँकेत, फायनान्स, फायनान्समध्ये]
    names:
      Muthoot Finance: [मुथूट फायनान्स, मुथूट, मुथूटमध्ये, मुथूटकडे, मुथूटकडून]
      Muthoot Fincorp: [मुथूट फिनकॉर्प]
      Manappuram Finance: [मणप्पुरम फायनान्स, मणप्पुरम, मणप्पुरममध्ये, मणप्पुरमकडे]
      IIFL Finance: [आयआयएफएल]
      Bajaj Finance: [बजाज फायनान्स, बजाज, बजाजकडे]
      Shriram Finance: [श्रीराम फायनान्स]
      Rupeek: [रुपीक]
      Kosamattam Finance: [कोसमट्टम]
      State Bank of India: [स्टेट बँक, स्टेट बँकेत, एसबीआय, एसबीआयमध्ये]
      HDFC Bank: [एचडीएफसी]
      ICICI Bank: [आयसीआयसीआय]
      Axis Bank: [ॲक्सिस बँक, ॲक्सिस]
      Canara Bank: [कॅनरा बँक, कॅनरा]
      Federal Bank: [फेडरल बँक]
      Kotak Mahindra Bank: [कोटक]
      Bank of Baroda: [बँक ऑफ बडोदा]
      Bank of India: [बँक ऑफ इंडिया]
      Punjab National Bank: [पंजाब नॅशनल बँक]
      Union Bank of India: [युनियन बँक]
      Central Bank of India: [सेंट्रल बँक]
      City Union Bank: [सिटी युनियन बँक]
      Yes Bank: [येस बँक]
    kinds:
      a bank: [बँक, बँकेत, बँकेकडून, बँकेतून]
      a finance company: [फायनान्स कंपनी, फायनान्स कंपनीत, फायनान्स कंपनीकडे, फायनान्समध्ये]
      a jeweller: [सराफ, सराफाकडे, सोनार, सोनाराकडे]
      a pawnbroker: [गहाणवटीचं दुकान]
      a moneylender: [सावकार, सावकाराकडे, सावकाराकडून]
      a cooperative: [पतसंस्था, पतसंस्थेत, पतपेढी, पतपेढीत]
  amount:
    prime: किती लाख, किती हजार रुपये?
    cues: [लोन, कर्ज, बाकी, रक्कम, शिल्लक, थकबाकी, baki]
  rate:
    prime: वार्षिक टक्के, महिन्याचं व्याज.
    cues: [व्याज, व्याजदर, दर, रेट, इंटरेस्ट, vyaj]
  weight:
    prime: ग्रॅम, तोळे.
    cues: [सोनं, सोने, दागिने, वजन]
  town:
    cues: [पिन, कोड]
    names:
      Bengaluru: [बंगळूरु, बंगलोर, बंगलोरला]
      Chennai: [चेन्नई, चेन्नईत]
      Coimbatore: [कोईम्बतूर]
      Delhi: [दिल्ली, दिल्लीत]
      Hyderabad: [हैदराबाद]
      Kochi: [कोची]
      Madurai: [मदुराई]
      Mumbai: [मुंबई, मुंबईत, मुंबईला, ठाणे, ठाण्यात]
      Pune: [पुणे, पुण्यात, पुण्याला]
      Nagpur: [नागपूर, नागपुरात]
      Nashik: [नाशिक, नाशिकला]
      Kolhapur: [कोल्हापूर, कोल्हापुरात]

prime:
  check: लाख, टक्के.
