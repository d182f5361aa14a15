# The pack in Kannada. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: ಮೇರಿಗೋಲ್ಡ್ ಫೈನಾನ್ಸ್

texts:
  main branch: ಮುಖ್ಯ ಶಾಖೆ
  Bengaluru branch: ಬೆಂಗಳೂರು ಶಾಖೆ
  Chennai branch: ಚೆನ್ನೈ ಶಾಖೆ
  Coimbatore branch: ಕೊಯಮತ್ತೂರು ಶಾಖೆ
  Delhi branch: ದೆಹಲಿ ಶಾಖೆ
  Hyderabad branch: ಹೈದರಾಬಾದ್ ಶಾಖೆ
  Kochi branch: ಕೊಚ್ಚಿ ಶಾಖೆ
  Madurai branch: ಮಧುರೈ ಶಾಖೆ
  Mumbai branch: ಮುಂಬೈ ಶಾಖೆ
  Pune branch: ಪುಣೆ ಶಾಖೆ
  on Jayanagar Main Road: ಜಯನಗರ ಮುಖ್ಯ ರಸ್ತೆಯಲ್ಲಿ
  on Usman Road: ಉಸ್ಮಾನ್ ರಸ್ತೆಯಲ್ಲಿ
  on Cross Cut Road: ಕ್ರಾಸ್ ಕಟ್ ರಸ್ತೆಯಲ್ಲಿ
  in Karol Bagh: ಕರೋಲ್ ಬಾಗ್‌ನಲ್ಲಿ
  in Ameerpet: ಅಮೀರ್‌ಪೇಟೆಯಲ್ಲಿ
  on Broadway: ಬ್ರಾಡ್‌ವೇನಲ್ಲಿ
  on Town Hall Road: ಟೌನ್ ಹಾಲ್ ರಸ್ತೆಯಲ್ಲಿ
  in Dadar: ದಾದರ್‌ನಲ್ಲಿ
  on Laxmi Road: ಲಕ್ಷ್ಮಿ ರಸ್ತೆಯಲ್ಲಿ
  Muthoot Finance: ಮುತ್ತೂಟ್ ಫೈನಾನ್ಸ್
  Muthoot Fincorp: ಮುತ್ತೂಟ್ ಫಿನ್‌ಕಾರ್ಪ್
  Manappuram Finance: ಮಣಪ್ಪುರಂ ಫೈನಾನ್ಸ್
  IIFL Finance: ಐಐಎಫ್ಎಲ್
  Bajaj Finance: ಬಜಾಜ್
  Shriram Finance: ಶ್ರೀರಾಮ್ ಫೈನಾನ್ಸ್
  Rupeek: ರುಪೀಕ್
  Kosamattam Finance: ಕೊಸಮಟ್ಟಂ
  State Bank of India: ಸ್ಟೇಟ್ ಬ್ಯಾಂಕ್
  HDFC Bank: ಎಚ್‌ಡಿಎಫ್‌ಸಿ
  ICICI Bank: ಐಸಿಐಸಿಐ
  Axis Bank: ಆಕ್ಸಿಸ್
  Canara Bank: ಕೆನರಾ ಬ್ಯಾಂಕ್
  Federal Bank: ಫೆಡರಲ್ ಬ್ಯಾಂಕ್
  Kotak Mahindra Bank: ಕೋಟಕ್
  Bank of Baroda: ಬ್ಯಾಂಕ್ ಆಫ್ ಬರೋಡಾ
  Bank of India: ಬ್ಯಾಂಕ್ ಆಫ್ ಇಂಡಿಯಾ
  Punjab National Bank: ಪಂಜಾಬ್ ನ್ಯಾಷನಲ್ ಬ್ಯಾಂಕ್
  Union Bank of India: ಯೂನಿಯನ್ ಬ್ಯಾಂಕ್
  Central Bank of India: ಸೆಂಟ್ರಲ್ ಬ್ಯಾಂಕ್
  City Union Bank: ಸಿಟಿ ಯೂನಿಯನ್ ಬ್ಯಾಂಕ್
  Yes Bank: ಯೆಸ್ ಬ್ಯಾಂಕ್
  a bank: ಬ್ಯಾಂಕ್
  a finance company: ಫೈನಾನ್ಸ್ ಕಂಪನಿ
  a jeweller: ಚಿನ್ನದ ಅಂಗಡಿ
  a pawnbroker: ಗಿರವಿ ಅಂಗಡಿ
  a moneylender: ಲೇವಾದೇವಿದಾರ
  a cooperative: ಸಹಕಾರ ಸಂಘ
  another lender: ಬೇರೆ ಸಂಸ್ಥೆ

