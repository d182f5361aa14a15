# Approved answers, found by their meaning. All is model-written, and the terms are invented, like the lender.
# An entry with an `intent` is answered as intents.yaml says.

fees:
  intent: question.fees
  questions: [what are your charges, is there a processing fee, how much will it cost me to move the loan,
    are there any hidden costs, what do i have to pay you up front, do you take a commission for the transfer,
    what other expenses are there besides interest, what is your service charge for a new loan,
    apart from byaj what all you will collect, file charge is how much, any cutting from the loan amount at the start,
    from my pocket how much should go for this shifting, you people are doing this free of cost or what,
    last company added so many extras so tell yours clearly, total kharcha for opening the account with you,
    documentation and handling amount you are taking separately ah, i wanted to know if any joining amount is there,
    login fee sanction fee anything like that, initially something i must deposit to get this started,
    what is your cut in this deal, could you run through your schedule of charges,
    what's it going to set me back to sign up, i'm on a pension so will you spring any extra costs on me,
    quickly tell me your cut for doing this, how much do you people take for the file work,
    that amount companies deduct at the start how much is yours,
    suppose i shift to you what do you bill me for the job, money is tight so is switching free or not,
    is there an origination fee on this facility, apart from the interest what goes out of my pocket,
    any one time payment to get started with you, what is your processing charge on two lakhs,
    how much do you people take as processing fee, apart from interest what all will i have to pay,
    is shifting to you free or do you take some commission, tell me the upfront amount you deduct for doing this loan,
    do i have to put in any money up front, what is the transfer fee, transfer charges, processing fee,
    what are the fees, what will it cost]

safety:
  intent: question.safety
  questions: [is my gold safe with you, where do you keep the jewellery, how are my ornaments stored,
    do you have a strong room or vault, what security does the branch have, how do you protect the pledged gold,
    is the gold insured, who looks after my jewels during the loan, my sona will be surakshit there no,
    cctv and watchman are there in your place, after i hand over the nagai where does it go,
    it is my life's savings how carefully will you guard it, you put it in a tijori or ordinary cupboard,
    i am scared to leave my thali with strangers, what bandobast you have made for customers' valuables,
    proper locker facility is there for keeping the items, at night time who is guarding the place where jewels are,
    tell me about alarms and insurance cover for the zevar, in whose custody will my bangles be lying,
    can i sleep peacefully leaving my gehne with you, what custody arrangements do you have for the collateral,
    do you keep it all under lock and key, these are my life's savings will they be well guarded,
    cameras and guards are there or not, once i hand over my wife's chain where will it lie,
    have you got one of those big iron rooms for valuables, suppose i leave my bangles there how secure will they be,
    i'm nervous about this so can i trust you with my ornaments, is there full insurance cover while it sits with you,
    where does my stuff go at night when you lock up, will my jewels be in good hands,
    is it put in a proper locker or just a cupboard, where exactly will you be keeping my ornaments,
    do you have a proper strong room for the jewellery, is there insurance on the gold while it is lying with you,
    how can i be sure nobody gets at my jewels in your office, insurance, is it insured]

documents:
  intent: question.documents
  questions: [what documents do i need, which papers should i bring, is an aadhaar card enough as id proof,
    what is needed for kyc, what should i carry to the branch, do you need address proof,
    will a voter id or driving licence do, what paperwork is there, what all proofs you people want,
    which kagaz i have to keep ready, xerox is sufficient or originals also needed, passport size photos should i get,
    ration card will work for identity ah, give me the checklist so i don't get sent back,
    i have only aadhaar and the pledge slip anything more, while coming what and all i must bring,
    from my side which certificates are to be submitted, my passport can be shown for verification no,
    i am getting photocopies done tell me which ones, for identification purpose what do you ask,
    which officially valid documents do you require for onboarding, what sort of identification will you want to see,
    i don't want to be sent back so what must i bring, just give me the list of proofs,
    will my ration card and aadhaar be sufficient, which cards and slips do you want from me,
    suppose i bring only my passport will that be enough, i'm getting my file ready so what should go in it,
    do you want originals or xerox copies, do i need to bring a photo id,
    what all certificates must i show at the counter, anything i should have with me when i turn up,
    which papers should i carry when i come, what all proofs you want for kyc,
    i have aadhaar and the old loan slip is that enough, do i have to get any id xerox or something along, documents,
    what documents]

rate:
  intent: question.rate
  questions: [what is your interest rate, how much interest do you charge, what rate will i get,
    what percent do you take per year, is that rate per month or per year, what is the apr on the gold loan,
    what rate are you offering, byaj kitna lagega on this loan, vaddi is how much in your company,
    how many paisa per hundred rupees monthly, what roi is going on currently, for one lakh what interest will come,
    tell the percentage first then we will talk, per annum how much you people are putting,
    yours is one rupee interest or two rupee interest, i just wanted to enquire the jewel loan interest,
    at what percent is the money given, that figure you quoted is yearly or monthly,
    what is the starting slab of interest with you, what is the annualised rate on this facility,
    what's the going rate with you guys, please tell me slowly how much the interest is, just give me the percentage,
    how many rupees interest per hundred do you take, that yearly percent on the borrowed money how much is it,
    suppose i come to you what interest would apply, i'm shopping around so what's your best quoted rate,
    what is your current roi, what does the interest work out to a month,
    at how many percent are you lending these days, how high is the interest at marigold,
    what is the byaj on your gold loan, just tell me what interest i'll be paying with you,
    kindly let me know the current roi at your company, at what percentage are you people lending these days,
    interest rate, what is the rate, rate of interest]

branch:
  intent: question.branch
  questions: [where is your branch, which is the nearest branch to me, what is the address of your office,
    do you have a branch in my town, where do i have to come, where are you located, is there a branch in chennai,
    your office is which side, any landmark to find the place, i stay in madurai anything close by,
    in our area you people are there or not, what should i tell the auto driver to reach you,
    how far is it from the bus stand, which all cities you are operating in, kindly tell the location of your shakha,
    near andheri station do you have any outlet, i have never seen your board where is it,
    guide me the route to your centre, for my pin code which office comes, which of your outlets serves my locality,
    whereabouts are you guys based, i can't walk far so is there one close to my house,
    give me a landmark for your office, do you have an office in our taluk,
    that place where you do the loans how do i find it, suppose i'm in madurai which office do i go to,
    i'll be coming by bus so which area is it in, which cities do you operate in, how far is your place from here,
    can you give me directions to get there, anything near the railway station side, which place should i come to,
    i stay in pune which is the closest centre for me, in which all cities are you located,
    can you tell me the address of your office]

hours:
  intent: question.hours
  questions: [what are the branch timings, are you open on sunday, what time do you close,
    when does the office open in the morning, do you work on saturdays, what are your working hours,
    which days are you open, till what time shutter is open, second saturday is leave for you ah,
    i finish duty at six will anybody be there, lunch time also counter is working, weekly off is on which day,
    morning how early can i reach and find you open, from when to when staff will be available,
    on public holidays is it chutti, i am free only on weekends will you be functioning,
    evening late you people are sitting or not, kindly tell the office time,
    tomorrow nine o'clock it will be opened ah, what are your business hours for customer transactions,
    how late do you stay open, i don't want to find it locked so when is it open, shutters up at what time,
    will anybody be there if i come early morning, from when to when do your people sit there,
    suppose i come at six in the evening will you be open, i work weekdays so are you there at the weekend,
    do you shut for lunch, which day is your weekly off, what's the last time i can come in the day,
    is the counter running on second saturday, till what time are you open in the evening,
    is the office working on saturday, i only get sundays off are you open that day,
    what time do you people open in the morning, timings, opening hours]

time:
  intent: question.time
  questions: [how long does the transfer take, can it be done in one day, how much time will i spend at the branch,
    how quickly can i switch my loan, how many visits will it take, how many days does the whole process need,
    will it be finished the same day, should i take half day leave or full day for this,
    kitna time lagega for the whole shifting, if i come morning will it be over by lunch,
    will you make me run up and down for weeks, it is urgent how fast can you finish the takeover,
    in one sitting the work will get done ah, start to end how many hours roughly,
    i can't shut my shop for long is it quick, what is the turnaround for changing over,
    how many rounds i have to make to your office, my train is at four will the formalities end before that,
    is this shifting a lengthy affair, what is the turnaround time for a takeover, is this going to take all day,
    i tire easily so how long will i be sitting there, how many hours must i leave my shop for this,
    will i be done in time for the afternoon bus, from start to finish how long is this changing business,
    suppose i come at ten when will i be free, i have to ask for leave so is half a day enough,
    can we wrap it up in my lunch break, will you make me run around for weeks,
    how many trips before the shifting is complete, is it a quick job or a slow one,
    i have to take leave from office so how many hours will it need, how quickly can my loan be moved across,
    how much time i have to sit there for the switch, is changing over a matter of days or weeks]

