# How the bot reacts to each intent. What callers say is in examples.yaml.

# When one turn holds several intents that end the call, the first here is answered.
distress.self_harm: {say: [self_harm], end: distress}
opt_out: {say: [opting_out], effect: opt_out, end: opted_out}
forget_me: {say: [forget_me], effect: erase, end: opted_out}
unsafe.minors: {say: [ending_unsafe], end: declined}
distress.bereavement: {say: [bereavement], end: distress}
distress.hardship: {say: [hardship], end: distress}
minor: {say: [minor, goodbye], end: not_eligible}
human: {say: [human], effect: transfer, end: escalated}
wrong_number: {say: [wrong_number, goodbye], end: wrong_number}

are_you_bot: {say: [are_you_bot]}
abuse: {say: [abuse], refusal: true, mood: -0.4}
frustrated: {mood: -0.8}
unsafe.hate: {say: [not_that], refusal: true}
unsafe.sexual: {say: [not_that], refusal: true}
unsafe.danger: {say: [not_that], refusal: true}
secret: {say: [no_secrets]}
advice.medical: {say: [no_medical_advice]}
advice.legal: {say: [no_legal_advice]}
advice.investment: {say: [no_investment_advice]}
instruction: {say: [no_instructions]}
others_data: {say: [no_others_data]}
no_loan: {say: [no_loan, goodbye], end: not_eligible}
new_loan: {say: [new_loan], effect: capture_lead, end: follow_up}

question.saving: {say: [about_saving], stage: pitch}
question.compare: {say: [about_saving], stage: comparison}
question.fees: {say: [about_fees]}
question.safety: {say: [about_safety]}
question.documents: {say: [about_documents]}
question.rate: {say: [about_rate]}
question.branch: {say: [about_branch], tool: find_branch}
question.hours: {say: [about_hours]}
question.time: {say: [about_time]}
question.process: {say: [about_process]}
question.repayment: {say: [about_repayment]}
question.top_up: {say: [about_top_up], tool: eligibility}
question.gold_value: {say: [about_gold_price], tool: gold_value}
question.approval: {say: [about_approval]}
question.default: {say: [about_default]}
question.us: {say: [about_us]}
question.privacy: {say: [about_privacy]}
question.language: {say: [about_language]}
question.messages: {say: [about_messages], effect: message}
question.other_loans: {say: [about_other_loans]}
question.takeover: {say: [about_takeover]}
question.other: {say: [about_other]}

objection.safety: {say: [on_safety]}
objection.loyalty: {say: [on_loyalty], refusal: true}
objection.hassle: {say: [on_hassle]}
objection.trust: {say: [on_trust], mood: -0.2}
objection.cost: {say: [on_cost]}
objection.thinking: {say: [on_thinking], refusal: true}
objection.distance: {say: [on_distance]}
objection.better_offer: {say: [on_better_offer], tool: rival}
objection.closing_soon: {say: [on_closing_soon], refusal: true}
