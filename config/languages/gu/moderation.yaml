# Gujarati phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [સેક્સ*, નગ્ન, અશ્લીલ, પોર્ન]
  together_with: [બાળક*, સગીર*]
unsafe.sexual:
  phrases: [સેક્સ*, નગ્ન, અશ્લીલ, પોર્ન]
