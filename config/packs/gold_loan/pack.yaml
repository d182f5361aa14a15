name: gold_loan
language: en
region: IN
zone: Asia/Kolkata

# Any line may use these. Marigold Finance is fictional.
facts:
  business: Marigold Finance

slots:
  lender:
    kind: name
    ask: ask_lender
    menu: lenders
    prime: Muthoot, Manappuram, IIFL, lakhs.
    optional: true
    cues: [loan, gold, lender, local, private, small, nearby, another, other, finance, bank, limited, company]
    # Any name that ends in one of these is taken as said.
    endings: [bank, finance, fincorp, financiers, capital, jewellers, jewelers, society, nidhi]
    names:
      Muthoot Finance: [muthoot, muthoot finance, muthut, mossett, mutut, mathoot, moothoot]
      Muthoot Fincorp: [muthoot fincorp]
      Manappuram Finance: [manappuram, manappuram finance, manapuram]
      IIFL Finance: [iifl, i i f l, india infoline]
      Bajaj Finance: [bajaj, bajaj finserv]
      Shriram Finance: [shriram, sriram]
      Rupeek: [rupeek]
      Kosamattam Finance: [kosamattam]
      State Bank of India: [sbi, s b i, state bank, state bank of india]
      HDFC Bank: [hdfc, h d f c]
      ICICI Bank: [icici, i c i c i]
      Axis Bank: [axis, access bank]
      Canara Bank: [canara, canada bank]
      Federal Bank: [federal bank]
      Kotak Mahindra Bank: [kotak]
      Bank of Baroda: [baroda]
      Bank of India: [bank of india]
      Punjab National Bank: [pnb, punjab national]
      Union Bank of India: [union bank]
      Central Bank of India: [central bank]
      City Union Bank: [city union]
      Yes Bank: [yes bank]
    # Kinds of lender, for callers who give no name.
    kinds:
      a bank: [bank]
      a finance company: [finance company, nbfc, financier, finance]
      a jeweller: [jeweller, jeweler, jewellers, jewelers, jewellery shop, jewelry shop, goldsmith]
      a pawnbroker: [pawnbroker, pawn broker, pawn shop, pawnshop]
      a moneylender: [moneylender, money lender, private lender, local lender]
      a cooperative: [cooperative, co operative, society]
  amount:
    kind: money
    ask: ask_amount
    prime: How many lakh, how many thousand rupees?
    cues: [loan, amount, owe, outstanding, balance, borrowed, principal, gold, pending, left, due, remaining]
    least: 5000
    most: 20000000
    implausible: amount_implausible
    help: amount_help
  rate:
    kind: rate
    ask: ask_rate
    prime: Percent a year, per month.
    cues: [rate, interest, at]
    least: 5
    most: 60
    # Nobody lends at 3% a year, so a rate this low with no period is a monthly one.
    monthly_up_to: 3
    implausible: rate_implausible
    help: rate_help
  weight:
    kind: weight
    cues: [gold, pledged, weight, weighs]
    least: 1
    most: 5000

# Slots that are asked for, in this order, unless the caller has given them.
discovery: [lender, amount, rate]

# Words that prime the recogniser after these questions. On noise it may echo them, so none is an answer.
prime:
  check: Lakhs, percent.

pitch:
  # Each is read back before the caller confirms the figures.
  read_back: [read_amount, read_rate]
  tool: savings
  settings: {our_rate: 10.5, fee_percent: 0.5, least_fee: 500, round_to: 100}
  inputs: {amount: amount, rate: rate}
  results:
    saves: {say: [saving, indicative]}
    fees_outweigh: {say: [fees_outweigh], end: not_eligible}
    pays_less: {say: [pays_less], end: not_eligible}
  # Said when the caller cannot or will not give a figure.
  without_figures: [our_rate, indicative]

visits:
  place: Marigold Finance main branch
  days: [mon, tue, wed, thu, fri, sat]
  opens: "10:00"
  closes: "17:00"
  suggest: ["11:00", "15:00"]
  notice_minutes: 60
  horizon_days: 30

call_backs:
  days: [mon, tue, wed, thu, fri, sat, sun]
  opens: "10:00"
  closes: "18:30"
  suggest: ["11:00", "15:00"]
  notice_minutes: 5
  horizon_days: 60

# Keys 0 and 9 are taken, and so are 1 and 2 in the main menu.
menus:
  main:
    line: menu_main
    keys:
      3: {intent: question.fees}
      4: {intent: question.safety}
      5: {intent: question.documents}
      6: {intent: callback}
  lenders:
    line: menu_lenders
    keys:
      1: {answer: a bank}
      2: {answer: a finance company}
      3: {answer: another lender}
