"""Whole conversations, from the opening to each ending."""

import pytest

from agent.effects import BookVisit, CallBack
from agent.replying.script import count
from agent.turn import Said, Signal
from tests.agent.dialogue import ANSWERS, NOW, january


async def test_a_happy_call_books_a_visit(call_at):
    call = await call_at("interest")
    assert call.turn.sentences[0].notice
    assert "automated assistant at Marigold Finance" in call.reply
    stages = [call.state.stage]
    for answer in ("Yes, go ahead.", "Muthoot.", "Rs. 2,50,000", "18 per cent"):
        await call.say(answer)
    assert "Rs. 2,50,000" in call.reply and "18% a year" in call.reply
    stages.append(call.state.stage)
    await call.say("That's right.")
    stages.append(call.state.stage)
    await call.say("The cost.")
    assert "Rs. 17,500" in call.reply and "indicative" in call.reply and "key facts" in call.reply
    stages.append(call.state.stage)
    await call.say("Sure.")
    assert "tomorrow at 11 am" in call.reply
    turn = await call.say("Yes, please.")
    assert turn.effects == (BookVisit(january(6, 11), "main branch"),)
    assert turn.binding and turn.state.outcome is None and call.lines == ["booking"]
    await call.settle()
    assert call.lines == ["booked", "goodbye"] and call.state.outcome == "converted"
    assert [*stages, call.state.stage] == ["greeting", "discovery", "needs", "pitch", "closing"]
    assert call.state.slots == {"lender": "Muthoot Finance", "amount": 250000, "rate": 18}


async def test_a_happy_call_is_brief_and_its_personal_sentences_are_foreseen(call_at, agent):
    call = await call_at("interest")
    unforeseen, words = [], len(call.reply.split())
    for answer in [*list(ANSWERS.values())[:7], "Yes."]:
        ready = {*call.turn.upcoming, *agent.fixed_sentences()}
        turn = await call.say(answer)
        assert count(turn.sentences) <= 3 and turn.sentences[0] in ready
        unforeseen += [sentence.line for sentence in turn.sentences if sentence not in ready]
        words += sum(len(sentence.spoken.split()) for sentence in turn.sentences)
    assert unforeseen == ["read_rate"]
    assert words < 160


async def test_several_things_in_one_breath(call_at):
    call = await call_at("interest")
    turn = await call.say("yes, three lakh with a finance company at 22, but is my gold safe?")
    assert turn.state.slots == {"lender": "a finance company", "amount": 300000, "rate": 22}
    assert call.lines[0] == "about_safety" and call.lines[-1] == "ask_check"
    assert turn.intent == "question"


async def test_details_come_in_any_order(call_at):
    call = await call_at("lender")
    await call.say("I pay 20 percent.", "It's with Canara Bank.", "Four lakh.")
    assert call.state.slots == {"rate": 20, "lender": "Canara Bank", "amount": 400000}
    assert call.lines[-1] == "ask_check"


@pytest.mark.parametrize("question", ["check", "visit", "book"])
async def test_a_correction_is_read_back_and_recomputes(call_at, question):
    call = await call_at(question)
    turn = await call.say("Yes, but the rate is 24 percent.")
    assert not turn.effects and call.lines == ["read_amount", "read_rate", "ask_check"]
    await call.say("Yes.", *["The cost."] * (question == "check"))
    assert "Rs. 39,000" in call.reply


async def test_only_the_wrong_figure_is_asked_again(call_at):
    call = await call_at("check")
    await call.say("No, the rate is wrong.")
    assert call.lines[-1] == "ask_rate" and call.state.slots["amount"] == 300000


@pytest.mark.parametrize(
    ("figures", "line"),
    [("3 lakh at 9%", "pays_less"), ("3 lakh at 10.5%", "pays_less"), ("20,000 at 12%", "fees_outweigh")],
)
async def test_no_saving_is_said_plainly(call_at, figures, line):
    call = await call_at("amount")
    await call.say(figures, "Yes.")
    assert call.lines == [line, "goodbye"] and call.state.outcome == "not_eligible"


async def test_a_caller_without_figures_can_still_book(call_at):
    call = await call_at("lender")
    await call.say("I'd rather not say.", "I don't know.")
    assert call.lines == ["amount_help", "ask_amount"]
    await call.say("No idea.", "The cost.")
    assert call.lines == ["our_rate", "indicative", "ask_visit"] and not call.state.slots
    assert (await call.say("Okay.", "Yes.")).effects


@pytest.mark.parametrize("question", ANSWERS)
async def test_a_question_is_answered_and_the_pending_one_asked_again(call_at, question):
    call = await call_at(question)
    await call.say("Is there any processing fee for this?")
    assert call.lines[0] == "about_fees" and call.lines[-1] == f"ask_{question}"


@pytest.mark.parametrize(
    "refusals",
    [
        ("No.", "No thanks."),
        ("I'm happy with my lender.", "Not interested."),
        ("It's too much hassle.", "I said it's too much trouble.", "No."),
    ],
)
async def test_two_refusals_end_the_pitch(call_at, refusals):
    call = await call_at("visit")
    await call.say(*refusals[:-1])
    assert call.state.outcome is None and call.state.stage == "objection"
    await call.say(refusals[-1])
    assert call.state.outcome == "declined"


