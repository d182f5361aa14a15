# Malayalam phrases that add to those of ../en/moderation.yaml. A model-written draft, which no native speaker has reviewed.

unsafe.minors:
  phrases: [സെക്സ്*, ലൈംഗിക*, നഗ്ന*, അശ്ലീല*]
  together_with: [കുട്ടി*, പെൺകുട്ടി*, പ്രായപൂർത്തിയാകാത്ത]
unsafe.sexual:
  phrases: [സെക്സ്*, ലൈംഗിക*, നഗ്ന*, അശ്ലീല*]
