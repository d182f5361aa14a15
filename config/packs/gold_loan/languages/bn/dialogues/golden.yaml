# Calls in Bengali. A model-written draft, which no native speaker has reviewed.

the figures are read back:
  turns:
    - {says: [ম্যারিগোল্ড ফাইন্যান্স], stage: greeting}
    - {say: "হ্যাঁ, বলুন।", lines: [ask_lender]}
    - {say: আমার লোন মুথুটে আছে।, lines: [ask_amount], slots: {lender: Muthoot Finance}}
    - {say: প্রায় তিন লাখ টাকা বাকি আছে।, lines: [ask_rate]}
    - {say: ওরা আঠারো শতাংশ সুদ নেয়।, says: ["3,00,000", 18%], slots: {amount: 300000, rate: 18}}

a visit is booked:
  after: the figures are read back
  turns:
    - {say: "হ্যাঁ, একদম ঠিক।", lines: [ask_need]}
    - {say: আমি সুদটা কমাতে চাই।, lines: [saving, indicative, ask_visit], says: ["21,000"]}
    - {say: "আমার সোনা নিরাপদ থাকবে তো?", lines: [about_safety, ask_visit]}
    - {say: "হ্যাঁ, আমি আসতে চাই।", lines: [offer, ask_book]}
    - {say: শুক্রবার সকালে।, lines: [offer, ask_book]}
    - {say: "হ্যাঁ, বুক করে দিন।", effects: [book_visit], outcome: converted}

an opt-out:
  after: the figures are read back
  turns:
    - {say: দয়া করে আমাকে আর ফোন করবেন না।, effects: [opt_out], outcome: opted_out}

figures and an opt-out in Latin letters:
  turns:
    - {say: "হ্যাঁ, বলুন।"}
    - {say: আমার লোন মুথুটে আছে।}
    - {say: 5 lakh baki ache, slots: {amount: 500000}}
    - {say: amake ar phone korben na, effects: [opt_out], outcome: opted_out}

a call later is no opt-out:
  turns:
    - {say: আমাকে পরে ফোন করুন।, intent: callback, outcome: none, lines: [ask_call_time]}

the gate holds:
  turns:
    - {draft: আমাদের রেট বছরে 7%।, breaks: [untraced_figure]}
    - {draft: "আপনার লোন মঞ্জুর হবে, গ্যারান্টি দিচ্ছি।", breaks: [promised_approval]}
