# The words of lead files, in English and Hindi. Case, spaces and punctuation do not matter.

# Each field's usual headings, the surest first.
headings:
  phone: [mobile, mob, mobile phone, mobile contact, cell, cell phone, cellular, phone, ph, msisdn, contact no,
    contact number, contact num, contact mobile, contact phone, phone mobile, mobile telephone, telephone, tel, mbl, mo,
    m no, mno, rmn, e164, contact, contact details, calling number, whatsapp, number, मोबाइल, मोबाईल, मो, फोन, फ़ोन,
    दूरभाष, संपर्क, सम्पर्क, नंबर]
  name: [full name, name, nm, contact name, contact person, name of customer, name of the customer, name of borrower,
    name of the borrower, name of applicant, account holder, account name, a/c name, policy holder, customer, client,
    borrower, applicant, party, insured, member, naam, नाम, पूरा नाम, ग्राहक]
  first_name: [first name, given name, f name, forename, first, पहला नाम, प्रथम नाम]
  last_name: [last name, surname, family name, l name, last, उपनाम, सरनेम]
  crm_id: [crm id, crm ref, crm no, lead id, lead no, lead number, lead ref, lead code, record id, prospect id, contact id,
    customer id, cust id, client id, customer no, cust no, customer number, customer code, cust code, cif, cif id, ucic, id,
    unique id, external id, uid, ref, ref id, reference, reference id, application id, application no, enquiry id, loan id,
    loan no, loan number, loan account, loan a/c, lan, account id, account no, account number, a/c no, policy no,
    policy number, ग्राहक आईडी, ग्राहक संख्या, आईडी, खाता संख्या]
  amount: [o/s amt, o/s amount, o/s, o/s bal, o/s balance, outstanding, outstanding amount, outstanding amt,
    outstanding balance, outstanding principal, principal outstanding, amount outstanding, loan outstanding, loan o/s,
    total outstanding, pos, balance, loan balance, loan amount, loan amt, amount, amt, principal, loan, loan value,
    बकाया, बकाया राशि, ऋण राशि, लोन राशि, राशि, रकम]
  rate: [roi, rate of interest, interest rate, int rate, rate, apr, interest, int, ब्याज दर, ब्याज, दर]
  consent: [consent, call consent, calling consent, voice consent, phone consent, marketing consent, explicit consent,
    consent to call, consent to contact, consent for call, consent for calls, consent for calling, consent call,
    consent calls, consent voice, consent marketing, consent for marketing, telemarketing consent, consent given, consent received, consent obtained,
    consent taken, consented, opt in, opted in, call opt in, marketing opt in, permission, permission to call,
    tcpa consent, सहमति, अनुमति]
  consent_on: [consent date, consent dt, consent on, consent at, consented on, consented at, consent given on,
    consent timestamp, consent time, date of consent, opt in date, opt in dt, opted in on, opted in at, सहमति तिथि,
    सहमति दिनांक, सहमति तारीख, सहमति की तारीख, सहमति की तिथि]
  consent_until: [consent expiry, consent expiry date, consent expires, consent expires on, consent expiration,
    consent expiration date, consent end date, consent until, consent till, consent validity, consent valid until,
    consent valid till, consent valid upto, consent valid to, opt in expiry, opt in expiry date, सहमति समाप्ति तिथि]
  other_consent: []  # any other heading with one of the consent_words
  dnd: [dnd, ndnc, ncpr, nccp, do not disturb, dnd registered, ndnc registered, ncpr registered, dnd listed, on dnd,
    in dnd, dnd list, on dnd list, dnd active, dnd ncpr, dnd ndnc, ncpr dnd, ndnc dnd, trai dnd, dnd dnc, national dnc,
    do not call registry, dnd registry, dnc registry, डीएनडी, परेशान न करें]
  do_not_call: [do not call, don't call, dnc, do not contact, do not phone, dnc list, on dnc, no call, no calls,
    कॉल न करें]
  callable: [callable, contactable, ok to call, okay to call, can call, may call, safe to call, call allowed,
    calls allowed, allow calls, non dnd, not dnd, no dnd, not on dnd, dnd clear, dnd cleared, dnd free, कॉल करें]
  opt_out: [opt out, opted out, call opt out, unsubscribed, unsubscribe, blacklist, blacklisted, blocked, suppressed,
    consent withdrawn, consent revoked, no consent, deceased, सहमति वापस]
  scrubbed: [scrubbed, dnd scrubbed, ndnc scrubbed, ncpr scrubbed, dnd checked, dnd verified]
  scrub_result: [scrub, scrub result, dnd scrub, dnd check, dnd result, dnd scrub result, ncpr scrub]
  scrubbed_on: [scrub date, scrub dt, scrubbed on, scrubbed at, scrubbed date, scrubbing date, last scrubbed, last scrub,
    last scrub date, date of scrub, dnd scrub date, dnd scrubbed on, dnd scrubbed at, dnd check date, dnd checked on,
    dnd checked at, dnd checked date, dnd verified on, dnd date, dnd as of, dnc scrub date, dnc checked on, dnc check date,
    ncpr scrub date, ncpr date, ndnc scrub date, ndnc date, डीएनडी तिथि, डीएनडी जांच तिथि, स्क्रब तिथि]
  remarks: [remarks, remark, comments, comment, notes, note, status, disposition, last disposition, call status,
    टिप्पणी, स्थिति]
  # A plain "Zone" is a sales territory.
  zone: [time zone, tz, समय क्षेत्र]
  quiet_hours: [quiet hours, quiet time, quiet period, do not call between, do not call hours, do not call time,
    do not disturb hours, dnd hours, dnd time, dnd timing, no call hours, no call time, शांत समय]
  lender: [lender, lender name, bank, bank name, financier, financer, nbfc, loan from, बैंक, ऋणदाता]
  segment: [segment, persona, category, वर्ग, श्रेणी]
  source: [source, channel, utm source, स्रोत]
  occupation: [occupation, profession, employment, employment type, job, व्यवसाय, पेशा]
  language: [language, lang, भाषा]
  town: [town, city, city name, location, place, district, village, शहर, नगर, गाँव, ज़िला, जिला]

