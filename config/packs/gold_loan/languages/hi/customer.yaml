# The simulated customer of `trunkcall demo --language hi`.
voice: hi
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["हाँ जी, बताइए।"]
  ask_lender: ["मेरा लोन फ़ाइनेंस कंपनी में है।"]
  ask_amount: ["करीब तीन लाख रुपये बाकी हैं।"]
  ask_rate: ["अठारह परसेंट ब्याज लगता है।"]
  ask_check: ["हाँ जी, बिल्कुल सही है।"]
  ask_need: ["मुझे ब्याज कम करना है।"]
  ask_go_on: ["हाँ जी, आगे बताइए।"]
  ask_visit: ["क्या मेरा सोना सुरक्षित रहेगा?", "हाँ जी, मैं ब्रांच आना चाहूँगा।"]
  ask_when: ["कल सुबह ठीक रहेगा।"]
  ask_book: ["हाँ जी, बुक कर दीजिए।"]
  ask_remember: ["जी नहीं, धन्यवाद।"]
otherwise: माफ़ कीजिए, फिर से बोलिए।
