# What callers and lead files call each language: its English name, its own name, then other spellings and names.
en: [English, English, inglish, englis, inglis, angrezi, angreji, angrejee, angrezee, इंग्लिश, इंगलिश, इंग्लीश, इंग्लिस, इन्ग्लिश, इंगलिस,
  अंग्रेज़ी, अंग्रेजी, अँग्रेज़ी, अंगरेजी, इंग्रजी, इंग्रजीत, इंग्लिशमध्ये, ইংরেজি, ইংরেজিতে, ইংলিশ, ইংলিশে, ஆங்கிலம், ஆங்கிலத்தில், இங்கிலீஷ்,
  ఇంగ్లీష్, ఇంగ్లీషు, ఇంగ్లీషులో, ಇಂಗ್ಲಿಷ್, ಇಂಗ್ಲೀಷ್, ഇംഗ്ലീഷ്, ഇംഗ്ലീഷിൽ, અંગ્રેજી, અંગ્રેજીમાં, ઇંગ્લિશ, ਅੰਗਰੇਜ਼ੀ, ਇੰਗਲਿਸ਼, ଇଂରାଜୀ, ଇଂରାଜୀରେ,
  انگریزی, انگلش]
hi: [Hindi, हिंदी, हिन्दी, हिंदि, हिन्दि, हिनदी, हींदी, हंदी, अंदी,
  हंदी, हिंडी, हिंधी, hindhi, hindee, hinglish, hindustani, hindime, hindimein, हिंग्लिश, हिंदीत, হিন্দি,
  হিন্দিতে, இந்தி, ஹிந்தி, இந்தியில், హిందీ, హిందీలో, ಹಿಂದಿ, ಹಿಂದಿಯಲ್ಲಿ, ഹിന്ദി, ഹിന്ദിയിൽ, હિન્દી, હિન્દીમાં, ਹਿੰਦੀ, ହିନ୍ଦୀ, ହିନ୍ଦୀରେ, ہندی]
as: [Assamese, অসমীয়া, asamiya, असमिया, असमी]
bn: [Bengali, বাংলা, bangla, bangali, banglay, বাংলায়, बंगाली, बांग्ला]
brx: [Bodo, बड़ो, बोडो]
doi: [Dogri, डोगरी]
gu: [Gujarati, ગુજરાતી, gujrati, ગુજરાતીમાં, गुजराती]
kn: [Kannada, ಕನ್ನಡ, kannad, kannadadalli, ಕನ್ನಡದಲ್ಲಿ, कन्नड़, कन्नडा]
kok: [Konkani, कोंकणी]
ks: [Kashmiri, کٲشُر, कश्मीरी]
mai: [Maithili, मैथिली]
ml: [Malayalam, മലയാളം, malayalathil, മലയാളത്തിൽ, मलयालम]
mni: [Manipuri, ꯃꯤꯇꯩꯂꯣꯟ, meitei, meetei, মণিপুরী, मणिपुरी]
mr: [Marathi, मराठी, marathit, मराठीत, मराठीतून, मराठीमध्ये]
ne: [Nepali, नेपाली]
or: [Odia, ଓଡ଼ିଆ, oriya, odiya, ଓଡ଼ିଆରେ, ओड़िया, उड़िया]
pa: [Punjabi, ਪੰਜਾਬੀ, panjabi, पंजाबी]
sa: [Sanskrit, संस्कृतम्, संस्कृत]
sat: [Santali, ᱥᱟᱱᱛᱟᱲᱤ, santhali, संथाली]
sd: [Sindhi, سنڌي, सिंधी]
ta: [Tamil, தமிழ், tamizh, thamizh, tamilil, தமிழில், தமிழ்ல, तमिल]
te: [Telugu, తెలుగు, telgu, telugulo, తెలుగులో, तेलुगु, तेलुगू, तेलगू]
ur: [Urdu, اردو, उर्दू]
# Others that a caller may ask for
ar: [Arabic, العربية, अरबी]
bho: [Bhojpuri, भोजपुरी]
de: [German, Deutsch, जर्मन]
es: [Spanish, Español, स्पैनिश]
fr: [French, Français, फ्रेंच]
mwr: [Marwari, मारवाड़ी, rajasthani, राजस्थानी]
tcy: [Tulu, ತುಳು]
