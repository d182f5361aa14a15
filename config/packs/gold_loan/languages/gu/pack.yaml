# The pack in Gujarati. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: મેરીગોલ્ડ ફાઇનાન્સ

texts:
  main branch: મુખ્ય શાખા
  Bengaluru branch: બેંગલુરુ શાખા
  Chennai branch: ચેન્નઈ શાખા
  Coimbatore branch: કોઇમ્બતુર શાખા
  Delhi branch: દિલ્હી શાખા
  Hyderabad branch: હૈદરાબાદ શાખા
  Kochi branch: કોચી શાખા
  Madurai branch: મદુરાઈ શાખા
  Mumbai branch: મુંબઈ શાખા
  Pune branch: પુણે શાખા
  on Jayanagar Main Road: જયનગર મેઇન રોડ પર
  on Usman Road: ઉસ્માન રોડ પર
  on Cross Cut Road: ક્રોસ કટ રોડ પર
  in Karol Bagh: કરોલ બાગમાં
  in Ameerpet: અમીરપેટમાં
  on Broadway: બ્રોડવે પર
  on Town Hall Road: ટાઉન હોલ રોડ પર
  in Dadar: દાદરમાં
  on Laxmi Road: લક્ષ્મી રોડ પર
  Muthoot Finance: મુથૂટ ફાઇનાન્સ
  Muthoot Fincorp: મુથૂટ ફિનકોર્પ
  Manappuram Finance: મણપ્પુરમ ફાઇનાન્સ
  IIFL Finance: આઈઆઈએફએલ
  Bajaj Finance: બજાજ
  Shriram Finance: શ્રીરામ ફાઇનાન્સ
  Rupeek: રુપીક
  Kosamattam Finance: કોસમટ્ટમ
  State Bank of India: સ્ટેટ બેંક
  HDFC Bank: એચડીએફસી
  ICICI Bank: આઈસીઆઈસીઆઈ
  Axis Bank: એક્સિસ
  Canara Bank: કેનરા બેંક
  Federal Bank: ફેડરલ બેંક
  Kotak Mahindra Bank: કોટક
  Bank of Baroda: બેંક ઓફ બરોડા
  Bank of India: બેંક ઓફ ઇન્ડિયા
  Punjab National Bank: પંજાબ નેશનલ બેંક
  Union Bank of India: યુનિયન બેંક
  Central Bank of India: સેન્ટ્રલ બેંક
  City Union Bank: સિટી યુનિયન બેંક
  Yes Bank: યસ બેંક
  a bank: બેંક
  a finance company: ફાઇનાન્સ કંપની
  a jeweller: સોની
  a pawnbroker: ગીરવીની દુકાન
  a moneylender: શરાફ
  a cooperative: સહકારી મંડળી
  another lender: બીજી સંસ્થા

slots:
  lender:
    prime: મુથૂટ ફાઇનાન્સ, મણપ્પુરમ ફાઇનાન્સ.
    cues: [લોન, ગોલ્ડ, કંપની, કંપનીમાં]
    endings: [બેંક, બેંકમાં, ફાઇનાન્સ, ફાઇનાન્સમાં]
    names:
      Muthoot Finance: [મુથૂટ ફાઇનાન્સ, મુથૂટ, મુથૂટમાં]
      Muthoot Fincorp: [મુથૂટ ફિનકોર્પ]
      Manappuram Finance: [મણપ્પુરમ ફાઇનાન્સ, મણપ્પુરમ, મણપ્પુરમમાં]
      IIFL Finance: [આઈઆઈએફએલ]
      Bajaj Finance: [બજાજ]
      Shriram Finance: [શ્રીરામ ફાઇનાન્સ]
      Rupeek: [રુપીક]
      Kosamattam Finance: [કોસમટ્ટમ]
      State Bank of India: [સ્ટેટ બેંક, એસબીઆઈ, એસબીઆઈમાં]
      HDFC Bank: [એચડીએફસી]
      ICICI Bank: [આઈસીઆઈસીઆઈ]
      Axis Bank: [એક્સિસ]
      Canara Bank: [કેનરા બેંક]
      Federal Bank: [ફેડરલ બેંક]
      Kotak Mahindra Bank: [કોટક]
      Bank of Baroda: [બેંક ઓફ બરોડા]
      Bank of India: [બેંક ઓફ ઇન્ડિયા]
      Punjab National Bank: [પંજાબ નેશનલ બેંક]
      Union Bank of India: [યુનિયન બેંક]
      Central Bank of India: [સેન્ટ્રલ બેંક]
      City Union Bank: [સિટી યુનિયન બેંક]
      Yes Bank: [યસ બેંક]
    kinds:
      a bank: [બેંક, બેંકમાં, બેંકમાંથી]
      a finance company: [ફાઇનાન્સ કંપની, ફાઇનાન્સ, ફાઇનાન્સમાં]
      a jeweller: [સોની, ઝવેરી]
      a pawnbroker: [ગીરવીની દુકાન]
      a moneylender: [શરાફ, શાહુકાર]
      a cooperative: [સહકારી મંડળી, મંડળીમાં]
  amount:
    prime: કેટલા લાખ, કેટલા હજાર રૂપિયા?
    cues: [લોન, બાકી, રકમ, દેવું, baki]
  rate:
    prime: વાર્ષિક ટકા, મહિનાનું વ્યાજ.
    cues: [વ્યાજ, દર, રેટ, vyaj]
  weight:
    prime: ગ્રામ, તોલા.
    cues: [સોનું, દાગીના, વજન]
  town:
    cues: [પિન, કોડ]
    names:
      Bengaluru: [બેંગલુરુ]
      Chennai: [ચેન્નઈ]
      Coimbatore: [કોઇમ્બતુર]
      Delhi: [દિલ્હી]
      Hyderabad: [હૈદરાબાદ]
      Kochi: [કોચી]
      Madurai: [મદુરાઈ]
      Mumbai: [મુંબઈ, મુંબઈમાં]
      Pune: [પુણે]
      Ahmedabad: [અમદાવાદ, અમદાવાદમાં]
      Surat: [સુરત, સુરતમાં]
      Rajkot: [રાજકોટ]

prime:
  check: લાખ, ટકા.
