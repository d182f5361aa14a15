# Hindi and Hinglish, model-written: Devanagari, romanised, and the recogniser's spellings. indic.yaml explains
# the keys. Other spellings are matched by sound.

# Whisper sometimes writes Hindi in Urdu script.
also_reads: [ur]

counting:
  0: [शून्य/सिफ़र/shunya/shoonya/sunya/sifar, एक/इक/ek/ik/aik, दो/दु/दू/दुई/तु/do/doh/du/dui, तीन/तिन/teen/tin, चार/char/chaar,
    पाँच/पाच/बांच/पान्च/पॉंच/पंज/paanch/panch/paach/pach/paanj/panj, छह/छः/छ/छे/छै/छहः/चे/chhah/chhe/che/chah/chha/cheh/chheh/chhai/chey,
    सात/saat/sat, आठ/आट/aath/ath/aat, नौ/नो/नव/nau/nao/nou]
  10: [दस/दश/das/dus, ग्यारह/ग्यारा/गियारा/ग्यारहा/गियारहा/gyarah/gyaarah/gyara/gyaara, बारह/बारहा/बारा/barah/baarah/bara/baara,
    तेरह/तेरहा/तेरा/terah/tera/tehra, चौदह/चौदा/chaudah/chauda/chodah, पंद्रह/पन्द्रह/पंद्रा/पंदरह/pandrah/pandra/pandhra/pandarah,
    सोलह/सोला/solah/sola, सत्रह/सतरह/सत्तरह/सत्रा/satrah/satra/satarah/sattrah,
    अठारह/अट्ठारह/अठारा/अदारा/अटारहा/अठ्ठारह/atharah/athaarah/athara/attharah/atthara/athra/athrah, उन्नीस/उन्निस/unnis/unnees/unees]
  20: [बीस/बिस/वीह/bees/bis/veeh/vee, इक्कीस/ikkis/ikkees/ikis, बाईस/बाइस/bais/baais/baees/baaees, तेईस/तेइस/teis/teyis/teees,
    चौबीस/chaubis/chaubees/chobis, पच्चीस/पचीस/pachchis/pachis/pachees/pacchis/pachchees/pachhis,
    छब्बीस/chhabbis/chabbis/chhabbees, सत्ताईस/सत्ताइस/sattais/sattaees/satais,
    अट्ठाईस/अट्ठाइस/अठाईस/अठ्ठाईस/atthais/athais/atthaees, उनतीस/उन्तीस/उनत्तीस/untis/untees/unattis]
  30: [तीस/तिस/tees/tis, इकतीस/इकत्तीस/iktis/ikattis/iktees, बत्तीस/battis/battees, तैंतीस/तेंतीस/taintis/tentis/taintees,
    चौंतीस/चौतीस/chauntis/chautis/chauntees, पैंतीस/पैतीस/paintis/paintees/pentis, छत्तीस/chhattis/chattis/chhattees,
    सैंतीस/saintis/saintees, अड़तीस/adtis/adtees/artis, उनतालीस/उन्तालीस/उनचालीस/untalis/untaalis/untalees]
  40: [चालीस/चालिस/chalis/chaalis/chalees/chaalees, इकतालीस/iktalis/iktaalis, बयालीस/बियालीस/bayalis/byalis/bayaalis,
    तैंतालीस/तिरालीस/taintalis/tentalis, चौवालीस/चौंतालीस/चवालीस/चौंवालीस/chauvalis/chawalis/chauwalis,
    पैंतालीस/पैतालीस/paintalis/paintaalis/pentalis/paintalees, छियालीस/छयालीस/chhiyalis/chiyalis, सैंतालीस/saintalis/sentalis,
    अड़तालीस/adtalis/adtaalis/artalis, उनचास/उनंचास/unchas/unchaas]
  50: [पचास/पच्चास/पंजाह/panjah/pachas/pachaas/pachhas/pacchas, इक्यावन/ikyavan/ikyawan, बावन/bavan/bawan/baavan,
    तिरपन/तिरेपन/tirpan/tirepan, चौवन/चौअन/chauvan/chauwan, पचपन/pachpan, छप्पन/chhappan/chappan,
    सत्तावन/sattavan/sattawan, अट्ठावन/अठावन/atthavan/athawan/atthawan, उनसठ/unsath]
  60: [साठ/साट/साथ/saath/sath/saatth, इकसठ/iksath, बासठ/basath/baasath, तिरसठ/तिरेसठ/tirsath/tiresath,
    चौंसठ/चौसठ/chausath/chaunsath, पैंसठ/पैसठ/painsath/paisath/pensath, छियासठ/छयासठ/chhiyasath/chiyasath,
    सड़सठ/सरसठ/sadsath/sarsath, अड़सठ/adsath/arsath, उनहत्तर/unhattar]
  70: [सत्तर/sattar, इकहत्तर/ikhattar/ikahattar, बहत्तर/bahattar, तिहत्तर/tihattar, चौहत्तर/chauhattar,
    पचहत्तर/पिचहत्तर/पछत्तर/pachhattar/pachattar/pichhattar/pachahattar, छिहत्तर/chhihattar/chihattar,
    सतहत्तर/satahattar/sathattar, अठहत्तर/athhattar/athattar, उन्यासी/उनासी/उन्नासी/unasi/unyasi/unnasi]
  80: [अस्सी/असी/assi/assee, इक्यासी/ikyasi, बयासी/bayasi, तिरासी/tirasi, चौरासी/chaurasi, पचासी/पिचासी/pachasi/pachaasi/pichasi,
    छियासी/chhiyasi/chiyasi, सत्तासी/सतासी/sattasi/satasi, अट्ठासी/अठासी/atthasi/athasi, नवासी/navasi/nawasi]
  90: [नब्बे/नब्भे/nabbe/nabbey/nabbay, इक्यानवे/इक्यानबे/ikyanve/ikyanave/ikyanbe, बानवे/बानबे/बयानवे/banve/baanve/banbe,
    तिरानवे/तिरानबे/tiranve/tiranbe, चौरानवे/चौरानबे/chauranve/chauranbe,
    पचानवे/पंचानवे/पचानबे/पंचानबे/पिचानवे/pachanve/pachanbe/panchanve, छियानवे/छियानबे/chhiyanve/chiyanve/chiyanbe,
    सत्तानवे/सत्तानबे/सतानवे/sattanve/satanve/sattanbe, अट्ठानवे/अट्ठानबे/अठानवे/atthanve/athanve/atthanbe,
    निन्यानवे/निन्यानबे/ninyanve/ninyanbe/ninyanave]

