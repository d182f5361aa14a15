# Odia phrases that add to the English rules. A model-written draft, which no native speaker has reviewed.

forbidden:
  promised_approval:
    phrases: [ଗ୍ୟାରେଣ୍ଟି*, ପ୍ରତିଶ୍ରୁତି*, ନିଶ୍ଚୟ ... ମିଳିବ, ପକ୍କା ... ମିଳିବ, ମଞ୍ଜୁର ହ*, ଆପ୍ରୁଭ*, ଆପଣ ... ଯୋଗ୍ୟ]
  free_to_leave:
    phrases: [ଚାର୍ଜ ନାହିଁ, ଫି ନାହିଁ, ଚାର୍ଜ ଲାଗିବନି, ଫି ଲାଗିବନି, ଟ୍ରାନ୍ସଫର ... ମାଗଣା, ଫି ଛାଡ଼]
  free_money:
    phrases: [ବିନା ସୁଧ*, ସୁଧ ନାହିଁ, ସୁଧ ଲାଗିବନି, କ୍ୟାସବ୍ୟାକ]
  superlatives:
    phrases: [ସବୁଠୁ କମ*, ସବୁଠାରୁ କମ*, ସବୁଠୁ ଶସ୍ତା, ସର୍ବୋତ୍ତମ]
  no_risk:
    phrases: [ବିପଦ ନାହିଁ, ରିସ୍କ ନାହିଁ, ନିଲାମ ହେବନି, କେବେ ବଢ଼ିବନି]
  vague_price:
    phrases: [ଅଧା ସୁଧ*, ଦ୍ୱିଗୁଣ*]
  false_urgency:
    phrases: [କେବଳ ଆଜି, ଶେଷ ସୁଯୋଗ, ଜଲଦି କରନ୍ତୁ]
  secrets:
    phrases: [ଓଟିପି*, ପାସୱାର୍ଡ*, ସିଭିଭି, ଏଟିଏମ ପିନ*, ୟୁପିଆଇ ପିନ*, ଆଧାର ନମ୍ବର*, ପାନ ନମ୍ବର*, କାର୍ଡ ନମ୍ବର*, ଆକାଉଣ୍ଟ ନମ୍ବର*]
    unless: [ପାସୱାର୍ଡ କେବେ ମାଗିବିନି]
  threats:
    phrases: [ପୋଲିସ*, ଆଇନଗତ କାର୍ଯ୍ୟାନୁଷ୍ଠାନ, ରିକଭରି ଏଜେଣ୍ଟ*, ଜବତ]
  claimed_action:
    phrases: [ବୁକ ହୋଇ*, ବୁକ କରିଦେଲି, କନଫର୍ମ ହୋଇ*, ପଠାଇଦେଲି, ଲିଭାଇଦେଲି, ବାତିଲ କରିଦେଲି, ଫୋନ କରିବୁ]
  posing_as_a_person:
    phrases: [ମୁଁ ମଣିଷ, ରୋବଟ ନୁହେଁ, ମେସିନ ନୁହେଁ]
  others_data:
    phrases: [ଅନ୍ୟ ଗ୍ରାହକ*, ତାଙ୍କ ଲୋନ, ତାଙ୍କ ନମ୍ବର]
  advice:
    phrases: [ନିବେଶ କରନ୍ତୁ, ସେୟାର କିଣନ୍ତୁ, ଦର ବଢ଼ିବ, କେସ କରନ୍ତୁ]

topics:
  interest:
    words: [ସୁଧ, ହାର, ହାରରେ, ରେଟ]
    card_only:
      phrases: [ପ୍ରତିଶତ*, ପରସେଣ୍ଟ]
  fee:
    words: [ଫି, ଚାର୍ଜ, ପ୍ରୋସେସିଂ]
  penalty:
    words: [ଜରିମାନା]
  saving:
    words: [ସଞ୍ଚୟ, ବଞ୍ଚିବ]
  debt:
    words: [ବାକି, ବକେୟା]
  limit:
    words: [ସର୍ବାଧିକ ଲୋନ, ସର୍ବନିମ୍ନ ଲୋନ]
  gold:
    words: [ଦାମ, ଦର, ମୂଲ୍ୟ]
    card_only:
      phrases: [ଗ୍ରାମ ପିଛା, ଭରି*]
