# The pack in Malayalam. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: മേരിഗോൾഡ് ഫിനാൻസ്

texts:
  main branch: മെയിൻ ബ്രാഞ്ച്
  Bengaluru branch: ബെംഗളൂരു ബ്രാഞ്ച്
  Chennai branch: ചെന്നൈ ബ്രാഞ്ച്
  Coimbatore branch: കോയമ്പത്തൂർ ബ്രാഞ്ച്
  Delhi branch: ഡൽഹി ബ്രാഞ്ച്
  Hyderabad branch: ഹൈദരാബാദ് ബ്രാഞ്ച്
  Kochi branch: കൊച്ചി ബ്രാഞ്ച്
  Madurai branch: മധുര ബ്രാഞ്ച്
  Mumbai branch: മുംബൈ ബ്രാഞ്ച്
  Pune branch: പൂനെ ബ്രാഞ്ച്
  on Jayanagar Main Road: ജയനഗർ മെയിൻ റോഡിൽ
  on Usman Road: ഉസ്മാൻ റോഡിൽ
  on Cross Cut Road: ക്രോസ് കട്ട് റോഡിൽ
  in Karol Bagh: കരോൾ ബാഗിൽ
  in Ameerpet: അമീർപേട്ടിൽ
  on Broadway: ബ്രോഡ്‌വേയിൽ
  on Town Hall Road: ടൗൺ ഹാൾ റോഡിൽ
  in Dadar: ദാദറിൽ
  on Laxmi Road: ലക്ഷ്മി റോഡിൽ
  Muthoot Finance: മുത്തൂറ്റ് ഫിനാൻസ്
  Muthoot Fincorp: മുത്തൂറ്റ് ഫിൻകോർപ്പ്
  Manappuram Finance: മണപ്പുറം ഫിനാൻസ്
  IIFL Finance: ഐഐഎഫ്എൽ
  Bajaj Finance: ബജാജ്
  Shriram Finance: ശ്രീറാം ഫിനാൻസ്
  Rupeek: റുപീക്
  Kosamattam Finance: കൊശമറ്റം
  State Bank of India: സ്റ്റേറ്റ് ബാങ്ക്
  HDFC Bank: എച്ച്ഡിഎഫ്സി
  ICICI Bank: ഐസിഐസിഐ
  Axis Bank: ആക്സിസ്
  Canara Bank: കാനറ ബാങ്ക്
  Federal Bank: ഫെഡറൽ ബാങ്ക്
  Kotak Mahindra Bank: കൊട്ടക്
  Bank of Baroda: ബാങ്ക് ഓഫ് ബറോഡ
  Bank of India: ബാങ്ക് ഓഫ് ഇന്ത്യ
  Punjab National Bank: പഞ്ചാബ് നാഷണൽ ബാങ്ക്
  Union Bank of India: യൂണിയൻ ബാങ്ക്
  Central Bank of India: സെൻട്രൽ ബാങ്ക്
  City Union Bank: സിറ്റി യൂണിയൻ ബാങ്ക്
  Yes Bank: യെസ് ബാങ്ക്
  a bank: ബാങ്ക്
  a finance company: ഫിനാൻസ് കമ്പനി
  a jeweller: ജ്വല്ലറി
  a pawnbroker: പണയക്കട
  a moneylender: പലിശക്കാരൻ
  a cooperative: സഹകരണ സംഘം
  another lender: മറ്റൊരു സ്ഥാപനം

