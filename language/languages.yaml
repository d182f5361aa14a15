# English and India's 22 scheduled languages. To add one, give it a line here and a file in tables/.
# scripts: Unicode's names, the usual one first.
# has: what its table reads and says in the language's own words. Without `dates`, days and times are English.
# called: other names that a caller may use for it.
en: {name: English, own_name: English, scripts: [Latin], has: [numbers, dates], called: [angrezi, अंग्रेज़ी, इंग्लिश, انگریزی, انگلش]}
hi: {name: Hindi, own_name: हिन्दी, scripts: [Devanagari], has: [numbers, dates, romanised], called: [हिंदी, ہندی, hinglish]}
as: {name: Assamese, own_name: অসমীয়া, scripts: [Bengali], has: [numbers], called: [asamiya, असमिया]}
bn: {name: Bengali, own_name: বাংলা, scripts: [Bengali], has: [numbers, dates], called: [bangla, बंगाली, बांग्ला]}
brx: {name: Bodo, own_name: बड़ो, scripts: [Devanagari], has: [numbers], called: [बोडो]}
doi: {name: Dogri, own_name: डोगरी, scripts: [Devanagari], has: [numbers], called: []}
gu: {name: Gujarati, own_name: ગુજરાતી, scripts: [Gujarati], has: [numbers, dates], called: [gujrati, गुजराती]}
kn: {name: Kannada, own_name: ಕನ್ನಡ, scripts: [Kannada], has: [numbers, dates], called: [कन्नड़]}
kok: {name: Konkani, own_name: कोंकणी, scripts: [Devanagari], has: [numbers], called: []}
ks: {name: Kashmiri, own_name: کٲشُر, scripts: [Arabic], has: [numbers], called: [कश्मीरी]}
mai: {name: Maithili, own_name: मैथिली, scripts: [Devanagari], has: [numbers], called: []}
ml: {name: Malayalam, own_name: മലയാളം, scripts: [Malayalam], has: [numbers, dates], called: [मलयालम]}
mni: {name: Manipuri, own_name: ꯃꯤꯇꯩꯂꯣꯟ, scripts: [Meetei_Mayek], has: [numbers], called: [meitei, मणिपुरी]}
mr: {name: Marathi, own_name: मराठी, scripts: [Devanagari], has: [numbers, dates], called: []}
ne: {name: Nepali, own_name: नेपाली, scripts: [Devanagari], has: [numbers], called: []}
or: {name: Odia, own_name: ଓଡ଼ିଆ, scripts: [Oriya], has: [numbers, dates], called: [oriya, ओड़िया, उड़िया]}
pa: {name: Punjabi, own_name: ਪੰਜਾਬੀ, scripts: [Gurmukhi], has: [numbers, dates], called: [panjabi, पंजाबी]}
sa: {name: Sanskrit, own_name: संस्कृतम्, scripts: [Devanagari], has: [numbers], called: [संस्कृत]}
sat: {name: Santali, own_name: ᱥᱟᱱᱛᱟᱲᱤ, scripts: [Ol_Chiki], has: [numbers], called: [santhali, संथाली]}
sd: {name: Sindhi, own_name: सिन्धी, scripts: [Devanagari, Arabic], has: [numbers], called: [सिंधी, سنڌي]}
ta: {name: Tamil, own_name: தமிழ், scripts: [Tamil], has: [numbers, dates], called: [tamizh, तमिल]}
te: {name: Telugu, own_name: తెలుగు, scripts: [Telugu], has: [numbers, dates], called: [तेलुगु]}
ur: {name: Urdu, own_name: اردو, scripts: [Arabic], has: [numbers, dates], called: [उर्दू]}