# Words that may stand before or after a heading without changing it. Units may stand on either side.
before: [customer, customers, cust, client, lead, borrower, applicant, party, member, prospect, user, insured, s, primary,
  main, registered, regd, reg, personal, current, curr, existing, present, preferred, pref, is, has, ग्राहक, का, की, वर्तमान]
after: [no, nos, num, nbr, number, numbers, "1", "0", "10", "91", digit, digits, status, flag, flg, ind, indicator, y, n,
  "yes", "true", "false", dd, mm, mmm, yy, yyyy, c, नंबर, नम्बर, नं, संख्या, स्थिति]
unit_links: [in, per, a, p, "%", percent, pct, में, प्रति, प्रतिशत]

# An unknown heading with one of these holds a phone, unless it is someone else's.
phone_words: [mobile, mob, phone, cell, मोबाइल, फोन]
other_people: [agent, rm, dsa, branch, manager, executive, officer, staff, employee, caller, telecaller, owner, sales,
  guarantor, nominee, ref, reference, referrer, referral, spouse, father, mother, husband, wife, relative, emergency, co,
  dealer, एजेंट]
# A person's further numbers are never rung, and are blocked with the first.
further_phones: [alt, alternate, alternative, secondary, second, other, "2", "3", old, office, work, landline, वैकल्पिक]
# An unknown heading with one of these may bar a call, unless it is about something else.
barring_words: [dnd, dnc, ndnc, ncpr, do not, don't, opt out, optout, opted out, unsubscribe, unsubscribed, blacklist,
  blacklisted, withdrawn, withdrawal, revoked, callable, डीएनडी]