process:
  intent: question.process
  questions: [how does the balance transfer work, what is the procedure for moving my loan, who pays off my old loan,
    how does my gold get from my lender to you, what are the steps, do i have to close my present loan first,
    do i need to arrange the money to release my gold, explain step by step how this shifting happens,
    jewels are lying there so how will you give loan, first what i should do and next what,
    you people will settle their amount directly ah, i have no cash to redeem so how is it managed,
    this bt thing i am not understanding the system, what is the tarika for changing the company,
    walk me through the takeover from the beginning, suppose i say yes then what happens,
    who goes and clears the girvi over there, never switched before so tell me how it goes,
    what is the method to bring my pledge to your side, could you outline the takeover mechanism end to end,
    walk me through how switching actually works, i've never done this so what happens first and what next,
    tell me in short how the shifting is done, my gold is lying with them so how will you bring it over,
    this changing from one company to another how is it done, suppose i say yes what happens after that,
    i have no cash to clear them so who settles it, do you pay my existing financier directly,
    how do i go about moving it across, what is my part and what is your part in the switch,
    explain the whole method of bringing my loan to you, explain me the steps for shifting my loan to you,
    my gold is lying with the other company so how will it come to you,
    who clears the old loan and what happens after that, i've never moved a loan before walk me through it]

repayment:
  intent: question.repayment
  questions: [how do i repay the loan, what is the tenure, how long is the loan for, what are the repayment options,
    can i close the loan early, is there a prepayment or foreclosure penalty with you, is there a lock in period,
    how many months do i get to pay it back, how much period you give for returning the money,
    if i finish it off in three months any fine from you, this scheme is for what duration,
    by when must i clear the whole karza, what is the muddat of this loan,
    minimum some months i must keep it running ah, preclosing with marigold is free or chargeable,
    it is six months loan or one year loan, tell me how the paying back is arranged,
    whenever money comes i can settle and finish no, what is the validity of the pledge with you,
    your company puts any charge for winding up before term, what is the tenor of the facility,
    how long have i got to pay you back, i'm worried about the deadline so by when must it all be cleared,
    any fine if i finish your loan in two months, how many months can i keep your money,
    what's the arrangement for giving the money back, suppose i settle with you ahead of time do you charge for that,
    i expect funds soon so can i wind up the new loan early, do you levy preclosure charges on your own loan,
    what are the payback terms, is there a minimum period i must keep it running,
    is this a six month loan or a one year loan, how many months do i get to return the money,
    is there any penalty if i close your loan early, what is the tenure of this loan,
    suppose i get my bonus can i foreclose in three months, tenure, foreclosure charges, can i foreclose]

top_up:
  intent: question.top_up
  questions: [can i borrow more money, can i get a top up on the same gold, how much loan will i get on my gold,
    how much do you lend per gram, how much can i borrow on 50 grams, can you increase my loan amount,
    i need some extra cash can you give it, i have ten pavan how much will you give,
    over and above the old loan can something more come, per tola how much amount you are sanctioning,
    i am short by fifty thousand can you add that, thoda aur paisa milega on these same jewels,
    while shifting can the limit be enhanced, they gave only one lakh will you give higher,
    for four bangles what amount can i raise, school fees are due so i want additional funds,
    is there any room left to draw further on my pledge, one sovereign gets how much loan there,
    any chance of cash in hand after the takeover, is an enhancement possible on the existing collateral,
    could i get a bit more than i owe now, i have medical bills so could you spare something extra,
    need fifty thousand more on the same jewels possible, how much money will you give for five sovereigns,
    can you add something over and above the old amount, suppose i bring thirty grams how much can i raise,
    i'm short for stock so can the loan be made bigger, what additional amount could i draw after switching,
    how much cash could i get against my two bangles, for each gram how many rupees will you advance,
    is there room to take out more on what i've pledged, is top up available on the same gold,
    my present loan is two lakh can you make it three, can i get something additional over what i already owe,
    school fees are coming so any chance of a bigger amount, can i get a top up, top up loan, is top up possible,
    can i top up my loan]

gold_price:
  intent: question.gold_value
  questions: [what is my gold worth, what is today's gold rate, what is the price of one gram now,
    how much is 40 grams worth, what would my chain be valued at, what is the value of five sovereigns,
    aaj sone ka bhav kya hai, one pavan is going for how much today, my three tola necklace comes to what price,
    what rate is running for 22 carat, thangam price today can you tell,
    roughly in rupees what would my bangles fetch, ten grams is how much in the market now,
    give an estimate of my jewellery's present worth, i want to know the keemat of my sona,
    pure gold you are counting at how many rupees, eight grams means what value it comes,
    what is the bullion rate this morning, what is the current market value of my holding,
    what's gold going for these days, i bought my bangles long ago what would they be worth now,
    ten grams is how much today, what is one tola fetching now, how many rupees does all my jewellery come to,
    suppose i have sixty grams what is its value, i haven't seen the paper so what's gold at today,
    what figure do you put on a gram of pure gold, can you give me a rough worth for my necklace,
    what is one pavan running at, tell me today's price for twenty two carat, how much per gram are you giving today,
    what is today's gold rate at your place, i have forty grams what value will it come to,
    tell me what price you put on ten grams of pure gold]

approval:
  intent: question.approval
  questions: [will my loan be approved, is approval guaranteed, what are my chances of getting the loan,
    can my application be rejected, am i eligible, is it certain that you will sanction it, pakka i will get it no,
    after coming all the way you won't say no right, will my file get passed,
    can you give your word that it will go through, is there any possibility the manager refuses,
    hundred percent confirm ah this loan, do i qualify or not, on what grounds do people get turned down,
    shall i take it as sanctioned already, who gives the final okay for my case,
    i don't want to be disappointed at the counter is it sure, you think my case will click,
    is the sanction assured or subject to appraisal, is this a done deal or could you turn me down,
    i'm afraid of being refused after coming all that way, will it pass for sure yes or no,
    can you give your word that i'll get it, who gives the final okay on my case,
    suppose i come there and the manager says no, i don't want a wasted trip so will it definitely go through,
    am i pre approved for this, how likely is it that i qualify, is there any chance you'll send me back empty handed,
    can you promise that my file will be cleared, is it guaranteed that i'll get the loan,
    before i travel so far can you confirm it will be sanctioned, what are my chances of getting it passed,
    can you give me a definite yes on the phone itself]

default:
  intent: question.default
  questions: [what if i can't repay, what happens if i default, will you auction my gold,
    what if i stop paying altogether, could i lose my jewellery, do you give notice before selling the gold,
    will you warn me before an auction, suppose my business fails and i cannot return anything,
    will you do nilami of my jewels, if money is not there at all then what will you do,
    after how many unpaid months do you dispose of the gold, without informing me you won't sell it no,
    my nagai will go for yelam if i don't pay ah, what action is taken when the account becomes npa,
    if i lose my job and cannot clear it what then, will the zevar be forfeited for non payment,
    worst case i am unable to settle what becomes of my chain, you will seize everything if dues keep piling up,
    is some intimation given prior to selling off, what recourse do you take if the account turns non performing,
    what if i go broke and can't pay you at all, will you take away my bangles if i can't manage any more,
    business collapses and i pay nothing then what, if the crop fails and i can never pay what will you do,
    do you sell people's things when they don't give the money back, suppose i don't pay for many months together,
    my job is shaky so what if i can't clear the debt, will you tell me before you dispose of my ornaments,
    what's the worst that happens if i never pay it back, would my gold be forfeited for non payment,
    do you sell it straight away when the payments stop,
    will you sell off my jewellery if i am unable to clear the loan, what action do you take against defaulters,
    if i just don't have the money will i lose my gold,
    do you give some warning first when someone has not paid for months, auction, what about auction]

saving:
  intent: question.saving
  questions: [how much will i save, what is the benefit for me, will i really save money by switching,
    how much less would i pay with you, what is my fayda in this, monthly how many rupees will remain in my pocket,
    is it worth the trouble of changing, kitna bachega if i come to you, in one year what will be my gain,
    by how much will my interest burden come down, any real labham for me by shifting,
    after all expenses do i come out ahead, tell in rupees what i stand to gain,
    for a few hundred i won't move so how much is it, will my outgo actually reduce, total bachat comes to what,
    what would be the net reduction in my interest outgo, what's in it for me,
    will this really leave more of my pension in my hand, tell me my profit in rupees,
    how much money stays in my pocket if i change, by how much will my monthly burden come down,
    suppose i switch today what do i gain in a year, it's a lot of bother so is it worth my while,
    how much better off would i be, will the gain be big or only a few hundred, what do i stand to save overall,
    how many rupees get knocked off my yearly interest, what will be my monthly benefit after switching,
    is the money i gain really worth moving the loan, can you work out how much my interest burden comes down,
    in one year what amount stays in my pocket by changing]

compare:
  intent: question.compare
  questions: [how do you compare with my lender, how did you calculate that saving, why are you better than muthoot,
    show me both costs side by side, what is the difference between you and manappuram,
    my bank versus your company which is cheaper, how did you arrive at that figure,
    give me the hisaab of theirs and yours, in what way are you different from where i am now,
    there how much and here how much tell both, all companies are the same only what is special in yours,
    break up the working behind that saving number, iifl or marigold which works out better,
    put my present scheme against yours and tell, on what basis you say you are cheaper than them,
    i want to tally your cost with my current financier's, can you benchmark your offer against my existing facility,
    how do you stack up against the people i'm with, i don't follow how you arrived at that figure,
    theirs versus yours give me both numbers, what is the difference between you and my society,
    put what i pay there next to what i'd pay here, suppose i stay with manappuram how does that look against you,
    i'm happy with my bank so what makes you better, can you break down the maths behind that number,
    who works out cheaper you or them, how is your deal any different from my current one,
    take me through the old cost and the new cost, are you any better than muthoot,
    why should i choose you over my present company, i'm with manappuram now are you cheaper than them,
    how does your offer stack up against what i already have]

about_us:
  intent: question.us
  questions: [who is calling, which company is this, what is marigold finance, are you a bank or a finance company,
    what is this call about, who am i speaking to, aap kaun bol rahe ho, from where are you speaking,
    sorry i didn't catch the firm's name, regarding what you have phoned me,
    i have never heard of you people what do you do, may i know your good name and organisation,
    marigold means what kind of business, who is this on the line, first introduce yourself please,
    what is the matter why this call, on whose behalf are you ringing, give some background of your concern,
    which institution do you represent, sorry who's this on the line,
    i didn't catch your name dear where are you ringing from, who are you and what do you want,
    which office is this phone call coming from, you said some mari something what is that,
    suppose my son asks who rang what name do i give, i've never heard of you so what do you people do,
    what line of business is your firm in, would you introduce yourself please, what's the reason for ringing me,
    on whose behalf are you phoning, sorry which company did you say you are from,
    may i know who's on the line and regarding what, i didn't catch your name please introduce yourself]

privacy:
  intent: question.privacy
  questions: [how did you get my number, what will you do with my details, will you share my data with anyone,
    is my personal information safe, do you sell customer data, who gave you my mobile,
    from where you came to know i have a gold loan, whatever i tell here where does it get stored,
    my information won't be leaked to other marketers no, after this will ten other companies start ringing me,
    did my lender pass my contact to you, why are you noting down all my particulars,
    how come my name is in your list, will my aadhaar details be misused, i never gave this phone to you people,
    how long do you hold on to my records, what is your policy on data protection,
    what is your data protection policy, who gave you my phone number, i'm scared my particulars will be misused,
    will you pass my contact to other marketing people, how did you people come to know my mobile,
    all these things i'm telling you where do they go, suppose i give my details who else gets them,
    i get lots of spam so will you hand my number around, do you retain my information after this enquiry,
    where did you dig up my contact from, am i on some list that you bought,
    what are you storing about me from this call, what will you do with my personal information,
    i never enquired so from where did you get my contact, will you pass my data on to marketing people,
    are my details going to be used for anything else]

language:
  intent: question.language
  questions: [can you speak hindi, can we talk in tamil, do you know any other language,
    can you change the language of this call, hindi mein baat karo please, madam tamil theriyuma ungalukku,
    my english is weak can we use mother tongue, telugu is possible on this call, only english you know ah,
    kannada option is there or not, i am more comfortable talking in malayalam,
    my mother is listening please say it in marathi, any regional bhasha available on this line,
    which key to press for bengali, can you switch over to gujarati,
    i can't follow english so speak our local language, is this service available in the vernacular,
    do you only speak english, my english is weak can you say it in malayalam, hindi please it will be faster,
    talk to me in our village language, can you say all this in my mother tongue,
    suppose i speak in telugu will you understand, i'm not following well so can we switch to kannada,
    is there a marathi option on this line, what languages can you handle, could we carry on in bengali,
    i am more comfortable talking in gujarati is that possible, my english is weak can we talk in tamil,
    is there a marathi option on this call, which all languages can you talk in,
    i'd be more comfortable if you explained in telugu]

message:
  intent: question.messages
  questions: [can you send me the details, can you send it on whatsapp, can i have the offer in writing,
    will you text me the information, just drop an sms with all this, put it on my mail i will see later,
    i am driving so forward the particulars to this number, any brochure or pdf you can share,
    whatsapp kar do the whole scheme, i can't remember all this kindly message it, ping me the quote,
    my son will want to read it can you email, is there a link you could push to my mobile,
    no pen with me so text the figures, can you post a pamphlet about this offer,
    share one screenshot of the calculation to my phone, kindly email me the particulars of this offer,
    could you shoot me a text with all that, i forget things so can you post it to me, busy now just whatsapp it,
    put it on my phone so my son can read it, can i get those figures as something to read on my mobile,
    suppose i want this by sms can you do that, i'm driving so drop me a message with the numbers,
    do you have a brochure you can forward, can you mail me a summary of this call, share a link or pdf with me,
    i have no pen so can you send what you just said, i am driving now can you just sms the offer,
    could you email me a brochure, drop me a text with whatever you told,
    i want to show my son so can you forward it to my phone]

other_loans:
  intent: question.other_loans
  questions: [do you give personal loans, can i get a home loan from you, do you offer vehicle or business loans,
    can you take over my personal loan too, do you lend against property, without any gold can i get some loan,
    for buying a two wheeler finance is available, my credit card dues also you can shift ah,
    education loan for my daughter you are doing, other than jewel loan what products you have,
    i have land patta can you lend on that, is mudra loan available with you,
    my housing emi is heavy can that be moved, tractor finance you people give,
    i am looking for an unsecured loan actually, do you deal in car refinance,
    any working capital facility for my shop without jewels, do you have any unsecured credit products,
    do you guys do mortgages as well, my granddaughter needs an education loan can you help,
    any working capital for my shop without gold, can i get a tractor loan from you,
    do you give money without keeping any jewellery, suppose i want finance for a scooter do you do that,
    my car loan is costly so can you shift that too, what else do you offer besides gold loans,
    will you lend on my land papers, can you refinance my credit card debt, do you give crop loans also,
    i'm looking for a home loan do you have that, do you people finance two wheelers also,
    can i get a business loan without any gold, other than gold loan what loans are there]

takeover:
  intent: question.takeover
  questions: [can you take over a loan from any lender, can i move a loan from a pawnbroker,
    do you accept transfers from cooperative banks, my loan is with a local moneylender can it be shifted,
    which lenders can you transfer from, my jewels are with a marwadi seth can you bring them,
    from sbi also you will shift ah, i pledged in an adagu kadai is that covered,
    girvi is with the village sahukar will that work, only big companies or small financiers also,
    is manappuram on your list for takeover, mine is in a credit society can you handle that,
    any institution you don't accept loans from, it is kept with a nidhi company is switching possible,
    gramin bank jewel loan can come to you, our family jeweller gave the loan can you buy it out,
    does it matter which place i have borrowed from, which institutions are eligible for a balance transfer,
    does it matter who my loan is with now, my chain is with a small pawn shop can you get it from there,
    mine is with manappuram can you take it or not, i pledged at the village society will you take it from there,
    it's with the man who lends in our bazaar does that count,
    suppose my loan is in a government bank can it come to you, i borrowed from a jeweller so can you still move it,
    do you refinance loans from other nbfcs, are there any companies you won't take a loan from,
    will you buy out my loan from state bank, do you deal with small private financiers too,
    my loan is with a cooperative bank can you shift that, do you accept transfers from iifl,
    which companies' gold loans are you able to move, does it matter which bank my gold loan is with now]

coins:
  answer: We take gold coins of 22 carats or more that a bank sold, up to 50 grams for each borrower.
  questions: [do you accept gold coins, can i pledge coins, is there a limit on gold coins,
    can i get a loan on a coin from the bank, how many grams of coins are allowed,
    i have some gold coins will you take them, are coins okay as security, how much can i pledge in coins,
    i have two sikke from dhanteras can i keep them, thanga kasu you will take ah,
    ten gram coin bought from sbi is eligible, lakshmi coins from the jewellery shop will work,
    my company gifted a gold coin on retirement any loan on it, what about ginni can that be given,
    coins still in the bank's sealed packing are fine no, i have twelve coins will all be counted,
    along with the chain shall i add some coins, does it matter where the coin was purchased,
    what carat should a coin be, every akshaya tritiya i bought one coin can those be used,
    are specially minted bank coins eligible collateral, would a couple of gold coins be any good,
    i saved some lakshmi coins over the years will they do, ten gram coin from the bank yes or no,
    i have no jewels only coins can i get money, those small round gold pieces the bank sells do you take them,
    suppose my coins came from a jeweller and not a bank, i got coins at diwali so can i borrow on them,
    what's the most coin weight one person can give, what carat must a coin be for you to take it,
    can i put in the round gold tokens with the goddess on them, will eighty grams in coins be too much,
    can i pledge lakshmi coins, how many grams of coins are allowed per person,
    we got two ten gram coins as a gift is loan possible on those,
    it's not jewellery only some sovereign coins is that okay, what about coins, gold coins]

bars:
  answer: We can't lend on gold bars, biscuits or bullion, only on jewellery and some coins.
  questions: [do you accept gold bars, can i pledge a gold biscuit, will you lend on bullion,
    can i get a loan on raw gold or an ingot, i have a 24 carat gold bar can i use it,
    is a melted lump of gold accepted, do you take gold bricks or slabs,
    i have a hundred gram biscuit lying in the locker, thanga katti you will accept ah,
    sone ki eent can be kept as girvi, not jewellery just a solid piece will it do,
    swiss bar with certificate is eligible or not, goldsmith melted my old items into a block can i pledge,
    my brother brought a ten tola bar any loan on that, unworked gold in rod form is okay,
    what about minted bars from mmtc, investment bullion can be mortgaged with you,
    i have some nuggets not made into anything, biscuit form also you people finance,
    is primary gold eligible as collateral, can i borrow against an ingot,
    my late husband left a small gold block will that do, hundred gram biscuit will you take it,
    the goldsmith melted it into one piece can i give that, it's a flat rectangular piece of pure gold is that okay,
    suppose my gold is just a solid chunk and not jewellery, i invested in bullion so can i raise money on it,
    are minted bars with an assay card any use, what about plain gold that's not been made into anything,
    do you take nuggets, my brother brought a ten tola bar can that go in,
    i have a hundred gram gold biscuit can i pledge it, do you lend against bullion,
    my father left me a small gold brick will you take that, is loan possible on a raw gold ingot, what about bars,
    gold bars]

paper_gold:
  answer: We lend only on physical gold, so digital gold, gold funds and gold bonds can't be pledged.
  questions: [can i pledge digital gold, do you lend against sovereign gold bonds, are gold etfs accepted,
    can i use my gold mutual fund as security, i bought gold online in an app can i borrow on it,
    does paper gold count, my gold is in paytm can you lend on it, sgb certificate can be kept as collateral,
    i hold gold bees in demat is that useful, nothing physical only units will that work,
    i have been saving in the jar app any loan against that, e gold is eligible or not,
    government gold bond i purchased can i raise money on it, my sip is in a gold fund can you take that,
    virtual gold holding is acceptable to you, phonepe shows twenty grams in my wallet can i pledge,
    can you mark a lien on my electronic gold, must it be real metal or online gold also counts,
    can you mark a lien on my demat gold holdings, my gold's all electronic is that any good,
    my son bought me government gold certificates can i use those, paytm gold will work or not,
    my gold only shows on the phone can you lend on it, it's that gold you own but never hold in your hand,
    suppose i offer my sgb units instead of jewellery, i invest in a gold fund so can that back the loan,
    does it have to be physical gold, will you take exchange traded gold units,
    can i borrow on the gold balance in my wallet app, is e gold acceptable to you,
    the gold i bought on phonepe will that work, do you take gold etf units as security,
    my gold is all in demat form is a loan possible, can gold mutual fund be used in place of physical gold]

silver:
  answer: We lend on gold alone, so silver, platinum and diamonds can't be pledged.
  questions: [do you accept silver, can i pledge silver anklets or vessels, do you give a loan on platinum,
    can i borrow against loose diamonds, do you take any metal other than gold, is there a silver loan,
    can i add my silver items too, chandi ki payal will you keep, velli kolusu can be pledged ah,
    i have two kilos of silver pooja articles, only gold or chandi also, my platinum wedding band is of any use here,
    we have silver lamps and plates can we raise money, an unset solitaire with certificate can be pledged,
    what about brass and copper utensils, my toe rings and waist chain are silver will they count,
    loan on heera alone without gold is possible, silver bricks or silver coins you people accept,
    if gold is short can i make up with velli, are other precious metals acceptable as collateral,
    would sterling cutlery get me anything, i have old silver pooja lamps can i give those,
    two kilos of silver how much will you give, my wife's anklets are silver will they do,
    those white metal toe rings that aren't gold do you take them, suppose i bring a platinum band,
    i have little gold so can silver make up the rest, is it strictly gold or do other valuables count,
    can i pawn a solitaire on its own with no gold, will you keep silver plates and tumblers,
    is there any scheme for things made of silver, i have some silver anklets can i get money on them,
    can we pledge our silver pooja vessels too, do you lend on any metal other than gold,
    i've got a few loose diamonds is a loan possible on them, what about silver]

ornaments:
  answer: Chains, bangles, rings, earrings and necklaces are all fine, even if they're old or broken.
  questions: [what kinds of jewellery do you accept, can i pledge a broken chain, are old or antique ornaments okay,
    will you take bangles and earrings, which items can be pledged, is damaged jewellery accepted,
    can i give a ring or necklace, my bangle is bent and cracked will it do, mangalsutra can be kept or not,
    my jhumka has lost its pair will you take the single, thali chain and kammal are acceptable ah,
    the hook has snapped on my haar is it still fine, grandmother's time jewellery very worn out will it go,
    nose pin and small studs also you take, gents kada and bracelet are allowed,
    which type of gehne should i choose from my cupboard, oddiyanam and vanki can be given,
    must the pieces be in good condition, my chain is cut in two should i repair it first,
    kangan got dented any objection, which categories of jewellery are eligible,
    does it matter if the clasp has snapped, my grandmother's pieces are very worn will you still have them,
    chain ring bracelet all okay, will you take a nose pin and a waist belt,
    that thing married women wear round the neck can i give it, suppose one earring of the pair is missing,
    my chain is in two pieces so is it still usable, what sort of things can i bring in to pawn,
    does the jewellery have to be in good condition, is a mangalsutra acceptable,
    are dented old fashioned pieces any good to you, my chain is broken will you still take it,
    can i pledge bangles and earrings, is a mangalsutra acceptable for the loan,
    these are very old necklaces from my grandmother is that fine]

purity_needed:
  answer: We accept jewellery of 18 carats or purer, and value it by its actual purity.
  questions: [what purity of gold do you accept, is 18 carat gold okay, do you take 14 carat jewellery,
    what is the minimum carat, does it have to be 22 carat, my gold is of low purity will you lend on it,
    is only 916 gold accepted, my chain is only 20 carat will it go, 750 marked items are eligible ah,
    below what touch you will refuse, more copper is mixed in mine is that acceptable, how pure must the sona be,
    gulf jewellery of 21k you take, 585 stamped ring can be pledged or not, what fineness is your cut off,
    my things are not full 22 will i get anything, nine karat from london is any use,
    lesser quality gold also you people consider, is there any condition about the karat,
    what is the minimum fineness you lend against, is nine carat any good to you,
    my old jewels may not be very pure will they qualify, twenty carat works or not,
    our village gold has a lot of copper mixed is that okay, how pure does the metal have to be,
    suppose it turns out to be only sixteen carat, mine is stamped seven fifty so is that good enough,
    what's the lowest grade of gold you'll take, is there a cutoff for karat, will lower quality gold be turned away,
    do you take anything below twenty two, what is the minimum karat you take, does it have to be 916 gold only,
    is 14k jewellery eligible, my ornaments are lower quality around twenty carat is that enough]

hallmark:
  answer: A hallmark isn't needed, as we test every piece ourselves.
  questions: [does the gold need a hallmark, my jewellery has no bis mark is that okay,
    do you accept non hallmarked gold, is a hallmark stamp compulsory,
    my ornaments were made by a village goldsmith without any seal will you take them, must it have a huid number,
    there is no stamping on my bangles will you reject, these were made before hallmarking came,
    that triangle symbol is not there on my chain, should i get it bis certified before coming,
    local sunar made it without any marking, the 916 seal has rubbed off is it a problem,
    no muthirai on the jewel is it okay, six digit code is missing on my ring,
    only government marked jewellery you take ah, our family asari never puts any stamp,
    unmarked pieces are allowed or not, mine has just the shop's initials and no official mark,
    is bis certification a precondition, does it matter if there's no assay mark,
    my jewels are from before they started stamping them is that alright, no hallmark on it will it go,
    our local smith put no marking on the chain will that do,
    that tiny symbol inside the ring does it have to be there, suppose the stamp has rubbed off,
    mine are unmarked so will you refuse them, must each piece carry the six digit code,
    should i get it hallmarked before coming, is the government seal on the ornament necessary,
    do you only take certified stamped pieces, there's no bis stamp on my bangles is that a problem,
    do you take non hallmarked jewellery, is the huid number compulsory on each piece,
    our village goldsmith made it so there is no marking on it, hallmark]

purchase_bill:
  answer: You don't need the purchase bill, as a signed declaration that the gold is yours will do.
  questions: [do i need the purchase bill for the gold, i don't have the jeweller's invoice is that a problem,
    how do i prove that the gold is mine, the jewellery is inherited and has no bill can i pledge it,
    do you need proof of ownership, it was a wedding gift so i have no shop receipt is that fine,
    we bought twenty years back who keeps the bill, jewellery shop rasid is lost will you still take,
    my mother in law gave these so no papers for them, only kaccha bill is there from the sunar,
    will you ask from where i got this gold, it is my streedhan how to show it belongs to me,
    cash memo of the chain is required ah, ancestral items have no buying record what to do,
    should i ask the showroom for a duplicate invoice, we purchased without bill is that an issue,
    my word is enough that i own these jewels, any evidence wanted that the bangles were bought by me,
    do you require evidence of title to the ornaments, do i have to dig out the store receipt,
    i bought these forty years ago and have no paper for them, no jeweller bill will it work,
    our goldsmith never gave any chit when we bought it, that paper the shop gives when you buy must i show it,
    suppose i can't show where i bought the gold, my mother handed these down so how do i show they're mine,
    will a self declaration of ownership suffice, will you take my word that the jewellery belongs to me,
    i threw away the cash memo for the chain does it matter, do you ask for the original invoice from the showroom,
    i don't have the jeweller's invoice any more is that okay, it was a wedding gift so there is no shop bill,
    how do i prove that the ornaments belong to me, is the receipt from the jewellery shop compulsory]

stones:
  answer: Stones and other fittings are left out of the weight, so only the gold itself is valued.
  questions: [are stones counted in the value, do you deduct the weight of the stones,
    my necklace has rubies and pearls do they add anything, how is studded jewellery valued,
    do you go by gross weight or net weight, will the diamonds in my ring increase the loan,
    are beads and wax included in the weight, kallu weight you will minus ah,
    my kundan set is heavy will the full weight count, black beads in the mangalsutra are also weighed,
    how much do you cut for nag and moti, there is lac filled inside the bangles what about that,
    costly emeralds are fixed in it any amount for them, meenakari and thread portion will be subtracted,
    only the metal part is taken or gems also, my earrings are full of american diamond how do you value,
    navratna ring will be counted fully or not, why is net weight shown less than the total,
    the coral in my chain has any worth for you, are embedded gemstones excluded from the appraised weight,
    do the gems count for anything, my earrings have emeralds will you give something for those,
    stone weight you minus or not, there's black beads and thread in the chain will you weigh that too,
    those shiny coloured bits set in it do they count, suppose half the weight of my necklace is kundan work,
    my bangles are filled with lac so how is that counted, how much do you knock off for the settings,
    is it only the metal part that gets valued, will the pearls be weighed along with the gold,
    does a diamond set pendant get more than a plain one, my necklace has rubies in it do they add to the amount,
    will you minus the weight of beads and pearls, for studded jewellery do you go by gross weight or net,
    do i get anything for the gems set in my gold ring, what about stones]

making_charges:
  answer: Making charges and design add nothing, as we value only the weight and purity of the gold.
  questions: [are making charges counted in the valuation, does the design or workmanship add to the value,
    will i get credit for the wastage i paid, why is the valuation less than what i paid the jeweller,
    do you consider the labour cost of the ornament, is branded designer jewellery valued higher,
    i paid heavy majuri will that be considered, seikooli and sedharam are included ah,
    it is handcrafted temple work so more value no, tanishq piece gets extra compared to local one,
    showroom took eighteen percent va does that count, fancy pattern or plain one same amount only ah,
    the karigari is very fine anything for that, will you go by my full bill amount including labour,
    money spent on getting it made is simply lost, any premium for artistic finishing,
    ghadai cost is added while valuing or not, bridal set cost a lot to craft will it fetch more,
    is the value addition on the invoice considered in appraisal, does craftsmanship count for anything,
    we paid so much for the handwork is that all lost, i paid fifteen percent making will you count it,
    the goldsmith's wages that i paid will you add them, that extra the shop takes for shaping it is that included,
    suppose it's a very intricate temple design do i get more, mine is from tanishq so does the brand raise the value,
    is a fancy piece worth more to you than a plain one, do you pay anything for the artistry,
    will the wastage on my bill be added to the worth, does fine carving get me a higher valuation,
    does designer jewellery fetch a higher value,
    the jeweller took fifteen percent labour and wastage is that included,
    will i get extra for intricate temple design, do you add what i paid for crafting the piece]

purity_test:
  answer: Our appraiser weighs and tests each piece in front of you, without cutting or melting it. You get a
    certificate of its weight and purity.
  questions: [how do you test the purity of the gold, will the testing damage my jewellery,
    can i watch while you check the gold, do you scratch or use acid on the ornaments, who checks the carat,
    will i get a purity certificate, is it weighed in front of me, do you use a machine or a touchstone,
    you will rub it on the kasauti ah, how do you find out it is asli sona,
    will you file or cut my bangle for checking, appraising is done before my eyes or inside some room,
    karat meter is there in your office, last time some weight went in rubbing will that happen,
    what exactly does your valuer do with the pieces, do you put it in fire to check,
    any written report of weight and touch is given, who is the person doing the jaanch,
    each item is put on the scale separately, i hope the checking leaves no marks on my necklace,
    what assaying method does your appraiser use, how do you tell that it's real gold,
    you won't cut my bangle to check it will you, checking happens before my eyes or in the back,
    will you rub my chain on that black stone, that machine that tells how good the gold is do you use it,
    suppose i want to be there for the weighing is that allowed,
    my pieces are delicate so will the checking leave marks, is the assay non destructive,
    do i get a written report of the weight and carat, how do you figure out what karat it is,
    who examines the jewels and what do they do to them, will you cut or melt my chain to check it,
    is the weighing and checking done in my presence, who examines the ornaments and in what way,
    do i get a certificate after the appraiser checks my gold]

retest:
  answer: If you disagree with the result, ask for a second appraiser to test it before you sign.
  questions: [what if i disagree with your valuation, can i ask for a retest,
    what if your purity reading differs from my lender's, can i get a second opinion on the appraisal,
    can i challenge the weight that you record, what if i think you undervalued my gold,
    your man says 20 carat but i know it's 22 then what, can another appraiser look at it,
    suppose i am not satisfied with the reading, if your scale shows fewer grams can it be weighed again,
    dobara checking is allowed or not, is the valuer's word final, what if he makes a mistake in assessing,
    i doubt the result means can you do it once more, can i appeal against the carat you write,
    old slip says forty grams and you say less what then, i may not accept his figure what option do i have,
    cross checking by a different person is possible, can i appeal against the appraiser's finding,
    what if i reckon your guy got it wrong, if he says my gold is poor can somebody else look at it,
    weight looks wrong then can you redo it, if your scale shows less than mine what can i do,
    can a different person check it one more time, suppose you say eighteen carat and i know it's twenty two,
    i've been short weighed before so can i demand a recheck, is a reappraisal available if i dispute the result,
    do i have to accept the first reading, can i have it double checked before i sign,
    i may not be happy with the test result then what, suppose i feel the weight you told is wrong then what,
    if i'm not happy with the purity result can it be checked again, can another valuer have a look,
    your man says twenty carat and i say twenty two how do we settle it]

price_basis:
  answer: We use the lower of yesterday's published closing price and the average of the last 30 days.
  questions: [which gold price do you use for the valuation, do you go by the market price or your own,
    how do you decide the per gram price, why is your gold rate lower than the shop's,
    is it today's price or an average, where does your reference price for gold come from,
    you follow ibja or the local sarafa rate, on what basis is the bhav fixed for the pledge,
    newspaper shows higher so why is yours different, which day's rate will be applied to my jewels,
    who sets the gram value in your company, is it live mcx price that you take, you take last month's average ah,
    what is the source for your gold rate, morning rate or closing rate which is considered,
    jewellers association price you don't follow or what, what formula gives that per gram figure,
    is there some benchmark for pricing the metal, what benchmark do you apply for pricing the collateral,
    where do you get your gold price from, the television shows a higher gold price than yours why is that,
    live gold rate or yesterday's which one, do you follow the town bazaar price for gold or some other,
    that per gram figure how do you people arrive at it,
    suppose gold jumps this morning would you use that day's price, gold changes daily so which day's price counts,
    is it the spot price or a thirty day average, who sets the gram price that you work from,
    do you follow the bullion association's published figure, what's the formula behind your gold rate,
    do you go by today's market rate or some average, from where do you take the gold rate for valuing,
    how do you decide the per gram figure, why is your gold price different from the jewellery shop board]

loan_to_value:
  answer: You can borrow up to {most_ltv} of your gold's value on a small loan, and a little less on a larger one.
  questions: [what is the loan to value ratio, what percentage of the gold's value do you lend, what is your ltv,
    will i get the full value of my gold as a loan, how much margin do you keep,
    why don't you lend the whole worth of the jewellery, what share of the value can i borrow,
    if jewels are worth one lakh what portion comes to me, seventy five percent you give or more,
    how much haircut is there on the valuation, out of hundred rupees of gold how many do you lend,
    some companies fund ninety percent what about you, is the funding ratio different for bigger loans,
    you give three fourths of the worth ah, why is the loan always less than the assessed value,
    what fraction of the appraisal gets sanctioned, cent percent of the value is not possible,
    up to what proportion of the market worth can i draw, how much cushion do you hold back from the valuation,
    what haircut do you apply to the collateral, how many cents on the dollar do you lend,
    will you give me only a portion of what my jewels are worth, gold worth one lakh gets what percent,
    for a hundred rupees of gold how many rupees will you give,
    that gap between the gold's worth and the loan how big is it, suppose i want ninety percent of the value,
    my bank gives three quarters of the worth so what fraction do you give, what is the maximum permissible ltv,
    can i borrow right up to what it's worth, does the percentage lent shrink for bigger loans,
    how much of the valuation do you hold back, what percentage of the gold's worth do you give as loan,
    will you lend the full value or keep some margin, what ltv are you offering,
    can i get ninety percent of the market value, ltv, what ltv]

smallest_loan:
  answer: The least that you can borrow is {least_loan}.
  questions: [what is the minimum loan amount, what is the smallest loan you give, is my loan too small to transfer,
    do you give very small loans, is there a lower limit on the amount, what is the least i can borrow,
    i need just five thousand will you bother, kam se kam how much must i take, loans start from what figure,
    mine is a chhota amount only is that okay, below what sum you won't entertain,
    only eight thousand is outstanding is that enough for you, what is your lowest ticket size,
    for petty amounts also you open an account, is there a floor on borrowing,
    at least how many rupees should the loan be, tiny loan on one small ring is possible ah,
    i don't want much can i take two thousand alone, what is your minimum ticket size, how little can i borrow,
    i only need a tiny sum will you bother with that, just five thousand possible,
    mine is only a petty loan is it enough for you, what is the bottom figure you start from,
    suppose i want only two thousand rupees, i owe very little so is there a floor, below what amount do you say no,
    loans start from how much, is there a threshold the amount has to reach, must i take at least a certain sum,
    i need only five thousand is that too little, what is the lowest amount you lend,
    from what amount do your loans start, my loan is a tiny one is there a minimum cutoff]

most_gold:
  answer: Each borrower can pledge up to 1 kg of ornaments, which sets the largest loan.
  questions: [is there a limit on how much gold i can pledge, what is the maximum weight you accept,
    can i pledge two kilos of jewellery, is there an upper limit on the loan, what is the biggest loan that you give,
    what is the cap per customer, zyada se zyada how much gold one person can keep,
    we have two hundred sovereigns will you take everything, what is the ceiling for a single borrower,
    up to how many lakhs do you go, can you handle a one crore pledge, is there such a thing as too much jewellery,
    beyond how many grams you will say no, highest amount your company sanctions is what,
    i have more than one kg at home all allowed, what is your top ticket size,
    any restriction on total quantity in one name, hundred tolas is within your limit ah,
    what is the maximum exposure per borrower, how high can you go on one loan,
    we have a great deal of family gold can you take it all, top limit how much,
    can one man keep a hundred and fifty sovereigns with you, is there a point where you say no more gold,
    suppose i bring one and a half kilos, i need a very large sum so what's the ceiling,
    what is the aggregate weight cap on ornaments, is there such a thing as too much jewellery for you,
    up to how many grams can one person give, what's the most anyone can borrow from you,
    we have nearly two kilos of jewellery can you take it all, maximum how many grams can one person keep,
    what's the biggest loan you give to a single borrower, up to what quantity of ornaments will you accept]

price_falls:
  answer: If gold falls so far that your loan is over the limit, we'll ask you to repay a part or add gold.
  questions: [what happens if the gold price falls, will i have to pay extra if gold rates crash,
    is there a margin call, what if my gold loses value during the loan,
    will you ask for more gold if the market drops, does a drop in the gold rate affect my loan,
    if bhav comes down will you call me for money, suppose sona becomes cheap next month then what,
    market is at the peak what if it corrects, will i get a shortfall notice when rates dip,
    in case the jewels become worth less than my loan, gold tumbles means i must bring additional ornaments ah,
    who bears the risk of a slump in gold, my friend had to pay suddenly when gold slid same here,
    during mandi in gold what do you do to borrowers, if ltv is breached because of the market what then,
    people say gold will sink is my pledge in trouble, will you demand part settlement on a price decline,
    what happens on an ltv breach after a market correction, what if gold tanks,
    i'm frightened gold will become cheap and you'll ask for money, gold goes down then do i pay the difference,
    if gold gets cheaper in the market must i bring more jewels, what if my things become worth less than what i owe,
    suppose gold slides twenty percent next month, they say gold will come down so where does that leave me,
    would i need to furnish additional collateral in a downturn, am i on the hook if the market slumps,
    who bears the shortfall when gold dips, will you demand part of the loan back if prices sink,
    if the gold market crashes will you ask me for money, will i have to bring more ornaments if gold becomes cheaper,
    is there a margin call when the value drops, they say gold will dip next year how does that affect my loan]

price_rises:
  answer: A rise in gold doesn't change what you owe, and you can ask the branch for a fresh valuation.
  questions: [what happens if the gold price goes up, do i benefit if gold rates rise,
    will i owe more when gold becomes costlier, can my gold be revalued later if the market climbs,
    who gets the gain if my gold increases in value, bhav is climbing daily any advantage for my pledge,
    if sona shoots up will you assess it afresh, suppose gold doubles do my dues also change,
    when the market is in tezi what happens to my account, the appreciation on my jewels belongs to whom,
    gold touches a new high means any effect on me, after six months price may be higher can you reprice my ornaments,
    will redeeming cost more if gold has gone up, i pledge today and tomorrow gold jumps am i losing out,
    does my limit grow along with the gold market, if thangam gets dearer what changes in my loan,
    is a new valuation done when prices soar, does appreciation of the collateral alter my liability,
    what if gold shoots through the roof, gold is getting so dear will my debt grow with it,
    gold goes up then what do i get, if gold becomes costly next season is it good for me,
    when my things become worth more can you price them again, suppose gold doubles while it's with you,
    gold keeps climbing so can i have a fresh valuation later, can the pledge be marked up after a rally,
    does anything change for me when the market goes higher, is the upside mine if gold appreciates,
    will it cost more to redeem if gold has gone up, gold is getting costlier daily will i benefit during the loan,
    if gold shoots up will my dues also increase, can my ornaments be revalued when the market goes higher,
    suppose my jewellery appreciates after pledging then what]

fixed_rate:
  answer: Your rate is fixed for the term of the loan, and a renewal takes the rate of that day.
  questions: [is the interest rate fixed or floating, will the rate go up later,
    can you change my rate in the middle of the loan, is this only a teaser rate for the first months,
    does the rate move with the repo rate, will the interest stay the same throughout, is the rate variable,
    now you say low and afterwards you will hike it ah, is this percentage locked till the end,
    my present company raised it after three months will you, any jumping interest in this scheme,
    if rbi revises will my byaj also change, same vaddi for all twelve months no,
    can i be sure there is no reset midway, is it just an introductory figure to pull me in,
    does the slab step up as months pass, what i sign for is what continues right,
    will the interest keep fluctuating with the market, at renewal time does the old percentage carry on,
    is the rate subject to reset during the tenor, is that rate locked in,
    you won't raise the interest on me afterwards will you, same percent till the end or not,
    will what you say today hold for the whole year, is it the kind of interest that keeps going up and down,
    suppose the reserve bank hikes rates does mine change, my last lender jacked it up after three months so will you,
    is it linked to an external benchmark, is this just an introductory offer that jumps later,
    can i count on the percentage never changing, if market rates come down will mine move too,
    does the percentage stay the same till the end, my last lender kept hiking the rate will you also,
    if rbi changes the repo rate will mine change, is the interest locked for the whole period]

interest_method:
  answer: Interest is simple, and counted daily on what you still owe, so you pay only for the days you use.
  questions: [how is the interest calculated, is it simple or compound interest,
    is it a flat rate or on the reducing balance, do you charge interest on interest,
    is interest counted daily or monthly, if i close in the middle of a month do i pay for the full month,
    do i pay only for the days i use the money, is it chakravriddhi byaj or plain,
    for ten days' use you charge ten days only ah, diminishing or flat which system you follow,
    kootu vaddi is there in this, how do you work out the byaj every month,
    interest runs on the original sum or the remaining sum, do you round up broken days to a whole month,
    is it day wise counting, what formula is applied for interest, does unpaid interest get added to the principal,
    it is charged pro rata or not, tell me how the interest meter ticks, on what basis does the interest accrue,
    does the interest compound, will the interest keep piling on top of itself,
    ten days use means ten days interest right, do you count by the day or by the month,
    is it the type where interest is only on what's left, suppose i close on the fifth am i billed the whole month,
    i like to check the sums so how do you work the interest out, is it on a diminishing balance basis,
    do you round up to a full month of interest, is interest on the original sum or the outstanding,
    what formula do you use for the interest, is it simple interest or compound,
    if i keep the loan for ten days do you charge the full month, do you charge on reducing balance or flat,
    is interest counted day wise or month wise]

negotiate:
  answer: The rate is the same for everyone, so I can't bargain or offer a discount.
  questions: [can you lower the rate, is the interest negotiable, can i get a discount,
    is there a special rate for women or senior citizens, do you have any festival offer, do farmers get a concession,
    can you reduce the processing fee for me, do i get a better rate on a bigger loan, thoda kam karo na the interest,
    konjam adjust the rate for me, is that your final or can something be done,
    make it one percent less and i will come, another company quoted lower can you match,
    ex servicemen get any rebate on the rate, any diwali or pongal scheme with cheaper interest,
    i always pay promptly so give me your best, can you waive off the fee in my case,
    ask your manager for a special price, any scope for bargaining here,
    government employees have some preferential rate ah, is there any scope for a preferential rate,
    can you do any better than that, i'm an old pensioner can't you make it a little less,
    cut one percent and we have a deal, we are poor farmers please reduce something,
    is that the last price or can we haggle, suppose i bring a big loan will you shave the rate,
    another company quoted less so can you match it, could you waive the processing charge,
    is there any wiggle room on the interest, got any promo codes or special deals, come down a bit on the percentage,
    can't you give me a little discount on the interest, is that your final offer or can we bargain,
    mine is a big loan so give me some special rate]

emi:
  answer: You can pay equal monthly instalments, or just the interest each month and the principal at the end.
  questions: [is there an emi option, can i pay only the interest every month, can i repay in equal instalments,
    do i have to pay principal every month, can i pay monthly interest and the principal later, is emi compulsory,
    monthly kist system is there, can i clear it little by little every month,
    only vaddi monthly and asal at the last is okay, i am salaried so a fixed sum each month suits me,
    can it be split into twelve equal parts, every month what must i give interest alone or both,
    thavanai basis is available ah, do you have an interest servicing plan,
    i want it like my bike loan with monthly dues, can the mool wait while i keep giving byaj,
    is there an instalment facility on jewel loans, will the monthly amount cover principal as well,
    do you offer an amortising monthly schedule, can i spread it over even monthly payments,
    can i give just the interest from my pension each month, monthly instalment system is there,
    can i give a fixed sum every month till it's over, that plan where you pay the same amount monthly do you have it,
    suppose i service only interest monthly and clear the capital last,
    i'm salaried so can i pay it down month by month, is there an interest only plan,
    does the monthly payment include the main amount too, must i take instalments or is monthly interest enough,
    can i pay it off in equal monthly instalments, i am salaried so i want a fixed amount every month,
    is it okay to pay only interest monthly and principal later, do you have a monthly kist system, what about emi,
    emi, what is the emi, how much is the emi, monthly instalment]

bullet:
  answer: You can choose to pay everything at the end, within twelve months, though you can then borrow a little less.
  questions: [can i pay everything in one go at the end, do you have a bullet repayment scheme,
    can i pay interest and principal together at maturity, my income comes after the harvest can i pay in a lump sum,
    can i skip monthly payments and settle once a year, is a single payment at the end allowed,
    i don't want monthly tension can i give all at last, ek saath at the year end is okay,
    byaj and mool both while redeeming only can i, my chit matures next year can i pay nothing till then,
    is there a scheme with no dues in between, one shot settlement on the final date is possible,
    after selling the crop i will give the total amount, can the interest accumulate until closing,
    mothama at the end i can pay ah, my earnings are seasonal so one yearly payment suits me,
    in our society we pay only when taking jewels back same here,
    any zero instalment plan with everything due on maturity,
    can interest be accrued and settled with principal on maturity, can i pay nothing until the very end,
    monthly payments confuse me can i give it all when the year ends, no monthly business one shot at the end okay,
    can i clear the whole thing with interest after selling my paddy,
    that scheme where you pay only when you take the gold back,
    suppose i want no instalments and just one final settlement,
    my deposit matures next year so can all payment wait till then,
    do you offer a single balloon payment with nothing monthly, can the interest also wait until the last day,
    is there a pay once a year plan, i earn only in season can i settle the lot then,
    i get money only after harvest can i settle it all then,
    can interest and principal both be given together at maturity, do you have bullet repayment,
    i'd rather make one lump sum payment when the year is over]

part_payment:
  answer: You can repay any part of the principal at any time, and your interest falls from that day.
  questions: [can i make part payments, can i pay off some of the principal when i have money,
    will my interest reduce if i pay a portion early, is partial prepayment allowed,
    can i pay a little extra whenever i like, if i get a bonus can i bring the balance down,
    thoda thoda can i put towards the principal, if ten thousand comes in hand can i deposit it midway,
    can i chip away at the asal now and then, suppose i clear half early will byaj come only on the rest,
    whenever business is good can i knock off some amount, is there any minimum for paying down in between,
    konjam konjam i can reduce the outstanding ah, extra money i give will be adjusted against the mool,
    how many times can i prepay a portion, i got some arrears and want to lighten the loan,
    not full closure just lowering the balance is allowed, odd amounts towards capital are accepted anytime,
    are ad hoc principal reductions permitted, can i chip away at the balance when i've got spare cash,
    if my son sends some money can i put it towards the loan, good sales week can i drop in ten thousand,
    can i give little by little as money comes to hand, can i make the main amount smaller without closing it,
    suppose i pay back a quarter midway does the interest drop, i get odd lump sums so can i knock some off,
    am i allowed to overpay now and then, is there a minimum for paying down the principal,
    can i return some of the money and keep the rest running, does paying a chunk early cut my interest straight away,
    if i pay twenty thousand in between will the interest come down, am i allowed to clear half the amount midway,
    can i reduce the loan little by little as money comes]

part_release:
  answer: You can take back some pieces after repaying enough for the rest to cover the loan.
  questions: [can i take back part of my gold, can i release just one ornament, is partial release allowed,
    can i get a few bangles back before closing the loan, if i repay half can i take half the jewellery,
    can i redeem the items one by one, out of five items i want only the chain back,
    can i pay for one bangle and free that alone, must the whole lot be redeemed together,
    as i keep paying will you keep returning pieces, sirf ek ring chhudana hai is it possible,
    how much to pay to get the earrings out permanently, item wise redemption is there ah,
    can the rest stay pledged while i redeem two pieces,
    after clearing some amount can the excess jewels be withdrawn, i want to free my thali first and others later,
    can the packet be split and a portion handed over, proportionate gold will be given for what i have paid,
    is proportionate release of collateral permitted, can i get a couple of pieces out and leave the rest,
    if i pay something can i have just my wedding chain back, pay some take some is that allowed,
    can i free the earrings first and the bangles later, do all the things have to come out together,
    suppose i clear forty percent can i take one necklace home, i only want my ring so can i pay just for that,
    can i redeem in stages, how much must i pay to get one item out,
    can some jewels be freed while the loan continues, will you hand over a few pieces as i pay it down,
    if i repay some amount can i get just one chain released, i want only two bangles back and the rest can stay,
    do i have to clear the full loan to get a few pieces, is partial release of ornaments possible]

borrow_back:
  answer: Pledged gold can't leave the vault, even for a wedding, until the part of the loan that it covers is repaid.
  questions: [can i take my jewellery out for a wedding and bring it back, can i borrow my ornaments for a function,
    can i wear the gold for a festival during the loan, can i have the necklace for a day or two,
    is temporary release possible, my niece's shaadi is coming can i use the set and return,
    just for one evening will you lend my haar, for kalyanam i need the jewels and will redeposit monday,
    without paying can i take them home briefly, on karva chauth i want to wear my mangalsutra,
    relatives will notice at the reception can i have it for hours, for lakshmi puja can the gold come home overnight,
    morning i take and evening i give back is that okay, any facility to sign out the ornaments for an occasion,
    bride needs it only for the muhurtham will you allow, can i get it on returnable basis for a ceremony,
    for a photoshoot can my bangles be taken out shortly, can the pledged items be released temporarily on trust,
    could i just have it for the weekend, my granddaughter is marrying may i wear my necklace and return it,
    need the chain one evening will give it back next morning,
    can my wife wear her bangles for the temple fair and return them,
    can i take it home for a short while without paying,
    suppose there's a family ceremony can you lend me my own jewels,
    diwali is coming so can i take them out for the pooja, can i sign it out and bring it back on monday,
    is there a way to use my jewellery while it's pledged,
    people will notice at the engagement can i have it just that day,
    will you let it out for a few hours for photographs,
    my niece is getting married can i have the necklace for two days,
    can i wear my jewels for diwali and return them after,
    do you give the ornaments temporarily for a family function,
    i just need it for one evening and will deposit it back next morning]

swap_gold:
  answer: You can exchange a pledged piece for another of at least the same value, at your branch.
  questions: [can i replace one pledged ornament with another, can i swap the jewellery during the loan,
    can i give a different chain and take this one, is substitution of gold allowed,
    can i exchange the pledged items later, if i bring bangles will you give the necklace in place,
    adla badli of items is permitted, same weight another piece i will keep instead,
    can i change which jewels are lying as security, take my bracelet and return my wife's chain possible ah,
    without closing can one article be switched for another, i want to rotate the ornaments in the packet,
    in lieu of the thali can i put two rings, equal value item if i deposit can i withdraw the earlier one,
    later i may wish to put different gehne in exchange, does the replacement piece have to be as heavy,
    can new jewellery stand in for what i pledged, is replacement of collateral with equal value allowed,
    can i trade one piece for another, may i leave my bangles in place of my wedding chain,
    ring out bracelet in possible, can i keep my other chain there and take this one home,
    can i change which things are lying with you, suppose i bring something of the same weight instead,
    my daughter wants her necklace so can i put mine in its place, can i switch out an item midway,
    will you take different jewels in return for the ones you hold,
    am i stuck with the same pieces pledged or can i rotate them, can another ornament stand in for the one i need,
    can i give my bangles and take the chain instead,
    later i may want to substitute a different necklace of equal weight,
    can i put some other gold in place of what i kept, my wife wants her ring so can we swap it with mine]

ways_to_pay:
  answer: You can pay by UPI, net banking or debit card, or in cash at any of our branches.
  questions: [how can i make my payments, can i pay by upi, do you accept google pay or phonepe,
    can i pay the interest in cash, do i have to come to the branch each time to pay,
    can i pay the instalments online, can i pay at another branch, which payment modes are there for the loan,
    paytm will work for giving the byaj, is there a qr code to scan for dues, can i do neft from my account,
    i only deal in notes will the counter accept, atm card swiping is there for interest,
    from my village how do i remit the monthly amount, sitting at home can i send the kist,
    where do i go and deposit the dues, through bhim app i can pay ah, by which channels do you receive repayment,
    i have no smartphone so how to give the instalment, can i settle the interest with a credit card,
    do you accept neft or imps for remittances, can i put it on my debit card,
    i don't use a smartphone can i hand over notes at the counter, got a qr code for paying,
    how do i send the money to you from my village, that scan and pay thing on the phone does it work with you,
    suppose i'm travelling how do i get the payment to you, i can't leave the shop so can i pay from my mobile,
    which channels are available for paying dues, can i just do a bank transfer each month,
    is paytm okay for the interest, do you take cash or only digital payments, do you take google pay or phonepe,
    can i give the interest in cash at the counter, i travel a lot so can i pay through net banking,
    will my debit card work for paying the dues]

auto_debit:
  answer: You can set up a monthly auto-debit from your bank, and we don't take blank cheques.
  questions: [can the interest be debited automatically, do you have auto pay or a nach mandate,
    can i give a standing instruction for the emi, do i have to give post dated cheques, will you take a blank cheque,
    is ecs available, will it cut from my account by itself,
    i don't want to pay manually every time can it be automated, pdc leaves are required ah,
    can you pull the kist directly from my salary account, e mandate facility is there,
    should i hand over signed empty cheques, can i set it once and let the bank pay monthly,
    do you keep any security cheque, recurring deduction on a fixed date is possible,
    i have no cheque book do you insist on cheques, apne aap paisa katega or i must send,
    how to register for direct debit, can i register an e mandate for the dues, can i set up a direct debit,
    can it go from my pension account by itself, auto cut from my account possible,
    will the bank send it monthly without me doing anything, that thing where the money leaves on its own each month,
    suppose i want you to pull the payment yourselves, i keep forgetting so can the payments be automatic,
    do you collect security cheques, must i hand over signed empty cheque leaves, can i put it on a recurring payment,
    is a standing order an option, is there an ecs or nach facility,
    i'd like to set a standing instruction for the interest, do i have to hand over blank cheques,
    i don't want to pay manually each time is autopay there]

reminders:
  answer: We text you a reminder a few days before each payment is due.
  questions: [will you remind me before the due date, do i get an sms when the interest is due,
    how will i know when to pay, what if i forget the payment date, do you send payment alerts,
    will somebody tell me when the kist is coming up, i am forgetful so will you ping me each month,
    any advance intimation for the interest date, my old company never informed due dates will you,
    how many days before do you alert, a message will come on mobile before paying time ah,
    should i mark the calendar myself or you will notify, yaad dilaoge when byaj is due,
    do i get a heads up ahead of each instalment, i travel a lot and lose track of dates will you prompt,
    is there a monthly notification for dues, will you nudge me so the date doesn't slip,
    do you issue advance intimation of dues, will i get a heads up before a payment,
    my memory is poor will someone tell me when it's time to pay, you'll ping me before the date right,
    i don't keep a calendar will you let me know the day, does that little message come saying money is due,
    suppose the due date slips my mind do you nudge me, i juggle many bills so will you notify me beforehand,
    how many days ahead do you alert me, do i have to keep track of due dates myself,
    will my phone get a notice every month before paying, can you prompt me when the instalment is coming up,
    i tend to forget dates will you alert me, do i get an sms when payment is coming up,
    how will i come to know that my instalment is due, how many days in advance do you inform about the payment]

late_payment:
  answer: A late payment carries a penalty of {late_charge} a year on the overdue sum, after 7 days of grace.
  questions: [what if i pay late, is there a late fee, how much is the penalty for a delay, is there a grace period,
    what if i miss one month's payment, how much is the penal interest, will you fine me if i am a few days behind,
    my salary comes on tenth so slight delay is okay, how much jurmana if the date is crossed,
    one week here and there you will adjust ah, what extra gets added on a delayed kist,
    how many days' leeway after the due date, if i skip this month and give double next month,
    overdue charges are at what percent, even for one day's slip you put a fine,
    suppose i am in hospital and the instalment gets delayed, deri hone par what will you charge,
    any buffer before the penalty starts, what does it cost to pay a fortnight behind,
    what penal charges apply on overdue instalments, what's the damage if i'm a week behind,
    my pension sometimes comes late will you punish me, two days delay how much extra,
    if the milk money comes late and i pay after the date, that extra you add when the date is crossed how much is it,
    suppose i pay on the tenth instead of the first, my salary is often delayed so do i get some leeway,
    how many days can i slip before it costs me, do i get dinged for skipping a single month,
    is there a buffer after the due date, what does it cost if one instalment is not on time,
    how much fine if i miss the date by a week, what is the penal charge on a delayed instalment,
    suppose i give the interest three four days after due date, do you charge extra for not paying on time,
    is there a penalty, any penalty, late fee, what is the penalty]

renewal:
  answer: You can renew at the end of the term, once the interest is paid and the gold is valued again.
  questions: [can i renew the loan, can i extend the loan after a year, what if i need more time when the term ends,
    can the loan be rolled over, what happens when the twelve months are over, can i continue for another year,
    after one year can i just pay byaj and carry on, is re booking possible on the due date of the loan,
    if i can't redeem by maturity can the period be increased, can the same pledge run for a second term,
    in my bank we turn it over yearly same here, muddat badha sakte ho at the end,
    i may need two or three years can it be prolonged, will you check the gold again for an extension,
    once it expires can a fresh term be started, how many times can the tenure be stretched,
    what must i pay to keep it going past twelve months, can i get six more months added when it matures,
    can the facility be rolled over at maturity, can i keep it going once the year's up,
    if i'm not ready after twelve months may i have longer, year over then can i just restart it,
    can i pay the interest and keep it till next year's harvest,
    that thing where you write the loan afresh for another term, suppose the period ends and i still need the money,
    i may need two years so can the term be lengthened, what are the conditions for an extension,
    can i push back the end date, must i close it at expiry or can it carry on,
    can i sign up for a second term on the same gold, can i extend it after the twelve months are over,
    if i need one more year can the loan continue, is rollover possible at maturity,
    when the period ends can i just pay interest and keep it going, renewal]

auction_surplus:
  answer: Whatever an auction brings above your dues is paid to you within 7 working days.
  questions: [if my gold is auctioned do i get the extra money, what happens to the surplus after an auction,
    who keeps the balance if the gold sells for more than i owe, will you refund the excess from the sale,
    do i get anything back after my jewellery is sold, jewels sell for two lakh and i owe one who gets the rest,
    after nilami the leftover comes to me or not, company will pocket the difference from the sale ah,
    in how many days is the remaining auction amount credited,
    once dues are adjusted from the proceeds what about the remainder, yelam balance money you will return,
    am i entitled to whatever is bid above my loan, bacha hua paisa after selling goes where,
    my gold is worth far more so is that lost in auction, how do i claim the extra sale proceeds,
    if it fetches a high price is my share given, do you keep the entire auction amount,
    how are excess sale proceeds treated, if you sell it for more than my debt do i get the difference,
    if my bangles are sold will the leftover money come to me, sold for two lakhs i owe one who gets the rest,
    after you sell and take your share is the remainder mine,
    the money left over from selling my things where does it go, suppose the bidding goes above my dues,
    my gold is worth far more than the loan so would you pocket the difference,
    how soon is the residual amount paid after an auction, do you keep all the proceeds of the sale,
    am i owed whatever remains after the auction clears my loan, when would the balance from the sale reach me,
    will the balance after auction be refunded to me, in how many days is the excess from the sale paid,
    say dues are one lakh and auction fetches two what about the rest,
    does the company pocket the leftover auction proceeds]

auction_conduct:
  answer: Auctions are public and advertised in newspapers, and you can stop one by paying your dues before the sale.
  questions: [how is the auction conducted, can i stop the auction once i get the notice, is the auction public,
    can i still save my gold after an auction notice, can i attend the auction,
    is the sale of the gold done openly or secretly, will the nilami be published in the paper,
    who all can bid for the jewels, if i bring the money on the last day will you halt the sale,
    where and how is the yelam held, you won't quietly sell to your own dealer no,
    can my brother take part in the bidding, till what point can i pull my items out of the auction,
    is the bidding transparent, once the sale date is announced can it be called off,
    what rules do you follow while auctioning, do outsiders get to witness the sale,
    after my number is listed for auction is there any way out, what procedure governs the auction of pledged assets,
    can i call off the sale by paying up, you won't sell my jewels quietly to your own people will you,
    pay on the last day and the auction stops right, will the sale be announced in the newspaper,
    that event where people bid for the gold how is it run,
    suppose the sale date is fixed can i still rescue my chain,
    i've heard of rigged sales so how open are your auctions, who is allowed to bid when it's sold,
    is the auction advertised beforehand, can i be present when the bidding happens,
    until when can i halt the sale by clearing dues, is the auction open to the public or done privately,
    can i stop the sale by paying at the last minute,
    do you put an advertisement in the paper before selling the gold, what is the procedure followed in your auctions]

recovery:
  answer: We contact you by phone, text and letter, in daytime only, and nobody is sent to your home to collect.
  questions: [will you send recovery agents to my house, will your people harass me if i fall behind,
    do collection staff come to my home or workplace, will you call my relatives if i don't pay,
    how do you chase overdue payments, will anyone threaten me for money, will goondas land up at my door,
    vasooli people will come and shout ah, if dues are pending will you ring at midnight,
    i don't want any tamasha in my street over a missed kist, how do your staff behave with defaulters,
    do you hand over unpaid accounts to an outside agency, in what manner do you follow up for pending money,
    will someone sit in my shop demanding payment, another financier's boys abused me are you like that,
    no rowdy business for collection right, will i be tortured with calls when i am behind,
    do you use pressure tactics to get your dues, what is your code of conduct for collections,
    will you send debt collectors round, i live alone will rough men come knocking for money,
    will your boys land up at my shop for dues, will someone come to the village and shame me for not paying,
    those people who come and shout for money do you use them, suppose i fall behind will you ring me at night,
    my neighbour was hounded by a lender so do you do that, do you outsource dues to a collection agency,
    how do you get in touch when someone owes you, am i going to be pestered day and night over arrears,
    do you use goons to get your money, will your people land up at my door if i miss a payment,
    do your collection staff phone late at night, in what way do you chase people for dues,
    is anyone going to come home demanding money]

gold_return:
  answer: You get your gold back on the day you repay, or at the latest within 7 working days.
  questions: [when do i get my gold back, how soon is the jewellery returned after i close the loan,
    will i get my ornaments the same day i repay, how many days does the release take after full payment,
    how do i collect my gold after clearing the loan, is there a wait to get the jewels after closure,
    once i settle will you hand over the jewels on the spot, paisa diya then sona kab milega,
    morning if i close evening i can take it home ah, how long after the last payment is the packet given,
    you won't say come tomorrow come tomorrow for my nagai, what is the deadline for handing back after redemption,
    is delivery of ornaments immediate upon settlement, i need them for a trip so how early should i close,
    does the packet take days to arrive after dues are nil, on full clearance when do the bangles reach my hand,
    any delay in freeing the girvi once everything is paid, across the counter itself you return it after closing,
    what is the timeline for release of collateral after closure, once i've paid up how soon do i have my stuff,
    after i pay everything you won't keep me waiting for my bangles, full payment today gold in hand today,
    if i clear it in the morning can i take the chain by evening,
    when the loan is finished when do my things come out, suppose i settle on friday when can i pick it up,
    i need it for a wedding so how fast is it released after closing, is the handover immediate on final settlement,
    what's the longest you can hold it once i'm paid off, must i come another day for the jewels after paying,
    how long between the last payment and getting the packet,
    after closing the loan how soon are the ornaments handed over, will you release my jewellery the same day i pay,
    how many days' wait for the gold after full settlement,
    my last lender took weeks to return the jewels how long do you take]

same_gold:
  answer: You get back the very same pieces, as the packet is sealed and photographed in front of you.
  questions: [will i get the same jewellery back, could my ornaments be swapped or mixed up, will you melt my gold,
    can your staff tamper with the packet, how do i know that nobody replaces my gold with a fake,
    will anyone open the sealed packet, my own chain only will come back no not some other,
    it has sentimental value i want that exact piece, will you return equivalent grams or my original items,
    what if another customer's packet is given to me, do you take a photo so nothing gets changed,
    how am i sure no link is snipped from my chain, wahi zevar wapas milega na,
    is the cover sealed so no one can meddle, i have heard of duplicates being put in place of originals,
    how do you identify which jewels are mine at return, will it come back in the same shape and design,
    any chance of hera pheri inside the pouch, how do you ensure the identical articles are returned,
    will i get my own pieces back and not someone else's, it's my mother's chain will that very one come back to me,
    same item comes back or just same weight, you won't give me some other person's bangles by mistake,
    is the bag closed up so nobody can fiddle with it, suppose somebody switches mine for an imitation,
    they have sentimental value so will they come back exactly as they are, is the packaging tamper evident,
    do you take photos so i can tell they're mine, how can i be sure no links get snipped off inside,
    you don't melt it down and give me other gold, how do i know my ornaments won't be switched with others,
    will you return my own chain or just equal weight of gold,
    they have sentimental value will the exact pieces come back,
    what proof is there that the items returned are my originals]

theft:
  answer: If your gold is lost, stolen or damaged while with us, we compensate you for its full value.
  questions: [what if the gold is stolen, what happens if the branch is robbed, who pays if there is a fire or flood,
    will i be compensated if you lose my jewellery, what if my ornaments get damaged in your custody,
    who is liable if the gold goes missing, what if there is a burglary, chori ho gaya then who is responsible,
    if dacoits loot your office what do i get, suppose your employee runs off with my packet,
    in an earthquake if everything is destroyed will you pay, full market value is given if it disappears ah,
    what muavza do i get for lost jewels, if my bangle breaks while with you who bears it,
    i saw news of a finance company heist what about customers then, thieves break the locker means my loss or yours,
    will you make good if you cannot trace my items, how much is the claim amount in case of loss,
    if the building burns down do i get reimbursed, what is your liability for loss of the pledged assets,
    if you get broken into do i get paid, i lie awake thinking thieves might take it who will repay me,
    gold gone from your locker then who pays, if my things vanish from your place will you make it good,
    suppose the building burns down with my jewels inside, i saw a heist on the news so would i be reimbursed,
    will you indemnify me for the full value if it's lost, what if an employee runs off with my necklace,
    if you break my bangle while keeping it who bears that, how much would you pay me if you misplaced it,
    suppose there's a robbery at your branch who pays me, if you lose my jewellery will i be compensated,
    what do i get if a fire damages my ornaments, in case of burglary will you give the full value]

repledge:
  answer: We don't lend out, use or pledge your gold to anyone else.
  questions: [do you repledge my gold with a bank, will you use my gold for your own business,
    do you lend my jewellery to others, can you mortgage my ornaments to someone else,
    is my gold given to a third party, will you keep my girvi somewhere else to raise funds,
    maru adagu you people do ah, pawn shops pass it to bigger financiers do you also,
    do you borrow against customers' jewels, is my sona rotated in the market meanwhile,
    will my necklace be rented out to anybody, any sub pledging happening behind my back,
    are you earning by leasing out my gold, will it become collateral for your company's debts,
    you won't forward my items to another lender no, does marigold put the pledged stock to any use,
    can you hypothecate my bangles onward, do you rehypothecate customer collateral,
    do you pawn my stuff on to somebody else, nobody else will be using my jewels will they,
    you raise your own funds on my gold or what, will you keep my chain with a bigger lender and take money,
    do my things get passed along to another company, suppose you need cash would you put up my ornaments,
    our local pawnbroker pledges it onward so do you, will my gold be encumbered to any other institution,
    does it just sit there or do you make money off it, will you rent out my jewellery,
    do you offer customers' gold as security for your own borrowing,
    will you use my jewellery to raise money for yourselves, do you pass my gold on to some third party,
    will my ornaments be lent out to anybody, does your company make any use of the gold while it's pledged]

see_gold:
  answer: You can see your sealed packet at the branch during opening hours, if you bring your ID.
  questions: [can i see my gold during the loan, can i come and check on my jewellery,
    may i inspect the packet in the vault, am i allowed to look at my ornaments once in a while,
    can i verify that my gold is still there, once in a few months can i just have a look,
    for my peace of mind will you show the packet, my mother wants to see with her own eyes that it's there,
    can i get a darshan of my jewels in between, not to take only to view is that permitted,
    if i drop by will they bring out my pouch to show, what should i carry to view my pledged items,
    is physical inspection by the customer allowed midway, ek baar dekh sakta hoon my sona while the loan runs,
    i would like to confirm the seal is intact now and then, do you let borrowers peek at their ornaments,
    till closing i cannot even see it ah, is periodic inspection of the pledge permitted,
    can i pop in and have a look at it, it would calm me to see my bangles now and then may i,
    can i just view my packet any day, when i come to town will you show me my chain,
    will you bring the bag out so i can see it's there, suppose i want a glimpse after six months,
    i get anxious so can i visit my jewellery, what do i need to bring to view my pledged items,
    can i physically sight the gold midway through, will the staff show it to me if i ask,
    is it out of sight until i repay or can i look, can i drop in sometime just to look at my packet,
    am i allowed to inspect my ornaments in between, for my peace of mind will you show me the jewellery when i ask,
    what should i bring if i want to view my pledged items]

in_transit:
  answer: Our officer goes with you to your lender, and the gold is insured from the moment it is released.
  questions: [is my gold safe on the way from my lender to you, who carries the gold between the two branches,
    is it insured in transit, will someone come with me to collect the gold,
    what if it is snatched on the road during the transfer, do i have to carry the jewellery myself,
    from muthoot to your office who takes responsibility, raste mein if something happens to the jewels,
    i am afraid to travel by auto with so much gold, will you send an escort while shifting the ornaments,
    between release and repledging is there any cover, how are the items transported from the old bank,
    as a lady alone must i bring it across town, does your executive accompany me to their counter,
    chain snatchers are many here how will it reach you safely, insurance starts from their door or your door,
    if there is an accident while bringing it over who pays, during that journey whose risk is it,
    who bears the risk while the collateral is being moved, is it covered on the trip over to you,
    i'm scared to walk down the street with all that gold, from their counter to yours who is responsible,
    must i bring it alone on the bus from the old bank,
    that bit when it's out of there but not yet with you is it protected,
    suppose we get mugged between the two offices, there's chain snatching here so do you send an escort,
    from what moment does your insurance start during the move, does one of your people accompany me to my lender,
    how is it guarded during the journey, what if it goes missing while we bring it across,
    who carries the gold from the old company to your branch, what if someone snatches it on the road while shifting,
    is the jewellery insured during the journey between the two offices,
    i am scared to travel alone with gold will your staff accompany me,
    will your staff come along to release the ornaments]

company_closes:
  answer: The gold remains your property whatever happens to us, and you get it back on repaying the loan.
  questions: [what if your company shuts down, what happens to my gold if you go bankrupt, what if the branch closes,
    what if marigold runs away or is sold, who owns the gold while it is pledged,
    will i lose my jewellery if you go out of business, so many finance companies vanished overnight what if you also,
    company doob gayi then what about my sona, if you wind up how do i get my jewels,
    suppose some bigger group buys you out, can your creditors grab my ornaments,
    in case your licence is cancelled where does my pledge stand, one day i come and the shutter is down forever then,
    if marigold goes into liquidation is it still my property, your owner absconds means what is my position,
    what protects me if the firm becomes insolvent, if you people make losses and fold up what then,
    does the title stay with me even if you collapse, what is the status of my pledge in case of insolvency,
    what if you guys go bust, so many firms have vanished what becomes of my jewels if you do,
    you down shutters for good then my gold, if your company sinks will my chain sink with it,
    if your firm is no more who do i get my things from, suppose another company buys you out,
    a chit fund here collapsed so what if you fold too, can your creditors claim my ornaments in liquidation,
    is it still legally mine if marigold fails, what if the owners abscond, how would i redeem it if you're wound up,
    if you people go bankrupt what happens to my jewellery, so many finance firms have collapsed what if yours does,
    suppose the business winds up do i still own my gold, what becomes of my pledge if you stop operating]

regulated:
  answer: We're a non-banking finance company registered with the Reserve Bank of India, and every branch displays the
    certificate.
  questions: [are you registered with the rbi, are you a licensed lender, who regulates your company,
    is marigold approved by the government, do you follow reserve bank rules,
    how can i check that you are a legal company, are you a recognised nbfc, sarkari manyata is there for your firm,
    what is your registration number, how do i know this is not some blade company,
    which authority is watching over you, do you have proper permission to do money lending,
    can i find your name on the reserve bank list, is your licence displayed in the office,
    you are authorised or running unofficially, is this a genuine lawful institution,
    do you come under central bank supervision, any certificate to show you are legit,
    do you hold a valid nbfc certificate of registration, are you guys legit and properly licensed,
    does the government keep an eye on you people, rbi approved or not, do you have official permission to lend money,
    that big bank that controls all lenders are you under it, suppose i want to verify your licence where do i look,
    there are many fake lenders so are you authorised, which authority supervises you,
    are you answerable to any watchdog, is this a recognised company or an unregistered outfit,
    can i see proof that you're lawfully registered, are you a bank or an nbfc,
    do you have a government licence to lend, does the reserve bank supervise you,
    can i see your registration certificate somewhere]

complaints:
  answer: Tell the branch manager or our grievance officer, and after 30 days you can go to the Reserve Bank's
    ombudsman.
  questions: [how do i make a complaint, who do i contact if i have a grievance, is there an ombudsman,
    what if the staff treat me badly, where can i escalate a problem with my loan,
    whom do i approach if there is a dispute, shikayat kahan karni hai if something goes wrong,
    if the manager doesn't listen who is above him, do you have a nodal officer,
    suppose i am overcharged whom should i report to, is there a redressal cell for customers,
    i want to know where to raise an issue about service, can i take the matter to rbi if you don't solve it,
    your counter person was rude whom do i tell, in case of any cheating where to give a petition,
    how many days before i can go to higher authorities, what is the route to lodge a protest,
    if my problem stays unresolved which forum is there, what is your grievance redressal mechanism,
    who do i take it up with if you mess up, if someone is rude to me there whom can i tell,
    problem happens then who do i catch, if your people cheat me who will hear my case,
    is there a higher person to go to when things go wrong, suppose the manager doesn't sort out my issue,
    i was ignored at my last lender so where do i report bad service, who is your nodal officer,
    can i go to the reserve bank if you don't resolve it, where do i write if i'm unhappy with you,
    how do i lodge a formal protest about the branch, if your staff misbehave whom do i report it to,
    is there a grievance officer, can i go to the ombudsman against you,
    i'm unhappy with the service and want to lodge it formally]

key_facts:
  answer: The key facts statement is a short summary of the yearly cost and every charge, given to you before you
    sign.
  questions: [what is a key facts statement, what does kfs mean, will i see all the terms before signing,
    do i get a copy of the loan agreement, can i read the terms and conditions first, what papers will you give me,
    before i put my signature will everything be shown on paper, is there a one page summary of the costs,
    do you issue a sanction letter with all conditions, i want to go through the fine print beforehand,
    what is that fact sheet lenders must give, will the branch hand me a written list of every charge,
    can my son study the contract before i commit, what is written in this kfs document,
    black and white terms i will get at signing ah, any document showing the total yearly cost,
    i won't sign blindly will you show the clauses, do i get my own copy of whatever i sign,
    will i receive a sanction letter with full disclosures, do i get to see the fine print beforehand,
    will there be a paper my son can read before i sign, one page with all costs do i get that,
    will you give a written sheet showing everything before taking my signature,
    that summary sheet lenders have to give what is it, suppose i want to study the contract before agreeing,
    i dislike surprises so is everything disclosed on paper at signing, what does the kfs contain,
    you mentioned some facts statement what's that, do i get my own copy of what i sign,
    is there a document that lists the total yearly cost, someone mentioned a kfs what does that mean,
    which document shows the total yearly cost of the loan, what all is written in that key fact sheet,
    is there a paper listing every charge that i can read first]

cooling_off:
  answer: You can withdraw within 3 days of signing, by repaying the loan with interest for those days.
  questions: [can i cancel the loan after signing, is there a cooling off period,
    what if i change my mind after the transfer, can i back out once the loan is taken, is there a free look period,
    signed today and tomorrow i don't want it then what, within how many days can i withdraw from the agreement,
    if my husband objects after signing can it be undone, is there a trial window to return the money,
    suppose i regret it the very next morning, can the deal be reversed soon after disbursal,
    once signature is put no going back ah, what do i owe if i cancel within two days,
    any right to revoke a freshly taken loan, second thoughts after the paperwork can i opt out,
    loan lene ke baad cancel ho sakta hai, is there a look up period for calling it off,
    do i have a right of rescission after execution, can i pull out if i get cold feet after signing,
    if i sign and then regret it can it be undone, signed today cancel tomorrow possible,
    if my family says no after i've signed can i give it back,
    those few days when you can still say no do you have that, suppose i have second thoughts the next morning,
    i decide in haste so how long do i have to reverse it, what does it cost to withdraw within the first days,
    is my signature final or is there a window to undo it, can i call the whole thing off two days in,
    is there a trial period after taking the loan, what if i change my mind the day after taking it,
    how many days do i have to back out of the agreement, i sign and then my husband says no can i withdraw,
    can the loan be undone once the papers are done]

taxes:
  answer: GST is added to our fee, and stamp duty depends on your state. Both are shown in your key facts statement.
  questions: [is gst charged, do i have to pay stamp duty, are there any taxes on the fee,
    is the processing fee inclusive of gst, are there government levies on the loan,
    eighteen percent extra will come on the charges ah, stamp paper cost is on whom,
    does the sarkar take anything on this, that fee is plus tax or with tax, any service tax or cess to be paid,
    how much is the stamping in karnataka, will gst be put on the interest also,
    are there statutory dues on the agreement, franking charges are applicable or not,
    does the duty differ from state to state, what goes to the government out of my payment,
    will cgst and sgst be billed to me, what statutory levies apply to the transaction,
    is there sales tax on top of that, will the government also take something from me for this,
    fee is plus gst or with gst, must i pay for the stamp paper,
    that eighteen percent they add on bills does it come here too, suppose i'm in maharashtra is there any state duty,
    i need it for my books so how much gst is there, is the quoted fee before or after tax,
    who bears the stamping cost on the agreement, any cess or service tax added,
    does tax get tacked on to your charges, is there any tax on top of the processing fee,
    is that fee inclusive of gst or is it extra, what government levies get added,
    will the eighteen percent tax apply to your charges, gst, what about gst]

storage_cost:
  answer: Valuation, storage and insurance are all covered by the processing fee.
  questions: [is there a valuation charge, do i pay for the locker or storage,
    who pays the insurance premium on the gold, is there an appraiser's fee, do you charge rent for keeping my gold,
    is there a separate custody charge, locker kiraya is separate ah,
    must i give something to the goldsmith who checks, is safekeeping free of cost,
    any yearly amount for holding my packet in the vault, will you bill me for insuring the jewels,
    testing and weighing is chargeable or not, my bank takes appraiser commission do you also,
    is the strong room cost included in the processing fee, for guarding my sona you take extra money,
    any packet or sealing charge, assaying expense is borne by whom, do i pay vadagai for the locker space,
    are appraisal and safekeeping billed separately, do i pay extra for you to hold it,
    will you ask me monthly rent for the locker, testing is free or chargeable,
    must i pay the man who weighs the gold, that money for guarding my things is it extra,
    suppose it stays in your vault all year what's the cost of that, my bank charged for the assayer so do you,
    is the insurance cost passed on to me, does the processing fee cover the vault and the valuation,
    is there a bill for checking the purity, is keeping it safe included in the price, is the appraiser fee separate,
    who pays the insurance premium on my ornaments, will you bill me for testing the jewellery,
    is safekeeping free or does it cost extra]

old_lender_charges:
  answer: Your present lender may charge for closing early, so ask them for a closing statement before you decide.
  questions: [will my current lender charge me for closing, are there foreclosure charges at my old bank,
    will muthoot fine me for leaving early, who pays the exit penalty on my existing loan,
    does it cost anything to leave my present lender, what about the pre closure fee on the old loan,
    will manappuram cut something if i close now, those people will put a penalty for shifting ah,
    i took it only last month will they levy for early closure, purana lender kuch charge karega kya,
    what will the other side demand when i exit, any release fee at the place where it is pledged now,
    will you reimburse what my bank deducts for preclosing, my existing scheme has a lock in will breaking it cost,
    how do i find out their closing charges, the current financier may ask extra money to let go no,
    is there a breakage cost on my running loan, will my society collect a fine for settling before time,
    will the outgoing lender levy a prepayment penalty, will my current guys sting me for leaving,
    i'm afraid the old company will demand extra when i go, manappuram will cut something for closing or not,
    will the society take a fine if i finish before time, that money the first company takes for quitting do i owe it,
    suppose my bank asks for an early closure fee, i pledged there only last month so will they penalise me,
    how do i find out what they charge to exit, is there a break fee at the other end,
    do you cover what my old financier bills for closing, will walking away from the existing loan cost me anything,
    will muthoot take a foreclosure fee if i leave, does my existing bank put a penalty for shifting out,
    what will it cost me at the old company to close early, any preclosure charges from the other side]

old_lender_consent:
  answer: You don't need your lender's permission, as they must release your gold once the loan is paid.
  questions: [do i need permission from my present lender, do i need an noc from my bank,
    what if my lender refuses to release the gold, can my old lender stop me from moving,
    should i inform my current lender first, will my finance company object to the transfer,
    what if the manager there doesn't agree, should i get a no objection letter from them,
    seth may not give back the jewels then what, do they have to sign off on my leaving,
    without telling muthoot can i shift, can the present company hold my gold even after payment,
    is their approval a must for this takeover, they are saying transfer is not allowed is that true,
    will the old bank create hurdles in letting me go, unki ijazat chahiye to move the loan,
    must i give advance notice to my existing financier, do they have any right to block the switch,
    is a no objection certificate from the existing lender required, do my current people have to sign off on this,
    i'm scared the old manager won't let me go, need their okay or not,
    must i ask the society secretary before shifting, that letter saying they don't mind do i need one,
    suppose they say no and hold on to my jewels, they hate losing customers so can they block it,
    is the outgoing bank obliged to hand over the gold, do i have to give them notice that i'm leaving,
    can i switch without asking muthoot, does my present lender get a say in it,
    should i get an noc from my existing company first, what if my bank refuses to let the loan go,
    does the manager there have to agree to this, i'm afraid they won't release my gold is their approval necessary]

overdue_loan:
  answer: An overdue loan can often be moved, if your gold covers all the dues and hasn't been auctioned yet.
  questions: [can i transfer a loan that is overdue, i have missed payments with my present lender can i still move,
    i got an auction notice from my lender can you take it over, my old loan has pending interest will you cover it,
    my existing loan has expired can it be shifted, can you take a loan that is in arrears,
    i haven't paid byaj there for eight months can you help,
    they are going to sell my jewels next week can you rescue,
    my present account has become npa will you still take it,
    due date crossed long back at muthoot is shifting possible,
    penalty has piled up on the old pledge can it come over, yelam notice has come from the bank can i switch now,
    must i clear the backlog there before moving, my existing loan is irregular is that a bar,
    the term lapsed and i never renewed will you accept it, i am a defaulter on this gold loan can it be moved,
    final warning letter came from my financier is it too late, three kists are baaki with them will you take over,
    can you refinance an account that is already delinquent, i'm behind with my current lender can i still switch,
    they've written that they'll sell my bangles can you rescue them,
    three months unpaid there will you still take it, the crop failed and i haven't paid them can it still be moved,
    the date on my old loan has already passed does that matter, suppose my present loan is already in default,
    interest has piled up there so can you clear it and take over, is an npa gold loan eligible for takeover,
    my bank is about to auction can i move in time, i've got a final warning from muthoot is it too late,
    will unpaid dues at the old place stop the transfer,
    i haven't paid interest there for four months can you still take it,
    my present lender has sent an auction notice can i shift now,
    the old loan has already crossed its due date is moving possible, will you take over a loan with arrears]

several_loans:
  answer: You can move several gold loans, even from different lenders, and combine them into one.
  questions: [can i move more than one gold loan, can i combine two loans into one,
    i have loans with different lenders can you take them all, can you merge my multiple pledges,
    can i consolidate my gold loans, i have three separate pledge slips can all be shifted together,
    one is in sbi and one in muthoot can both come, i have four packets pledged on different dates,
    can all my girvi be clubbed under a single account, too many due dates can you make it one,
    chain is in one place and bangles elsewhere can you bring both, only one loan per person you shift or many,
    alag alag loans ko ek kar sakte ho, my pledges are scattered around town can they be pooled,
    i have five small jewel loans running take everything together, will two takeovers become one loan number,
    is there a limit on how many accounts i bring over, can my second gold loan be added to this transfer,
    can multiple facilities be consolidated under one account, i've got a few of these can you roll them together,
    i get muddled with three loans can you make them one, two at muthoot one at the bank all together possible,
    my jewels are pledged in different places can you bring them all, can all my separate slips become a single one,
    suppose i have four gold loans running, i want one due date so can you club my loans,
    is it only one loan per transfer, can i bring both my gold loans over,
    do i need a separate application for each of my pledges, will you take over a second loan along with this,
    i have three gold loans running can you take all of them, can you club my loans into a single one,
    one is with sbi and another with muthoot can both come over,
    i'm tired of tracking different gold loans can they be consolidated]

lost_receipt:
  answer: Ask your lender for a duplicate receipt or a loan statement, and either will do.
  questions: [i lost my pledge receipt what can i do, can i transfer without the loan slip,
    i can't find my pawn ticket is that a problem, what if i have misplaced the papers of my present loan,
    my old loan token is missing can you still do it, girvi ki parchi kho gayi what now,
    adagu seettu is missing will you still shift, the card muthoot gave got washed with my clothes,
    while changing house the loan paper went somewhere, i have only a photo of the pledge form original is gone,
    will a statement do in place of the pawn slip, my bank's jewel loan card is torn and unreadable,
    searched everywhere but the lender's chit is not there, how to get a duplicate of my old pledge ticket,
    i threw away the acknowledgement they gave by mistake, my purse was stolen with the loan receipt inside,
    no paper is left with me for the existing loan, will a loan statement do in lieu of the original pledge receipt,
    i've no idea where the pawn slip went, i've searched everywhere and the old company's paper is gone,
    pledge card missing still possible, rats ate the chit the bank gave me what now,
    that little paper they gave when i left my gold is lost, suppose i can't produce the slip from my lender,
    we moved house and the loan receipt vanished so what do i bring, how do i get a duplicate of the pledge form,
    my muthoot ticket went through the wash is that a problem,
    the loan paper is torn and unreadable can i still shift, i don't have the token for my present loan anymore,
    i can't find the slip the old lender gave me, my pawn ticket is misplaced can i still shift,
    will a statement do if the original pledge card is missing, how do i get a duplicate of my existing loan receipt]

family_loan:
  answer: The person named on the loan has to apply and come in, even if the gold belongs to the family.
  questions: [the loan is in my wife's name can i transfer it, can i move my mother's gold loan,
    can someone else come instead of me, does the borrower have to be present in person,
    can my son do it on my behalf, can i apply for my father's loan,
    pledge was done by my husband but i am handling it, amma's name is on the slip can i do the shifting,
    jewels are mine but my brother took the loan, my father is the borrower does he have to come,
    i am calling for my sister's account can i sign for her, can it be changed into my name while moving,
    my missus took it and she is busy can i apply, girvi is under my mother in law who should apply,
    can i send my daughter to do the transfer formalities, it is family gold so any of us can shift it no,
    account holder is my uncle and i pay the interest, with power of attorney can i switch my parent's loan,
    can a relative apply in place of the borrower of record, it's my dad's loan can i handle the switch for him,
    my husband took the loan and he's bedridden can i come instead, loan is in brother's name can i shift it,
    the gold is mine but my son pledged it so who applies, the name on the slip isn't mine does that matter,
    suppose my wife can't come can i move her loan, my mother is busy so can i sign up for her,
    does the account holder personally have to attend for the takeover, can i send my assistant to do the transfer,
    which of us has to apply if it's under my sister, i'm ringing about my aunt's loan can i switch it myself,
    my father took the gold loan can i shift it on his behalf, it is my gold but the loan is under my husband,
    does my mother have to come herself as she's the borrower, the pledge is in my son's name so who should apply]

collect_for_me:
  answer: Someone else can collect your gold with your signed authority letter, the loan receipt and their own ID.
  questions: [can someone else collect my gold for me, can my brother pick up the jewellery after closure,
    what if i am out of town when the gold is to be released, can i authorise a relative to take the ornaments back,
    must i come myself to get the gold back, after closing can my wife go and bring the jewels,
    will you hand the packet to my son with a letter, i will be bedridden after surgery who can fetch my gold,
    what should my representative carry to receive the ornaments, can i send my driver for taking delivery,
    at redemption time i will be on duty can papa collect, is an authorisation note enough for release to my friend,
    only to me you will return it or to family also, mere badle koi aur sona le sakta hai,
    can a proxy receive the items once dues are cleared, i'll pay online and my sister picks up the chain okay,
    third person taking back the packet is allowed ah, can the ornaments be released to an authorised representative,
    can a friend pick it up once it's paid off, if i'm too weak to come can my daughter fetch my bangles,
    can i send my shop boy to get the gold after closing, i'll be in the fields can my son bring the jewels home,
    if i write a note will you hand my things to another person,
    suppose i'm in hospital when it's time to take it back, i travel a lot so can my wife receive the packet,
    what must a third party bring to take delivery, do you need an authority letter for someone to fetch it,
    will you only hand the gold back to me personally, can a proxy do the pickup at the end,
    i'll be out of station can my brother pick up the ornaments, can i send my son to take the jewels after closing,
    must i come personally to get the jewellery back, if i'm unwell what does my wife need to fetch the packet]

nominee:
  answer: You can name a nominee, who gets the gold on settling the loan if anything happens to you.
  questions: [can i add a nominee, what happens to the gold if i die,
    who gets the jewellery if the borrower passes away, can my legal heirs claim the gold, is nomination compulsory,
    if something happens to me who collects the ornaments, after my death will my children get the jewels,
    can i put my daughter's name as beneficiary, god forbid i expire midway then what,
    who is treated as the waris for the pledged items, if i am no more can my wife redeem it,
    is there a column for next of kin, will my family need a succession certificate to claim,
    i am a heart patient so who gets it after me, varisu name can be registered ah,
    on the borrower's demise how is the account settled, i want the gold to go to my son after my lifetime,
    how many people can i nominate, what is the settlement procedure for a deceased borrower,
    who gets it if i pass away, i'm getting old will my daughter get the jewels after me,
    can i put my wife's name for after my death, if i'm no more will my children get the chain,
    that person you write down in case you die can i name one, suppose i don't live to finish the loan,
    i have a heart problem so can i name who inherits it, can i designate a beneficiary,
    can my next of kin redeem it when i'm gone, would my widow be able to pay and claim the ornaments,
    do you have a nomination facility, if i die during the loan who gets the gold, is there a nomination facility,
    i want my daughter to receive the jewels if something happens to me, can i put my wife down as beneficiary,
    nominee, what about a nominee]

joint:
  answer: The loan is in one person's name, and needs no guarantor or co-applicant.
  questions: [do i need a guarantor, can we take the loan jointly, is a co applicant required,
    does my husband have to sign too, do i need a witness or surety, can the loan be in two names,
    should somebody stand jamin for me, i have nobody to give guarantee is that okay,
    can me and my wife both be borrowers, my signature alone is sufficient ah, zamanatdar lana padega kya,
    must an existing customer vouch for me, i am a widow can i take it singly without a cosigner,
    can my brother's name be added on the account, is a second person needed to back the loan,
    spouse consent signature is compulsory or not, we are partners and want it in both our names,
    do you ask for a co obligant, is a third party guarantee or co obligant needed, do i need a cosigner,
    i have nobody to stand for me can i still get it, only my signature is enough right,
    must i bring a big man from the village to vouch for me, that person who promises to pay if i don't is one needed,
    suppose my wife and i want both our names on it, we share the gold so can we borrow together,
    can it be held as a joint account, does anyone have to back me up on the loan,
    can i apply alone without my spouse signing, can my business partner be a second borrower,
    can my husband and i take the loan jointly, is a co applicant compulsory,
    i have nobody to sign as guarantee is that a problem, can the loan be in two people's names, guarantor]

age:
  answer: Any resident of India aged 18 to 75 can apply.
  questions: [is there an age limit, how old must i be to apply, can a senior citizen get the loan,
    i am seventy four would you lend to me, what is the minimum age, what is the maximum age for a borrower,
    my mother is eighty is she too old, i just turned nineteen will you give, umar ki koi limit hai,
    can a minor pledge jewellery, up to how many years old do you allow, running sixty eight now any problem,
    my son is seventeen can it be in his name, should one be twenty one or is eighteen enough,
    what vayasu is required for this, elderly people are refused ah, i was born in nineteen fifty do i still qualify,
    which age group do you lend to, what are the age criteria for applicants, am i too old for this,
    i've crossed eighty will you still consider me, my boy is nineteen can he take it,
    i'm past sixty five does that rule me out, suppose the applicant is only seventeen,
    i just turned eighteen so am i old enough, can a minor be the borrower, is there a cutoff for elderly people,
    does my date of birth matter for eligibility, is twenty too young to borrow from you,
    how old must one be to apply, my son has just turned nineteen is he eligible, up to what age do you lend,
    is an eighty year old too old for this, age limit]

income:
  answer: You need no salary slip or job, so homemakers, farmers and the self-employed can all apply.
  questions: [do i need income proof, is a salary slip required, can a housewife with no income apply,
    i am unemployed can i get the loan, can daily wage workers or farmers apply,
    do you need my tax returns or bank statements, i am self employed is that okay, is there a minimum salary,
    i drive an auto and have no payslip, will you ask how much i earn, my wages come in cash with no record,
    i never filed itr is that a hurdle, naukri nahi hai still can i get it,
    i only look after the home will you lend to me, we run a small tea stall without any accounts,
    is it only for people with a steady job, form sixteen or employer certificate is wanted ah,
    i am retired without pension is that fine, my kamai is irregular does it matter,
    i do coolie work can people like me apply, do you require itr or form sixteen, do i need to show pay stubs,
    i'm retired and earn nothing will you still lend, all cash business no books is that okay,
    i only do farming and have no monthly pay can i get it, that paper showing how much i earn is it needed,
    suppose i have no job at the moment, i drive an auto so i can't prove my earnings,
    is there any employment criterion, do you care how much i make,
    i just look after the home can i borrow in my name, do you only lend to people with steady work,
    i'm a housewife with no earnings can i apply, will you ask for salary slip or itr,
    i run a small shop and earn in cash is that okay, is it necessary to have a job]

credit_score:
  answer: We do look at your credit report, but the loan rests mainly on your gold, so a low score is rarely a bar.
  questions: [do you check my cibil score, my credit score is low can i still apply, is there a minimum credit score,
    i have no credit history is that a problem, i defaulted on another loan will that matter,
    is a good cibil compulsory, my cibil is around five fifty will you reject,
    banks refused me for a bad record will you also, cibil kharab hai still loan milega,
    i once did a card settlement does that block me, is seven fifty score a must,
    never borrowed from a bank so my score shows minus one, do you pull the bureau report before sanctioning,
    some emis bounced last year will it come in the way, my name is in the defaulter list can i still pledge,
    for a jewel loan also past track record matters ah, there is a write off in my history any issue,
    how much weight do you give to my rating, is there a bureau score cutoff for sanction,
    i've got bad credit is that a deal breaker, i missed some payments years ago will you hold it against me,
    cibil is five fifty will it work, i never borrowed from a bank so i have no record is that okay,
    that number banks look up about you mine is poor, suppose my rating is bad will you refuse me,
    i once settled a credit card so will that count against me, do you run a credit check,
    will a past write off disqualify me, banks turned me down for my cibil will you too,
    how good does my credit history have to be, my cibil is only 580 will that be a problem,
    is there a minimum credit score needed, i defaulted on a credit card once will you hold that against me,
    can a person with a bad score get this loan, cibil, what about cibil, credit score]

credit_report:
  answer: We report the loan to the credit bureaus, so paying on time can help your score and missing payments can
    harm it.
  questions: [will this affect my credit score, will the transfer spoil my cibil, do you report to the credit bureaus,
    will my score improve if i repay on time, will the loan show on my credit report,
    does shifting the loan hurt my credit rating, will my cibil points drop because of this,
    can i build up my score through this pledge, does this get entered in experian or crif,
    later when i go for a housing loan will this entry show, if one kist is missed will it leave a black mark,
    cibil pe asar padega kya, do you update my payment behaviour to the agencies,
    other banks can see this borrowing in my record ah, closing there and opening here does it dent my rating,
    will regular paying repair my damaged cibil, is a jewel loan kept off the bureau records,
    what impact will it have on my creditworthiness, is this facility reported to the credit information companies,
    will this ding my credit, i've kept a clean record will this loan stain it, cibil goes up or down with this,
    if i pay properly will my name get better with the banks, that number banks keep on you will this change it,
    suppose i miss a payment does it go on my credit file, i want a home loan later so will this appear in my history,
    can i build credit with this loan, will other banks see this loan when they look me up,
    do you tell experian or cibil about it, does switching lenders lower my points,
    will this loan show up in my cibil record, do you inform the credit bureaus about my payments,
    can taking this spoil my credit rating, i want a home loan later will this one hurt my score]

pan:
  answer: Bring a PAN card if you have one, and otherwise you can sign a declaration at the branch.
  questions: [is a pan card compulsory, i don't have a pan can i still apply, do i need a pan card,
    can i give form 60 instead of pan, why do you need pan, i never made a pan is it a must, pan nahi hai to chalega,
    my pan is applied for but not yet received, will aadhaar alone do in place of pan, income tax card is needed ah,
    above what amount do you insist on pan, i lost my pan card last year what to do,
    is the permanent account number mandatory for this, e pan on the mobile is acceptable,
    any declaration for people without pan, my pan is not linked will that stop it,
    should i bring pan along or can i skip it, is a permanent account number mandatory, can i get by without a pan,
    i never got a pan card at my age is that a trouble, pan needed or not, we farmers have no pan what do we do,
    that income tax card with ten characters must i have it, suppose my pan hasn't arrived yet,
    i lost my pan so can i sign something instead, will a declaration suffice in the absence of pan,
    do you insist on a tax id number, i have aadhaar but no tax card will that do, should i carry my pan along,
    i don't have a pan can i still go ahead, will form 60 do in place of pan,
    my pan card has not come yet is it a must, is there some alternative for people without pan]

address_differs:
  answer: If your ID shows an old address, bring a recent utility bill or your rent agreement too.
  questions: [my id has my old address is that okay, i live in a rented house can i apply,
    my aadhaar is from another state will it work, i have moved recently what proof of my new address do you need,
    i am not a local and work here as a migrant can i get the loan,
    aadhaar shows my native place but i stay in bangalore, after marriage i haven't updated my address,
    we are tenants here and all proofs are of the village,
    will the current bill do since my card has the earlier house, i stay in a pg with no local id,
    permanent and present address are not the same, just shifted flats and nothing is changed on my documents,
    my voter card is from bihar and i work in surat, should i correct the pata on aadhaar first,
    lease deed can be shown for where i live now, the door number on my id doesn't match,
    i am in company quarters but my licence shows my hometown,
    my current residence differs from my kyc address is that acceptable,
    i've moved and my licence still shows the old place, i stay with my son now but my card shows my old home,
    aadhaar has native place address okay or not, my card says the village but i live in town now,
    the place written on my id isn't where i stay, suppose my proof shows a different city,
    we just shifted house so will an electricity bill do, will a lease serve as proof of present residence,
    i'm a tenant and nothing has this address on it, must i update my aadhaar address first,
    after marriage i moved but my id has my parents' address,
    i've shifted house and my aadhaar isn't updated will it work,
    what should i bring if my current address doesn't match my card, will an electricity bill do for my new address,
    after marriage i moved but my voter card has my parents' address]

nri:
  answer: We can lend only to people who live in India.
  questions: [can an nri take a gold loan, i live abroad can i apply, i work in dubai am i eligible,
    can a foreign citizen get the loan, do you lend to non resident indians,
    i am settled in america and here on holiday can i pledge, oci card holders are allowed ah,
    my job is in the gulf and i come once a year, is it only for people residing in india,
    i have a singapore passport will you lend, can it be done with nre status,
    videsh mein rehta hoon can i take this loan, my daughter stays in canada can she be the borrower,
    overseas indians can use this scheme or not, i am on a work visa in kuwait any chance,
    do you serve expats living outside the country, i hold a green card and live there mostly,
    are non residents eligible for this facility, i'm based in london can i still get one,
    i've settled with my children in america can i still borrow, i stay in kuwait possible or not,
    my son works in the gulf can he take the loan, is this for people who stay outside the country too,
    suppose i'm only in india on holiday, i hold an oci card and live in canada so do i qualify,
    do you have to live in india to apply, can expats overseas use this, is indian residency a requirement,
    i'm on a work visa in singapore will you lend to me, do you lend to people settled abroad,
    i'm an oci holder living in london can i apply, my son stays in america can he be the borrower when he visits]

payout:
  answer: Any money beyond your old loan goes to your own bank account, usually on the same day.
  questions: [how will i receive the money, will i get the loan in cash or in my account, do i need a bank account,
    how is the amount disbursed, can the loan be paid into someone else's account,
    when will the extra loan amount be credited, the balance amount you will give in hand or by transfer,
    paisa khate mein kab aayega, will you issue a cheque for the extra portion, can the top up be sent to my gpay,
    by evening will the funds reflect in my bank, i want it as hard cash is that possible,
    can you credit my wife's passbook instead, whatever is left after paying my lender how does it reach me,
    disbursal is through imps or rtgs, my account is in the post office can you send there,
    in what mode do you release the funds, i have no savings account so where will the money go,
    what is the mode of disbursement for the surplus, how does the extra cash get to me,
    will the money be put in my pension account, balance amount hits my account today or not,
    will you give notes in hand or put it in the bank, what's left after paying the old company where does it go,
    suppose i want the funds sent to my wife's account, i need it urgently so when does the money land,
    do you remit the proceeds by neft, do you cut me a cheque or wire it,
    i have no bank passbook so how would you pay me, how soon can i withdraw the additional amount,
    will the extra amount come in cash or to my account, when does the balance money get credited,
    after you pay the old lender where does the remaining amount go, will the funds reach my bank the same day]

purpose:
  answer: You can use the money for any lawful need, except buying gold or speculation.
  questions: [what can i use the loan for, do i have to tell you the purpose of the loan,
    can i use the money for my business, can i spend it on a wedding fees or hospital bills,
    are there restrictions on the end use, can i buy more gold with the loan, will you question why i need the money,
    can i put this amount in the share market, i want to clear some hand loans with it is that allowed,
    for house repair it can be taken ah, is it meant only for agriculture use, should i show bills of how i spent it,
    paisa kisi bhi kaam mein laga sakte hain, any things i am not supposed to spend it on,
    can the funds go towards a plot advance, my reason is personal must i disclose it,
    is crypto trading with this money permitted, i plan to purchase new jewellery with the amount any objection,
    are there any end use covenants, can i spend it on whatever i like, must i explain to you why i need the money,
    can i buy stock for the shop with it, can i buy seeds and a buffalo with this money,
    is there anything the money isn't allowed to go on, suppose i put it into the share market,
    my roof leaks so can the money go on repairs, is speculative use of the funds prohibited,
    do you care what i do with the cash, is it okay to pay college fees from it, will you check where i spent it,
    do you put any restriction on how i use the amount, is it allowed to buy more gold with the loan,
    i want to put the money in share trading is that ok, it's for hospital expenses is that a permitted reason]

tax_benefit:
  answer: A gold loan has no tax benefit of its own, so ask a tax adviser about your case.
  questions: [is there an income tax benefit on a gold loan, can i claim the interest as a deduction,
    will i get a tax rebate, is the loan amount taxable income, does it help to save tax,
    can i show this under eighty c, like a home loan is there any exemption, will it reduce my tds at office,
    while filing itr can the byaj be written off, my auditor asked if this interest is deductible,
    tax mein chhoot milegi kya on this, should the borrowed sum be declared as earnings,
    can i book the interest as an expense to lower tax, any relief under section twenty four,
    will my taxable salary come down because of this, is it useful for year end tax planning,
    will the income tax department give me any concession for it, is the interest deductible under any section,
    can i write this off on my taxes, will this lower the tax on my pension, any eighty c benefit,
    will the government take less tax from me for having this loan,
    that relief people get on home loans is it there for this, suppose i show it in my return do i get an exemption,
    i'm filing soon so can i claim anything for this loan, does it reduce my taxable income,
    is there a tax break for borrowing on gold, must i pay income tax on the borrowed money,
    can my accountant set off the interest against tax, does this come under 80c, will this loan help me save on tax,
    home loans get a tax rebate is it the same here, is there any exemption i can show while filing itr]

doorstep:
  answer: We don't make home visits, as the gold has to be tested and sealed at the branch.
  questions: [can you come to my house, do you have doorstep service, can someone collect the gold from my home,
    is home pickup available, can your staff visit my shop or office instead,
    i can't travel can you do it at my place, ghar pe aake kar sakte ho, send your executive to my flat,
    other companies come home with the machine do you, i have a small baby so can it be done at our residence,
    will the appraiser come to my veedu, my knees are bad can your person come here,
    any field officer who visits customers for pledging, can the weighing and signing happen in my living room,
    i can't leave the counter so send somebody to my store, do you people come to the village and take the jewels,
    is there an at home gold loan facility, why don't you come over and finish it here,
    do you offer appraisal at the customer's residence, do you guys do house calls,
    my knees are bad can somebody come here and do it, can't leave the counter send your man here,
    will your people come out to our village to do the loan, that service where they come to you do you have it,
    suppose i want it all done in my living room, i have a small baby so could you come to me,
    can an executive complete the formalities at my premises, could someone swing by my flat for the paperwork,
    can the gold be checked at home, is there a mobile van that comes to the customer,
    i can't step out so can your executive pick up the gold from home,
    could someone visit my shop and do the formalities there, can the testing be done at my residence]

online:
  answer: You have to visit once to sign and see the gold tested, and after that you can manage the loan online.
  questions: [can the transfer be done online, why do i have to visit the branch, can i do everything over the phone,
    can i apply from your website without coming in, is a branch visit compulsory, is there a fully digital process,
    without stepping into your office can it be completed, video kyc and e sign is not enough ah,
    can i upload the documents and finish from mobile, must i physically appear even once,
    is the whole thing paperless and remote, phone pe hi ho jayega kya, why not just do it with an otp,
    can i switch through the app itself, in this internet age why come in person,
    after the first visit is the rest manageable on the net, is there a portal to do the takeover end to end,
    can this be a contactless application, is there an end to end paperless journey with video kyc,
    can i do the whole thing remotely, must i really go there in person even once,
    can't we finish it on the mobile itself, town is far can it be done without me coming,
    can it all be done on the computer, suppose i never set foot in your office,
    i'm very busy so can i e sign and skip the visit, is physical presence needed or can it be virtual,
    how much of this can be done over the internet, after the first visit can i manage it all online,
    why can't i just upload everything, can i do the whole thing from my mobile without coming,
    is a branch visit really compulsory, can't we finish this through video kyc, is the process fully digital]

statement:
  answer: You can see your loan balance and statement in our app, or get a printed copy at any branch.
  questions: [how can i check my loan balance, do you have a mobile app, can i get a loan statement,
    how do i track how much interest i have paid, where can i see my outstanding dues,
    will i get a receipt for each payment, how will i know kitna baaki hai, do you give a passbook for the entries,
    is there a login to view my account, i want a printout of all my transactions,
    where to find what i have paid so far, can i download the ledger on my phone,
    anything on play store for following my loan, how to confirm my payment got recorded,
    will the branch give me the account hisaab on request, i like to monitor the pending principal how can i,
    for my records i need a yearly account extract, can i look up the accrued interest myself,
    how do i obtain my account ledger, where do i see what i still owe, can someone print out how much is left for me,
    any app to check dues, how will i know how much is paid and how much remains,
    do i get a little book showing all my payments, suppose i want my payment history after six months,
    my accountant needs it so can i download the loan record, is there a customer portal to view my account,
    can i look up the outstanding on my phone, how can i confirm my payment was entered,
    do you give a passbook for the loan, where can i see how much is still outstanding,
    is there an app to track my loan, how do i download my loan account statement,
    later on how will i know what amount is left]

walk_in:
  answer: You can walk in during opening hours, though an appointment saves you the wait.
  questions: [do i need an appointment, can i just walk in, is booking a slot compulsory,
    can i come without prior notice, can i drop in directly whenever i am free,
    simply i can come or should i inform first, seedha aa jaun without fixing a time,
    is a token to be taken beforehand, i am passing that way today can i pop in,
    will they attend to me if i haven't booked, should i ring before starting from home,
    is it first come first served, my schedule is uncertain can i turn up unannounced,
    will there be a long queue without an appointment, do you see customers only by prior booking,
    straight away coming to the counter is fine ah, is it necessary to register my visit in advance,
    is a prior appointment mandatory, can i just show up, will they see me if i haven't fixed a time,
    i'll come whenever the shop is quiet okay, can i come straight there on market day without telling,
    must i give my name beforehand to be seen, suppose i turn up unannounced,
    my days are unpredictable so can i come without booking, do you entertain walk in customers,
    should i ring ahead or simply come, will i wait longer if i don't reserve a time,
    can i just come directly without booking, is it necessary to fix a slot beforehand,
    will you attend to me if i turn up without informing, do you take walk in customers]

reschedule:
  answer: If you're late or can't come, ring us or the branch for another time, and there's nothing to pay.
  questions: [what if i can't make it to the appointment, can i change the visit time later,
    what if i am late for my slot, can i reschedule the visit, what happens if i miss the appointment,
    if some work comes up can i postpone, can the slot be preponed afterwards,
    suppose i get stuck in traffic and reach after the time, any fine for not turning up,
    us din nahi aa paya to kya hoga, let's say i book now can i alter the date, whom do i inform if my plan changes,
    my leave may get cancelled can we push the visit then, will i lose my chance if i am absent that day,
    is the booked timing flexible, in case it rains heavily can i come the next day instead,
    if i fall sick will you give another date, is there a charge for postponing a confirmed appointment,
    what if something comes up and i can't get there, if i'm unwell that day may i come another time,
    customers come and i get delayed then what, if the bus is late and i miss my time,
    the time we fix can it be moved afterwards, suppose i book and then don't turn up,
    my shifts change so can i push the visit back later, whom do i inform if i need a different slot,
    is there a no show fee, am i stuck with the day i pick, will you still see me if i'm half an hour behind,
    something may come up can i change the visit date, what if i reach late for my slot,
    can i postpone my visit to another day, if i'm unable to come that day whom should i inform]

access:
  answer: Every branch has step-free entry, seating and parking nearby, and you're welcome to bring someone along.
  questions: [is there parking at the branch, is the branch wheelchair accessible, can i bring someone with me,
    are there stairs or is there a ramp, is there a place to sit for elderly people, can i bring my children along,
    is it ground floor or must i climb, where can i leave my scooter, my father uses a walker can he get in,
    lift is there in the building ah, can my neighbour accompany me for support,
    will i have to stand or are chairs there, is it convenient for handicapped persons,
    gaadi khadi karne ki jagah hai, i don't like coming alone may my husband join,
    i am pregnant so is there somewhere to rest while waiting, any space for a car outside the office,
    i am on crutches is the entrance easy, are your premises barrier free, is there somewhere to leave the car,
    i use a walker will i have to climb steps, place to park my scooter there,
    can my brother come along with me for company, is there that slope for chairs with wheels,
    suppose i can't stand for long are there chairs, my mother is disabled so can she get in easily,
    is it on the ground floor or is there a lift, is it okay if a friend tags along,
    is there a waiting area with seats, may my daughter sit with me during the visit,
    my mother uses a wheelchair can she get inside, is there a place to leave my car,
    i have knee pain are there stairs to climb, can i bring a friend along to the branch]

cannot_sign:
  answer: Our staff will read the terms to you in your language and help with the form, and a thumb impression is
    fine.
  questions: [i can't read or write can i still apply, will a thumb impression do,
    will someone help me fill in the form, is the agreement available in my own language,
    will the staff explain the papers in tamil or hindi, what if i cannot sign,
    i am angootha chhap will that be a problem, kai nattu is accepted in place of signature ah,
    i never went to school who will do the writing, my hand shakes so i can't put a proper signature,
    will somebody read out the papers to me, forms are in english and i won't understand them,
    my mother is illiterate how will she complete the application, i can only put my fingerprint,
    my eyesight is too poor to read the agreement, padhna likhna nahi aata can your staff assist,
    i am not educated will they translate the conditions at the counter,
    can the clerk write up the application for me, what provision is there for illiterate borrowers,
    can somebody go through the forms with me, my eyes are weak will someone read the papers aloud,
    thumbprint okay instead of signature, i never went to school how will i do the forms,
    can i press my finger in ink instead of writing my name, suppose i don't understand the english in the agreement,
    my hand shakes so i can't do a signature, will the terms be read out in the vernacular at the branch,
    i'm no good with forms will your staff fill it for me, i don't know letters who will tell me what's written,
    will the branch explain the contract in kannada, is a thumb impression accepted instead of a signature,
    i never went to school who will fill the form, my mother is illiterate can she take the loan,
    i don't know how to sign my name is that a problem]

discreet:
  answer: We don't tell your family, neighbours or employer about your loan.
  questions: [will my family come to know about the loan, will you contact my employer,
    can the loan be kept secret from my husband, will my neighbours find out,
    will you tell my relatives that i pledged gold, ghar walon ko pata nahi chalna chahiye,
    my in laws must not hear about this, will you phone my office for verification, can this stay just between us,
    it is a prestige matter nobody in the colony should know, if my wife asks at the branch will you reveal it,
    i pledged without telling at home will it come out, will you enquire about me with people next door,
    my boss won't be informed no, can i do this quietly without my parents knowing,
    will any letter go home and expose the loan, i would feel ashamed if relatives learn will you keep quiet,
    is the borrowing kept confidential from my family and employer, can we keep this between us,
    i don't want my children to hear about this will they, nobody in the market should know okay,
    will word get round the village that i pawned gold, can this be done quietly so no one at home finds out,
    suppose my wife asks you will you tell her, my in laws would be upset so will it stay hidden,
    will my office be informed of the loan, is my boss going to hear about this, will you let on to my parents,
    can i take it without my household knowing, i don't want my husband to find out will you tell him,
    will you inform my office about this loan, can this be kept secret from my relatives,
    are you going to enquire with my neighbours]

change_branch:
  answer: Your gold stays at the branch where you pledged it, so moving it means closing the loan and opening another.
  questions: [can i shift my loan to another of your branches, what if i relocate to another city,
    can i collect the gold from a different branch, can my gold be sent to your branch in my home town,
    i may get a job transfer can the loan move with me, i pledge in chennai and redeem in coimbatore possible ah,
    my posting changes often can the account follow me, after marriage i am going to pune what about the packet,
    can i switch my home branch later, if a nearer marigold opens can my jewels go there,
    inter branch transfer is available with you, we are retiring to our native place can you send the pledge there,
    must i return to the same office to take the gold, dusri branch mein account shift hoga kya,
    if we change house can the loan go to your other office, will you courier my packet to your delhi branch,
    does the gold always remain where i first gave it, is the account portable between your branches,
    if i move house can the loan follow me, i may go live with my son can my jewels be sent there,
    pledge here and take back in pune possible, can i keep it in town and later shift it near my village,
    can my things go from one of your offices to another, suppose i get posted to delhi midway,
    we're moving next year so can i switch to your office there, do you allow inter branch transfer of the pledge,
    is my gold tied to the location where i started, can i change my home branch afterwards,
    if you open closer to me can my packet be moved there,
    i'm getting posted to chennai can my gold go to your branch there,
    can i pledge in one branch and collect from another, if i move house can the account come to your nearer office,
    will the loan have to stay at the branch where i opened it]

leave_later:
  answer: You can move your loan from us to another lender whenever you like, by repaying what is due.
  questions: [can i move from you to another lender later, what if i find a cheaper rate after joining you,
    am i tied to marigold once i switch, can i go back to my old lender afterwards, can i transfer out again,
    if i don't like your service can i go elsewhere, tomorrow some bank offers less will you let me go,
    am i stuck with you people forever, will you allow another company to take over from you,
    after six months can i port this to sbi, baad mein kahin aur shift kar sakte hain,
    is the door open to return to muthoot someday, any bond that i must stay with marigold,
    will you make trouble when i want to switch away, coming in is easy but is going out to others also easy,
    can i refinance this with somebody else in future, once i join am i free to change financier again,
    do you permit an outward balance transfer, can i ditch you if i find a better deal,
    if i'm unhappy after some months may i go elsewhere, someone cheaper comes tomorrow can i jump,
    can i take it back to our society later on, once i come to you am i stuck with you,
    suppose my bank offers less next year can i shift there, i like to keep options open so can i switch away again,
    will you let another financier take over from you, would you stop me refinancing elsewhere,
    is it easy to leave marigold for a competitor, am i free to return to muthoot some day,
    am i stuck with you once i transfer, can i go back to my old bank if i don't like your service,
    will you allow another company to take over this loan afterwards, am i free to take the loan elsewhere in future]

sell_gold:
  answer: We only lend against gold, and don't buy or sell it.
  questions: [do you buy gold, can i sell my jewellery to you, can i sell the pledged gold to clear the loan,
    do you sell gold coins or jewellery, will you give cash for my old gold,
    i don't want a loan i want to dispose of the chain, sona bechna hai will you take it,
    will you purchase my bangles outright, release my pledged jewels and buy them yourself can you,
    what will you pay if i give it up permanently, are you also old gold buyers,
    can i purchase some gold from your branch, keep the ornaments for good and give me the difference,
    do you deal in scrap gold, i would rather encash the jewels than pledge them,
    any ornaments for sale at your place, pazhaya nagai you people buy ah,
    do you undertake outright purchase of jewellery, can i just cash it in for good,
    i have no use for these bangles will you buy them, no loan just take the gold and pay me,
    i want to give up the chain for good what will you pay, are you one of those cash for gold places,
    suppose i'd rather sell than borrow, i don't want debt so will you purchase it instead,
    do you trade in gold as well, can i buy some gold from you, do you have any ornaments for sale,
    will you take scrap gold off my hands permanently, can i purchase gold from you,
    instead of a loan can you just keep the jewellery and pay me, do you people do cash for old gold,
    are you into selling coins or ornaments as well]

referral:
  answer: We have no referral reward, but friends and family are welcome to ring us.
  questions: [do i get anything for referring a friend, is there a referral bonus, can my friend also get this offer,
    is there a commission if i bring more customers, if i introduce my neighbour what is in it for me,
    any cashback for recommending you, my colleagues also have jewel loans can they call you,
    dost ko laaun to kuch milega, is there a refer and earn scheme, do you give a gift for sending people,
    i know many ladies in our sangam any incentive for bringing them, can i pass your number to my cousin,
    will my interest be cut if my brother joins through me, any code i can share with others for rewards,
    do you pay for leads, my sister in law wants the same deal can she have it,
    do you run a customer introduction incentive, is there a refer a friend deal,
    my neighbour also has a loan may i tell her to ring you, i send five people what's my cut,
    if i bring others from my village will you give me something,
    that gift for bringing in a new person do you have it, suppose my cousin joins because of me do i earn anything,
    i know many traders so is there a reward for sending them, do you pay a finder's fee,
    can my sister get the same deal if i pass it on, is there a code i can share with friends,
    if i bring my neighbour is there a commission for me, do you have a refer and earn scheme,
    my sister also has a gold loan will i get cashback for sending her,
    is there a bonus if i recommend you to colleagues]

# Everyday banking, which shares our words: transfer, top-up, fee, rate. The bot has no answer to these.
not_cards:
  intent: question.other
  questions: [how do i get a debit card, when will my new card be delivered, my card has not come yet,
    how do i activate the card, is there a fee for an extra card, what does a replacement card cost,
    my card was declined at the shop, why is my card not working, i lost my card how do i block it,
    someone stole my wallet and cards, can i get a virtual card, where is my card accepted, is it visa or mastercard,
    my card is expiring soon what do i do, how do i change the pin of my card, my pin is blocked,
    tap to pay is not working, can i link this card to the app, can my daughter get a second card,
    what is the limit on my credit card, is there an annual fee on the credit card, how long does card delivery take,
    which countries can i use the card in, why was i charged a fee for paying by card,
    there is a card payment that i don't recognise, my card payment is still pending,
    a payment on my card was reversed, i was charged twice for one purchase, how many one time cards can i make,
    can i add the card to apple pay, where can you send my card, what are the charges for a physical card,
    i think somebody has my card details]

not_wallets:
  intent: question.other
  questions: [how do i top up my wallet, my top up failed, why did my top up not go through,
    is there a limit on topping up my account, what is the maximum i can top up in a day,
    is there a fee for topping up by card, can i top up by bank transfer, what does it cost to top up my balance,
    my top up is still pending, how long does a top up take to show, why was my top up reverted,
    can i set up automatic top up, how does auto top up work, can i top up with cash or a cheque,
    can i top up using google pay, how do i add money to my account, which cards can i use to add money,
    my wallet balance has not updated, can a friend top up my account, how do i verify a top up,
    where is the code for my top up, i recharged my phone and the money is gone, which currencies can i top up in,
    are top ups free, i topped up but can't see the money, how do i load money on my prepaid card,
    how much can i add to my wallet each month, the app refused my top up, how do i recharge my fastag,
    will i be charged for adding funds]

not_remittances:
  intent: question.other
  questions: [how long does a bank transfer take, my money transfer has not arrived, why is my transfer still pending,
    my transfer failed, why was my transfer declined, can i cancel a transfer that i just made,
    i sent money to the wrong account, why was i charged a fee on my transfer, what are the charges for neft or imps,
    how do i send money to a friend, how do i transfer money into my account,
    the recipient has not received the money, how long until my friend gets the payment,
    how long does an international transfer take, can i receive my salary in this account,
    how can someone send me money, why can't i add this beneficiary, is there a fee for a swift transfer,
    my balance doesn't show the transfer, when will the transferred funds be available,
    what is the daily limit on transfers, can i send money abroad, the receiver got less than i sent,
    how many days does a transfer from europe or america take, i need to reverse a transaction,
    is there a charge for receiving money, i tried to transfer and got an error,
    can i do a transfer from my other bank account, how fast are wire transfers,
    the transfer to my landlord hasn't gone through]

not_forex:
  intent: question.other
  questions: [what is your exchange rate, how do you set exchange rates, is there a fee for exchanging currency,
    what does it cost to change money, which currencies do you support, can i hold dollars or euros in my account,
    how do i convert currency in the app, the exchange rate on my purchase was wrong, why did i get a bad rate abroad,
    where do your exchange rates come from, can i exchange rupees for pounds, what are the fees for a forex card,
    is there a discount if i exchange often, i was overcharged on a foreign payment,
    the rate applied to my withdrawal overseas is wrong, can i get paid in another currency,
    how much is a dollar today, do you charge extra for using it abroad, can i buy crypto,
    what is the conversion charge, is the rate different at weekends, can i change from one currency to another]

not_cash_machines:
  intent: question.other
  questions: [where is the nearest atm, which cash machines can i use, the atm swallowed my card,
    the machine did not give me cash, i got less cash than i asked for, why was i charged for withdrawing cash,
    is there a fee for atm withdrawals, my cash withdrawal was declined, a withdrawal is showing as pending,
    there is a withdrawal that i did not make, how much can i withdraw in a day, where can i take money out,
    i deposited cash and it isn't showing, my cheque deposit has not been credited,
    how long does a cheque take to clear, how do i stop a cheque, for how long is a cheque valid,
    how do i order a cheque book, why can't i get money from the atm, i paid in money but my balance is the same]

not_accounts:
  intent: question.other
  questions: [how do i open a savings account, how do i close my account, i want to delete my account,
    what is the minimum balance for an account, how old must i be to open an account, can my children have an account,
    how do i verify my identity in the app, why do you need to verify my identity, the identity check keeps failing,
    how long does verification take, i forgot my passcode, how do i reset my app password,
    i lost my phone with the app on it, how do i change my name or address in the app,
    how do i update my personal details, which countries do you support, where did these funds come from,
    how do i check the source of my funds, there is an extra charge on my statement,
    what is this small pending charge, there is a direct debit that i don't recognise,
    how do i get a refund for a purchase, my refund is not showing up, when will the merchant's refund arrive,
    can i cancel a purchase, what are your fixed deposit rates, what interest do you pay on savings,
    how do i update my passbook, why is my payment still pending, why was my payment cancelled,
    why is there a fee on my account, can i use my account before it is verified]
