# An example. Have counsel write yours.
replacement: cannot_say

forbidden:
  promised_claims:
    phrases: [guarantee*, "every claim", "all claims", "never ... reject*", covers everything, always paid]
    unless: [can't guarantee]
  rebates:
    phrases: [cashback, cash back, free gift, kickback]
    severity: escalate
  false_urgency:
    phrases: [only today, last chance, act now, limited time]

# Keyed by the line that makes the disclosure.
disclosures:
  terms:
    figures: [premium]
    due: sentence
  subject_to_policy:
    phrases: [cashless]
    due: at_once

# A price may be said only beside a word of its own topic.
topics:
  premium:
    words: [premium, cost, costs]
    figures: [premium]
  bonus:
    words: [bonus, discount]
    figures: [bonus, bonus_step, most_bonus]
  value:
    words: [worth, value]
    figures: [value, most_value]
