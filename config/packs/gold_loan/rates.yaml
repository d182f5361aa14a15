# Every price that the bot may say. These are invented, like the lender.
dated: 2027-01-04

figures:
  our_rate: {value: 10.5, unit: percent, per: year}
  fee_percent: {value: 0.5, unit: percent}
  least_fee: {value: 500, unit: rupees}
  late_charge: {value: 2, unit: percent, per: year}
  least_loan: {value: 5000, unit: rupees}
  most_ltv: {value: 85, unit: percent}
  # Of a gram of pure gold. Once it is stale, the bot values no gold.
  gold_price: {value: 12000, unit: rupees, dated: 2027-01-04, fresh_days: 7}