slots:
  lender:
    prime: ಮುತ್ತೂಟ್ ಫೈನಾನ್ಸ್, ಮಣಪ್ಪುರಂ ಫೈನಾನ್ಸ್.
    cues: [ಲೋನ್, ಸಾಲ, ಗೋಲ್ಡ್, ಕಂಪನಿ, ಕಂಪನಿಯಲ್ಲಿ]
    endings: [ಬ್ಯಾಂಕ್, ಬ್ಯಾಂಕಲ್ಲಿ, ಫೈನಾನ್ಸ್, ಫೈನಾನ್ಸ್ನಲ್ಲಿ]
    names:
      Muthoot Finance: [ಮುತ್ತೂಟ್ ಫೈನಾನ್ಸ್, ಮುತ್ತೂಟ್, ಮುತ್ತೂಟ್ನಲ್ಲಿ]
      Muthoot Fincorp: [ಮುತ್ತೂಟ್ ಫಿನ್‌ಕಾರ್ಪ್]
      Manappuram Finance: [ಮಣಪ್ಪುರಂ ಫೈನಾನ್ಸ್, ಮಣಪ್ಪುರಂ, ಮಣಪ್ಪುರಂನಲ್ಲಿ]
      IIFL Finance: [ಐಐಎಫ್ಎಲ್]
      Bajaj Finance: [ಬಜಾಜ್]
      Shriram Finance: [ಶ್ರೀರಾಮ್ ಫೈನಾನ್ಸ್]
      Rupeek: [ರುಪೀಕ್]
      Kosamattam Finance: [ಕೊಸಮಟ್ಟಂ]
      State Bank of India: [ಸ್ಟೇಟ್ ಬ್ಯಾಂಕ್, ಎಸ್ಬಿಐ, ಎಸ್ಬಿಐನಲ್ಲಿ]
      HDFC Bank: [ಎಚ್‌ಡಿಎಫ್‌ಸಿ]
      ICICI Bank: [ಐಸಿಐಸಿಐ]
      Axis Bank: [ಆಕ್ಸಿಸ್]
      Canara Bank: [ಕೆನರಾ ಬ್ಯಾಂಕ್, ಕೆನರಾ]
      Federal Bank: [ಫೆಡರಲ್ ಬ್ಯಾಂಕ್]
      Kotak Mahindra Bank: [ಕೋಟಕ್]
      Bank of Baroda: [ಬ್ಯಾಂಕ್ ಆಫ್ ಬರೋಡಾ]
      Bank of India: [ಬ್ಯಾಂಕ್ ಆಫ್ ಇಂಡಿಯಾ]
      Punjab National Bank: [ಪಂಜಾಬ್ ನ್ಯಾಷನಲ್ ಬ್ಯಾಂಕ್]
      Union Bank of India: [ಯೂನಿಯನ್ ಬ್ಯಾಂಕ್]
      Central Bank of India: [ಸೆಂಟ್ರಲ್ ಬ್ಯಾಂಕ್]
      City Union Bank: [ಸಿಟಿ ಯೂನಿಯನ್ ಬ್ಯಾಂಕ್]
      Yes Bank: [ಯೆಸ್ ಬ್ಯಾಂಕ್]
    kinds:
      a bank: [ಬ್ಯಾಂಕ್, ಬ್ಯಾಂಕಲ್ಲಿ, ಬ್ಯಾಂಕಿನಲ್ಲಿ, ಬ್ಯಾಂಕ್ನಲ್ಲಿ]
      a finance company: [ಫೈನಾನ್ಸ್ ಕಂಪನಿ, ಫೈನಾನ್ಸ್, ಫೈನಾನ್ಸ್ನಲ್ಲಿ]
      a jeweller: [ಚಿನ್ನದ ಅಂಗಡಿ, ಚಿನ್ನದ ಅಂಗಡಿಯಲ್ಲಿ]
      a pawnbroker: [ಗಿರವಿ ಅಂಗಡಿ, ಗಿರವಿ ಅಂಗಡಿಯಲ್ಲಿ]
      a moneylender: [ಲೇವಾದೇವಿದಾರ]
      a cooperative: [ಸಹಕಾರ ಸಂಘ, ಸೊಸೈಟಿಯಲ್ಲಿ]
  amount:
    prime: ಎಷ್ಟು ಲಕ್ಷ, ಎಷ್ಟು ಸಾವಿರ ರೂಪಾಯಿ?
    cues: [ಲೋನ್, ಸಾಲ, ಬಾಕಿ, ಮೊತ್ತ, ಅಸಲು, baaki]
  rate:
    prime: ವರ್ಷಕ್ಕೆ ಪರ್ಸೆಂಟ್, ತಿಂಗಳ ಬಡ್ಡಿ.
    cues: [ಬಡ್ಡಿ, ದರ, ರೇಟ್, baddi]
  weight:
    prime: ಗ್ರಾಂ, ತೊಲ.
    cues: [ಚಿನ್ನ, ಒಡವೆ, ತೂಕ]
  town:
    cues: [ಪಿನ್, ಕೋಡ್]
    names:
      Bengaluru: [ಬೆಂಗಳೂರು, ಬೆಂಗಳೂರಲ್ಲಿ, ಬೆಂಗಳೂರಿನಲ್ಲಿ]
      Chennai: [ಚೆನ್ನೈ]
      Coimbatore: [ಕೊಯಮತ್ತೂರು]
      Delhi: [ದೆಹಲಿ]
      Hyderabad: [ಹೈದರಾಬಾದ್]
      Kochi: [ಕೊಚ್ಚಿ]
      Madurai: [ಮಧುರೈ]
      Mumbai: [ಮುಂಬೈ]
      Pune: [ಪುಣೆ]
      Mysuru: [ಮೈಸೂರು, ಮೈಸೂರಲ್ಲಿ]
      Hubballi: [ಹುಬ್ಬಳ್ಳಿ]
      Mangaluru: [ಮಂಗಳೂರು]

prime:
  check: ಲಕ್ಷ, ಪರ್ಸೆಂಟ್.
