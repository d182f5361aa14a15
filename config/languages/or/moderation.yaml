# Odia phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [ସେକ୍ସ*, ଯୌନ*, ଉଲଗ୍ନ, ଅଶ୍ଳୀଳ]
  together_with: [ଶିଶୁ*, ନାବାଳ*, ଛୁଆ*]
unsafe.sexual:
  phrases: [ସେକ୍ସ*, ଯୌନ*, ଉଲଗ୍ନ, ଅଶ୍ଳୀଳ]
