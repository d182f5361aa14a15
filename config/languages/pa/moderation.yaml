# Punjabi phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [ਸੈਕਸ*, ਨੰਗੀ, ਅਸ਼ਲੀਲ, ਪੋਰਨ]
  together_with: [ਬੱਚੀ, ਬੱਚੇ, ਬੱਚਿਆਂ, ਨਾਬਾਲਗ਼*]
unsafe.sexual:
  phrases: [ਸੈਕਸ*, ਨੰਗੀ, ਅਸ਼ਲੀਲ, ਪੋਰਨ]
