# The customer of `trunkcall demo --language ur`. A model-written draft, which no native speaker has reviewed.
voice: espeak:ur
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: [جی ہاں، بتائیے۔]
  ask_lender: [میرا لون متھوٹ میں ہے۔]
  ask_amount: [تقریباً تین لاکھ روپے باقی ہیں۔]
  ask_rate: [اٹھارہ فیصد سود لگتا ہے۔]
  ask_check: [جی ہاں، بالکل صحیح۔]
  ask_need: [مجھے سود کم کرنا ہے۔]
  ask_go_on: [جی ہاں، بتائیے۔]
  ask_visit: [کیا میرا سونا محفوظ رہے گا؟, ہاں، میں آؤں گا۔]
  ask_when: [جمعہ کو صبح۔]
  ask_book: [جی ہاں، بک کر دیجیے۔]
  ask_remember: [نہیں، شکریہ۔]
otherwise: دوبارہ بتائیے
