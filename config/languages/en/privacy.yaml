# The words by which identifiers, names and addresses are found. Number words come from the language's table.
# This file and Hindi's are used on every call, as callers mix the two. Model-written.

# What a number nearby is. After a `quantity` word it is more likely an amount.
cues:
  aadhaar: [aadhaar, aadhar, adhaar, adhar, aadhaar card, aadhar card, adhar card, adhaar card, aadhaar's, uid, uidai,
    other card, a dar, r dar, ardar, myardar, adar, aadar, virtual id]
  pan: [pan, pan card, pancard, pan's, permanent account number, pen card, my pen]
  voter_id: [voter, voter's, voters, voter id, voter card, voter id card, election card, epic]
  licence: [licence, license, driving licence, driving license, driving licenses, dl number, dl no, dl is]
  passport: [passport, passport's, pass port]
  ifsc: [ifsc, ifsc code, ifs code, i f s c, i.f.s.c, i f s c code, ifcs, branch code]
  otp: [otp, otp's, o t p, o.t.p, tp, otb, odp, one time password, one time code, one time pin, code, code's, passcode, pass code,
    password, pin, pin's, mpin, m pin, atm pin, upi pin, card pin, verification, verification number, secret number]
  cvv: [cvv, c v v, c.v.v, cvc, security code, on the back, at the back, back of the card, back of my card]
  account: [account, account's, a/c, acct, acc, savings, customer id, loan number, loan id, policy number, folio, demat]
  card: [card, card's, visa, mastercard, master card, rupay, amex]
  phone: [my number, new number, his number, her number, phone, mobile, cell, landline, telephone, whatsapp, contact, call me, ring me, reach me, text me]
  upi: [upi, u p i, u.p.i, vpa, gpay, google pay, phonepe, phone pe, bhim]
  email: [email, e mail, email's, mail, mail id, email address, mail address, e mail address]
  address: [pin code, pincode, postal code, post code, postcode, zip, zip code]
  number: [ending, ending in, ending with, ends in, ends with, last four, last 4, last digits, starts with, starting with]
  quantity: [amount, balance, owe, owes, owed, pays, earns, needs, need, owing, outstanding, principal, borrow, borrowed, loan, emi, instalment, installment,
    salary, income, earn, limit, paid, pay, paying, payment, charged, charge, fee, fees, cost, costs, price, worth, value,
    valued, interest, total, due, pending, remaining, left, deposit, deposited, withdraw, withdrew, transfer,
    transferred, spent, debited, credited, premium, saving, about, around, roughly, nearly, approximately, plus, minus,
    times, divided, multiplied, root, dollars]

digits: {0: [nought, naught, oh, o], 9: [niner]}
# The recogniser's spellings, which are digits only among others.
doubtful_digits: {1: [won], 2: [to, too], 3: [tree, free], 4: [for, fore], 6: [sex], 8: [ate]}
repeats: {3: [treble, tripple], 4: [quadruple]}
letters: {a: [ay, aye, alpha, alfa], b: [bee, be, bravo], c: [see, sea, cee, charlie], d: [dee, delta], e: [ee, echo],
  f: [ef, eff, foxtrot], g: [gee, jee, golf], h: [aitch, haitch, hech, hotel], i: [eye, india], j: [jay, juliet, juliett],
  k: [kay, kilo], l: [el, ell, lima], m: [em, mike], n: [en, november], o: [oscar], p: [pee, pea, papa],
  q: [cue, queue, kyu, quebec], r: [ar, are, aar, romeo], s: [es, ess, sierra], t: [tee, tea, tango], u: [you, yu, uniform],
  v: [vee, victor], w: [double u, double you, whiskey, whisky], x: [ex, x ray, xray], y: [why, wye, yankee], z: [zed, said, zee, zulu]}
# "B for Bombay"
as_in: [for, as in, like, as for]
# May stand inside a dictated number.
pauses: [um, umm, uh, uhh, er, hmm, ah, and, then, and then, after that, followed by, dash, hyphen, slash, space, comma,
  capital, small, sorry, wait, okay, ok, next]

at: [at]
at_sign: ["@", at the rate, at the rate of, at rate, at sign, at the sign, at symbol, at direct, at the red, at the right]
dot: [dot, period, full stop]
connectors: [underscore, under score, dash, hyphen]
endings: [com, in, co, org, net, edu, gov, ac, io, info, biz, me, uk, us, nic, calm]
mail_hosts: [gmail, gemail, jimail, googlemail, yahoo, ymail, hotmail, outlook, rediff, rediffmail, icloud, protonmail,
  zoho, zohomail, aol]
upi_handles: [okaxis, okayaxis, okaccess, okhdfcbank, okayhdfcbank, okhdfc, okicici, okayicici, oksbi, okaysbi, ybl, ibl, axl,
  apl, yapl, upi, paytm, ptyes, ptsbi, pthdfc, ptaxis, waicici, waaxis, wasbi, ikwik, freecharge, jupiteraxis, fbl, barodampay]
# UPI handles that are also what a bank is called.
bank_handles: [sbi, icici, hdfc, hdfcbank, axis, axisbank, kotak, pnb, boi, cnrb, idfcbank, indus, federal, yesbank, airtel]

# The next word is a name, or with `maybe_name_before`, is one if the model takes it for any kind of name.
name_before: [name is, name's, named, myself, surname is, call me, mr, mrs, ms, miss, mister, smt, shri, sri, shrimati, dr,
  son of, daughter of, wife of, s/o, d/o, w/o]
maybe_name_before: [this is, i am, i'm, it's, it is, speak to, talk to, ask for, tell, name, name of, husband, wife, son,
  daughter, father, mother, brother, sister, uncle, aunt, friend, nominee, nominee is, husband is, wife is]
name_after: [speaking, here, this side, ji, sir, madam]
address_before: [address is, address, live at, live in, live on, live near, living at, living in, lives at, lives in,
  stay at, stay in, stay near, staying at, staying in, stays at, reside at, residing at, house is, home is, shop is]
address_words: [road, rd, street, st, lane, avenue, nagar, colony, layout, sector, block, phase, stage, cross, main, marg,
  gali, chowk, bazaar, vihar, enclave, puram, society, apartment, apartments, apt, flat, house, door, plot, floor, tower,
  towers, building, residency, complex, heights, garden, gardens, extension, village, post, taluk, tehsil, district, ward,
  mohalla, chawl, east, west, north, south]
address_links: [number, no, near, opposite, opp, behind, beside, next to, off, in, on, at, of, the, by, first, second, third,
  fourth, fifth, sixth, seventh, eighth, ninth, tenth, th, nd]
stand_in_names: [Asha Rao, Ravi Menon, Meera Shah, Imran Das, Leela Nair, Arjun Bose, Sara Gill, Kiran Joshi]
stand_in_address: "{} Sample Street"

# Never part of a name or of an email address.
links: >
  a an the i me my mine we us our you your he him his she her it its they them their is am are was were be been it's that's
  i'm he's she's this that these those to at in on of for from with by as and or but so if not no yes yeah ok okay please id
  um uh hello hi sir madam do does did can could will would should have has had use try send write note down same also just
  like what which number here there

# Words that are no names. Where no model can read a text, only these and the pack's own words are left in it.
ordinary: >
  able above accept accepted across actually add after afternoon again against age agent ago agree ahead all allow allowed
  almost alone along already alright always among another answer any anybody anyone anything anyway anywhere app apply
  application appointment approval april aren't area arrive ask asked asking assistant atm auction august automated available
  away back bad bangle bangles bank banks because become before begin behind believe below best better between big bill
  bit book booked booking both bought box branch branches bring brother business busy buy bye call called caller calling
  calls came can't cancel cannot car carat care case cash certain chain chance change changed cheap cheaper check cheque
  child children choose cibil city clear close closed closing coin coins come comes coming company compare complaint complete
  confirm correct couldn't country course credit current currently customer cut daily data date daughter day days deal debit
  december decide delay delete deleted detail details didn't difference different difficult digit digits document documents
  doesn't doing don't done doubt drive driving during each earlier early easy either eligible else end enough enquiry even
  evening ever every everyone everything exactly example excuse expensive explain extra fact family far fast father february
  feel few fill final finance find fine finish first fixed follow foreclosure forget forgot form found free friday friend
  full further gave get gets getting give given gives giving go goes going gold gone good goodbye got gram grams great gst guess
  half happen happened happens happy hard hasn't haven't having hear heard hearing held help hey high higher hindi english hold
  holiday home hour hours house how however human hurry husband i'd i'll i've idea important incorrect information inside instead
  insurance insured interested into isn't issue item items january jewellery jewelry jewels job july june keep kept kind kindly
  knew know kyc lakh lakhs crore language large last late later least leave lend lender less let let's letter life line link linked
  list listen little live lives living loans local locker long longer look looking lose lost lot low lower lunch made make
  making man manager many march market married matter maximum may maybe mean means meet meeting message might mind minimum
  minute minutes missed missing misspelled mistake moment monday money month monthly months more morning most mother move moved
  much must name names nbfc near nearby nearest necklace need needed needs neither never new next nice night nobody none noon nor
  normal nothing notice november now o'clock october off offer offered offers office often old once online only open opened option
  options order ornaments other others out outside over own paper papers parents part past penalty people per percent perhaps
  period person photo place plan pledge pledged pm point policy possible prefer present private probably problem process
  processing proof provide purity put question questions quick quickly quite rate rates rather rbi read ready real really
  reason receipt receive received record recorded recording reduce refund registered release remember remind remove renew
  renewal rent repay repayment repeat reply request required rest return right ring rings robot rule rules run rupee rupees safe
  said saturday save saw say saying says scheme school score second see seems seen sell sending sent september service set
  several shall share shift shop short shouldn't show side sign silver simple since sister slow slowly small sms sold some
  somebody someone something sometimes son soon sorry sound sounds speak speaking special spell spelled spelling spelt
  staff start started statement stay still stop store suit suits sunday support suppose sure switch system take taken takes
  taking talk talking tax team tell telling tenure term terms than thank thanks then there's they're thing things think
  thinking third though thought through thursday till time today together told tomorrow tonight too took top town
  travelling trouble true trust trying tuesday turn type under understand understood unless until up update upon urgent used
  using usually very via visit voice wait waiting want wanted wants wasn't way we'll we're website wednesday week weekend
  weeks weigh weighs weight welcome well went what's whatever when where whether while who who's whole whom whose why wife wish
  within without woman won't word work working works worried worry wouldn't wrong year yearly years yesterday yet you'll you're
  yours yourself tea sea eye hotel india golf uniform kilo papa jan feb mar apr jun jul aug sep sept oct nov dec
  diwali deepavali pongal onam holi eid dussehra navratri dhanteras mangalsutra thali jhumka jhumkas kada kundan polki payal
  anklet anklets mehendi kirana hallmark hallmarked chit nidhi neft rtgs imps cheque alexa siri chatgpt namaste nd th
