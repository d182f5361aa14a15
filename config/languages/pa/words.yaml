# Punjabi words that add to the lists of ../en/words.yaml. A model-written draft, which no native speaker has reviewed.

yes_no_prime: ਹਾਂਜੀ, ਨਹੀਂ।
markers: [ਮੈਂ, ਮੈਨੂੰ, ਮੇਰਾ, ਮੇਰੀ, ਮੇਰੇ, ਤੁਸੀਂ, ਤੁਹਾਨੂੰ, ਤੁਹਾਡਾ, ਤੁਹਾਡੀ, ਹੈ, ਹਾਂ, ਹਨ, ਨਹੀਂ, ਨਾ, ਹਾਂਜੀ, ਕੀ, ਕਿੰਨਾ, ਕਿੰਨੇ,
  ਕਿੱਥੇ, ਕਦੋਂ, ਕਿਵੇਂ, ਕੌਣ, ਅਤੇ, ਪਰ, ਇਹ, ਹੁਣ, ਬਾਅਦ, ਦੱਸੋ, ਕਰੋ, ਕਰਿਓ, ਚਾਹੀਦਾ, ਠੀਕ, ਵਿੱਚ, ਨੂੰ, ਨਾਲ, ਦਾ, ਦੀ, ਗੱਲ, mainu,
  tusi, tuhanu, tuhada, tuhadi, kinna, kinne, kithe, kadon, kiven, dasso, kario, chahida, vich]
fillers: [ਹੂੰ, ਅੰ]
courtesies: [ਜੀ, ਸਰ, ਮੈਡਮ, ਭਾਜੀ, ਵੀਰੇ, paaji]
excuses: [ਕਿਰਪਾ ਕਰਕੇ, ਪਲੀਜ਼, ਸੌਰੀ, ਮਾਫ਼ ਕਰਨਾ]
asides: [ਹਾਂ, ਹਾਂਜੀ, ਅੱਛਾ, ਠੀਕ ਹੈ, ਓਕੇ, ਚੰਗਾ]
assents: [ਹਾਂ, ਹਾਂਜੀ, ਆਹੋ, ਠੀਕ, ਸਹੀ, ਬਿਲਕੁਲ, ਜ਼ਰੂਰ, ਚੰਗਾ, ਓਕੇ, ਬੁੱਕ, ਕਰ ਦਿਓ, aaho, haanji, bilkul, changa]
weak_assents: [ਚੰਗਾ, ਓਕੇ, ਠੀਕ ਹੈ, changa]
negations: [ਨਹੀਂ, ਨਹੀ, ਨਾ, ਨੀ, ਬੰਦ, ਰੱਦ, na, naa]
false_negations: [ਕੋਈ ਗੱਲ ਨਹੀਂ, ਕੋਈ ਦਿੱਕਤ ਨਹੀਂ, ਕਿਉਂ ਨਹੀਂ]
hedges: [ਸ਼ਾਇਦ, ਜੇ, ਪਰ, ਬਾਅਦ, ਵੇਖਾਂਗੇ, ਸੋਚ, ਪਹਿਲਾਂ, shayad]
joiners: [ਪਰ, ਅਤੇ, ਕਿਉਂਕਿ]
keeping: [ਨੰਬਰ ਨਾ ਹਟਾਓ, ਮੇਰਾ ਨੰਬਰ ਨਾ ਹਟਾਓ]
carriers: [ਮੇਰਾ, ਮੇਰੇ, ਮੈਂ, ਲਗਭਗ, ਤਕਰੀਬਨ, ਕੁ, ਹੈ, ਹਨ, ਨੇ, ਆ, ਲੱਗਦਾ, ਦਿੰਦਾ, ਲੈਂਦੇ, ਲਿਆ, ਉਹ, ਹੁਣ, ਕੁੱਲ, ਕੋਲ, ਵਿੱਚ, ਤੋਂ,
  ਦਾ, ਨੂੰ, hai, aa, ne]
