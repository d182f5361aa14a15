# Kannada phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [ಸೆಕ್ಸ್*, ಲೈಂಗಿಕ*, ಬೆತ್ತಲೆ*, ಅಶ್ಲೀಲ*]
  together_with: [ಮಕ್ಕಳ*, ಅಪ್ರಾಪ್ತ*, ಬಾಲಕಿ*]
unsafe.sexual:
  phrases: [ಸೆಕ್ಸ್*, ಲೈಂಗಿಕ*, ಬೆತ್ತಲೆ*, ಅಶ್ಲೀಲ*]
