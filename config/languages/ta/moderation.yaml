# Tamil phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [செக்ஸ்*, பாலியல், நிர்வாண*, ஆபாச*, உடலுறவு*]
  together_with: [குழந்தை*, சிறுமி*, சிறுவ*, மைனர்]
unsafe.sexual:
  phrases: [செக்ஸ்*, பாலியல், நிர்வாண*, ஆபாச*, உடலுறவு*]
