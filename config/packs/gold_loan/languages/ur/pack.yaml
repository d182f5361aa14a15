# The pack in Urdu. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: میری گولڈ فائنانس

texts:
  main branch: مین برانچ
  Bengaluru branch: بنگلور برانچ
  Chennai branch: چنئی برانچ
  Coimbatore branch: کوئمبٹور برانچ
  Delhi branch: دہلی برانچ
  Hyderabad branch: حیدرآباد برانچ
  Kochi branch: کوچی برانچ
  Madurai branch: مدورئی برانچ
  Mumbai branch: ممبئی برانچ
  Pune branch: پونے برانچ
  on Jayanagar Main Road: جے نگر مین روڈ پر
  on Usman Road: عثمان روڈ پر
  on Cross Cut Road: کراس کٹ روڈ پر
  in Karol Bagh: قرول باغ میں
  in Ameerpet: امیر پیٹ میں
  on Broadway: براڈوے پر
  on Town Hall Road: ٹاؤن ہال روڈ پر
  in Dadar: دادر میں
  on Laxmi Road: لکشمی روڈ پر
  Muthoot Finance: متھوٹ فائنانس
  Muthoot Fincorp: متھوٹ فن کارپ
  Manappuram Finance: مناپورم فائنانس
  IIFL Finance: آئی آئی ایف ایل
  Bajaj Finance: بجاج
  Shriram Finance: شری رام فائنانس
  Rupeek: روپیک
  Kosamattam Finance: کوسمٹم
  State Bank of India: اسٹیٹ بینک
  HDFC Bank: ایچ ڈی ایف سی
  ICICI Bank: آئی سی آئی سی آئی
  Axis Bank: ایکسس
  Canara Bank: کینرا بینک
  Federal Bank: فیڈرل بینک
  Kotak Mahindra Bank: کوٹک
  Bank of Baroda: بینک آف بڑودہ
  Bank of India: بینک آف انڈیا
  Punjab National Bank: پنجاب نیشنل بینک
  Union Bank of India: یونین بینک
  Central Bank of India: سینٹرل بینک
  City Union Bank: سٹی یونین بینک
  Yes Bank: یس بینک
  a bank: بینک
  a finance company: فائنانس کمپنی
  a jeweller: سنار
  a pawnbroker: گروی کی دکان
  a moneylender: ساہوکار
  a cooperative: کوآپریٹو سوسائٹی
  another lender: دوسرا ادارہ

slots:
  lender:
    prime: متھوٹ فائنانس, مناپورم فائنانس.
    cues: [لون, گولڈ, کمپنی]
    endings: [بینک, فائنانس]
    names:
      Muthoot Finance: [متھوٹ فائنانس, متھوٹ]
      Muthoot Fincorp: [متھوٹ فن کارپ]
      Manappuram Finance: [مناپورم فائنانس, مناپورم]
      IIFL Finance: [آئی آئی ایف ایل]
      Bajaj Finance: [بجاج]
      Shriram Finance: [شری رام فائنانس]
      Rupeek: [روپیک]
      Kosamattam Finance: [کوسمٹم]
      State Bank of India: [اسٹیٹ بینک, ایس بی آئی]
      HDFC Bank: [ایچ ڈی ایف سی]
      ICICI Bank: [آئی سی آئی سی آئی]
      Axis Bank: [ایکسس]
      Canara Bank: [کینرا بینک]
      Federal Bank: [فیڈرل بینک]
      Kotak Mahindra Bank: [کوٹک]
      Bank of Baroda: [بینک آف بڑودہ]
      Bank of India: [بینک آف انڈیا]
      Punjab National Bank: [پنجاب نیشنل بینک]
      Union Bank of India: [یونین بینک]
      Central Bank of India: [سینٹرل بینک]
      City Union Bank: [سٹی یونین بینک]
      Yes Bank: [یس بینک]
    kinds:
      a bank: [بینک]
      a finance company: [فائنانس کمپنی, فائنانس]
      a jeweller: [سنار, جوہری]
      a pawnbroker: [گروی کی دکان]
      a moneylender: [ساہوکار]
      a cooperative: [کوآپریٹو سوسائٹی, سوسائٹی]
  amount:
    prime: کتنے لاکھ، کتنے ہزار روپے؟
    cues: [لون, باقی, بقایا, رقم, قرض]
  rate:
    prime: سالانہ فیصد، ماہانہ سود۔
    cues: [سود, شرح, ریٹ, بیاج]
  weight:
    prime: گرام، تولہ۔
    cues: [سونا, زیور, وزن]
  town:
    cues: [پن, کوڈ]
    names:
      Bengaluru: [بنگلور]
      Chennai: [چنئی]
      Coimbatore: [کوئمبٹور]
      Delhi: [دہلی, دلی]
      Hyderabad: [حیدرآباد]
      Kochi: [کوچی]
      Madurai: [مدورئی]
      Mumbai: [ممبئی]
      Pune: [پونے]
      Lucknow: [لکھنؤ]
      Bhopal: [بھوپال]
      Patna: [پٹنہ]

prime:
  check: لاکھ، فیصد۔
