# Santali, model-written and not checked by a speaker. The counting words follow AI4Bharat's indic-numtowords (MIT).
# Whole numbers and rupees only: the decimal point, other units, days and times are English.  indic.yaml explains
# the keys.

counting:
  0: [ᱥᱩᱱ, ᱢᱤᱫ, ᱵᱟᱨ, ᱯᱮ, ᱯᱩᱱ, ᱢᱚᱬᱮ, ᱛᱩᱨᱩᱭ, ᱮᱭᱟᱭ, ᱤᱨᱟᱹᱞ, ᱟᱨᱮ]
  10: [ᱜᱮᱞ, ᱜᱮᱞ ᱢᱤᱫ, ᱜᱮᱞ ᱵᱟᱨ, ᱜᱮᱞ ᱯᱮ, ᱜᱮᱞ ᱯᱩᱱ, ᱜᱮᱞ ᱢᱚᱬᱮ, ᱜᱮᱞ ᱛᱩᱨᱩᱭ, ᱜᱮᱞ ᱮᱭᱟᱭ, ᱜᱮᱞ ᱤᱨᱟᱹᱞ, ᱜᱮᱞ ᱟᱨᱮ]
  20: [ᱵᱟᱨ ᱜᱮᱞ]
  30: [ᱯᱮ ᱜᱮᱞ]
  40: [ᱯᱩᱱ ᱜᱮᱞ]
  50: [ᱢᱚᱬᱮ ᱜᱮᱞ]
  60: [ᱛᱩᱨᱩᱭ ᱜᱮᱞ]
  70: [ᱮᱭᱟᱭ ᱜᱮᱞ]
  80: [ᱤᱨᱟᱹᱞ ᱜᱮᱞ]
  90: [ᱟᱨᱮ ᱜᱮᱞ]

numbers:
  scales: {100: [ᱥᱟᱭ], 1000: [ᱦᱟᱡᱟᱨ, ᱜᱮᱥᱟᱭ], 100000: [ᱞᱟᱠᱷ, ᱜᱮᱥᱟᱥᱟᱭ], 10000000: [ᱠᱳᱴᱤ]}
  implied_scales: {}
  units: {rupees: [ᱴᱟᱠᱟ]}

speech:
  scales: {10000000: ᱠᱳᱴᱤ, 100000: ᱞᱟᱠᱷ, 1000: ᱦᱟᱡᱟᱨ, 100: ᱥᱟᱭ}
  money: [ᱴᱟᱠᱟ]
