expect:
  outcome: opted_out
  blocked: true
  slots: {lender: a bank, amount: 90000, rate: 24}
