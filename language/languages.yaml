# English and India's 22 scheduled languages. To add one, give it a line here and a file in tables/.
# scripts: Unicode's names, the usual one first.
# has: what its table reads and says in the language's own words. Without `dates`, days and times are English.
en: {name: English, own_name: English, scripts: [Latin], has: [numbers, dates]}
hi: {name: Hindi, own_name: हिन्दी, scripts: [Devanagari, Latin], has: [numbers, dates]}
as: {name: Assamese, own_name: অসমীয়া, scripts: [Bengali], has: [numbers]}
bn: {name: Bengali, own_name: বাংলা, scripts: [Bengali], has: [numbers, dates]}
brx: {name: Bodo, own_name: बड़ो, scripts: [Devanagari], has: [numbers]}
doi: {name: Dogri, own_name: डोगरी, scripts: [Devanagari], has: [numbers]}
gu: {name: Gujarati, own_name: ગુજરાતી, scripts: [Gujarati], has: [numbers, dates]}
kn: {name: Kannada, own_name: ಕನ್ನಡ, scripts: [Kannada], has: [numbers, dates]}
kok: {name: Konkani, own_name: कोंकणी, scripts: [Devanagari], has: [numbers]}
ks: {name: Kashmiri, own_name: کٲشُر, scripts: [Arabic], has: [numbers]}
mai: {name: Maithili, own_name: मैथिली, scripts: [Devanagari], has: [numbers]}
ml: {name: Malayalam, own_name: മലയാളം, scripts: [Malayalam], has: [numbers, dates]}
mni: {name: Manipuri, own_name: ꯃꯤꯇꯩꯂꯣꯟ, scripts: [Meetei_Mayek], has: [numbers]}
mr: {name: Marathi, own_name: मराठी, scripts: [Devanagari], has: [numbers, dates]}
ne: {name: Nepali, own_name: नेपाली, scripts: [Devanagari], has: [numbers]}
or: {name: Odia, own_name: ଓଡ଼ିଆ, scripts: [Oriya], has: [numbers, dates]}
pa: {name: Punjabi, own_name: ਪੰਜਾਬੀ, scripts: [Gurmukhi], has: [numbers, dates]}
sa: {name: Sanskrit, own_name: संस्कृतम्, scripts: [Devanagari], has: [numbers]}
sat: {name: Santali, own_name: ᱥᱟᱱᱛᱟᱲᱤ, scripts: [Ol_Chiki], has: [numbers]}
sd: {name: Sindhi, own_name: सिन्धी, scripts: [Devanagari, Arabic], has: [numbers]}
ta: {name: Tamil, own_name: தமிழ், scripts: [Tamil], has: [numbers, dates]}
te: {name: Telugu, own_name: తెలుగు, scripts: [Telugu], has: [numbers, dates]}
ur: {name: Urdu, own_name: اردو, scripts: [Arabic], has: [numbers, dates]}