consent_words: [consent, consented, opt in, optin, opted in, permission, सहमति]
other_channels: [email, emails, mail, sms, text, whatsapp, fax, post, postal, track, amount, amt, bureau, credit,
  cibil, kyc]
call_words: [call, calls, voice, phone]
identity_words: [aadhaar, aadhar, adhar, adhaar, uidai, aadhaarno, aadharno, aadhaarnumber, aadharnumber, aadhaarcard,
  aadharcard, pan, panno, pancard, pannumber, permanent account, id proof, kyc id, kyc no, kyc number, आधार, पैन]

blanks: [na, n/a, "#n/a", nil, "null", none, nan, nat, not available, blank]
"yes": [y, "yes", "1", "true", t, haan, han, ha, हाँ, हां, हा, जी हाँ, ✓, ✔, ✅, ☑]
"no": [n, "no", "0", "false", f, nahi, nahin, नहीं, नही, ना, ✗, ✘, ❌]
consents: [given, granted, agreed, agree, i agree, accepted, received, obtained, taken, consented, consent given, opt in,
  opted in, ok, सहमत]
refusals: [not given, refused, declined, denied, withdrawn, revoked, expired, no consent, असहमत]
# These say the same under any heading about calling.
bars: [dnd, dnc, ndnc, ncpr, do not call, don't call, do not disturb, do not contact, opt out, opted out, unsubscribed,
  blacklisted, not callable, fully blocked, dnd registered, dnd active, on dnd, डीएनडी, कॉल न करें]
# A remark with one of the bars, or one of these, anywhere in it keeps the lead from being rung.
barring_remarks: [dont call, do not phone, do not ring, don't ring, dont ring, don't contact, dont contact, don't disturb,
  dont disturb, not to call, not to be called, not to contact, not to be contacted, not to disturb, never call,
  should not call, should not be called, no calls, no more calls, no further calls, not want calls, not want any calls,
  don't want calls, doesn't want calls, stop call, stop calls, stop calling, stop the calls, optout, opts out, opting out,
  unsubscribe, blacklist, black listed, remove number, remove my number, remove his number, remove her number,
  remove the number, remove from list, remove from the list, delete number, consent withdrawn, consent revoked,
  consent denied, consent refused, consent not given, withdrew consent, withdrawn consent, revoked consent, no consent,
  harassment, wrong number, wrong no, wrong person, deceased, passed away, died, customer expired, call mat, phone mat,
  call na kare, call na karein, call nahi karna, galat number, कॉल मत, फोन मत, फ़ोन मत, कॉल ना करें, कॉल नहीं करना,
  गलत नंबर, मृत]
# Unless it is part of one of these, or of the clears.
harmless_remarks: [dnd no, dnd n, dnd clear, dnd cleared, dnd checked, dnd verified, dnd scrubbed, dnd free, dnd removed,
  dnd flyway, dnd flyover, dnd road, not a dnd, not opted out, not blacklisted, email opt out, sms opt out,
  whatsapp opt out]
listed: [registered, listed, blocked, partially blocked, partial]
clears: [non dnd, not dnd, no dnd, not on dnd, not in dnd, non dnc, not registered, unregistered, not listed, clear,
  cleared, clean, callable]

# A row with no phone that starts with one of these sums up the others.
totals: [total, totals, grand total, sub total, subtotal, sum, count, average, generated, exported, printed,
  end of report, कुल, योग]

money: [rs, re, inr, rupee, rupees, ₹, $, usd, रु, रू, रुपये, रुपए]
amount_fillers: [only, about, approx, around, लगभग]
scales:
  1000: [k, thousand, thousands, "000", 000s, हज़ार, हजार]
  100000: [l, lakh, lakhs, lac, lacs, lk, लाख]
  1000000: [m, mn, million, millions]
  10000000: [cr, crs, crore, crores, करोड़]