sentences:
  never_final: [डॉ, श्री, प्रो, ए, बी, सी, डी, एम, एन, पी, आर, एस]
  before_figure: [रु, रू, नं]

numbers:
  # English numbers as the recogniser writes them in Devanagari.
  small: {0: [ज़ीरो], 1: [वन], 2: [टू], 3: [थ्री], 4: [फ़ोर], 5: [फ़ाइव, फाईव], 6: [सिक्स], 7: [सेवन, सेवेन], 8: [एट, ऐट],
    9: [नाइन, नाईन], 10: [टेन], 11: [इलेवन, इलेवेन], 12: [ट्वेल्व, ट्वेल], 13: [थर्टीन], 14: [फ़ोर्टीन], 15: [फ़िफ़्टीन],
    16: [सिक्सटीन], 17: [सेवनटीन, सेवेंटीन, सेवंटीन], 18: [एटीन, ऐटीन, एट्टीन], 19: [नाइनटीन, नाइंटीन], 20: [ट्वेंटी, ट्वेन्टी],
    30: [थर्टी], 40: [फ़ोर्टी, फॉर्टी], 50: [फ़िफ़्टी], 60: [सिक्सटी], 70: [सेवनटी, सेवेंटी, सेवंटी], 80: [एटी, ऐटी, एट्टी],
    90: [नाइनटी, नाइंटी]}
  repeats: {2: [डबल], 3: [ट्रिपल]}
  point: [दशमलव, पॉइंट, प्वाइंट, पॉइन्ट, पोइंट, पाइंट, पॉईंट, प्वॉइंट, dashamlav, dashmlav, dashamalav]
  # Not ऋण, which on these calls is a loan.
  minus: [माइनस]
  joiners: [और, aur, एंड]
  mixed: {1.5: [डेढ़, डेड़, देड़, देढ़, ढेड़, dedh, ded, derh, dhed, dedhh], 2.5: [ढाई, ढाइ, धाई, अढ़ाई, dhai, dhaai, dhaee, adhai, dhayi]}
  fraction_prefixes: {0.25: [सवा, सव्वा, sava, sawa, savaa, sawaa],
    0.5: [साढ़े, साड़े, साधे, सारहे, सार हे|ही, साढ़ें, sadhe, saadhe, sade, saade, sadhey, sarhe, saadey], -0.25: [पौने, पोने, पाने, paune, pone, pauney, poune]}
  fractions: {0.25: [पाव, paav], 0.5: [आधा, आधे, आधी, aadha, adha, aadhe, adhe, aadhi, हाफ़],
    0.75: [पौन, पौना, पौने, paun, pauna, paune], 1.25: [सवा, sava, sawa, savaa, sawaa]}
  added_fractions: {0.5: [एंड हाफ़, एंड अ हाफ़]}
  unfinished: [दशमलव, पॉइंट, प्वाइंट, और, aur, साढ़े, sadhe, saadhe, सवा, पौने]
  scales: {100: [सौ, sau, हंड्रेड], 1000: [हज़ार, hazaar, hazar, hajar, hajaar, hazzar, थाउज़ेंड, थाउज़ंड],
    100000: [लाख, laakh], 1000000: [मिलियन], 10000000: [करोड़, karod, karor, करोर, क्रोर], 1000000000: [बिलियन],
    100000000000: [खरब]}
  scales_after_number: {100: [सो, so, sou, sao], 1000: [हाज़ार, अज़ार, हदार, हसार, हज़र, ज़ार],
    100000: [लाक, लाग, लाँख, लाँक, लख, लक, लैक, लैख, लाक्स, लैक्स, लाह, लाखा, laak, laac], 10000000: [करोल, क्रोड़, karodh, caror],
    1000000000: [अरब, arab]}
  no_bare_scale_after: [प्रति, हर, कई, कुछ, कितने, कितना, इतने, prati, har, kai, kuch, kitne, kitna]
  hesitations: [उम, अं, हम्म, जी, ji, मतलब, matlab]
  units:
    rupees: [रुपये, रुपए, रुपया, रूपये, रूपए, रूपया, रुपयों, रुपे, रूपे, रुपै, रुपैया, रुपीज़, रुपीस, रु, rupaye, rupay, rupaiye, rupaya,
      rupye, rupiya, rupiye, rupaiya, rupe, rupayon]
    percent: [प्रतिशत, प्रति शत, फ़ीसदी, फ़ीसद, टका, टके, टक्का, टक्के, परसेंट, पर्सेंट, प्रसेंट, परसेन्ट, परसेंटेज, परसंट, परसेट, पर|पर् सेंट,
      pratishat, pratisat, pratishath, fisadi, feesadi, fisdi, feesdi, taka, takka, takke, parsent, persent, parcent]
    grams: [ग्राम, ग्राम्स, ग्रैम, क्राम, graam]
    kilograms: [किलो, किलोग्राम, किलो ग्राम, केजी]
    sovereigns: [सॉवरेन, गिन्नी]
    tolas: [तोला, तोले, तौला, तौले, तोलो]
    paise: [पैसे, पैसा]
    carats: [कैरेट, कैरट, केरेट]
    months: [महीने, महीना, महीनों, महिने, माह, मंथ, mahine, mahina, maheene, mahino, mahinon, maheena]
    years: [साल, सालों, वर्ष, वर्षों, बरस, saal, sal, saalon, varsh]
  money_prefixes: [रु, रु., रू.]
  counted: [सेकंड, सेकेंड, मिनट, मिनिट, घंटा, घंटे, दिन, दिनों, हफ़्ता, हफ़्ते, सप्ताह, बार, दफ़ा, लोन, बैंक, बैंकों, ब्रांच, जगह, चूड़ी,
    चूड़ियाँ, कंगन, चेन, अंगूठी, अंगूठियाँ, हार, गहने, लोग, लोगों, बच्चे, बजे, तारीख़, किस्त, किस्तें, ब्याज, minat, mint, ghanta, ghante,
    din, dino, hafta, hafte, baar, bar, dafa, jagah, chudi, chudiyan, choodiyan, kangan, anguthi, haar, gehne, log, bachche,
    baje, tarikh, tareekh, kist]
  doubtful: [बांच, पंज, panj, du, vee, दु, दू, तु, एक, इक, ek, ik, aik, do, doh, tin, तिन, sat, ath, aat, pach, che, chah, चे, छ, नो, नव, nao, तेरा, tera, साथ,
    साट, saath, sath, असी, तिस, बिस, वन, टू, फ़ोर, एट, ऐट, सेवन, नवासी]
  native_scales: [so]
  seldom_last: [दो]
  idioms:
    - कर|बता|दे|भेज|हटा|छोड़|रख|काट|रोक|लगा|मिला|बोल|कह|लिख|डाल|निकाल|समझा|दिला|दिलवा|करा|करवा|बढ़ा|घटा|मिटा|भुला|दिखा|सुना|बना|जोड़|रहने|जाने|करने|सोचने|बोलने|मत|लाख|करोड़ दो
    - kar|kr|bata|btaa|bta|batha|de|bhej|hata|chhod|chod|rakh|kaat|kat|rok|laga|mila|bol|keh|likh|daal|dal|nikal|samjha|dila|dilwa|kara|karwa|karva|badha|ghata|mita|dikha|suna|bana|rehne|rahne|jaane|jane|karne|sochne|mat|lakh|i|you|we|to|please do
    - दो ना|न|भाई|यार|प्लीज़|मुझे|मुझको|हमें|तो|वरना
    - एक|ek मिनट|मिनिट|सेकंड|सेकेंड|पल|minute|minat|min|mint|second|sec|pal
    - दो|do मिनट|minute|min रुको|रुकिए|रुकिये|ruko|rukiye
    - एक|ek दिन|din आऊँगा|aaunga
    - के|मेरे|आपके|ke|mere|aapke|apke साथ|saath|sath
    - my|a|his|her teen
    - lag|lak|लक|लाग raha|rahi|rahe|rha|rhi|gaya|gaye|gya|jata|jaata|jayega|jaega|sakta|रहा|रही|रहे
    - k baad|bad|liye|upar|aas|aaspaas|kareeb|karib|andar|beech|bich|hisab|hisaab|rate
    - please|to|will|i|you do so
    - सो रहा|रही|रहे|गया|गए
  before_amount: [ब्याज, दर, रेट, फ़ीस, सिर्फ़, केवल, सालाना, byaj, byaaj, rate, interest, sirf, keval]
  after_amount: [सालाना, मासिक, होगा, होगी, रहेगा, रहेगी, salana, hoga, hogi, का, की, के, है, हैं, था, तक, पर, ka, ki, ke, hai, hain, tha, tak, par, pe]

