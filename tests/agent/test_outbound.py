"""What an outbound call says before it knows who is listening."""

import pytest

from agent.turn import Said, as_text
from tests.agent.dialogue import NOW, Dialogue

EARLIER = {"amount": 300_000, "rate": 18, "dropped_from_the_pack": 1}


async def outbound(agent, name, earlier=None):
    return Dialogue(agent, await agent.open(NOW, {"name": name}, ["transfer"], earlier))


@pytest.mark.parametrize(
    ("answer", "lines", "outcome"),
    [("Yes.", ["ask_interest"], None), ("No.", ["absent", "goodbye"], "unavailable")],
)
async def test_a_lead_with_no_name_is_asked_whose_number_it_is(agent, answer, lines, outcome):
    call = await outbound(agent, "")
    assert call.lines == ["opening", "ask_owner"]
    await call.say(answer)
    assert (call.lines, call.state.outcome) == (lines, outcome)


@pytest.mark.parametrize("name", ["Priya", ""])
@pytest.mark.parametrize(
    "words",
    ["What did I tell you last time?", "How much would I save?", "What is the weather in Paris?", "No."],
)
async def test_a_call_back_tells_a_stranger_nothing(agent, name, words):
    call = await outbound(agent, name, EARLIER)
    await call.say(words)
    assert not [word for word in ("loan", "3,00,000", "18") if word in call.reply]
    assert not call.state.slots


@pytest.mark.parametrize(
    ("earlier", "then"),
    [
        ({}, "ask_interest"),
        ({"lender": "a bank"}, "ask_amount"),
        ({"lender": "a bank", **EARLIER}, "ask_amount"),
    ],
)
async def test_a_call_back_goes_on_where_the_talk_stopped(agent, earlier, then):
    call = await outbound(agent, "", earlier)
    assert call.lines == ["opening", "ask_same_person"]
    await call.say("Yes.")
    assert (call.lines[0], call.lines[-1]) == ("ringing_back", then)


@pytest.mark.parametrize("words", ["Yes.", "No.", "Speaking.", "Bye.", "Yes, this is Priya.", "Thank you."])
async def test_first_words_answer_no_question(agent, words):
    opening = (await outbound(agent, "Priya")).turn
    assert await agent.outset(opening, NOW).after(Said(words)) is opening


async def test_a_summary_has_the_stage_the_reason_and_the_slots_and_never_reaches_the_disk(agent):
    call = await outbound(agent, "Priya")
    await call.say("Yes.", "Yes.", "Muthoot Finance.", "3 lakh.", "Let me talk to a person.")
    summary = agent.summary(call.turn)
    assert as_text(summary) == (
        "The automated assistant has a call for you, from the discovery stage. They asked for a person. "
        "Their name is Priya. Their lender is Muthoot Finance. Their amount is Rs. 3,00,000."
    )
    assert all(sentence.personal for sentence in summary[2:])
