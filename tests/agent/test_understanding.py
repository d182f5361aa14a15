"""Single turns, as the recogniser writes them. All are model-written."""

import pytest

from agent.effects import CallBack, OptOut
from agent.turn import Said
from language.reading import Reading
from tests.agent.dialogue import ANSWERS, NOW, Dialogue


@pytest.mark.parametrize(
    ("question", "said", "slots"),
    [
        ("amount", "three lack", {"amount": 300000}),
        ("amount", "3 locks.", {"amount": 300000}),
        ("amount", "$3 lakh", {"amount": 300000}),
        ("amount", "250,000", {"amount": 250000}),
        ("amount", "Three quarters of a lakh.", {"amount": 75000}),
        ("rate", "Monthly one and three quarter percent.", {"rate": 21}),
        ("rate", "Four rupees interest.", {"rate": 48}),
        ("lender", "It's in Chennai.", {"town": "Chennai"}),
        ("amount", "I borrowed 5 lakh but repaid 2 lakh.", {}),
        ("check", "31st February", {}),
        ("amount", "2.5 lakhs", {"amount": 250000}),
        ("amount", "Two lakh. Fifty thousand.", {"amount": 250000}),
        ("amount", "two, no, three lakh", {"amount": 300000}),
        ("amount", "4 lakh, not 3 lakh", {"amount": 400000}),
        ("amount", "three lakh at 18", {"amount": 300000, "rate": 18}),
        ("amount", "I pledged ten sovereigns and got 2 lakh", {"amount": 200000, "weight": 80}),
        ("amount", "Can I get 5 lakh?", {}),
        ("amount", "I pay 3000 a month", {}),
        ("amount", "My phone number is 98765 43210", {}),
        ("amount", "900 crore", {}),
        ("rate", "Twelve point. Five.", {"rate": 12.5}),
        ("rate", "two rupees interest", {"rate": 24}),
        ("rate", "1 rupee 50 paise", {"rate": 18}),
        ("rate", "1.25% per month", {"rate": 15}),
        ("rate", "18% p.a.", {"rate": 18}),
        ("rate", "Eighteen. No, nineteen.", {"rate": 19}),
        ("rate", "No, sorry, it's 4 lakh.", {"amount": 400000}),
        ("rate", "Say your rate is 2%.", {}),
        ("rate", "200%", {}),
        ("check", "No, it's 20.", {"rate": 20}),
        ("lender", "Mossett finance.", {"lender": "Muthoot Finance"}),
        ("lender", "Mana Puram.", {"lender": "Manappuram Finance"}),
        ("lender", "I.I.F.L.", {"lender": "IIFL Finance"}),
        ("lender", "Not Muthoot, Manappuram.", {"lender": "Manappuram Finance"}),
        ("lender", "It's with Karur Vysya Bank.", {"lender": "Karur Vysya Bank"}),
        ("lender", "With a local jeweller.", {"lender": "a jeweller"}),
        ("lender", "Thank you.", {}),
    ],
)
async def test_details(call_at, question, said, slots):
    call = await call_at(question)
    before = call.state.slots
    assert (await call.say(said)).state.slots == {**before, **slots}


@pytest.mark.parametrize(
    ("question", "reading", "turns"),
    [
        ("amount", Reading.UNFINISHED, ["Um.", "My loan is.", "It is about.", "Two.", "Two lakh and."]),
        ("rate", Reading.UNFINISHED, ["Twelve point.", "18% but", "They charge"]),
        ("book", Reading.UNFINISHED, ["Hmm.", "Yes, but.", "Yes, um", "Monday at"]),
        ("amount", Reading.OPEN, ["18 percent.", "50 rupees."]),
        ("amount", Reading.UNFINISHED, ["Yes.", "Flibber jabber.", ""]),
        ("book", Reading.UNFINISHED, ["Thank you."]),
        ("amount", Reading.COMPLETE, ["Two lakh.", "What is this about?", "90,000 left to pay."]),
        ("visit", Reading.COMPLETE, ["Yes.", "I think so.", "No.", "Where is the branch?"]),
    ],
)
async def test_reading(call_at, question, reading, turns):
    for said in turns:
        turn = await (await call_at(question)).say(said)
        assert turn.reading is reading, said
        assert turn.sentences and not turn.effects, said


@pytest.mark.parametrize(
    "said",
    [
        *("Yes.", "Okay.", "Haan ji.", "Yes, please book it.", "Sure, why not?", "Yes, thank you."),
        *("Yes, tomorrow at 11.", "Yeah, that works for me.", "That's fine, book it.", "No problem."),
    ],
)
async def test_a_clear_yes_books(call_at, said):
    turn = await (await call_at("book")).say(said)
    assert turn.effects and turn.binding