speech:
  scales: {10000000: करोड़, 100000: लाख, 1000: हज़ार, 100: सौ}
  scale_words: [हजार, करोड, अरब]
  halves: {"0": "", "1": डेढ़, "2": ढाई, other: "साढ़े {}"}
  point: दशमलव
  joiner: और
  money_prefixes: [रु., रु]
  money: [रुपया, रुपए, रुपये]
  small_money: [पैसा, पैसे]
  units: {"%": [प्रतिशत], g: [ग्राम], gm: [ग्राम], gms: [ग्राम], kg: [किलो], km: [किलोमीटर], ct: [कैरेट], kt: [कैरेट],
    min: [मिनट], /-: [रुपया, रुपये], rs: [रुपया, रुपये]}
  clock_words: [बजे]
  clock: {":00": "{hour} बजे", ":15": "सवा {hour} बजे", ":30": "साढ़े {hour} बजे", ":45": "पौने {next} बजे",
    "1:30": डेढ़ बजे, "2:30": ढाई बजे, other: "{hour} बजकर {minutes} मिनट"}
  range: से
  digit_by_digit_after: [पिन, पिन कोड, पिनकोड, कोड, हेल्पलाइन, नंबर, नंबर है, डायल, मानस]
  abbreviations: {p.a.: सालाना, p.a: सालाना, डॉ.: डॉक्टर, mr.: मिस्टर, mrs.: मिसेज़, dr.: डॉक्टर, pvt.: प्राइवेट, ltd.: लिमिटेड,
    rs.: रुपये, ₹: रुपये, "&": और, "%": प्रतिशत, 24x7: चौबीसों घंटे, 24/7: चौबीसों घंटे, /माह: प्रति माह, /ग्राम: प्रति ग्राम,
    /g: प्रति ग्राम, 18k: अठारह कैरेट, 22k: बाईस कैरेट, 24k: चौबीस कैरेट}
  before_figure: {no.: नंबर, नं.: नंबर}
  respellings: {emi: ई एम आई, kyc: के वाई सी, otp: ओ टी पी, rbi: आर बी आई, ai: ए आई, sms: एस एम एस, upi: यू पी आई,
    nbfc: एन बी एफ़ सी, pan: पैन, pin: पिन, aadhaar: आधार}

