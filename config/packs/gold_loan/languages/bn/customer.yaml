# The customer of `trunkcall demo --language bn`. A model-written draft, which no native speaker has reviewed.
voice: espeak:bn
number: "+919876543210"
now: 2027-01-05T14:30:00+05:30

answers:
  ask_interest: ["হ্যাঁ, বলুন।"]
  ask_lender: [আমার লোন মুথুটে আছে।]
  ask_amount: [প্রায় তিন লাখ টাকা বাকি আছে।]
  ask_rate: [ওরা আঠারো শতাংশ সুদ নেয়।]
  ask_check: ["হ্যাঁ, একদম ঠিক।"]
  ask_need: [আমি সুদটা কমাতে চাই।]
  ask_go_on: ["হ্যাঁ, বলুন।"]
  ask_visit: ["আমার সোনা নিরাপদ থাকবে তো?", "হ্যাঁ, আমি আসতে চাই।"]
  ask_when: [শুক্রবার সকালে।]
  ask_book: ["হ্যাঁ, বুক করে দিন।"]
  ask_remember: ["না, ধন্যবাদ।"]
otherwise: আবার বলুন
