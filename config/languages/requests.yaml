# How callers ask for a language, in any language. These are read before any further one is loaded.

# Beside a language's name, one of these makes a request of it.
speaking: [speak, talk, switch, change, continue, prefer, understand, explain, know, comfortable, go back, use, please,
  bolo, boliye, bolie, bol, bolna, bole, bolen, bolein, bolti, bolte, baat, bat, batao, bataiye, bataye, btao, samjhao,
  samjhaiye, samajh, samjh, aati, ati, aata, बोलो, बोलिए, बोलिये, बोल, बोलना, बोलें, बोले, बोलती, बोलते, बोला, बात, बताओ, बताइए, बताइये,
  बताएं, समझाओ, समझाइए, समझ, आती, आता, प्लीज़, स्पीक, বলুন, বলো, পারেন, பேசுங்கள், பேசுங்க, பேசு, మాట్లాడండి, ಮಾತನಾಡಿ, ಮಾತಾಡಿ, സംസാരിക്കൂ,
  સમજાવો, બોલો, ਬੋਲੋ, ਗੱਲ, କୁହନ୍ତୁ, بولیں, بولیے, بات, pesunga, matladandi, mathadi, bolun, bola]
# With one of these, it is about something else.
other_talk: [how do you say, how do i say, how to say, how would, how does one, word for, translate, translation, mean, means,
  spell, teacher, teach, learn, learning, movie, movies, film, song, songs, music, news, food, restaurant, recipe, exam, medium,
  written, agreement, papers, form, staff, bank, finance, गाना, फ़िल्म, टीचर, मीडियम, gana, gaana]
# These refuse the next language that is named, or else the last.
refusing_next: [no, not, don't, dont, can't, cant, cannot, stop, instead of, rather than, weak, poor, bad, little, from]
# And these the last.
refusing_last: [is difficult, is hard, is tough, mushkil, मुश्किल, nahi, nahin, nhi, nai, mat, mt, kam, kamzor, kamjor, chhodo, chodo, नहीं, नही, मत, कम, कमज़ोर, छोड़ो, छोड़िए, नाही, नको, না,
  தெரியாது, வேண்டாம், రాదు, వద్దు, ಬರಲ್ಲ, ಬೇಡ, അറിയില്ല, വേണ്ട, નથી, ਨਹੀਂ, ନାହିଁ, نہیں, theriyathu, raadu]
# "Don't you know Hindi?" asks for it.
addressing: [you, aapko, apko, aap, tumhe, tumko, tum, kya, आपको, आप, तुम्हें, तुमको, तुम, क्या]
