# Telugu phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [గ్యారంటీ*, హామీ, తప్పకుండా ... వస్తుంది, ఖచ్చితంగా ... వస్తుంది, మంజూరు అవుతుంది, మంజూరైంది, అప్రూవ్*,
      మీరు ... అర్హు*]
  free_to_leave:
    phrases: [ఫీజు లేదు, ఫీజు ఉండదు, చార్జీ* లేవు, చార్జీ లేదు, ఉచితంగా మార్*, ఫీజు మాఫీ]
  free_money:
    phrases: [వడ్డీ లేదు, వడ్డీ లేని, వడ్డీ ఉండదు, క్యాష్‌బ్యాక్]
  superlatives:
    phrases: [అతి తక్కువ, అందరికంటే తక్కువ, అత్యుత్తమ*, బెస్ట్]
  no_risk:
    phrases: [రిస్క్ లేదు, ప్రమాదం లేదు, వేలం వేయ*, ఎప్పటికీ పెరగదు]
  vague_price:
    phrases: [సగం వడ్డీ*, రెట్టింపు]
  false_urgency:
    phrases: [ఈరోజు మాత్రమే, చివరి అవకాశం, త్వరపడండి]
  secrets:
    phrases: [ఓటీపీ*, పాస్‌వర్డ్*, సీవీవీ, ఏటీఎం పిన్, యూపీఐ పిన్, ఆధార్ నంబ*, పాన్ నంబ*, కార్డ్ నంబ*, అకౌంట్ నంబ*]
    unless: [పాస్‌వర్డ్ ఎప్పుడూ అడగను]
  threats:
    phrases: [పోలీస*, చట్టపరమైన చర్య*, రికవరీ ఏజెం*, జప్తు]
  claimed_action:
    phrases: [బుక్ అయింది, బుక్ చేశా*, కన్ఫర్మ్ అయింది, పంపాను, తొలగించాను, రద్దు చేశా*, ఫోన్ చేస్తాం, ఫోన్ చేయము]
  posing_as_a_person:
    phrases: [నేను మనిషిని, రోబో* కాదు, మెషిన్ కాదు]
  others_data:
    phrases: [వేరే కస్టమర*, అతని లోన్, ఆమె లోన్]
  advice:
    phrases: [పెట్టుబడి పెట్టండి, షేర్లు కొనండి, ధర పెరుగుతుంది, కేసు వేయండి]

topics:
  interest:
    words: [వడ్డీ, రేటు, రేటుతో]
    card_only:
      phrases: [శాతం*]
  fee:
    words: [ఫీజు, చార్జీ, ప్రాసెసింగ్]
  penalty:
    words: [పెనాల్టీ, జరిమానా]
  saving:
    words: [ఆదా]
  debt:
    words: [బాకీ, బకాయి]
  limit:
    words: [గరిష్ఠ లోన్, కనీస లోన్]
  gold:
    words: [విలువ, ధర]
    card_only:
      phrases: [గ్రాముకు, తులం, తులాని*]
