# The pack in Hindi. All of this folder is model-written, and no native speaker has reviewed it.
facts:
  business: मैरीगोल्ड फ़ाइनेंस

texts:
  main branch: मेन ब्रांच
  Bengaluru branch: बेंगलुरु ब्रांच
  Chennai branch: चेन्नई ब्रांच
  Coimbatore branch: कोयंबटूर ब्रांच
  Delhi branch: दिल्ली ब्रांच
  Hyderabad branch: हैदराबाद ब्रांच
  Kochi branch: कोच्चि ब्रांच
  Madurai branch: मदुरै ब्रांच
  Mumbai branch: मुंबई ब्रांच
  Pune branch: पुणे ब्रांच
  on Jayanagar Main Road: जयनगर मेन रोड पर
  on Usman Road: उस्मान रोड पर
  on Cross Cut Road: क्रॉस कट रोड पर
  in Karol Bagh: करोल बाग़ में
  in Ameerpet: अमीरपेट में
  on Broadway: ब्रॉडवे पर
  on Town Hall Road: टाउन हॉल रोड पर
  in Dadar: दादर में
  on Laxmi Road: लक्ष्मी रोड पर
  Muthoot Finance: मुथूट फ़ाइनेंस
  Muthoot Fincorp: मुथूट फ़िनकॉर्प
  Manappuram Finance: मणप्पुरम फ़ाइनेंस
  IIFL Finance: आई आई एफ़ एल फ़ाइनेंस
  Bajaj Finance: बजाज फ़ाइनेंस
  Shriram Finance: श्रीराम फ़ाइनेंस
  Rupeek: रुपीक
  Kosamattam Finance: कोसमट्टम फ़ाइनेंस
  State Bank of India: स्टेट बैंक
  HDFC Bank: एच डी एफ़ सी बैंक
  ICICI Bank: आई सी आई सी आई बैंक
  Axis Bank: एक्सिस बैंक
  Canara Bank: केनरा बैंक
  Federal Bank: फ़ेडरल बैंक
  Kotak Mahindra Bank: कोटक महिंद्रा बैंक
  Bank of Baroda: बैंक ऑफ़ बड़ौदा
  Bank of India: बैंक ऑफ़ इंडिया
  Punjab National Bank: पंजाब नेशनल बैंक
  Union Bank of India: यूनियन बैंक
  Central Bank of India: सेंट्रल बैंक
  City Union Bank: सिटी यूनियन बैंक
  Yes Bank: यस बैंक
  a bank: बैंक
  a finance company: फ़ाइनेंस कंपनी
  a jeweller: सुनार
  a pawnbroker: गिरवी की दुकान
  a moneylender: साहूकार
  a cooperative: सहकारी संस्था
  another lender: दूसरी जगह

