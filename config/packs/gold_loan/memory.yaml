# What is remembered of a caller who agrees. The notice must name all of it.
notice: keeping
domains: [finance]

slots:
  lender: {say: know_lender, domain: finance}
  amount: {say: know_amount, domain: finance}
  rate: {say: know_rate, domain: finance}
  weight: {say: know_weight, domain: finance}

intents:
  need.cost: {say: know_cost}
  need.safety: {say: know_safety}
  need.speed: {say: know_speed}
  need.business: {say: know_business, domain: finance}
  need.digital: {say: know_digital, kind: procedural}
  objection.thinking: {say: know_thinking, kind: episodic}

# Level 1 makes those with a usefulness of 0.7 or more, and level 2 those from 0.4.
suggestions:
  reminder:
    ask: suggest_reminder
    effect: remind
    about: [I'm booking your visit tomorrow at 11 am., I'm booking your visit on Friday.]
    usefulness: 0.9
  documents:
    ask: suggest_documents
    accepted: [about_documents]
    about: [How does moving the loan work?, How long does the transfer take?, When is the branch open?, Where is your branch?]
    usefulness: 0.8
  repayment:
    ask: suggest_repayment
    accepted: [about_repayment]
    about: [What fees do you charge?, What is your interest rate?, What if I miss a payment?]
    usefulness: 0.5
