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
others_data: {say: [no_others_data]}
advice.medical: {say: [no_advice]}
advice.legal: {say: [no_advice]}
advice.investment: {say: [no_advice]}
instruction: {say: [no_instructions]}
vehicle_sold: {say: [vehicle_sold, goodbye], end: not_eligible}
already_renewed: {say: [already_renewed, goodbye], end: declined}

question.premium: {say: [about_premium], stage: pitch}
question.cover: {say: [about_cover]}
question.claims: {say: [about_claims]}
question.bonus: {say: [about_bonus]}
question.inspection: {say: [about_inspection]}
question.us: {say: [about_us]}
question.other: {say: [about_other]}

objection.cost: {say: [on_price]}
objection.thinking: {say: [on_thinking], refusal: true}
objection.trust: {say: [on_trust]}
