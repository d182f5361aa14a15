# The customer of `trunkcall demo --language pa`. A model-written draft, which no native speaker has reviewed.
voice: espeak:pa
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["ਹਾਂਜੀ, ਦੱਸੋ।"]
  ask_lender: [ਮੇਰਾ ਲੋਨ ਮੁਥੂਟ ਵਿੱਚ ਹੈ।]
  ask_amount: [ਲਗਭਗ ਤਿੰਨ ਲੱਖ ਰੁਪਏ ਬਾਕੀ ਹਨ।]
  ask_rate: [ਅਠਾਰਾਂ ਪਰਸੈਂਟ ਵਿਆਜ ਲੱਗਦਾ ਹੈ।]
  ask_check: ["ਹਾਂਜੀ, ਬਿਲਕੁਲ ਸਹੀ।"]
  ask_need: [ਮੈਂ ਵਿਆਜ ਘੱਟ ਕਰਨਾ ਹੈ।]
  ask_go_on: ["ਹਾਂਜੀ, ਦੱਸੋ।"]
  ask_visit: ["ਮੇਰਾ ਸੋਨਾ ਸੁਰੱਖਿਅਤ ਰਹੇਗਾ?", "ਹਾਂ, ਮੈਂ ਆਵਾਂਗਾ।"]
  ask_when: [ਸ਼ੁੱਕਰਵਾਰ ਸਵੇਰੇ।]
  ask_book: ["ਹਾਂਜੀ, ਬੁੱਕ ਕਰ ਦਿਓ।"]
  ask_remember: ["ਨਹੀਂ, ਧੰਨਵਾਦ।"]
otherwise: ਦੁਬਾਰਾ ਦੱਸੋ