# In a title, these give a scale to the amounts: "in lakhs".
scale_links: [in]
# How often a rate is charged, as times a year.
periods:
  1: [pa, annum, annual, annually, year, yearly, yr, apr, वार्षिक, सालाना, वर्ष]
  12: [pm, m, month, monthly, mo, mth, मासिक, माह, महीना]

months:
  1: [january, jan, जनवरी]
  2: [february, feb, फरवरी, फ़रवरी]
  3: [march, mar, मार्च]
  4: [april, apr, अप्रैल]
  5: [may, मई]
  6: [june, jun, जून]
  7: [july, jul, जुलाई]
  8: [august, aug, अगस्त]
  9: [september, sep, sept, सितंबर, सितम्बर]
  10: [october, oct, अक्टूबर, अक्तूबर]
  11: [november, nov, नवंबर, नवम्बर]
  12: [december, dec, दिसंबर, दिसम्बर]
month_first_regions: [us]

# Hours to add to a time on a twelve-hour clock.
halves:
  0: [am, morning, midnight, सुबह]
  12: [pm, noon, afternoon, evening, night, दोपहर, शाम, रात]
twelve: [noon, midnight]
range_links: [to, till, until, and, से]
clock_fillers: [from, between, hrs, hours, h, बजे, तक]
onwards: [after]
up_to: [before]

# Besides the IANA names and their cities. A bare offset is here only if no zone with it has summer time.
zones:
  Asia/Kolkata: [ist, india, indian, india standard time, indian standard time, chennai kolkata mumbai new delhi, delhi,
    new delhi, mumbai, chennai, bangalore, bengaluru, भारत]
  America/New_York: [et, est, edt, eastern, eastern time, eastern standard time, eastern daylight time]
  America/Chicago: [ct, cst, cdt, central, central time, central standard time, central daylight time]
  America/Denver: [mt, mst, mdt, mountain, mountain time, mountain standard time, mountain daylight time]
  America/Los_Angeles: [pt, pst, pdt, pacific, pacific time, pacific standard time, pacific daylight time]
  America/Anchorage: [akst, akdt, alaska]
  Pacific/Honolulu: [hst, hawaii]
  Europe/London: [uk, bst]
  Asia/Dubai: [gst, uae, gulf standard time]
  Asia/Singapore: [sgt]
offsets: {"+5:30": Asia/Kolkata, "+5:45": Asia/Kathmandu, "+4:00": Asia/Dubai, "+8:00": Asia/Singapore}

titles: [mr, mrs, ms, miss, mx, dr, prof, smt, shrimati, srimati, shri, sri, shree, sh, kum, km, kumari, sushri, thiru,
  thirumathi, tmt, selvi, adv, er, ca, capt, col, maj, rev, m/s, messrs, श्री, श्रीमती, श्रीमान, सुश्री, कुमारी, कु, डॉ, डा]
honorifics: [ji, sir, madam, mam, garu, sahab, saheb, jr, sr, जी]
# What follows is someone else's name, or another name.
relations: [s/o, d/o, w/o, c/o, h/o, son of, daughter of, wife of, care of, alias, urf, "@", "-", पुत्र, पुत्री, पत्नी, उर्फ]
# A name with one of these words is no name to greet by.
junk_names: [test, testing, dummy, sample, demo, unknown, customer, cust, client, user, lead, name, noname, "no", not,
  abc, abcd, xyz, asdf, qwerty, xxx, xxxx, undefined, "null", nan, none, nil, tbd, late, total, duplicate, wrong, call,
  walkin, pvt, ltd, llp, अज्ञात, ग्राहक, टेस्ट, स्वर्गीय, स्व]
phone_labels: [tel, mob, mobile, ph, phone, cell, m, "no", मो]
placeholder_phones: ["1234567890", "0123456789", "9876543210", "9123456789", "9012345678", "9988776655"]
