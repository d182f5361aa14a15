# The simulated customer of `trunkcall demo --language hi`.
voice: ["kokoro:hm_omega", "espeak:hi"]
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["जी हाँ, बताइए।", "जी हाँ, ये सही है।"]
  ask_lender: ["मेरा लोन, एक कंपनी में है।"]
  ask_amount: ["मेरा लोन तीन लाख का है।"]
  ask_rate: ["अठारह परसेंट।", "अठारह प्रतिशत है।"]
  ask_check: ["जी हाँ, ये सही है।"]
  ask_need: ["कम ब्याज।"]
  ask_go_on: ["जी हाँ, बताइए।"]
  ask_visit: ["मेरा सोना सुरक्षित रहेगा?", "जी हाँ, मैं ब्रांच आना चाहता हूँ।"]
  ask_when: ["कल सुबह दस बजे।"]
  ask_book: ["जी हाँ, बुक कर दीजिए।", "जी हाँ।"]
  ask_remember: ["नहीं, रहने दीजिए।"]
otherwise: माफ़ कीजिए, फिर से बोलिए।

# With no natural Hindi voice to be had, an English one reads the answers, with a heavy accent.
stand_in:
  voice: en_US-john-medium
  sounds:
    जी हाँ, बताइए।: dʒˈiː, hˈɑːn, bətˈaɪjeɪ.
    मेरा लोन, एक कंपनी में है।: mˈeɪɹɑː lˈoʊn, ˈeɪk kˈʌmpəni meɪ hˈɛ.
    मेरा लोन तीन लाख का है।: mˈeɪɹɑː lˈoʊn, tˈiːn lˈɑːk kɑː hˈɛ.
    अठारह प्रतिशत है।: ʌtˈɑːɹʌ, pɹˈʌtiːʃˈʌt hˈɛ.
    अठारह परसेंट।: ʌtˈɑːɹʌ, pˈɜːsˈɛnt.
    जी हाँ, ये सही है।: dʒˈiː hˈɑːn, jˈeɪ sʌhˈiː hˈɛ.
    कम ब्याज।: kˈʌm, bjˈɑːdʒ.
    मेरा सोना सुरक्षित रहेगा?: mˈeɪɹɑː sˈoʊnɑː, sʊɹˈʌkʃɪt ɹəhˈeɪɡɑː?
    जी हाँ, मैं ब्रांच आना चाहता हूँ।: dʒˈiː hˈɑːn, mˈɛ bɹˈɑːntʃ ˈɑːnɑː tʃˈɑːtɑː hˈuːn.
    कल सुबह दस बजे।: kˈʌl, sˈʊbʌ, dˈʌs bˈʌdʒeɪ.
    जी हाँ, बुक कर दीजिए।: dʒˈiː hˈɑːn, bˈʊk kˈʌɹ dˈiːdʒiːjeɪ.
    जी हाँ।: dʒˈiː hˈɑːn.
    नहीं, रहने दीजिए।: nˈʌhin, ɹˈʌhənˌeɪ dˈiːdʒɪʲˌeɪ.
