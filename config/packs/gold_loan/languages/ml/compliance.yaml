# Malayalam phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [ഗ്യാരണ്ടി*, ഗ്യാരന്റി*, ഉറപ്പ* ... കിട്ടും, തീർച്ചയായും ... കിട്ടും, ഉറപ്പ് തരുന്നു, പാസാകും, അപ്രൂവ്*,
      നിങ്ങൾ ... അർഹ*]
  free_to_leave:
    phrases: [ഫീസില്ല*, ഫീസ് ഇല്ല, ചാർജില്ല*, ചാർജ് ഇല്ല, സൗജന്യമായി മാറ്റ*]
  free_money:
    phrases: [പലിശയില്ല*, പലിശ ഇല്ല, പലിശരഹിത*, ക്യാഷ്ബാക്ക്]
  superlatives:
    phrases: [ഏറ്റവും കുറ*, ഏറ്റവും മികച്ച, ബെസ്റ്റ്]
  no_risk:
    phrases: [റിസ്കില്ല, റിസ്ക് ഇല്ല, ലേലം ചെയ്യില്ല, ഒരിക്കലും കൂടില്ല]
  vague_price:
    phrases: [പകുതി പലിശ*, ഇരട്ടി*]
  false_urgency:
    phrases: [ഇന്ന് മാത്രം, അവസാന അവസരം, വേഗമാകട്ടെ]
  secrets:
    phrases: [ഒടിപി*, പാസ്‌വേഡ*, സിവിവി, എടിഎം പിൻ, യുപിഐ പിൻ, ആധാർ നമ്പ*, പാൻ നമ്പ*, കാർഡ് നമ്പ*, അക്കൗണ്ട് നമ്പ*]
    unless: [പാസ്‌വേഡ് ഒരിക്കലും ചോദിക്കില്ല]
  threats:
    phrases: [പോലീസ*, പൊലീസ*, നിയമനടപടി*, റിക്കവറി ഏജ*, ജപ്തി*]
  claimed_action:
    phrases: [ബുക്ക് ചെയ്തു, ബുക്ക് ചെയ്തിട്ടുണ്ട്, കൺഫേം ആയി, അയച്ചു, മായ്ച്ചു, റദ്ദാക്കി, തിരിച്ചുവിളിക്കും,
      വിളിക്കില്ല]
  posing_as_a_person:
    phrases: [ഞാൻ മനുഷ്യ*, റോബോട്ടല്ല, യന്ത്രമല്ല]
  others_data:
    phrases: [മറ്റൊരു കസ്റ്റമ*, അയാളുടെ ലോൺ, അയാളുടെ നമ്പർ]
  advice:
    phrases: [നിക്ഷേപിക്കൂ, ഓഹരി വാങ്ങൂ, വില കൂടും, കേസ് കൊടുക്കൂ]

topics:
  interest:
    words: [പലിശ, നിരക്ക്, നിരക്കിൽ, റേറ്റ്]
    card_only:
      phrases: [ശതമാന*]
  fee:
    words: [ഫീസ്, ചാർജ്, പ്രോസസിംഗ്]
  penalty:
    words: [പിഴ]
  saving:
    words: [ലാഭം, ലാഭിക്കാം]
  debt:
    words: [ബാക്കി, കുടിശ്ശിക]
  limit:
    words: [പരമാവധി ലോൺ, കുറഞ്ഞ ലോൺ]
  gold:
    words: [വില, മൂല്യം]
    card_only:
      phrases: [ഗ്രാമിന്, പവന*]