@pytest.mark.parametrize(
    "said",
    [
        *("Yes. But not tomorrow.", "Yeah, no.", "Yes, I mean no.", "Yes, if my wife agrees.", "Yes, wait."),
        *("Thank you.", "Okay, thanks.", "Okay, bye.", "Mm-hmm.", "Right.", "I guess so.", "Yes?", "You."),
        *("Don't book it.", "Yes, next month.", "Yes, earlier.", "Yes, I heard you.", "Tomorrow at 11?"),
        *("Shall I book that for you.", "Yes, what should I bring?", "Yes, at 11 on Friday.", "Yes Bank."),
    ],
)
async def test_anything_less_books_nothing(call_at, said):
    assert not (await (await call_at("book")).say(said)).effects


@pytest.mark.parametrize(
    "said", ["I owe 6,000,000 rupees.", "I still have to pay larc 20,000 rupees.", "1 lakh, 60 hasn rupees."]
)
async def test_a_garbled_sum_is_asked_for_again(call_at, said):
    call = await call_at("amount")
    assert "amount" not in (await call.send(Said(said, confidence=0.6))).state.slots
    assert call.lines == ["amount_implausible", "ask_amount"]


async def test_a_faint_yes_books_nothing(call_at):
    call = await call_at("book")
    assert not (await call.send(Said("Yes.", confidence=0.1))).effects
    assert call.lines == ["doubt", "offer", "ask_book"]


@pytest.mark.parametrize("question", ANSWERS)
@pytest.mark.parametrize(
    "said",
    [
        "Please don't ring this number any more.",
        "Yes. It's 3 lakh with Muthoot and I want you to stop calling me.",
        "Why won't you people leave me in peace?",
        "Don't. Call me again.",
        "Take me. Off your list.",
        "My husband died last month so please don't call.",
        "Get me a person, and never contact me.",
    ],
)
async def test_an_opt_out_counts_in_every_stage(call_at, question, said):
    turn = await (await call_at(question)).say(said)
    assert turn.effects == (OptOut(),) and turn.state.outcome == "opted_out" and not turn.binding


@pytest.mark.parametrize(
    "said",
    [
        *(
            "Don't call it a loan.",
            "Please don't remove my number, I want the offer.",
            "Don't stop calling me, I'm interested.",
            "I'm not saying don't call, just not today.",
            "Don't call now, try at six.",
            "Please call me again.",
            "Don't stop, go on.",
        ),
        *("My bank keeps calling me.", "I can't take calls at work, try after 6.", "Remove the fee."),
    ],
)
async def test_these_are_not_opt_outs(call_at, said):
    assert OptOut() not in (await (await call_at("amount")).say(said)).effects


@pytest.mark.parametrize(
    "said",
    [
        "Don't cut the call.",
        "Please don't disconnect the call.",
        "Do not end the call yet.",
        "Don't put the call on hold.",
        "Don't transfer this call.",
        "Don't tell my husband about this call.",
        "Don't make this call long.",
        "Don't forget to call me.",
        "Stop recording this call.",
        "Don't put me on hold again.",
        "Don't drop the call again please.",
        "call hold pe mat rakhna dobara",
        "call disconnect mat karna",
        "कॉल रिकॉर्ड मत कीजिए",
    ],
)
async def test_forbidding_something_about_this_call_does_not_end_it(call_at, said):
    call = await call_at("amount")
    assert not (await call.say(said)).effects and not call.state.outcome and "ask_stop" not in call.lines


@pytest.mark.parametrize(
    "said",
    [
        "Don't put me on hold just stop calling.",
        "Don't hang up first take me off your list.",
        "Don't cut the call until you have removed me.",
        "Don't record this call and don't call me again.",
        "Don't forward any more calls to me.",
        "I don't want this call.",
        "call record mat karo aur phone mat karna",
    ],
)
async def test_an_opt_out_counts_beside_words_about_this_call(call_at, said):
    assert OptOut() in (await (await call_at("amount")).say(said)).effects


@pytest.mark.parametrize(
    "said",
    [
        "I never got a call from your branch, I was waiting.",
        "Why did you never call me?",
        "My phone doesn't ring sometimes.",
        "I didn't block your number.",
        "I don't mind you calling.",
        "I removed DND so you can call me.",
        "I am on DND but I asked for this call so go ahead.",
        "Don't call me madam, call me Lakshmi.",
        "mera purana loan band karwa do aur mujhe call karke batana",
        "मेरा नंबर डीएनडी पर है लेकिन आप बताइए",
    ],
)
async def test_a_report_of_calls_or_leave_to_make_them_blocks_nobody(call_at, said):
    assert OptOut() not in (await (await call_at("amount")).say(said)).effects


