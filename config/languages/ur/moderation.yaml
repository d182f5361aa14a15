# Urdu phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [سیکس*, جنسی, ننگی, فحش]
  together_with: [بچی, بچے, بچوں, نابالغ*]
unsafe.sexual:
  phrases: [سیکس*, جنسی, ننگی, فحش]
