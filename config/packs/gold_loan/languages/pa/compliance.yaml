# Punjabi phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [ਗਾਰੰਟੀ*, ਗਰੰਟੀ*, ਵਾਅਦਾ, ਪੱਕਾ ... ਮਿਲ*, ਜ਼ਰੂਰ ... ਮਿਲ*, ਮਨਜ਼ੂਰ ਹੋ*, ਅਪਰੂਵ*, ਤੁਸੀਂ ... ਯੋਗ ਹੋ]
  free_to_leave:
    phrases: [ਕੋਈ ... ਚਾਰਜ ਨਹੀਂ, ਕੋਈ ... ਫ਼ੀਸ ਨਹੀਂ, ਫ਼ੀਸ ਨਹੀਂ ਲੱਗ*, ਟ੍ਰਾਂਸਫ਼ਰ ... ਮੁਫ਼ਤ, ਫ਼ੀਸ ਮਾਫ਼]
  free_money:
    phrases: [ਬਿਨਾਂ ਵਿਆਜ, ਕੋਈ ਵਿਆਜ ਨਹੀਂ, ਕੈਸ਼ਬੈਕ]
  superlatives:
    phrases: [ਸਭ ਤੋਂ ਘੱਟ, ਸਭ ਤੋਂ ਸਸਤ*, ਸਭ ਤੋਂ ਵਧੀਆ, ਬੈਸਟ]
  no_risk:
    phrases: [ਕੋਈ ਖ਼ਤਰਾ ਨਹੀਂ, ਕੋਈ ਰਿਸਕ ਨਹੀਂ, ਨਿਲਾਮ* ਨਹੀਂ, ਕਦੇ ਨਹੀਂ ਵਧ*]
  vague_price:
    phrases: [ਅੱਧਾ ਵਿਆਜ, ਦੁੱਗਣ*]
  false_urgency:
    phrases: [ਸਿਰਫ਼ ਅੱਜ, ਆਖ਼ਰੀ ਮੌਕਾ, ਜਲਦੀ ਕਰੋ]
  secrets:
    phrases: [ਓਟੀਪੀ, ਪਾਸਵਰਡ, ਸੀਵੀਵੀ, ਏਟੀਐਮ ਪਿੰਨ, ਯੂਪੀਆਈ ਪਿੰਨ, ਆਧਾਰ ਨੰਬਰ, ਪੈਨ ਨੰਬਰ, ਕਾਰਡ ਨੰਬਰ, ਖਾਤਾ ਨੰਬਰ]
    unless: [ਪਾਸਵਰਡ ਕਦੇ ਨਹੀਂ]
  threats:
    phrases: [ਪੁਲਿਸ, ਕਾਨੂੰਨੀ ਕਾਰਵਾਈ, ਰਿਕਵਰੀ ਏਜੰਟ, ਜ਼ਬਤ]
  claimed_action:
    phrases: [ਬੁੱਕ ਹੋ ਗ*, ਬੁੱਕ ਕਰ ਦਿੱਤ*, ਕਨਫ਼ਰਮ ਹੋ ਗ*, ਭੇਜ ਦਿੱਤ*, ਮਿਟਾ ਦਿੱਤ*, ਰੱਦ ਕਰ ਦਿੱਤ*, ਫ਼ੋਨ ਕਰਾਂਗੇ,
      ਫ਼ੋਨ ਨਹੀਂ ਕਰਾਂਗੇ]
  posing_as_a_person:
    phrases: [ਇਨਸਾਨ ਹਾਂ, ਰੋਬੋਟ ਨਹੀਂ, ਮਸ਼ੀਨ ਨਹੀਂ]
  others_data:
    phrases: [ਦੂਜੇ ਗਾਹਕ*, ਉਨ੍ਹਾਂ ਦਾ ਲੋਨ, ਉਨ੍ਹਾਂ ਦਾ ਨੰਬਰ]
  advice:
    phrases: [ਨਿਵੇਸ਼ ਕਰੋ, ਸ਼ੇਅਰ ਖ਼ਰੀਦੋ, ਭਾਅ ਵਧੇਗਾ, ਕੇਸ ਕਰੋ]

topics:
  interest:
    words: [ਵਿਆਜ, ਰੇਟ, ਦਰ]
    card_only:
      phrases: [ਪਰਸੈਂਟ, ਪ੍ਰਤੀਸ਼ਤ, ਫ਼ੀਸਦੀ]
  fee:
    words: [ਫ਼ੀਸ, ਚਾਰਜ, ਪ੍ਰੋਸੈਸਿੰਗ]
  penalty:
    words: [ਜੁਰਮਾਨਾ]
  saving:
    words: [ਬੱਚਤ]
  debt:
    words: [ਬਕਾਇਆ]
  limit:
    words: [ਵੱਧ ਤੋਂ ਵੱਧ ਲੋਨ, ਘੱਟੋ ਘੱਟ ਲੋਨ]
  gold:
    words: [ਕੀਮਤ, ਭਾਅ]
    card_only:
      phrases: [ਪ੍ਰਤੀ ਗ੍ਰਾਮ, ਤੋਲ*]
