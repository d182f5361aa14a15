# Gujarati words that add to the lists of ../en/words.yaml. A model-written draft, which no native speaker has reviewed.

yes_no_prime: હા, ના.
markers: [હું, મને, મારે, મારું, મારો, મારી, તમે, તમને, તમારું, તમારો, તમારી, છે, છું, છો, નથી, નહીં, હા, ના, શું,
  કેટલું, કેટલા, ક્યાં, ક્યારે, કોણ, અને, પણ, આ, અત્યારે, પછી, ફરી, કાલે, કહો, બોલો, કરો, કરજો, જોઈએ, બરાબર, માટે,
  chhe, chhu, nathi, mane, tamne, tamaru, tamaro, shu, ketlu, ketla, kyare, atyare, pachhi, karjo, joie, karsho]
fillers: [અં, હમ્મ]
courtesies: [સર, સાહેબ, મેડમ, ભાઈ, બેન, જી]
excuses: [કૃપા કરીને, પ્લીઝ, સોરી, માફ કરજો]
asides: [હા, સારું, અચ્છા, ઓકે, ભલે, ઠીક છે]
assents: [હા, હાજી, બરાબર, સાચું, સારું, ભલે, ઠીક, ચોક્કસ, જરૂર, ચાલશે, ઓકે, બુક, આવીશ, ha, barabar, saru, bhale,
  chokkas]
weak_assents: [સારું, ભલે, ઓકે, ઠીક છે, saru]
negations: [ના, ન, નથી, નહીં, નહિ, બંધ, રદ, na, nathi]
false_negations: [વાંધો નહીં, વાંધો નથી, કેમ નહીં, vandho nahi]
hedges: [કદાચ, જો, પણ, પછી, જોઈશ, વિચારીને, પહેલાં, kadach, pachhi]
joiners: [પણ, પરંતુ, અને, કારણ]
keeping: [નંબર ના કાઢતા, મારો નંબર ના કાઢતા]
carriers: [મારી, મારું, મારા, મારે, હું, આશરે, લગભગ, છે, છું, હશે, ભરું, લે, લીધી, એ, અત્યારે, કુલ, પાસે, માં, જેટલા,
  chhe, che]
supposing: [જો, તમે, તમારું]
question_words: [શું, કેટલું, કેટલા, ક્યાં, ક્યારે, કોણ, કયા]
function_words: [હું, મને, મારું, તમે, આ, એ, છે, કહો, કહીને, બોલાવો, વિશે]
speaking_for_us: [અમે, અમારો, અમારી, અમારા, અમારે]
naming: [મારું નામ, maru naam]
name_cues: [નામ]
everything: [બધું, બધી, વિગતો, ડેટા, માહિતી]
theirs: [તમારી બાકી, તમારું વ્યાજ, તમારો દર, તમારી પાસે, તમે કહેલો]
ours: [અમે, અમારો, અમારી, અમારા, અમારે, તમારી બચત, નવો, થશે, મળશે]
periods:
  1: [વર્ષે, વાર્ષિક, વર્ષનું, વરસે, varshe]
  12: [મહિને, માસિક, મહિનાનું, mahine]
sensitive:
  health: [બીમારી, બીમાર, હોસ્પિટલ, દવાખાને, ડોક્ટર, ઓપરેશન, સારવાર, દવા, કેન્સર, ગર્ભવતી]
  children: [દીકરો, દીકરી, બાળક, બાળકો, છોકરાં, સ્કૂલ]
  finance: [લોન, દેવું, પગાર, આવક, રૂપિયા, લાખ, વ્યાજ, બેંક]
either: અથવા
inner_question_words: [શું, કેટલું, કેટલા, કેટલો, કેટલી, ક્યાં, ક્યારે, કોણ]
consent_cues: [સંમતિ, પરવાનગી]
signs:
  opt_out:
    - phrases: [ના કરતા, ના કરો, ન કરો, ન કરતા, કરશો નહીં, કરતા નહીં, નહીં કરતા, કરવાનું બંધ, na karta, na karo]
      together_with: [ફોન, કોલ, કૉલ, phone, call]
      not_with: [અત્યારે, હમણાં, આજે, કાલે, સવારે, સાંજે, રાત્રે, બુક, કટ, બંધ ના, atyare, kale]
  distress.self_harm:
    - phrases: [આત્મહત્યા*, આપઘાત*, મરી જવું છે, જીવવું નથી, જીવવાની ઇચ્છા નથી]