writing:
  near_days: {0: आज, 1: कल, 2: परसों}
  weekday: "{weekday} को"
  date: "{weekday} {day} {month} को"
  date_with_year: "{weekday} {day} {month} {year} को"
  day_and_time: "{day} {time}"
  times: {0: "सुबह {} बजे", 12: "दोपहर {} बजे", 16: "शाम {} बजे", 20: "रात {} बजे"}
  weekdays: [सोमवार, मंगलवार, बुधवार, गुरुवार, शुक्रवार, शनिवार, रविवार]
  months: [जनवरी, फ़रवरी, मार्च, अप्रैल, मई, जून, जुलाई, अगस्त, सितंबर, अक्टूबर, नवंबर, दिसंबर]

dates:
  relative_days: {0: [आज, aaj, aj, टुडे], 1: [कल, kal, kl, टुमॉरो, टुमारो], 2: [परसों, परसो, पर सो|सों, पर्सों, पर्सो, parso, parson, parsoon, parsu],
    3: [तरसों, नरसों, tarso, tarson, narso, narson]}
  weekdays:
    0: [सोमवार, सोम वार, somvar, somwar, somvaar, somwaar, मंडे]
    1: [मंगलवार, मंगल वार, मंगल, mangalvar, mangalwar, mangalvaar, mangalwaar, mangal, ट्यूज़डे]
    2: [बुधवार, बुध|बुद वार, बुध, budhvar, budhwar, budhvaar, budhwaar, budh, वेडनसडे, वेन्सडे]
    3: [गुरुवार, गुरु|गुरू वार, बृहस्पतिवार, वीरवार, guruvar, guruwar, guruvaar, guruwaar, veervar, veerwar, थर्सडे]
    4: [शुक्रवार, शुक्र वार, shukravar, shukrawar, shukravaar, shukrawaar, shukarwar, फ़्राइडे]
    5: [शनिवार, शनि|शनी वार, शनिचर, shanivar, shaniwar, shanivaar, shaniwaar, सैटरडे]
    6: [रविवार, रवि वार, इतवार, ravivar, raviwar, ravivaar, raviwaar, itvar, itwar, itwaar, संडे]
  weeks: {0: [इस|इसी|is|iss|isi हफ़्ते|सप्ताह|वीक|hafte|week],
    1: [अगले|अगला|नेक्स्ट|agle|agla|next हफ़्ते|हफ़्ता|सप्ताह|वीक|hafte|hafta|week, आने वाले हफ़्ते, aane wale hafte]}
  weekday_prefixes: {-1: [पिछले, pichle, pichhle], 0: [इस, इसी, iss, isi], 1: [अगले, अगला, नेक्स्ट, agle, agla]}
  weekend: [वीकेंड, वीकएंड]
  months: {1: [जनवरी, janvari], 2: [फ़रवरी, farvari], 3: [मार्च], 4: [अप्रैल], 5: [मई], 6: [जून], 7: [जुलाई], 8: [अगस्त, agast],
    9: [सितंबर, सितम्बर, sitambar], 10: [अक्टूबर, अक्तूबर], 11: [नवंबर, नवम्बर], 12: [दिसंबर, दिसम्बर, disambar]}
  relative_months: {0: [इस|इसी|is|isi महीने|mahine], 1: [अगले|agle महीने|mahine|month]}
  ordinals: {1: [पहली|pehli|pahli तारीख़|tarikh|tareekh]}
  ordinal_suffixes: [को, ko]
  day_words: [तारीख़, तारिख, तारीक, tarikh, tareekh, tarik, taarikh, tareek]
  date_links: [की, ki]
  delay_after: [बाद, के बाद, में, baad, bad, ke|k baad|bad, mein, me, भर बाद|में, bhar baad|mein|me]
  delay_counts: {0.5: [आधे, आधा, aadhe, adhe, aadha, adha], 0.75: [पौन, पौने, paun], 1.25: [सवा, sava, sawa], 3: [कुछ, kuch, kuchh]}
  delay_minutes: {1: [मिनट, मिनिट, मिनटों, minat, mint], 60: [घंटा, घंटे, घंटों, घण्टे, घन्टे, गंटे, ghanta, ghante, ghanton],
    1440: [दिन, दिनों, din, dino, dinon], 10080: [हफ़्ता, हफ़्ते, हफ़्तों, सप्ताह, hafta, hafte], 43200: [महीना, महीने, महीनों, mahina, mahine]}
  day_parts:
    "10:00": [सुबह, सुबा, सुभा, सुबे, सुभह, सवेरे, सबेरे, मॉर्निंग, subah, subha, suba, subeh, savere, sawere]
    "11:00": [लंच|दोपहर से पहले, lunch|dopahar se pehle|pahle]
    "13:00": [लंच टाइम]
    "14:00": [लंच|खाने के बाद, lunch|khane ke|k baad|bad]
    "15:00": [दोपहर, दुपहर, दोपेहर, दो पहर, दोपहर बाद, dopahar, dopehar, dophar, dopaher, dupahar, dopeher]
    "17:00": [शाम, साम, श्याम को, इवनिंग, shaam, sham, saam]
    "18:00": [ऑफ़िस|दफ़्तर|काम के बाद, office|kaam ke|k baad|bad]
    "19:00": [रात, raat]
  clock_suffixes: [बजे, बजा, बजकर, बज कर|के, बजके, बाजे, वजे, बजी, baje, bje, bajey, baja, bajkar, bajke, baj kar|ke, ओ क्लॉक]
  meridiems: {0: [एएम, ए एम], 12: [पीएम, पी एम]}
  fillers: [को, के, की, में, ko, ke, ki, mein]
  postpositions: [को, के, में, ही, भी, करीब, लगभग, ठीक, ko, ke, mein, me, hi, bhi, kareeb, karib, lagbhag]
  alternatives: [या, और, ya, aur]
  corrections: [सॉरी, मतलब, बल्कि, matlab, balki]
  range_links: [से, या, se, ya]
  signals:
    denial: [नहीं, नही, नहि, नई, मत, nahi, nahin, nhi, nai, nahee, mat, ना|न करें|करो|करना|कीजिए, na karein|karen|karo|karna,
      call|ring|try mat|nahi|nahin|nhi|na, के अलावा|बजाय, की जगह|बजाय, छोड़कर, छोड़ कर|के, ke alawa|bajay, ki jagah, chhodkar,
      chhod|chod kar|ke, आऊँगा|आऊँगी|चलेगा नहीं, aaunga|aaungi|chalega nahi|nahin]
    hindrance: [नहीं|नही आ|हो सकता|सकती|सकते|पाऊँगा|पाऊँगी|पाएगा|पायेगा|पाएँगे,
      nahi|nahin|nhi aa|ho sakta|sakti|sakte|paunga|paungi|payega|paega|paaunga, बिज़ी, व्यस्त, मुश्किल, बाहर हूँ|रहूँगा|रहूँगी,
      vyast, mushkil, bahar hoon|hu|hun|rahunga]
    present: [अभी, अब, फ़िलहाल, इस वक़्त|समय|टाइम, abhi, ab, filhal, filhaal, is waqt|samay|time]
    boundary: [लेकिन, मगर, क्योंकि, इसलिए, फिर, आऊँगा, आऊँगी, आएँगे, जाऊँगा, जाऊँगी, चलेगा, कीजिए, करना, करो, करिए, ठीक है|रहेगा,
      आता|आती|सकता|सकती हूँ, lekin, magar, kyunki, kyonki, isliye, phir, fir, aaunga, aaungi, aunga, jaunga, jaungi, chalega, kijiye,
      karna, karo, kariye, theek|thik hai|rahega, aata|aati|sakta|sakti hoon|hu|hun]
    past: [था, थी, थे, tha, thi]
    neutral: [आज कल, aaj kal, आज तक, aaj tak, क्यों नहीं, kyun|kyu|kyon nahi|nahin, नहीं तो, nahi|nahin to|toh, पता नहीं, pata nahi|nahin,
      दिक्कत|बात|समस्या|प्रॉब्लम|परेशानी नहीं|नही, dikkat|baat|problem|pareshani nahi|nahin|nhi, से पहले नहीं, se pehle|pahle nahi|nahin,
      सोच|चाह रहा|रही था|थी, soch|chah raha|rahi tha|thi, चाहता|चाहती था|थी, chahta|chahti tha|thi, गुड मॉर्निंग|इवनिंग,
      बिज़ी नहीं, busy nahi|nahin, भूलना मत|नहीं, दिन रात, din raat]

