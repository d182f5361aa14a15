# What every Indian language's table starts from. It is laid over en.yaml, which explains the common keys.
# Lists of words that are read add to English's, since callers mix languages. All other keys replace English's.
# In those lists "a|b c" means "a c" and "b c", and "a*" is that word with any ending.
# Words are compared folded, so one spelling covers nuktas, joiners and the candrabindu.
#
# Keys that English has no use for:
#   counting        rows of words from the number given. In "a/b", a is said and both are read. Numbers left
#                   out are said as tens, then ones.
#   hundreds        100 to 900 in the same way, where each is one word
#   also_reads      other tables whose words are understood too
#   drops           English words that mean something else here
#   numbers
#     mixed               words such as dedh, 1.5
#     fraction_prefixes   what each adds to the number after it: paune do is 1.75
#     least_implied       the smallest number that stands for thousands after "lakh"
#     scale_first         scales that come before their count
#     doubtful            also everyday words, so numbers only beside a scale, a unit or other numbers
#     seldom_last         the same, but only at the end of a clause
#     seldom_uncounted    units in front of which, as of a scale, a word is matched loosely by sound
#     native_scales       scales only after one of the language's own number words
#     idioms              nothing in these is a number, unless a scale or a unit follows
#     before_amount       vouch for a doubtful word that ends the clause or is followed by `after_amount`
#     after_amount        may follow the doubtful last word of an amount
#     endings             case endings that a number word may carry
#   speech
#     wholes        round numbers that are not said as a count and a scale
#     linking       how an ending changes when more of the number follows
#     joins         replacements made in a number's words, with its unit
#     halves        how 0.5, 1.5 and so on are said, by the whole part
#     half_days     hours to add for am and pm, which are said as `writing.times` has them
#     clock_words   written after a time, and already part of `clock`
#   dates
#     day_words       mark a day of the month
#     postpositions   may stand between a day or a part of it and the hour
#     signals         denial refuses only what went before it in its clause. hindrance may also refuse a day
#                     that ends the clause. past shows that the day before it has gone by.

drops: [to, too, busy]

numbers:
  least_implied: 10
  seldom_uncounted: [percent, grams, tolas]

speech:
  point: point
  ordinals: {}
  ordinal: "{}"
  money_and_change: "{} {}"
  meridiems: {}
  half_days: {am: 0, a.m.: 0, a.m: 0, pm: 12, p.m.: 12, p.m: 12}
  clock: {":00": "{hour}", other: "{hour} {minutes}"}
  abbreviations: {}
  before_figure: {}
  respellings: {}

writing:
  rupees: "₹{}"
  ordinal: "{}"
  ordinals: {}

dates:
  range_links: [to]
  signals: {hindrance: [busy]}

sound:
  # Every script is romanised first. A key keeps no aspiration, vowel length, doubling or inner "a", since
  # those are what people and recognisers spell differently. "C" holds the place of "ch".
  spellings: [[finance, fainens], [bank, baink], ["c?ch+", C], [ph, f], [ck, k], ["c(?=[eiy])", s], ["[cq]", k],
    [C, c], [x, ks], [z, j], [w, v], ["(?<=[bdgjkst])h", ""], ["m(?=[bp])", n], [ee, i], [oo, u], [oa, o],
    ["(?<=[aeiou])y(?=[ei])", ""], ["a+[eiy](?!a)|ei", e], ["a+u|ou", o], ["y$", i], ["eh(?=[^aeiou])", h],
    ["(?<=hi|me|he|hu|ha|..[^aeiou]o)n$", ""], ["(?<=[aeiou])h$", ""], ['(.)\1+', '\1'], ["(?<=.)a(?=.)", ""]]
  confusable: [td, pb, kg, vf, cj]
