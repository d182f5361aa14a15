# Gujarati phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [ગેરંટી*, ખાતરી, વચન, ચોક્કસ ... મળશે, મળશે જ, મંજૂર થ*, એપ્રૂવ*, તમે ... પાત્ર]
  free_to_leave:
    phrases: [કોઈ ... ચાર્જ નથી, કોઈ ... ફી નથી, ચાર્જ નહીં લાગે, ફી નહીં લાગે, ટ્રાન્સફર ... મફત, ફી માફ]
  free_money:
    phrases: [વ્યાજ વગર*, વગર વ્યાજ*, વ્યાજ નહીં લાગે, કેશબેક]
  superlatives:
    phrases: [સૌથી ઓછ*, સૌથી સસ્ત*, શ્રેષ્ઠ, બેસ્ટ]
  no_risk:
    phrases: [જોખમ નથી, રિસ્ક નથી, હરાજી નહીં, કદી નહીં વધે]
  vague_price:
    phrases: [અડધું વ્યાજ, અડધા વ્યાજ*, બમણ*]
  false_urgency:
    phrases: [ફક્ત આજે, છેલ્લી તક, ઉતાવળ કરો]
  secrets:
    phrases: [ઓટીપી*, પાસવર્ડ*, સીવીવી, એટીએમ પિન, યુપીઆઈ પિન, આધાર નંબર*, પાન નંબર*, કાર્ડ નંબર*, ખાતા નંબર*,
      એકાઉન્ટ નંબર*]
    unless: [પાસવર્ડ કદી નહીં]
  threats:
    phrases: [પોલીસ*, કાનૂની કાર્યવાહી, રિકવરી એજન્ટ*, જપ્ત]
  claimed_action:
    phrases: [બુક થઈ, બુક કરી દીધ*, કન્ફર્મ થઈ, મોકલી દીધ*, કાઢી નાખ્ય*, રદ કરી દીધ*, ફોન કરીશું, ફોન નહીં કરીએ]
  posing_as_a_person:
    phrases: [માણસ છું, રોબોટ નથી, મશીન નથી]
  others_data:
    phrases: [બીજા ગ્રાહક*, એમની લોન, એમનો નંબર]
  advice:
    phrases: [રોકાણ કરો, શેર ખરીદો, ભાવ વધશે, કેસ કરો]

topics:
  interest:
    words: [વ્યાજ, દર, દરે, રેટ]
    card_only:
      phrases: [ટકા*]
  fee:
    words: [ફી, ચાર્જ, પ્રોસેસિંગ]
  penalty:
    words: [દંડ, પેનલ્ટી]
  saving:
    words: [બચત, બચશે]
  debt:
    words: [બાકી]
  limit:
    words: [મહત્તમ લોન, લઘુત્તમ લોન]
  gold:
    words: [કિંમત, ભાવ]
    card_only:
      phrases: [પ્રતિ ગ્રામ, તોલા*]
