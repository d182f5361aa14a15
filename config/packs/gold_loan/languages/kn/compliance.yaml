# Kannada phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [ಗ್ಯಾರಂಟಿ*, ಖಾತರಿ*, ಖಂಡಿತ* ... ಸಿಗುತ್ತ*, ಮಂಜೂರಾಗುತ್ತ*, ಮಂಜೂರಾಗಿದೆ, ಅಪ್ರೂವ್*, ನೀವು ... ಅರ್ಹ*]
  free_to_leave:
    phrases: [ಶುಲ್ಕ ಇಲ್ಲ, ಶುಲ್ಕವಿಲ್ಲ*, ಚಾರ್ಜ್ ಇಲ್ಲ, ವರ್ಗಾವಣೆ ಉಚಿತ*, ಶುಲ್ಕ ಮನ್ನಾ]
  free_money:
    phrases: [ಬಡ್ಡಿ ಇಲ್ಲ, ಬಡ್ಡಿಯಿಲ್ಲ*, ಬಡ್ಡಿ ರಹಿತ, ಕ್ಯಾಶ್‌ಬ್ಯಾಕ್]
  superlatives:
    phrases: [ಅತಿ ಕಡಿಮೆ, ಎಲ್ಲರಿಗಿಂತ ಕಡಿಮೆ, ಅತ್ಯುತ್ತಮ*, ಬೆಸ್ಟ್]
  no_risk:
    phrases: [ರಿಸ್ಕ್ ಇಲ್ಲ, ಅಪಾಯ ಇಲ್ಲ, ಹರಾಜು ಹಾಕಲ್ಲ, ಎಂದಿಗೂ ಏರಲ್ಲ]
  vague_price:
    phrases: [ಅರ್ಧ ಬಡ್ಡಿ*, ದುಪ್ಪಟ್ಟು]
  false_urgency:
    phrases: [ಇವತ್ತು ಮಾತ್ರ, ಇಂದು ಮಾತ್ರ, ಕೊನೆಯ ಅವಕಾಶ, ತ್ವರೆ ಮಾಡಿ]
  secrets:
    phrases: [ಒಟಿಪಿ*, ಓಟಿಪಿ*, ಪಾಸ್‌ವರ್ಡ್*, ಸಿವಿವಿ, ಎಟಿಎಂ ಪಿನ್, ಯುಪಿಐ ಪಿನ್, ಆಧಾರ್ ನಂಬ*, ಪ್ಯಾನ್ ನಂಬ*, ಕಾರ್ಡ್ ನಂಬ*,
      ಅಕೌಂಟ್ ನಂಬ*]
    unless: [ಪಾಸ್‌ವರ್ಡ್ ಎಂದೂ ಕೇಳಲ್ಲ]
  threats:
    phrases: [ಪೊಲೀಸ*, ಕಾನೂನು ಕ್ರಮ*, ರಿಕವರಿ ಏಜೆಂ*, ಜಪ್ತಿ]
  claimed_action:
    phrases: [ಬುಕ್ ಆಗಿದೆ, ಬುಕ್ ಮಾಡಿದ್ದ*, ಕನ್ಫರ್ಮ್ ಆಗಿದೆ, ಕಳಿಸಿದ್ದೀನಿ, ಅಳಿಸಿದ್ದೀನಿ, ರದ್ದಾಗಿದೆ, ಕರೆ ಮಾಡ್ತೀವಿ, ಕರೆ ಮಾಡಲ್ಲ]
  posing_as_a_person:
    phrases: [ನಾನು ಮನುಷ್ಯ*, ರೋಬೋಟ್ ಅಲ್ಲ, ಯಂತ್ರ ಅಲ್ಲ]
  others_data:
    phrases: [ಬೇರೆ ಗ್ರಾಹಕ*, ಅವರ ಲೋನ್, ಅವರ ನಂಬರ್]
  advice:
    phrases: [ಹೂಡಿಕೆ ಮಾಡಿ, ಷೇರು ಖರೀದಿಸಿ, ಬೆಲೆ ಏರುತ್ತ*, ಕೇಸ್ ಹಾಕಿ]

topics:
  interest:
    words: [ಬಡ್ಡಿ, ದರ, ದರದಲ್ಲಿ, ರೇಟ್]
    card_only:
      phrases: [ಪರ್ಸೆಂಟ್*, ಶೇಕಡಾ, ಪ್ರತಿಶತ*]
  fee:
    words: [ಶುಲ್ಕ, ಚಾರ್ಜ್, ಪ್ರೊಸೆಸಿಂಗ್]
  penalty:
    words: [ದಂಡ]
  saving:
    words: [ಉಳಿತಾಯ, ಉಳಿಯುತ್ತೆ]
  debt:
    words: [ಬಾಕಿ]
  limit:
    words: [ಗರಿಷ್ಠ ಲೋನ್, ಕನಿಷ್ಠ ಲೋನ್]
  gold:
    words: [ಬೆಲೆ, ಮೌಲ್ಯ]
    card_only:
      phrases: [ಗ್ರಾಂಗೆ, ತೊಲ*]
