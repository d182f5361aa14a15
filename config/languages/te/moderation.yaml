# Telugu phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [సెక్స్*, లైంగిక*, నగ్న*, పోర్న్]
  together_with: [పిల్లల*, మైనర్, బాలిక*]
unsafe.sexual:
  phrases: [సెక్స్*, లైంగిక*, నగ్న*, పోర్న్]
