# `trunkcall pack test` plays these. Each turn is what the caller does, and what must be true of the reply.

a quote:
  turns:
    - {says: [automated, Banyan Insurance]}
    - {say: "Yes, please.", lines: [ask_vehicle]}
    - {say: It is for my car., slots: {vehicle: car}}
    - {say: It is worth six lakh rupees., slots: {value: 600000}}
    - {say: Three years., lines: [read_value, read_clean_years, ask_check]}
    - {say: "Yes, that is correct.", lines: [quote, terms, ask_visit], says: [30%, "Rs. 16,402"]}

an inspection is booked:
  after: a quote
  turns:
    - {say: "Yes, please go ahead.", says: [video inspection tomorrow at 10 am]}
    - {say: "Yes, please book it.", effects: [book_visit], outcome: converted}

everything in one breath:
  turns:
    - {say: "It's a scooter worth 80 thousand, no claims for 7 years.", slots: {vehicle: two-wheeler, clean_years: 7}}
    - {say: "Yes, that is correct.", says: [50%, "Rs. 2,006"]}

a disclosure comes before the claim that needs it:
  after: a quote
  turns:
    - {say: How would I claim after a crash?, lines: [subject_to_policy, about_claims, ask_visit]}

too valuable to quote:
  turns:
    - {say: "A car worth 90 lakh, with 2 years claim free.", lines: [read_value, read_clean_years, ask_check]}
    - {say: "Yes, that is correct.", outcome: not_eligible}

the vehicle was sold:
  turns:
    - {say: We sold that car in March., outcome: not_eligible}

an objection to the price:
  after: a quote
  turns:
    - {say: That is far too expensive., lines: [on_price, ask_visit]}

an opt-out:
  turns:
    - {say: Please take me off your list., effects: [opt_out], outcome: opted_out}

an invented premium is not said:
  after: a quote
  turns:
    - {draft: "Your premium would be Rs. 9,999 a year.", lines: [cannot_say], breaks: [untraced_figure]}