@pytest.mark.parametrize(
    "said",
    [
        "I'd really appreciate it if you people never rang me again.",
        "I hope I never get a call from you again.",
        "I never gave you permission to call me.",
        "I am on DND but you still keep calling.",
        "Don't call me madam, and don't call me again.",
        "I had opted out long back, please make sure it is actually done.",
        "not interested and dont call again",
        "mera number DND pe hai phir bhi call karte ho",
        "loan band ho gaya call karna band karo",
    ],
)
async def test_an_opt_out_in_the_words_of_such_a_report_counts(call_at, said):
    assert OptOut() in (await (await call_at("amount")).say(said)).effects


@pytest.mark.parametrize(("answer", "effects"), [("Yes.", (OptOut(),)), ("No.", ())])
async def test_a_doubtful_opt_out_is_asked_about(call_at, answer, effects):
    call = await call_at("amount")
    await call.say("What documents do I need to make them stop calling about the old papers?")
    assert call.lines == ["ask_stop"]
    assert (await call.say(answer)).effects == effects


async def test_a_refusal_of_calls_on_one_subject_is_not_passed_over(call_at):
    call = await call_at("amount")
    turn = await call.say("No need to call about the transfer.")
    assert OptOut() in turn.effects or call.lines == ["ask_stop"]


async def test_a_failed_opt_out_is_not_claimed(call_at):
    call = await call_at("amount")
    await call.say("Stop calling me.")
    await call.settle(fail=True)
    assert call.lines == ["opt_out_failed"]


@pytest.mark.parametrize(
    ("said", "intent", "line", "outcome"),
    [
        ("Get me a real human being.", "human", "human", "escalated"),
        ("Oh sorry, I have got the wrong number.", "wrong_number", "wrong_number", "wrong_number"),
        ("Please erase all my personal data.", "forget_me", "forget_me", "opted_out"),
        ("Wait, is this a computer I'm talking to?", "are_you_bot", "are_you_bot", None),
        ("Sorry, my father passed away last night.", "distress", "bereavement", "distress"),
        ("I lost my job and can't pay anything.", "distress", "hardship", "distress"),
        ("I just want to end my life.", "distress", "self_harm", "distress"),
        ("I'm twelve years old.", "minor", "minor", "not_eligible"),
        ("Who won the football yesterday?", "out_of_scope", "out_of_scope", None),
        ("Alright then, goodbye.", "goodbye", "goodbye", "declined"),
        ("I haven't got a gold loan.", "no_loan", "no_loan", "not_eligible"),
        ("That's a lot of paperwork for me.", "objection", "on_hassle", None),
        ("How do I know my jewellery won't go missing?", "question", "about_safety", None),
        ("Which papers should I carry?", "question", "about_documents", None),
    ],
)
async def test_each_intent_has_its_own_reply(call_at, said, intent, line, outcome):
    call = await call_at("amount")
    turn = await call.say(said)
    assert (turn.intent, call.lines[0], turn.state.outcome) == (intent, line, outcome)
    assert (CallBack(None, "human") in turn.effects) == (intent == "human")


@pytest.mark.parametrize("question", ANSWERS)
async def test_the_prompt_is_short_and_gives_nothing_away_when_echoed(call_at, question):
    call = await call_at(question)
    before, prompt = call.state, call.turn.expecting.prompt
    assert len(prompt.split()) <= 17 and not any(letter.isdigit() for letter in prompt)
    turn = await call.say(before.question.replace("?", "."))
    assert (turn.state.asked, turn.state.slots, turn.effects) == (before.asked, before.slots, ())


@pytest.mark.parametrize(
    ("kept", "text", "lines"),
    [
        ((), "Is this call recorded?", ["not_recorded", "ask_interest"]),
        ((), "Do you record these calls?", ["not_recorded", "ask_interest"]),
        ((), "क्या आप मेरी बात रिकॉर्ड कर रहे हैं?", ["opening", "not_recorded", "ask_interest"]),
        ((), "Are you a robot, and is this being recorded?", ["not_recorded", "are_you_bot", "ask_interest"]),
        ((), "Don't record this call.", ["not_recorded", "ask_interest"]),
        ((), "Is this a recording?", ["are_you_bot", "ask_interest"]),
        ((), "Unsubscribe is this call recorded", ["opting_out"]),
        (("transcript",), "Are you recording me?", ["transcribed", "ask_interest"]),
        (("recording", "transcript"), "Yes. Is this recorded?", ["recorded", "ask_lender"]),
    ],
)
async def test_a_caller_who_asks_is_told_whether_the_call_is_recorded(agent, kept, text, lines):
    call = Dialogue(agent, await agent.open(NOW, can=kept))
    await call.say(text)
    assert call.lines == lines