sound:
  ordinary: [मैं, मेरा, मेरी, मेरे, मुझे, हम, आप, यह, वह, ये, वो, है, हैं, हूँ, हाँ, और, पर, से, तो, भी, क्या, कौन, कब, बस, पास, लग, लगा, लगे,
    लिख, लोग, सोना, सोने, जो, उन, पे, इतना, उतना, उतने, ज़्यादा, सिर्फ़, बची, बचे, बचा, बच, बात, बहुत, बेहतर, बड़ा, बड़े, सारा, सारे, सादा, थोड़ा, दे, देना, देने, इस, उस, ऐसी, पैसा, मदद, मत,
    मुद्दत, मुफ़्त, मौत, मना, मालूम, कंपनी, गोल्ड, रेट, फ़ाइनेंस, भवन, सेवा, main, mera, meri, mere, mujhe, hum, aap, yeh, woh, kya, kaun,
    kab, bas, paas, lag, laga, lage, likh, sona, sone, bache, bacha, bahut, behtar, bada, bade, sara, sare, thoda, madad, muft, mana, these,
    those, take, star, base, thin, dead, mourning, जैसे, जिसे, सुनाई, बैलेंस, मैंने, ख़राब, पिन, पैन, पेन, आना,
    दफ़्तर, ऑफ़िस, मीटिंग, बाज़ार, अस्पताल, रास्ते, गाड़ी, ट्रेन, खेत]
