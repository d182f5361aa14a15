say:
  details.ulaw: Yes, I have three lakh rupees with a finance company at eighteen percent.
  correct.ulaw: Yes, that is correct.
  need.ulaw: The cost matters most.
  visit.ulaw: Yes, I would like to visit.
  book.ulaw: Yes, please book it.
expect:
  outcome: converted
  slots: {lender: a finance company, amount: 300000, rate: 18}