slots:
  lender:
    prime: മുത്തൂറ്റ് ഫിനാൻസ്, മണപ്പുറം ഫിനാൻസ്.
    cues: [ലോൺ, ഗോൾഡ്, പണയം, കമ്പനി]
    endings: [ബാങ്ക്, ബാങ്കിൽ, ഫിനാൻസ്, ഫിനാൻസിൽ]
    names:
      Muthoot Finance: [മുത്തൂറ്റ് ഫിനാൻസ്, മുത്തൂറ്റ്, മുത്തൂറ്റിൽ, മുത്തൂറ്റിലാണ്]
      Muthoot Fincorp: [മുത്തൂറ്റ് ഫിൻകോർപ്പ്]
      Manappuram Finance: [മണപ്പുറം ഫിനാൻസ്, മണപ്പുറം, മണപ്പുറത്ത്, മണപ്പുറത്താണ്]
      IIFL Finance: [ഐഐഎഫ്എൽ]
      Bajaj Finance: [ബജാജ്]
      Shriram Finance: [ശ്രീറാം ഫിനാൻസ്]
      Rupeek: [റുപീക്]
      Kosamattam Finance: [കൊശമറ്റം, കൊശമറ്റത്ത്]
      State Bank of India: [സ്റ്റേറ്റ് ബാങ്ക്, എസ്ബിഐ, എസ്ബിഐയിൽ]
      HDFC Bank: [എച്ച്ഡിഎഫ്സി]
      ICICI Bank: [ഐസിഐസിഐ]
      Axis Bank: [ആക്സിസ്]
      Canara Bank: [കാനറ ബാങ്ക്]
      Federal Bank: [ഫെഡറൽ ബാങ്ക്, ഫെഡറൽ]
      Kotak Mahindra Bank: [കൊട്ടക്]
      Bank of Baroda: [ബാങ്ക് ഓഫ് ബറോഡ]
      Bank of India: [ബാങ്ക് ഓഫ് ഇന്ത്യ]
      Punjab National Bank: [പഞ്ചാബ് നാഷണൽ ബാങ്ക്]
      Union Bank of India: [യൂണിയൻ ബാങ്ക്]
      Central Bank of India: [സെൻട്രൽ ബാങ്ക്]
      City Union Bank: [സിറ്റി യൂണിയൻ ബാങ്ക്]
      Yes Bank: [യെസ് ബാങ്ക്]
    kinds:
      a bank: [ബാങ്ക്, ബാങ്കിൽ, ബാങ്കിലാണ്]
      a finance company: [ഫിനാൻസ് കമ്പനി, ഫിനാൻസിൽ, ഫിനാൻസിലാണ്]
      a jeweller: [ജ്വല്ലറി, ജ്വല്ലറിയിൽ]
      a pawnbroker: [പണയക്കട, പണയക്കടയിൽ]
      a moneylender: [പലിശക്കാരൻ]
      a cooperative: [സഹകരണ സംഘം, സഹകരണ, സൊസൈറ്റിയിൽ]
  amount:
    prime: എത്ര ലക്ഷം, എത്ര ആയിരം രൂപ?
    cues: [ലോൺ, ബാക്കി, ബാക്കിയുണ്ട്, കടം, തുക, വായ്പ, baakki]
  rate:
    prime: വർഷം ശതമാനം, മാസപ്പലിശ.
    cues: [പലിശ, നിരക്ക്, റേറ്റ്, palisha]
  weight:
    prime: ഗ്രാം, പവൻ.
    cues: [സ്വർണം, സ്വർണ്ണം, തൂക്കം]
  town:
    cues: [പിൻ, കോഡ്]
    names:
      Bengaluru: [ബെംഗളൂരു, ബാംഗ്ലൂർ]
      Chennai: [ചെന്നൈ]
      Coimbatore: [കോയമ്പത്തൂർ]
      Delhi: [ഡൽഹി]
      Hyderabad: [ഹൈദരാബാദ്]
      Kochi: [കൊച്ചി, കൊച്ചിയിൽ, കൊച്ചിയിലാണ്, എറണാകുളം, എറണാകുളത്ത്]
      Madurai: [മധുര]
      Mumbai: [മുംബൈ]
      Pune: [പൂനെ]
      Thiruvananthapuram: [തിരുവനന്തപുരം, തിരുവനന്തപുരത്ത്]
      Kozhikode: [കോഴിക്കോട്]
      Thrissur: [തൃശൂർ]

prime:
  check: ലക്ഷം, ശതമാനം.
