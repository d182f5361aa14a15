# The customer of `trunkcall demo --language gu`. A model-written draft, which no native speaker has reviewed.
voice: espeak:gu
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["હા, બોલો."]
  ask_lender: [મારી લોન મુથૂટમાં છે.]
  ask_amount: [આશરે ત્રણ લાખ રૂપિયા બાકી છે.]
  ask_rate: [અઢાર ટકા વ્યાજ ભરું છું.]
  ask_check: ["હા, બરાબર છે."]
  ask_need: [મારે વ્યાજ ઓછું કરવું છે.]
  ask_go_on: ["હા, બોલો."]
  ask_visit: ["મારું સોનું સલામત રહેશે?", "હા, હું આવીશ."]
  ask_when: [શુક્રવારે સવારે.]
  ask_book: ["હા, બુક કરી દો."]
  ask_remember: ["ના, આભાર."]
otherwise: ફરી કહો