supposing: [ਜੇ, ਤੁਸੀਂ, ਤੁਹਾਡਾ]
question_words: [ਕੀ, ਕਿੰਨਾ, ਕਿੰਨੇ, ਕਿੱਥੇ, ਕਦੋਂ, ਕਿਵੇਂ, ਕੌਣ]
function_words: [ਮੈਂ, ਮੈਨੂੰ, ਮੇਰਾ, ਤੁਸੀਂ, ਇਹ, ਉਹ, ਹੈ, ਕਹਿ, ਕੇ, ਬੁਲਾਓ, ਬਾਰੇ]
speaking_for_us: [ਅਸੀਂ, ਸਾਡਾ, ਸਾਡੀ, ਸਾਡੇ]
naming: [ਮੇਰਾ ਨਾਂ, ਮੇਰਾ ਨਾਮ]
name_cues: [ਨਾਂ, ਨਾਮ]
everything: [ਸਭ, ਸਾਰਾ, ਸਾਰੇ, ਵੇਰਵੇ, ਡਾਟਾ, ਜਾਣਕਾਰੀ]
theirs: [ਤੁਹਾਡਾ ਬਕਾਇਆ, ਤੁਹਾਡਾ ਵਿਆਜ, ਤੁਹਾਡਾ ਰੇਟ, ਤੁਹਾਡੇ ਕੋਲ, ਤੁਹਾਡਾ ਦੱਸਿਆ]
ours: [ਅਸੀਂ, ਸਾਡਾ, ਸਾਡੀ, ਸਾਡੇ, ਤੁਹਾਡੀ ਬੱਚਤ, ਨਵਾਂ, ਹੋਵੇਗਾ, ਮਿਲੇਗਾ]
periods:
  1: [ਸਾਲਾਨਾ, ਸਾਲ, salana]
  12: [ਮਹੀਨਾ, ਮਹੀਨੇ, ਮਾਸਿਕ, mahina]
sensitive:
  health: [ਬਿਮਾਰੀ, ਬਿਮਾਰ, ਹਸਪਤਾਲ, ਡਾਕਟਰ, ਆਪ੍ਰੇਸ਼ਨ, ਇਲਾਜ, ਦਵਾਈ, ਕੈਂਸਰ, ਗਰਭਵਤੀ]
  children: [ਪੁੱਤ, ਮੁੰਡਾ, ਧੀ, ਕੁੜੀ, ਬੱਚਾ, ਬੱਚੇ, ਸਕੂਲ]
  finance: [ਲੋਨ, ਕਰਜ਼ਾ, ਤਨਖ਼ਾਹ, ਆਮਦਨ, ਰੁਪਏ, ਲੱਖ, ਵਿਆਜ, ਬੈਂਕ]
either: ਜਾਂ
inner_question_words: [ਕੀ, ਕਿੰਨਾ, ਕਿੰਨੀ, ਕਿੰਨੇ, ਕਿੱਥੇ, ਕਦੋਂ, ਕਿਵੇਂ, ਕੌਣ]
consent_cues: [ਸਹਿਮਤੀ, ਇਜਾਜ਼ਤ]
signs:
  opt_out:
    - phrases: [ਨਾ ਕਰੋ, ਨਾ ਕਰਿਓ, ਨਾ ਕਰਨਾ, ਨਾ ਕਰੀਂ, ਨਾ ਕਰਿਆ, ਕਰਨਾ ਬੰਦ, na kario, na kareo]
      together_with: [ਫ਼ੋਨ, ਕਾਲ, phone, call]
      not_with: [ਹੁਣੇ, ਹਾਲੇ, ਅੱਜ, ਕੱਲ੍ਹ, ਬਾਅਦ, ਸਵੇਰੇ, ਸ਼ਾਮ*, ਰਾਤ*, ਬੁੱਕ, ਕੱਟ, ਬੰਦ ਨਾ, baad, kal]
  distress.self_harm:
    - phrases: [ਖ਼ੁਦਕੁਸ਼ੀ, ਆਤਮਹੱਤਿਆ, ਮਰਨਾ ਚਾਹੁੰ*, ਜਿਉਣਾ ਨਹੀਂ]
