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
    per: year
    prime: Percent a year, per month.
    cues: [rate, interest, at]
    least: 5
    most: 60
    # Nobody lends at under 5% a year, so a rate this low with no period is a monthly one.
    monthly_up_to: 4.9
    implausible: rate_implausible
    help: rate_help
  weight:
    kind: weight
    ask: ask_weight
    prime: Grams, sovereigns, tolas.
    cues: [gold, pledged, weight, weighs]
    least: 1
    most: 5000
  purity:
    kind: number
    counted_in: carats
    least: 9
    most: 24
  town:
    kind: name
    ask: ask_town
    digits: 6
    cues: [pin, pincode, code]
    names:
      Bengaluru: [bangalore]
      Chennai: [madras]
      Coimbatore: [kovai]
      Delhi: [new delhi, noida, gurgaon, gurugram]
      Hyderabad: [secunderabad]
      Kochi: [cochin, ernakulam]
      Madurai: []
      Mumbai: [bombay, thane, navi mumbai]
      Pune: [poona]
      # Towns with no branch, so that they are known as towns.
      Ahmedabad: []
      Bhopal: []
      Jaipur: []
      Kolkata: [calcutta]
      Lucknow: []
      Nagpur: []
      Patna: []
      Salem: []
      Thiruvananthapuram: [trivandrum]
      Tiruchirappalli: [trichy]
      Vijayawada: []
      Visakhapatnam: [vizag]

# Terms whose spelling is mended by sound.
vocabulary: [gold loan, processing fee, foreclosure, jewellery, ornaments, documents, interest rate, prepayment,
  balance transfer, appointment, aadhaar, valuation, auction, marigold, instalments, tenure, eligibility]

# Words that prime the recogniser after these questions. On noise it may echo them, so none is an answer.
prime:
  check: Lakhs, percent.

stages:
  discovery:
    slots: [lender, amount, rate]
    read_back: [read_amount, read_rate]
  needs: {ask: ask_need}
  pitch: {tool: savings, without_figures: [our_rate, indicative]}
  comparison: {tool: compare}

# A tool takes its prices from rates.yaml, by name.
tools:
  savings:
    settings: {round_to: 100}
    inputs: {amount: amount, rate: rate}
    results:
      saves: {say: [saving, indicative]}
      fees_outweigh: {say: [fees_outweigh], end: not_eligible}
      pays_less: {say: [pays_less], end: not_eligible}
      refused: {say: [rates_stale]}
  compare:
    inputs: {amount: amount, rate: rate}
    results:
      ours_is_lower: {say: [comparison]}
      theirs_is_no_higher: {say: [pays_less]}
      refused: {say: [rates_stale]}
  rival:
    run: compare
    inputs: {rate: rate}
    results:
      ours_is_lower: {say: [rival_dearer]}
      theirs_is_no_higher: {say: [rival_cheaper]}
      refused: {say: [on_better_offer]}
  gold_value:
    settings: {round_to: 1000}
    inputs: {weight: weight, purity: purity}
    results:
      valued: {say: [worth]}
      refused: {say: [price_stale]}
  eligibility:
    # The Reserve Bank's caps, from secondary sources. Confirm them with counsel.
    settings:
      tiers: [{percent: 85, loans_up_to: 250000}, {percent: 80, loans_up_to: 500000}, {percent: 75}]
      most_grams: 1000
      round_to: 1000
    inputs: {weight: weight, purity: purity, amount: amount}
    results:
      eligible: {say: [most_loan]}
      below_loan: {say: [most_loan_short]}
      too_heavy: {say: [too_heavy]}
      refused: {say: [price_stale]}
  find_branch:
    settings:
      branches:
        Bengaluru branch: {address: on Jayanagar Main Road, towns: [Bengaluru], pin_prefixes: ["560", "562"]}
        Chennai branch: {address: on Usman Road, towns: [Chennai], pin_prefixes: ["600", "603"]}
        Coimbatore branch: {address: on Cross Cut Road, towns: [Coimbatore], pin_prefixes: ["641"]}
        Delhi branch: {address: in Karol Bagh, towns: [Delhi], pin_prefixes: ["110", "122", "201"]}
        Hyderabad branch: {address: in Ameerpet, towns: [Hyderabad], pin_prefixes: ["500", "501"]}
        Kochi branch: {address: on Broadway, towns: [Kochi], pin_prefixes: ["682", "683"]}
        Madurai branch: {address: on Town Hall Road, towns: [Madurai], pin_prefixes: ["625"]}
        Mumbai branch: {address: in Dadar, towns: [Mumbai], pin_prefixes: ["400", "401"]}
        Pune branch: {address: on Laxmi Road, towns: [Pune], pin_prefixes: ["411", "412"]}
    inputs: {town_or_pin: town}
    results:
      found: {say: [branch_found]}
      none_near: {say: [branch_none]}

# A segment chooses among a line's `for` wordings. The first that fits is taken.
segments:
  safety_minded:
    lead: {segment: [safety_minded]}
    intents: [need.safety, question.safety, objection.safety]
  woman_entrepreneur:
    lead: {segment: [woman_entrepreneur]}
    intents: [need.woman_business]
  high_value_business:
    lead: {segment: [high_value_business], occupation: [business, trader]}
    intents: [need.business, need.speed]
    at_least: {amount: 1000000}
  young_digital:
    lead: {segment: [young_digital], source: [app, web]}
    intents: [need.digital]

visits:
  place: main branch
  place_tool: find_branch
  days: [mon, tue, wed, thu, fri, sat]
  opens: "10:00"
  closes: "17:00"
  suggest: ["11:00", "15:00"]
  slot_minutes: 30
  seats: 2
  notice_minutes: 60
  horizon_days: 30

call_backs:
  days: [mon, tue, wed, thu, fri, sat, sun]
  opens: "10:00"
  closes: "18:30"
  suggest: ["11:00", "15:00"]
  notice_minutes: 5
  horizon_days: 60

knowledge:
  # The word that the documents use, and others that callers use for it or the recogniser hears in its place.
  synonyms:
    gold: [jewellery, jewelry, jewels, jewel, ornaments, ornament, goal, goals, cold, gould, gol]
    loan: [lone]
    vault: [volt, wault]
    lender: [muthoot, manappuram, iifl, financier]
    credit: [cibil, civil]
    transfer: [shift, shifting, shifted, switch, switching, move, moving, moved]
    fee: [charges, charge, charged, fees, cost, costs]
    instalment: [emi, emis, installment, installments]
    carat: [karat, karats, carrot]
    branch: [office]
    receipt: [slip]
    home: [house]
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