async def test_an_answered_objection_can_end_in_a_visit(call_at):
    call = await call_at("visit")
    await call.say("How can I trust you people?")
    assert call.lines == ["on_trust", "ask_visit"]
    assert (await call.say("Alright.", "Yes.")).effects


@pytest.mark.parametrize(
    ("wish", "offer", "is_open"),
    [
        ("No, Friday at 4.", january(8, 16), True),
        ("Yes, at 3.", january(6, 15), True),
        ("Tomorrow after lunch.", january(6, 14), True),
        ("Not tomorrow, Thursday.", january(7, 11), True),
        ("Today.", january(5, 15), True),
        ("Can I come on Sunday?", january(11, 11), False),
        ("Make it 9 pm.", january(6, 17), False),
    ],
)
async def test_another_time_is_read_out_before_it_is_booked(call_at, wish, offer, is_open):
    call = await call_at("book")
    assert not (await call.say(wish)).effects
    assert ("visit_hours" not in call.lines) == is_open
    assert (await call.say("Yes.")).effects[0].at == offer


async def test_a_failed_booking_is_admitted_and_leads_to_another_time_then_a_call_back(call_at):
    call = await call_at("book")
    await call.say("Yes.")
    await call.settle(fail=True)
    assert call.lines == ["booking_failed", "offer", "ask_book"] and call.state.outcome is None
    assert (await call.say("Yes.")).effects[0].at == january(6, 15)
    await call.settle(fail=True)
    turn = await call.say("Yes please.")
    assert turn.effects == (CallBack(None, "requested"),) and turn.binding
    await call.settle(fail=True)
    assert call.lines == ["call_back_failed", "goodbye"] and "booked" not in call.state.history


@pytest.mark.parametrize(
    ("said", "at"),
    [
        (["Don't call. Now, try at six."], january(5, 18)),
        (["I'm driving.", "Tomorrow morning."], january(6, 10)),
        (["Call me at 11 pm.", "Five."], january(5, 17)),
        (["Call me later.", "Any time."], None),
    ],
)
async def test_call_backs(call_at, said, at):
    call = await call_at("amount")
    assert (await call.say(*said)).effects == (CallBack(at, "requested"),)
    await call.settle()
    assert call.lines == ["call_back_made", "goodbye"] and call.state.outcome == "follow_up"


async def test_a_call_back_can_be_moved_over_the_goodbye(call_at):
    call = await call_at("amount")
    await call.say("Call me tomorrow at 4.")
    await call.settle()
    assert (await call.say("No wait, make it Friday at 3.")).effects == (
        CallBack(january(8, 15), "requested"),
    )


async def test_a_change_of_mind_after_booking_goes_to_a_person(call_at):
    call = await call_at("book")
    await call.say("Yes.")
    await call.settle()
    assert not (await call.say("Thanks, see you tomorrow.")).effects
    assert (await call.say("Wait, cancel that.")).effects == (CallBack(None, "change_visit"),)


async def test_silence_is_prompted_twice_and_an_answer_resets_the_count(call_at):
    call = await call_at("lender")
    for _ in range(2):
        await call.send(Signal.SILENCE)
    await call.say("Muthoot.")
    for _ in range(2):
        await call.send(Signal.SILENCE)
        assert call.lines[:2] == ["silence", "ask_amount"]
    assert (await call.send(Signal.SILENCE)).state.outcome == "no_response"


async def test_hold_on_lets_silences_pass(call_at):
    call = await call_at("amount")
    await call.say("Hang on, let me find the receipt.")
    assert call.lines == ["waiting"] and call.turn.expecting.figure
    assert not (await call.send(Signal.SILENCE)).sentences
    assert (await call.say("2 lakh.")).state.slots["amount"] == 200000


@pytest.mark.parametrize("question", ANSWERS)
async def test_say_that_again_repeats(call_at, question):
    call = await call_at(question)
    before = call.reply
    await call.say("Sorry, could you say that again?")
    assert call.reply == before


@pytest.mark.parametrize("fail", [False, True])
async def test_a_fault_needs_only_rendered_sentences(call_at, agent, fail):
    call = await call_at("check")
    call.cut(0)
    turn = await call.send(Signal.FAULT)
    assert turn.effects == (CallBack(None, "fault"),) and turn.state.outcome == "fault"
    assert {*turn.sentences, *(await call.settle(fail)).sentences} <= set(agent.fixed_sentences())


async def test_time_up_closes_politely(call_at):
    call = await call_at("visit")
    assert (await call.send(Signal.TIME_UP)).state.outcome == "time_up"
    assert call.lines[-1] == "goodbye"


async def test_a_turn_changes_nothing(call_at, agent):
    state = (await call_at("amount")).state
    first = await agent.respond(state, Said("I reckon two lakh, but is that secure?"), NOW)
    await agent.respond(state, Said("Five lakh, stop calling me."), NOW)
    assert await agent.respond(state, Said("I reckon two lakh, but is that secure?"), NOW) == first
    assert "amount" not in state.slots