slots:
  lender:
    prime: मुथूट, बैंक।
    cues: [लोन, गोल्ड, सोना, लोकल, प्राइवेट, फ़ाइनेंस, बैंक, कंपनी, लिमिटेड]
    endings: [बैंक, फ़ाइनेंस, फ़िनकॉर्प, कैपिटल, ज्वेलर्स, सोसाइटी, निधि]
    names:
      Muthoot Finance: [मुथूट, मुथूट फ़ाइनेंस, मुथुट, मुत्थूट, मुथूत, मूथूट, मुठूट, मुतूट, मुछूट]
      Muthoot Fincorp: [मुथूट फ़िनकॉर्प]
      Manappuram Finance: [मणप्पुरम, मणप्पुरम फ़ाइनेंस, मनप्पुरम, मन्नापुरम, मनापुरम, मणिपुरम]
      IIFL Finance: [आईआईएफएल, आई आई एफ एल, इंडिया इन्फोलाइन]
      Bajaj Finance: [बजाज, बजाज फ़ाइनेंस, बजाज फ़िनसर्व]
      Shriram Finance: [श्रीराम, श्रीराम फ़ाइनेंस, श्री राम फ़ाइनेंस]
      Rupeek: [रुपीक]
      Kosamattam Finance: [कोसमट्टम]
      State Bank of India: [एसबीआई, एस बी आई, स्टेट बैंक, स्टेट बैंक ऑफ़ इंडिया, भारतीय स्टेट बैंक]
      HDFC Bank: [एचडीएफसी, एच डी एफ सी]
      ICICI Bank: [आईसीआईसीआई, आईसीआई, आई सी आई सी]
      Axis Bank: [एक्सिस, ऐक्सिस]
      Canara Bank: [केनरा, कैनरा]
      Federal Bank: [फ़ेडरल, फ़ेडरल बैंक]
      Kotak Mahindra Bank: [कोटक]
      Bank of Baroda: [बड़ौदा, बरोडा, बड़ोदा]
      Bank of India: [बैंक ऑफ़ इंडिया]
      Punjab National Bank: [पीएनबी, पी एन बी, पंजाब नेशनल]
      Union Bank of India: [यूनियन बैंक]
      Central Bank of India: [सेंट्रल बैंक]
      City Union Bank: [सिटी यूनियन]
      Yes Bank: [यस बैंक]
    kinds:
      a bank: [बैंक, सरकारी बैंक, ग्रामीण बैंक]
      a finance company: [फ़ाइनेंस कंपनी, फ़ाइनेंस, फ़ाइनेंसर, एनबीएफसी, एक कंपनी, प्राइवेट कंपनी]
      a jeweller: [सुनार, सोनार, ज्वेलर, ज्वेलर्स, जौहरी, सर्राफ़, सर्राफ़ा]
      a pawnbroker: [गिरवी वाले, गिरवी की दुकान]
      a moneylender: [साहूकार, महाजन, सेठ, लाला, बनिए]
      a cooperative: [सहकारी, सहकारी बैंक, सोसाइटी, कोऑपरेटिव, पतसंस्था]
  amount:
    prime: लाख, हज़ार रुपये।
    cues: [लोन, रकम, बकाया, बाकी, अमाउंट, बैलेंस, मूल, मूलधन, कर्ज़, कर्ज़ा, उधार, गोल्ड]
  rate:
    prime: परसेंट ब्याज।
    cues: [ब्याज, रेट, दर, इंटरेस्ट, सूद, सैकड़ा, सैकड़े]
  weight:
    prime: ग्राम, तोला।
    cues: [सोना, सोने, गिरवी, वज़न, गहने, ज़ेवर]
  town:
    cues: [पिन, पिनकोड, कोड]
    names:
      Bengaluru: [बेंगलुरु, बैंगलोर, बंगलौर, बेंगलोर]
      Chennai: [चेन्नई, मद्रास]
      Coimbatore: [कोयंबटूर]
      Delhi: [दिल्ली, नई दिल्ली, नोएडा, गुड़गांव, गुरुग्राम, dilli]
      Hyderabad: [हैदराबाद, सिकंदराबाद]
      Kochi: [कोच्चि, कोचीन]
      Madurai: [मदुरै, मदुरई]
      Mumbai: [मुंबई, बंबई, बॉम्बे, ठाणे, नवी मुंबई, bambai]
      Pune: [पुणे, पूना]
      Ahmedabad: [अहमदाबाद]
      Bhopal: [भोपाल]
      Jaipur: [जयपुर]
      Kolkata: [कोलकाता, कलकत्ता]
      Lucknow: [लखनऊ]
      Nagpur: [नागपुर]
      Patna: [पटना]
      Agra: [आगरा]
      Chandigarh: [चंडीगढ़]
      Dehradun: [देहरादून]
      Gorakhpur: [गोरखपुर]
      Indore: [इंदौर]
      Jodhpur: [जोधपुर]
      Kanpur: [कानपुर]
      Ludhiana: [लुधियाना]
      Meerut: [मेरठ]
      Prayagraj: [प्रयागराज, इलाहाबाद, allahabad]
      Raipur: [रायपुर]
      Ranchi: [रांची]
      Varanasi: [वाराणसी, बनारस, banaras]

prime:
  check: लाख, परसेंट।
