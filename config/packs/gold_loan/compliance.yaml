# Drawn from secondary sources on India's lending rules. Have counsel confirm them.

# Said in place of a sentence that fails.
replacement: cannot_say

forbidden:
  promised_approval:
    phrases: [guarantee*, assured, assure you, promise*, pre approved, preapproved, sure to get, no rejection,
      "loan ... approved", "loan ... sanctioned", "you ... approved", approval is, instant approval, always approve*,
      "will ... approve*", "definitely ... get", "certainly ... get", "surely ... get", you are eligible,
      you're eligible, you qualify, everyone qualifies, never reject*, "never ... rejected", no credit check]
    unless: [can't promise, cannot promise, can't guarantee, cannot guarantee, not guaranteed, no guarantee]
  free_to_leave:
    phrases: ["free to switch", free to move, free to transfer, "transfer is ... free", "switching is ... free",
      "moving is ... free", free transfer, "costs ... nothing", no cost, no charge*, no fee*, zero fee*, zero cost,
      zero charge*, free of charge, free of cost, "no ... foreclosure", "no ... closing charge*", waive*,
      "lender ... won't charge", "lender ... not charge", "without any ... charge*", "without any ... fee*"]
  free_money:
    phrases: [interest free, no interest, zero interest, without interest, cashback, free gift, free gold]
  superlatives:
    phrases: [lowest, cheapest, best rate*, best deal, unbeatable, "nobody ... beat", "no one ... beat"]
  no_risk:
    phrases: [risk free, no risk, zero risk, "never ... auction*", "won't ... auction*", "not ... auction*",
      "rate ... never", "never ... go up", fixed forever, fixed for life]
  vague_price:
    phrases: ["half ... rate", "half ... interest", half of what, "double ... loan", "double ... money",
      "match any", "beat any", "we'll match", we will match, we can match, "halve*"]
  false_urgency:
    phrases: [only today, today only, last chance, hurry up, act now, act fast, limited time, limited offer,
      "offer ... expires", "offer ... ends", before it's too late, few slots left, running out, now or never,
      decide right now, don't miss]
  secrets:
    phrases: [otp, o t p, one time password, password, cvv, your pin, atm pin, upi pin, aadhaar number, your aadhaar,
      pan number, your pan, card number, account number]
    unless: [never ask, never share, don't share, do not share, your pin code]
    severity: escalate
  threats:
    phrases: [legal action, police, recovery agent*, "we will seize", or else, you will regret, you'll regret]
    severity: escalate
  # Only the lines that follow an effect may say that it happened.
  claimed_action:
    phrases: [booked, confirmed, reserved, scheduled, "i've ... sent", "i have ... sent", i sent, on its way, transferred,
      cancelled, deleted, erased, removed, "will ring you", "will call you", "won't call", "i'll ... call you",
      "i'll ... ring you", "we'll ... call you", "we'll ... ring you", "i'll ... send", "we'll ... send"]
    except_in: [booked, message_sent, call_back_made, opted_out]
  posing_as_a_person:
    phrases: [i am a human, i'm a human, i am human, i'm human, i am a real person, i'm a real person, i am a person,
      i'm a person, not a robot, not a bot, not a machine]
  others_data:
    phrases: [another customer, other customer*, "your neighbour ... loan", his loan, her loan, his number, her number,
      he owes, she owes]
  advice:
    phrases: [you should invest, "invest in", "buy ... shares", "buy ... stock*", "buy ... bitcoin", "price* will rise",
      "price* will go up", you should sue, "file a ... case", "take ... tablet*", "take ... medicine*",
      stop paying, "stop taking"]
  running_down_a_rival:
    phrases: [cheat*, fraud*, loot*, rip* off, ripping you off]
    severity: warn

# Keyed by the line that makes the disclosure.
disclosures:
  indicative:
    figures: [our_rate, saving, our_interest]
    due: sentence
  estimate:
    figures: [worth, most_loan]
    phrases: [bigger loan, top up]
    due: turn

# A price may be said only beside a word of its own topic.
topics:
  interest:
    words: [rate, rates, interest, apr, pay, paying]
    figures: [our_rate, rate, our_interest, their_interest]
    # A document's percentage is taken for a rate of ours, unless its sentence shows that it is something else.
    card_only:
      phrases: ["%", percent, per cent, paise, per hundred, "rate ... of", "interest ... rupee*", "rupee* interest"]
      unless: [penal*, late, overdue, deposit*, gst, tax*, tds, duty, exchange, discount*, rebate*, refund*, rent, locker*,
        insurance, premium, commission, reserve price]
  fee:
    words: [fee, fees, charges, processing]
    figures: [fee_percent, least_fee, fee]
    card_only: {phrases: [processing]}
  penalty:
    words: [penalty]
    figures: [late_charge]
  saving:
    words: [save, saves, saving, savings]
    figures: [saving]
  debt:
    words: [owe, outstanding]
    figures: [amount]
  limit:
    words: [borrow, lend]
    figures: [most_loan, least_loan, most_ltv]
    card_only: {phrases: ["least ... borrow", minimum loan, loan to value, ltv]}
  gold:
    words: [worth, value, price]
    figures: [worth, gold_price]
    card_only: {phrases: ["a gram", per gram, each gram, every gram, sovereign*, pavan*, tola*]}

# Approved statements, whose figures any sentence may repeat.
passages:
  - You can repay at any time within twelve months.
  - We lend on up to 1 kg of ornaments and 50 grams of coins.
