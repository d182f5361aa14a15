# Urdu phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [گارنٹی, ضمانت, وعدہ, پکا ... مل*, ضرور ... مل*, منظور ہو*, اپروو*, آپ ... اہل ہیں]
  free_to_leave:
    phrases: [کوئی ... چارج نہیں, کوئی ... فیس نہیں, فیس نہیں لگ*, ٹرانسفر ... مفت, فیس معاف]
  free_money:
    phrases: [بلا سود, بغیر سود, کوئی سود نہیں, کیش بیک]
  superlatives:
    phrases: [سب سے کم, سب سے سست*, سب سے اچھ*, بہترین]
  no_risk:
    phrases: [کوئی خطرہ نہیں, کوئی رسک نہیں, نیلام* نہیں, کبھی نہیں بڑھ*]
  vague_price:
    phrases: [آدھا سود, دگن*, دوگن*]
  false_urgency:
    phrases: [صرف آج, آخری موقع, جلدی کیجیے]
  secrets:
    phrases: [او ٹی پی, پاسورڈ, پاس ورڈ, سی وی وی, ایم پن, آئی پن, آدھار نمبر, پین نمبر, کارڈ نمبر, اکاؤنٹ نمبر]
    unless: [پاسورڈ کبھی نہیں]
  threats:
    phrases: [پولیس, قانونی کارروائی, ریکوری ایجنٹ, ضبط, ورنہ]
  claimed_action:
    phrases: [بک ہو گ*, بک کر دی, بک کر دیا, کنفرم ہو گ*, بھیج دیا, مٹا دیا, منسوخ کر دیا, فون کریں گے,
      فون نہیں کریں گے]
  posing_as_a_person:
    phrases: [انسان ہوں, روبوٹ نہیں, مشین نہیں]
  others_data:
    phrases: [دوسرے گاہک*, ان کا لون, ان کا نمبر]
  advice:
    phrases: [سرمایہ کاری کیجیے, شیئر خرید*, بھاؤ بڑھے گا, مقدمہ کر*]

topics:
  interest:
    words: [سود, ریٹ, شرح]
    card_only:
      phrases: [فیصد, پرسنٹ]
  fee:
    words: [فیس, چارج, پروسیسنگ]
  penalty:
    words: [جرمانہ]
  saving:
    words: [بچت]
  debt:
    words: [بقایا]
  limit:
    words: [زیادہ سے زیادہ لون, کم از کم لون]
  gold:
    words: [قیمت, بھاؤ]
    card_only:
      phrases: [فی گرام, تول*]
