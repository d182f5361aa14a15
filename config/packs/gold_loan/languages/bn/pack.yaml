# The pack in Bengali. A model-written draft, which no native speaker has reviewed.
draft: true
facts:
  business: ম্যারিগোল্ড ফাইন্যান্স

texts:
  main branch: মেন ব্রাঞ্চ
  Bengaluru branch: বেঙ্গালুরু ব্রাঞ্চ
  Chennai branch: চেন্নাই ব্রাঞ্চ
  Coimbatore branch: কোয়েম্বাটুর ব্রাঞ্চ
  Delhi branch: দিল্লি ব্রাঞ্চ
  Hyderabad branch: হায়দরাবাদ ব্রাঞ্চ
  Kochi branch: কোচি ব্রাঞ্চ
  Madurai branch: মাদুরাই ব্রাঞ্চ
  Mumbai branch: মুম্বই ব্রাঞ্চ
  Pune branch: পুনে ব্রাঞ্চ
  on Jayanagar Main Road: জয়নগর মেন রোডে
  on Usman Road: উসমান রোডে
  on Cross Cut Road: ক্রস কাট রোডে
  in Karol Bagh: করোল বাগে
  in Ameerpet: আমিরপেটে
  on Broadway: ব্রডওয়েতে
  on Town Hall Road: টাউন হল রোডে
  in Dadar: দাদারে
  on Laxmi Road: লক্ষ্মী রোডে
  Muthoot Finance: মুথুট ফাইন্যান্স
  Muthoot Fincorp: মুথুট ফিনকর্প
  Manappuram Finance: মণপ্পুরম ফাইন্যান্স
  IIFL Finance: আইআইএফএল
  Bajaj Finance: বাজাজ ফাইন্যান্স
  Shriram Finance: শ্রীরাম ফাইন্যান্স
  Rupeek: রুপিক
  Kosamattam Finance: কোসামাট্টম
  State Bank of India: স্টেট ব্যাংক
  HDFC Bank: এইচডিএফসি
  ICICI Bank: আইসিআইসিআই
  Axis Bank: অ্যাক্সিস ব্যাংক
  Canara Bank: কানাড়া ব্যাংক
  Federal Bank: ফেডারেল ব্যাংক
  Kotak Mahindra Bank: কোটাক
  Bank of Baroda: ব্যাংক অফ বরোদা
  Bank of India: ব্যাংক অফ ইন্ডিয়া
  Punjab National Bank: পাঞ্জাব ন্যাশনাল ব্যাংক
  Union Bank of India: ইউনিয়ন ব্যাংক
  Central Bank of India: সেন্ট্রাল ব্যাংক
  City Union Bank: সিটি ইউনিয়ন ব্যাংক
  Yes Bank: ইয়েস ব্যাংক
  a bank: ব্যাংক
  a finance company: ফাইন্যান্স কোম্পানি
  a jeweller: সোনার দোকান
  a pawnbroker: বন্ধকি দোকান
  a moneylender: মহাজন
  a cooperative: সমবায়
  another lender: অন্য সংস্থা

slots:
  lender:
    prime: মুথুট ফাইন্যান্স, মণপ্পুরম ফাইন্যান্স.
    cues: [লোন, লোনটা, গোল্ড, ফাইন্যান্স, কোম্পানি]
    endings: [ব্যাংক, ব্যাংকে, ব্যাঙ্কে, ফাইন্যান্স, ফাইন্যান্সে]
    names:
      Muthoot Finance: [মুথুট ফাইন্যান্স, মুথুট, মুথুটে, মুথুটের]
      Muthoot Fincorp: [মুথুট ফিনকর্প]
      Manappuram Finance: [মণপ্পুরম ফাইন্যান্স, মণপ্পুরম, মনপ্পুরম, মণপ্পুরমে]
      IIFL Finance: [আইআইএফএল]
      Bajaj Finance: [বাজাজ ফাইন্যান্স, বাজাজ, বাজাজে]
      Shriram Finance: [শ্রীরাম ফাইন্যান্স]
      Rupeek: [রুপিক]
      Kosamattam Finance: [কোসামাট্টম]
      State Bank of India: [স্টেট ব্যাংক, স্টেট ব্যাংকে, স্টেট ব্যাঙ্কে, এসবিআই, এসবিআইতে]
      HDFC Bank: [এইচডিএফসি]
      ICICI Bank: [আইসিআইসিআই]
      Axis Bank: [অ্যাক্সিস ব্যাংক, অ্যাক্সিস]
      Canara Bank: [কানাড়া ব্যাংক, কানাড়া]
      Federal Bank: [ফেডারেল ব্যাংক]
      Kotak Mahindra Bank: [কোটাক]
      Bank of Baroda: [ব্যাংক অফ বরোদা]
      Bank of India: [ব্যাংক অফ ইন্ডিয়া]
      Punjab National Bank: [পাঞ্জাব ন্যাশনাল ব্যাংক, পিএনবি]
      Union Bank of India: [ইউনিয়ন ব্যাংক]
      Central Bank of India: [সেন্ট্রাল ব্যাংক]
      City Union Bank: [সিটি ইউনিয়ন ব্যাংক]
      Yes Bank: [ইয়েস ব্যাংক]
    kinds:
      a bank: [ব্যাংক, ব্যাংকে, ব্যাঙ্ক, ব্যাঙ্কে]
      a finance company: [ফাইন্যান্স কোম্পানি, ফাইন্যান্স কোম্পানিতে, ফাইন্যান্সে]
      a jeweller: [সোনার দোকান, সোনার দোকানে, স্যাকরার]
      a pawnbroker: [বন্ধকি দোকান, বন্ধকি দোকানে]
      a moneylender: [মহাজন, মহাজনের]
      a cooperative: [সমবায়, সমবায়ে]
  amount:
    prime: কত লাখ, কত হাজার টাকা?
    cues: [লোন, বাকি, বকেয়া, ধার, ঋণ, baki]
  rate:
    prime: বছরে শতাংশ, মাসে সুদ।
    cues: [সুদ, সুদের, রেট, হার, ইন্টারেস্ট, sud]
  weight:
    prime: গ্রাম, ভরি।
    cues: [সোনা, গয়না, ওজন]
  town:
    cues: [পিন, কোড]
    names:
      Bengaluru: [বেঙ্গালুরু, ব্যাঙ্গালোর, ব্যাঙ্গালোরে]
      Chennai: [চেন্নাই, চেন্নাইতে]
      Coimbatore: [কোয়েম্বাটুর]
      Delhi: [দিল্লি, দিল্লিতে]
      Hyderabad: [হায়দরাবাদ, হায়দরাবাদে]
      Kochi: [কোচি]
      Madurai: [মাদুরাই]
      Mumbai: [মুম্বই, মুম্বাই, মুম্বাইতে]
      Pune: [পুনে, পুনেতে]
      Kolkata: [কলকাতা, কলকাতায়, হাওড়া]
      Siliguri: [শিলিগুড়ি, শিলিগুড়িতে]
      Durgapur: [দুর্গাপুর, দুর্গাপুরে]

prime:
  check: লাখ, শতাংশ।
