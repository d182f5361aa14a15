# Indian English. Words that are read are in lower case; a mapping to a list reads "meaning: [phrases]".
# indic.yaml explains the keys that English leaves empty or out.

sentences:
  stops: ".?!…।॥۔؟᱾᱿꯫"
  never_final: [mr, mrs, ms, dr, prof, smt, shri, sri, st, pvt, vs, e.g, i.e, approx, opp]
  # These go on only when a figure follows.
  before_figure: [rs, re, inr, no, nos, ph, tel, ext, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
  # These end a sentence only when a capital follows.
  maybe_final: [a.m, p.m, p.a, etc, ltd, co, rd, gm, gms, kg]
  capitalised_anywhere: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, ist]
  not_initials: [i]

numbers:
  small: {0: [zero], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight],
    9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen],
    16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty], 30: [thirty],
    40: [forty, fourty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety]}
  # The recogniser's spellings, which are numbers only in front of a scale.
  homophones: {1: [won, on], 2: [to, too], 3: [tree, free], 4: [for, fore], 8: [ate, eat]}
  zero_in_digits: [oh, o]
  repeats: {2: [double], 3: [triple]}
  point: [point]
  # A sign only as the first word. Anywhere else it subtracts: "three lakh minus fifty thousand".
  minus: [minus, negative]
  joiners: [and]
  articles: [a]
  # Numbers only in front of a scale or a unit.
  fractions: {0.5: [half, half a, half of a], 0.25: [quarter, quarter of a],
    0.75: [three quarters of a, three quarter, three fourths of a, three fourth]}
  added_fractions: {0.5: [and a half, and half, and 1/2, ½], 0.25: [and a quarter, and quarter, ¼],
    0.75: [and three quarters, and three quarter, and three fourths, ¾]}
  # At the end of the text, these show that more of the number is to come.
  unfinished: [point, and, and a]
  scales: {100: [hundred], 1000: [thousand], 100000: [lakh], 1000000: [million], 10000000: [crore],
    1000000000: [billion], 1000000000000: [trillion], 1000000000000000: [quadrillion]}
  # Plurals, shorthand and the recogniser's spellings, which mean nothing by themselves.
  scales_after_number:
    1000: [thousands, k]
    100000: [lakhs, l, lac, lacs, lack, lacks, lock, locks, luck, lucks, lax, lag, lags, lak, laks, lark, larks,
      laakh, laakhs, lakh's, larc, larcs, lake, lakes, loch, lach, lahk, mark, marks, log, logs, loc, lok, lug, lugs,
      large rupees, large groupies]
    10000000: [crores, cr, karod, karor, kror, crow, crows, core, cores]
  # Those of them that can be nothing else, even after a pause or a homophone.
  scale_plurals: [lakhs, lacs, crores]
  # The scale left unsaid in "two lakh fifty".
  implied_scales: {100000: 1000, 10000000: 100000}
  least_implied: 0
  no_bare_scale_after: [per, every, each, many, few, several, some]
  hundred_unsaid_before: [thousand, k, grams, gram, rupees]
  hesitations: [um, umm, uh, uhh, er, hmm, ah]
  units:
    rupees: [rupees, rupee, groupies, rs, inr, bucks, /-, /- rupees]
    percent: ["%", percent, per cent, percentage, percents, pc]
    grams: [grams, gram, grammes, gramme, g, gm, gms]
    kilograms: [kilograms, kilogram, kilos, kilo, kg, kgs]
    sovereigns: [sovereigns, sovereign, pavan, pavans, pavun, savaran]
    tolas: [tolas, tola, tole, thola, tholas]
    paise: [paise, paisa]
    carats: [carats, carat, karats, karat, carrot, carrots, kt, ct]
    months: [months, month, month's]
    years: [years, year, year's, yrs, yr]
  money_unit: rupees
  money_prefixes: [rs, rs., re., inr, rupees, ₹, $]
  # A number in front of one of these is not the tail of an amount, nor an hour.
  counted: [second, seconds, sec, minute, minutes, min, moment, hour, hours, day, days, week, weeks, time, times,
    loan, loans, bank, banks, branch, branches, place, places, bangle, bangles, chain, chains, ring, rings,
    people, interest, rate, per]
  # "one" beside these words is no figure.
  pronouns: [one]
  pronoun_after: [which, no, this, that, the, any, some, every, each, another, other, next, last, first, new, old,
    good, better, best, same, nearest, cheaper, my, your, have, want, need, got, had]
  pronoun_before: [second, sec, minute, min, moment, more, thing, question, doubt, of, day, time, last, small,
    who, that, is, loan, request, by, can, should]

speech:
  # Those left out are said as tens, then ones.
  below_hundred: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
    10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
    18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy,
    80: eighty, 90: ninety}
  # Largest first.
  scales: {10000000: crore, 100000: lakh, 1000: thousand, 100: hundred}
  wholes: {}
  linking: {}
  joins: {}
  halves: {}
  point: point
  joiner: and
  ordinal_suffixes: [st, nd, rd, th]
  ordinals: {one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth, twelve: twelfth,
    twenty: twentieth, thirty: thirtieth, forty: fortieth, fifty: fiftieth, sixty: sixtieth,
    seventy: seventieth, eighty: eightieth, ninety: ninetieth}
  ordinal: "{}th"
  money_prefixes: [rs., rs, re., inr, ₹]
  # Units have the singular first and the plural last.
  money: [rupee, rupees]
  small_money: [paisa, paise]
  money_and_change: "{} and {}"
  written_scales: {k: 1000, l: 100000, lakh: 100000, lakhs: 100000, lac: 100000, lacs: 100000, cr: 10000000,
    crore: 10000000, crores: 10000000, thousand: 1000}
  # Other scales that may follow a figure, and are said as written.
  scale_words: [million]
  units: {"%": [percent, percent], g: [gram, grams], gm: [gram, grams], gms: [gram, grams],
    kg: [kilogram, kilograms], km: [kilometre, kilometres], ct: [carat, carats], kt: [carat, carats],
    min: [minute, minutes], mins: [minute, minutes], hr: [hour, hours], hrs: [hour, hours],
    yr: [year, years], yrs: [year, years], /-: [rupee, rupees], rs: [rupee, rupees]}
  # eSpeak reads "ay" as "eye" and a lone "a" as the article.
  meridiems: {am: eigh em, a.m.: eigh em, a.m: eigh em, pm: pee em, p.m.: pee em, p.m: pee em}
  half_days: {}
  # By the whole time, by its minutes, for minutes below ten, and for the rest. {next} is the coming hour.
  clock: {":00": "{hour} o'clock", early: "{hour} oh {minutes}", other: "{hour} {minutes}"}
  range: to
  digit_by_digit_after: [pin, pin code, pincode, pin code is, helpline, helpline is, helpline on, dial, otp,
    ending, ending in, ending with, reference, reference is, number is, extension]
  abbreviations: {p.a.: per annum, p.a: per annum, mr.: Mister, mr: Mister, mrs.: Missus, mrs: Missus, ms.: Miz,
    dr.: Doctor, smt.: Shrimati, pvt.: Private, pvt: Private, ltd.: Limited, ltd: Limited, rd.: Road,
    opp.: opposite, e.g.: for example, i.e.: that is, etc.: et cetera, approx.: approximately, vs.: versus,
    vs: versus, rs.: rupees, ₹: rupees, "&": and, "%": percent, 24x7: twenty four by seven,
    24/7: twenty four by seven, /month: a month, /year: a year, /gram: a gram, /g: a gram, t&c: terms and conditions,
    18k gold: eighteen carat gold, 22k gold: twenty two carat gold, 24k gold: twenty four carat gold}
  before_figure: {no.: number, ph.: phone, ext.: extension}
  # For words that the phonemiser gets wrong.
  respellings: {lakh: laakh, lakhs: laakhs, paise: pie-say, emi: ee-em-eye, emis: ee-em-eyes, kyc: kay-why-see,
    aadhaar: aadaar}

writing:
  rupees: "Rs. {}"
  near_days: {0: today, 1: tomorrow}
  weekday: "on {weekday}"
  date: "on {weekday} {day} {month}"
  full_date: "{day} {month} {year}"
  date_with_year: "on {weekday} {day} {month} {year}"
  day_and_time: "{day} at {time}"
  # By the hour from which each is used.
  times: {0: "{} am", 12: "{} pm"}
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  ordinal: "{}th"
  ordinals: {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st}

dates:
  relative_days: {0: [today, today's, later today], 1: [tomorrow, tomorrow's, tommorow, tomorow, to morrow, tmrw],
    2: [day after tomorrow, day after]}
  weekdays: {0: [monday, mondays], 1: [tuesday, tuesdays], 2: [wednesday, wednesdays], 3: [thursday, thursdays],
    4: [friday, fridays], 5: [saturday, saturdays], 6: [sunday, sundays]}
  # Calendar weeks from this one, which began on Monday.
  weeks: {0: [this week], 1: [next week, coming week], 2: [week after next, next to next week]}
  weekday_prefixes: {-1: [last], 0: [this], 1: [next], 2: [next to next]}
  weekend: [weekend, weekends, week end]
  months: {1: [january, jan], 2: [february, feb], 3: [march], 4: [april, apr], 5: [may], 6: [june], 7: [july],
    8: [august, aug], 9: [september, sept, sep], 10: [october, oct], 11: [november, nov], 12: [december, dec]}
  # Also ordinary words, so they need an ordinal or a cue beside them.
  doubtful_months: [may]
  relative_months: {0: [this month], 1: [next month]}
  ordinals: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth],
    9: [ninth], 10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth], 15: [fifteenth],
    16: [sixteenth], 17: [seventeenth], 18: [eighteenth], 19: [nineteenth], 20: [twentieth], 30: [thirtieth]}
  ordinal_suffixes: [st, nd, rd, th]
  date_cues: [on, on the, by the, after the]
  date_links: [of, the]
  not_date_before: [floor, time, one, option, slot, loan, call, cross, main, street, block, phase, thought, thoughts,
    month, year, week, day, half, visit, place]
  delay_before: [in, after, within, in about, in another, after about, in around]
  delay_after: [later, from now, from today]
  delay_counts: {0.5: [half an, half a, half], 1: [a, an], 2: [a couple of, couple of], 3: [a few, few]}
  delay_minutes: {1: [minute, minutes, min, mins], 60: [hour, hours, hr, hrs], 1440: [day, days],
    10080: [week, weeks], 20160: [fortnight], 43200: [month, months]}
  past: [ago, back]
  day_parts: {"10:00": [morning, mornings, first half, forenoon], "11:00": [before lunch, late morning, before noon],
    "13:00": [lunch time, lunchtime], "14:00": [after lunch, post lunch],
    "15:00": [afternoon, afternoons, after noon, second half],
    "17:00": [evening, evenings], "18:00": [after work, after office], "19:00": [night, tonight, late evening]}
  exact_times: {"12:00": [noon, midday, 12 noon, twelve noon]}
  clock_cues: [at, around, by, after, before, at about, at around, make it, until, till, between]
  clock_suffixes: [o'clock, oclock, o clock, ish]
  # Hours to add.
  meridiems: {0: [am, a.m, a.m., a m], 12: [pm, p.m, p.m., p m]}
  clock_offsets: {30: [half past], 15: [quarter past], -15: [quarter to], 10: [ten past], 20: [twenty past],
    5: [five past]}
  # A bare hour below this one is after noon: nobody books a visit for six in the morning.
  first_morning_hour: 8
  # May stand between a day and its time.
  fillers: [on, at, in, the, this, around, by, about]
  alternatives: [or, nor, and]
  corrections: [no, sorry, i mean, actually, rather]
  # These refuse only as the last word: "tomorrow, no", unlike "tomorrow, no, Friday".
  closing_refusals: [no]
  # In "two or three lakh" the first number is an amount too.
  range_links: [or, to, and, "-"]
  signals:
    # Refuses what follows in its clause, or else what went before.
    negation: [not, don't, dont, never, except, other than, instead of, rather than, neither, don't call, dont call,
      not call, not to call, never call, don't try, don't ring]
    # The same, and reaches back to a clause that is only a day or a time: "Tomorrow? I can't."
    inability: [can't, cant, cannot, can not, won't, unable, not able, can't call, cannot call, i can not,
      i will not, we can not, we will not]
    # Refuses what went before in its clause, or else what follows.
    verdict: [not possible, impossible, is not, isn't, won't work, will not work, doesn't work, does not work,
      doesn't suit, does not suit, won't be possible, not be possible, not good, no good, not okay, not ok,
      not convenient, not free, not available, busy, difficult, out of town, out of station, travelling, traveling,
      no time]
    # Takes a refusal on itself: "not now, at six".
    present: [now, at the moment, at present, currently]
    boundary: [but, so, try, call, ring, maybe, because, then, only, please, let's, how about, what about, make it,
      i will, i'll, i can, we will, we'll, we can, you can]
    # Looks like a time or a refusal, and is neither.
    neutral: [good morning, good afternoon, good evening, good night, last night, yesterday morning,
      yesterday evening, why not, not a problem, is not a problem, isn't a problem, not an issue, is not an issue,
      don't mind, not sure, not before, not until, not till, not after, not later than, not busy, if not, can't wait,
      don't forget, don't worry, why don't, day after day, can't i, can't we, can't you, can i not]

sound:
  # Regular expressions and their replacements, applied in order to the letters of a name run together.
  spellings: [[ph, f], [ck, k], ["c(?=[eiy])", s], ["[cs]h", s], ["[cq]", k], [x, ks], [z, s], [w, v],
    ["(?<=[bdgjkt])h", ""], ["oo|ou", u], ["ee|ea|y", i], ["(?<=..[^aeiou])e$", ""], ['(.)\1+', '\1']]
  vowels: aeiou
  # Consonants that a telephone line blurs.
  confusable: [tds, pb, kg, vf]
  # Everyday words of a call. A phrase made only of these matches nothing but itself.
  ordinary: [a, an, the, i, me, my, we, you, it, is, am, are, was, to, at, in, on, of, for, from, with, and, or, but,
    not, no, yes, that, this, what, can, may, might, must, most, much, more, many, money, month, months, minute,
    moment, meet, met, mute, mouth, method, matter, mother, made, need, note, amount, manner, morning, maximum,
    minimum, manager, man, poor, bank, loan, gold, rate, finance, company, access, excess, taxes, camera, corner,
    general, if, full, feel, fill, so, see, some, state, start, stay, said, union, onion, out, about, mutual,
    missed, noted, notes, notice, needed, needs, meeting, message, modest, budget, matters, methods, moved, muted]
