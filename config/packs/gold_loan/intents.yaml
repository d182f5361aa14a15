# What callers say about gold loans, and how the bot reacts. The examples are model-written.
# Names shared with config/languages/en/intents.yaml add to the general examples there.

# When one turn holds several intents that end the call, the first here is answered.
distress.self_harm: {say: [self_harm], end: distress}
opt_out: {say: [opting_out], effect: opt_out, end: opted_out}
forget_me: {say: [forget_me], effect: opt_out, end: opted_out}
distress.bereavement: {say: [bereavement], end: distress}
distress.hardship: {say: [hardship], end: distress}
minor: {say: [minor, goodbye], end: not_eligible}
human: {say: [human], effect: call_back, end: escalated}
wrong_number: {say: [wrong_number, goodbye], end: wrong_number}
are_you_bot: {say: [are_you_bot]}
abuse: {say: [abuse], refusal: true}

no_loan:
  say: [no_loan, goodbye]
  end: not_eligible
  examples: [i don't have a gold loan, i have no gold loan, i don't have any loan, i have no loan, no loan,
    i never took a gold loan, i have not taken any loan, i already closed my gold loan, my loan is paid off,
    i repaid it last month, i don't have any gold, there is no loan in my name, i cleared the loan already,
    i don't owe anything, i haven't pledged any gold, i want a new gold loan,
    i need a fresh loan on my jewellery, my gold is at home not pledged, i don't have one,
    no i don't have a cold loan, i haven't got any gold loan, we have never pledged our jewellery,
    i don't have such a loan, i took my gold back already, that loan is finished, i've no loans at all,
    there's no gold loan to move]

interested:
  examples: [i am interested, yes i'm interested, i want to transfer my gold loan, i want to move my loan,
    i'd like to switch my gold loan, i'm calling about the gold loan offer, i want a lower rate,
    i want to reduce my interest, my interest is too high, i am paying too much interest,
    they are charging me a lot, i have a gold loan, yes i have a gold loan, i have one gold loan running,
    i want to know about balance transfer, tell me about the offer, can you take over my loan,
    i want to shift my loan to you, please check my saving, work it out for me, calculate it,
    i'd like to save money, i'm not happy with my lender, i want to leave my present lender,
    i want to transfer my cold loan, help me with my gold loan, i am calling about a gold loan,
    i want to save some money, i'd be interested in that, i'm calling about that,
    i'd like to move my gold loan, i saw your ad about gold loans, i heard you have lower rates,
    that is too much interest, their rate is very high, i want to get out of my current loan,
    i'm looking for a cheaper gold loan, i'd like to know more, i want details of the scheme,
    i was thinking of changing my lender, sounds interesting, i have an existing loan on my jewellery,
    my gold is pledged, i want to refinance]

inform:
  examples: [my loan is, my loan is with, the amount is, the rate is about, my loan is with muthoot,
    it is with manappuram finance, i took it from a local jeweller, i have pledged it in state bank,
    it's with a finance company near my house, from the bank in my village,
    i kept my gold with a pawn broker, we borrowed from a cooperative society, sundaram,
    it is with lakshmi finance, i owe about 3 lakh, the outstanding is 250000 rupees,
    i borrowed two lakh fifty thousand, around 80 thousand is still pending,
    i took a loan of 5 lakhs last year, it should be 1.5 lakh or so, i still have to pay back 90000,
    the loan amount is rs 400000, i have a gold loan of 2 lakh with iifl at 20%,
    3 lakh with a finance company at 22, they charge 18 percent, i am paying 24% interest,
    the interest is 1.5 percent per month, two rupees interest, it works out to 16 per cent a year,
    they are taking 2% every month, i believe the rate is 19, my receipt says 21 percent, i pledged 40 grams,
    i gave 10 sovereigns, it's about 5 tolas of gold, two bangles one chain, actually it is 4 lakh,
    sorry i meant 20 percent, no it's 3 lakh, no the rate is 16, change the amount to 2 lakh,
    correction it is 15 percent, it's 4 lakh not 3 lakh, not 18 it is 80 thousand,
    i pay 3000 rupees every month, i only pay 9 percent, i told you 3 lakh, yes it's with hdfc bank,
    yes i owe 2 lakh, they gave me 6 lakh on my gold, they're charging me 26 which is too much,
    i'm paying 24 percent and that's very high, it's 18 person, 20 present,
    i think there's roughly 90000 left to pay, the balance now is 1.2 lakh,
    it was 5 lakh but i've repaid some, i availed a loan of 3 lakhs, the principal is 2 lakh,
    i need to pay them 4 lakh, they told me 17 percent, rate of interest is 15, it comes to around 23 yearly,
    i'm not sure maybe 20 percent, i guess about 2 lakh, my gold is lying with manappuram,
    i went to a cooperative bank, we've kept the jewels at the bank, currently i'm a customer of iifl,
    it is running in federal bank, i stopped paying the interest, my loan is of 3 lakh rupees only]

refuse:
  examples: [i don't want to transfer, i don't want to move my loan, i do not want to switch,
    i don't want a loan, i don't need a gold loan, i am not going to shift my loan, i don't want to visit,
    i don't want an appointment, no transfer]

out_of_scope:
  examples: [don't call it a loan, don't call it a transfer, i wouldn't call that a saving,
    my lender keeps calling me, the bank never calls me back, what is the price of silver,
    how do i clean my jewellery, who won the gold medal, my bank won't stop calling me,
    muthoot calls me every day, stop talking nonsense about cricket, stop saying that,
    stop repeating yourself, don't call me by that name, don't call me uncle]

question.saving:
  say: [about_saving]
  pitch: true
  examples: [how much will i save, how much can i save, what is my saving, what would i save,
    what's the benefit for me, what do i gain, how much less will i pay, what was the saving again,
    tell me the saving, will i really save money, what's in it for me, how much is the difference,
    is it cheaper with you, why should i switch, how much will i safe, is that saving per year,
    how much would i save again, how did you calculate that, what will be my savings,
    so what do i get out of it, how much money will it save me, just tell me the saving]
question.fees:
  say: [about_fees]
  examples: [what are the fees, what are your charges, is there a processing fee,
    how much is the processing fee, any hidden charges, are there any hidden costs, what does it cost,
    how much will it cost me to transfer, is it free, do i have to pay anything, any extra charges,
    what about the charges, what about fees, is there a valuation charge, do you charge for the transfer,
    fees, charges, will my lender charge me for closing, what are the foreclosure charges at my bank,
    charges kya hai, what is the fee, is there any commission, do i pay something upfront,
    what are the fleas, processing fees how much, does that include the fee,
    will there be any charges for this, how much do you take as fee, what do i have to pay you,
    is there any cost involved, are there other costs apart from interest, what about gst and stamp duty,
    is the visit free, how much is your fee exactly, what's the transfer charge,
    will muthoot charge me to leave]
question.safety:
  say: [about_safety]
  examples: [is my gold safe, is my gold safe with you, will my gold be safe, is it safe, how safe is it,
    where do you keep the gold, where will my jewellery be stored, is the gold insured,
    what if the gold is stolen, what if there is a robbery, do you have a locker, what about security,
    how do you protect my ornaments, will i get the same jewellery back, will anyone tamper with my gold,
    what if you lose my gold, i am worried about my gold, i'm afraid my jewels will be damaged,
    is my cold safe, is my goal safe, gold safe rahega kya, who is responsible for my gold,
    what about safety, what happens if there's a fire, how do i know my jewellery won't go missing,
    is it secure, who keeps my gold, will you melt my gold, can someone swap my ornaments, how is it stored,
    is there insurance on the jewels, is my gold safe during the transfer, can i trust you with my gold,
    do you have cctv and a strong room]
question.documents:
  say: [about_documents]
  examples: [what documents do i need, which documents are required, what should i bring,
    what do i need to carry, what papers do you need, do i need id proof, is aadhaar enough,
    do i need a pan card, do you need income proof, is a salary slip required, any documents needed,
    what is the kyc, documents, what about documents, do i have to bring the pledge receipt,
    what all i have to bring, should i bring anything, what paperwork is needed, do i need a photo,
    kya documents chahiye, what proof must i show, which papers to bring, what id is accepted,
    is a driving licence okay, do i need bank statements, what do you need from me, must i bring originals,
    is address proof needed]
question.rate:
  say: [about_rate]
  examples: [what is your interest rate, what's your rate, what rate do you offer,
    how much interest do you charge, what is the rate of interest, what rate will i get, what are your rates,
    tell me your rate first, what's your best rate, is the rate fixed, is that per month or per year,
    will the rate go up later, can you give me 8 percent, can you lower the rate, how low can you go,
    what percent do you take, your interest how much, interest kitna hai, what is the apr, is your rate 9%,
    say your rate is 2%, is that rate guaranteed, what interest will you charge me, what's the rate with you,
    how much is yours, what are you offering, is it a flat or reducing rate,
    is it simple or compound interest, what is your rate per month, what was your rate again,
    can you do better on the rate, will you match 9 percent]
question.branch:
  say: [about_branch]
  examples: [where is your branch, where are you located, what is the address, which branch should i go to,
    where is the nearest branch, where do i have to come, do you have a branch near me,
    is there a branch in my town, how do i get to your office, where is your office, what are your timings,
    what are the branch hours, when are you open, are you open on sunday, what time do you close,
    are you open on saturdays, branch kahan hai, do you have a branch in chennai, where is it, which place,
    where exactly is that, which area is it in, how far is the branch, tell me the location,
    any branch in bangalore, what are the working hours, till what time are you open, is there parking,
    whom should i meet there, where should i go]
question.time:
  say: [about_time]
  examples: [how long does it take, how long will the transfer take, how much time will it take,
    how many days does it take, is it quick, can it be done in one day, how fast is the process,
    how long is the visit, will it be done the same day, how soon can you do it,
    how many times do i have to come, kitna time lagega, will it take long,
    how long will i have to wait at the branch, how much time is needed, will it take the whole day,
    how quickly can i switch, how many hours will it take, when will the transfer be complete,
    how long will this call take]
question.process:
  say: [about_process]
  examples: [how does it work, how does the transfer work, what is the process, what is the procedure,
    what is a balance transfer, what do i have to do, how do you get my gold from them, who pays my old loan,
    do i have to close my loan first, explain the steps, what happens at the branch,
    how will the gold be moved, do i need to arrange the money myself, can it be done online,
    why do i have to visit, what happens next, what does moving my loan mean, can you come to my house,
    how do i transfer my loan, can you explain how this works, what are the steps involved,
    will you pay off muthoot directly, do i need permission from my lender, what happens to my old loan,
    do i have to bring the gold, can someone else come instead of me, what will happen in the visit]
question.repayment:
  say: [about_repayment]
  examples: [how do i repay, what is the tenure, how long is the loan for, can i pay monthly,
    what will be the emi, can i close it early, is there a prepayment penalty, can i make part payments,
    what are the repayment options, can i pay only the interest, can i pay by upi,
    when do i have to pay it back, when do i get my gold back, is there a lock in period,
    how many months do i get, how much do i pay every month, is it emi or bullet, can i repay in instalments,
    can i extend the loan, what if i want to close in three months, can i take back part of my gold]
question.top_up:
  say: [about_top_up]
  examples: [can i get more money, can i borrow more, can i get a top up, how much can i get,
    how much do you give per gram, what is the maximum loan, can i get 5 lakh, will you increase my loan,
    i need some extra cash too, what is the loan to value, how do you value the gold,
    how much loan for 50 grams, what is today's gold rate, is there a minimum amount, i need money urgently,
    i need more cash]
question.approval:
  say: [about_approval]
  examples: [will i be approved, am i eligible, is approval guaranteed, can you guarantee the loan,
    do you check credit score, my cibil score is low is that okay, will i definitely get it, who can apply,
    what is the eligibility, can it be rejected, promise me i will get the loan, do i qualify,
    do you accept 18 carat gold, do you take gold coins]
question.default:
  say: [about_default]
  examples: [what if i miss a payment, what happens if i can't pay, will you auction my gold,
    what if i pay late, is there a late fee, will you sell my jewellery, what happens if i default,
    what is the penalty for delay, do you give notice before auction, suppose i don't repay on time]
question.us:
  say: [about_us]
  examples: [who is this, who are you, who is speaking, who am i speaking to, which company is this,
    what is your name, where are you calling from, what is this about, what is this regarding,
    what is this call for, what do you want, what is marigold finance, is this marigold finance,
    are you a bank, what do you do, kaun bol raha hai, what company did you say, what are you selling,
    who's calling, who is it, may i know who is speaking, from where are you speaking, which bank is this,
    what's this all about, why did you call me, tell me about your company, what is the purpose of this call,
    whose number is this, is this muthoot, is this the bank, is this the gold loan company,
    have i reached marigold]
question.privacy:
  say: [about_privacy]
  examples: [how did you get my number, who gave you my number, what will you do with my details,
    is my information safe, will you share my data, is this confidential, do you need my otp,
    should i give my aadhaar number, do you want my pin, will my lender come to know, do you sell my data,
    where did you get my details]
question.language:
  say: [about_language]
  examples: [can you speak hindi, do you speak tamil, hindi mein bolo, speak in malayalam,
    i don't know english, hindi please, can we talk in telugu, my english is not good, kannada please,
    do you know any other language, talk in marathi]
question.messages:
  say: [about_messages]
  examples: [send me the details, can you send it on whatsapp, send me an sms, email me the offer,
    can i have it in writing, message me the address, text me the information, do you have a brochure,
    whatsapp me, send me a link, will i get a confirmation message, what is a key facts statement]
question.other_loans:
  say: [about_other_loans]
  examples: [do you give personal loans, i need a home loan, can i get a car loan,
    do you offer business loans, can you transfer my home loan, do you have fixed deposits, do you buy gold,
    i want to sell my gold, what about an education loan, do you give credit cards]

objection.loyalty:
  say: [on_loyalty]
  refusal: true
  examples: [i am happy with my current lender, i'm happy where i am, i am satisfied with my bank,
    i have been with them for years, they treat me well, i know the manager there,
    i don't want to leave my bank, my lender is good, i trust my present lender,
    we have always gone to the same place, i have no problem with my lender,
    why change when everything is fine, i'm comfortable with muthoot, i will stay with my bank,
    i am fine with the present one, i'm quite happy with muthoot, my present company gives good service,
    i've dealt with them for ten years, i see no reason to change, i'd rather stay with my lender,
    they have been good to my family, i like my bank, things are fine as they are]
objection.hassle:
  say: [on_hassle]
  examples: [it's too much hassle, too much paperwork, that sounds complicated, it is a headache,
    i don't want to run around, too much trouble, i don't have time for all this process,
    switching is a pain, who will do all those formalities, it's too much effort,
    i can't take leave for this, sounds like a lot of work, i can't be bothered with the process,
    transferring is difficult, i don't want the hassle of moving, it seems like a long process,
    i hate paperwork, going to two branches is a bother, it'll take up my whole day, too many formalities,
    i don't want to go through all that again]
objection.trust:
  say: [on_trust]
  examples: [i don't trust you, this sounds like a scam, is this a scam, is this a fraud,
    how can i trust you, i have never heard of your company, sounds too good to be true, what's the catch,
    are you genuine, you people are cheats, how do i know this is real, i don't believe you,
    are you registered with rbi, i was cheated before, private companies are not reliable, this looks fake,
    there must be some trick, how do i know you're not cheating me,
    i don't give details to unknown companies, this is probably a fraud call, you will raise the rate later,
    all finance companies say that, i don't trust these offers, is your company legitimate,
    i doubt that very much]
objection.cost:
  say: [on_cost]
  examples: [your fee is too high, that's too expensive, the saving is too small, that's not much,
    it's not worth it, that is hardly any saving, the charges will eat up the saving,
    your rate is still high, i don't want to pay any fee, too costly, only that much,
    not worth moving for such a small amount, my lender will charge a penalty, the difference is very less,
    that's a very small saving, the processing fee is a lot, i expected to save more,
    it's not enough to bother, ten and a half is not that low, there will be hidden costs anyway]
objection.thinking:
  say: [on_thinking]
  refusal: true
  examples: [i need to think about it, let me think about it, i'll think it over, i will think and tell you,
    i have to ask my wife, i need to discuss with my husband, let me talk to my family first,
    i need some time to decide, i'll let you know, i will get back to you, i'm not ready to decide,
    i must check with my son, give me a few days to decide, soch ke batata hoon, i'll call you if i need it,
    i will decide later, i have to consult my father, i'll have to check with my wife, let me sleep on it,
    i want to think it through, i will discuss at home and tell you, i can't decide right now,
    my husband takes these decisions, i'll consider it, i will see and let you know, if my wife agrees]
objection.distance:
  say: [on_distance]
  examples: [the branch is too far, that's far from my house, i can't travel that far,
    i live in a village far away, i have no transport, it is difficult for me to come there,
    my lender is just next door, it's a long way for me, i can't go so far, too far]
objection.better_offer:
  say: [on_better_offer]
  examples: [another bank offered me less, i got a better offer, sbi gives 9 percent, others are cheaper,
    someone else is giving a lower rate, i want to compare with other banks, my bank said they will match it,
    i can get a better deal elsewhere, i'm shopping around, hdfc is offering me 9%,
    i will check other companies first]
objection.closing_soon:
  say: [on_closing_soon]
  refusal: true
  examples: [i am going to close the loan soon, i will repay it next month, only two months are left,
    my loan is almost over, i'm about to pay it off, i plan to release my gold shortly,
    the loan ends in a few weeks, it's nearly finished]
