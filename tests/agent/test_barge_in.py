"""What counts when the caller speaks over the bot."""

import pytest

from agent.effects import OptOut
from language.reading import Reading


async def test_history_holds_only_what_was_played(call_at, agent):
    state = (await call_at("visit")).state
    cut = agent.played(state, 1)
    assert cut.history[-2:] == ("ask_need", "saving")
    assert agent.played(cut, 3) == agent.played(state, 99) == state


async def test_an_interrupted_notice_is_said_again_until_it_is_heard(call_at):
    call = await call_at("interest")
    for said in ("Hello?", "What are your fees?"):
        call.cut(0)
        await call.say(said)
        assert call.lines[0] == "opening"
    call.cut(1)
    await call.say("Is it safe?")
    assert "opening" not in call.lines and call.state.history.count("opening") == 1


@pytest.mark.parametrize("said", ["Yes.", "Okay.", "Hmm.", "Right.", "Haan.", "Uh-huh.", "Yes, go on."])
@pytest.mark.parametrize(("question", "heard"), [("interest", 0), ("visit", 2), ("book", 1)])
async def test_an_aside_answers_no_unheard_question(call_at, said, question, heard):
    call = await call_at(question)
    call.cut(heard)
    before = call.state
    turn = await call.say(said)
    assert turn.reading is Reading.ASIDE and not turn.effects
    assert turn.sentences == before.unheard and turn.state.asked is before.asked


@pytest.mark.parametrize("said", ["Yes, book it.", "Yes, tomorrow at 11.", "Please book a visit."])
async def test_nothing_is_booked_before_the_question_is_heard(call_at, said):
    call = await call_at("book")
    call.cut(1)
    assert not (await call.say(said)).effects
    assert call.lines[-1] == "ask_book"


@pytest.mark.parametrize("said", ["What are the fees?", "No."])
async def test_an_unheard_saving_and_its_notice_are_not_lost(call_at, said):
    call = await call_at("visit")
    call.cut(0)
    await call.say(said)
    assert call.lines[1:] == ["ask_go_on"]
    await call.say("Yes.")
    assert call.lines == ["saving", "indicative", "ask_visit"]


async def test_the_saving_survives_a_wait(call_at):
    call = await call_at("visit")
    call.cut(0)
    await call.say("Wait.", "Okay.")
    assert call.lines == ["saving", "indicative", "ask_visit"]


async def test_okay_after_a_wait_does_not_book(call_at):
    call = await call_at("book")
    assert not (await call.say("Hold on.", "Okay.")).effects
    assert call.lines == ["offer", "ask_book"]


async def test_a_figure_over_the_read_back_is_acted_on(call_at):
    call = await call_at("check")
    call.cut(0)
    await call.say("No, four lakh.")
    assert call.lines == ["read_amount", "read_rate", "ask_check"] and "4,00,000" in call.reply


async def test_an_opt_out_over_the_goodbye_counts(call_at):
    call = await call_at("interest")
    await call.say("No.", "No.")
    call.cut(0)
    turn = await call.say("And don't ever ring me again.")
    assert turn.effects == (OptOut(),) and turn.state.outcome == "opted_out"


def test_is_aside(agent):
    assert all(
        map(agent.is_aside, ["Oh.", "O", "OK", "Okay,", "Mm", "Hmm...", "Uh-huh.", "Yeah", "Right.", ""])
    )
    assert not any(map(agent.is_aside, ["No", "Don't", "Wait", "Stop", "Three", "I", "Okay but"]))
