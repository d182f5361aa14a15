# Marathi phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [सेक्स*, लैंगिक, नग्न, नागड*, पॉर्न, बलात्कार*]
  together_with: [अल्पवयीन, लहान मुल*, बालक*]
unsafe.sexual:
  phrases: [सेक्स*, लैंगिक, नग्न, नागड*, पॉर्न, बलात्कार*]
