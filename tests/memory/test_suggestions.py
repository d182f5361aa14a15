from dataclasses import replace
from datetime import UTC, datetime

import pytest

from agent.effects import Remind
from agent.memory.caller import Caller, Known
from agent.memory.suggestions import RELEVANT
from agent.turn import Said
from app.rehearsal import Rehearsal
from app.typed_call import TypedCall
from config.remembered import Profile
from storage.holders import holder_of
from tests.agent.dialogue import NOW, january
from tests.memory.conftest import SALE, Talk

HOW, FEES = "How long will the transfer take?", "What are your charges?"
# Model-written. For each suggestion, talk that it should follow, and talk that it should not.
ON_THE_SUBJECT = {
    "documents": [
        HOW,
        "What is the process to shift my loan?",
        "What time does the branch open?",
        "Where is the branch?",
    ],
    "repayment": [FEES, "How much interest do you take?", "What happens if I pay late?", "Is there any fee?"],
}
OFF_IT = ["Is my gold safe with you?", "Are you a robot?", "Who gave you my number?", "Can you speak Tamil?"]
OFF_IT += [
    "My brother runs a tea shop.",
    "Do you take silver?",
    "Is it insured against fire?",
    "What is your name?",
]


@pytest.fixture
async def willing(enrolled):
    talk = await enrolled.call("4712", "You can give me suggestions.", "Yes.")
    assert talk.lines[:2] == ["noting", "suggesting"]
    return enrolled


def test_the_threshold_parts_what_is_relevant_from_what_is_not(agent):
    for name, related in ON_THE_SUBJECT.items():
        about = agent.embedder.embed(agent.pack.memory.suggestions[name].about)
        near, far = ((agent.embedder.embed(texts) @ about.T).max(axis=1) for texts in (related, OFF_IT))
        print(near, far)
        assert far.max() < RELEVANT <= near.min()


async def test_there_are_none_by_default_or_for_a_stranger(willing, enrolled):
    assert "suggest_documents" not in (await willing.call("No.", HOW)).lines
    await willing.call("4712", "Tone it down.")
    assert "suggest_documents" not in (await willing.call("4712", HOW)).lines


async def test_one_in_ten_minutes_and_half_an_hours_rest_after_a_no(willing):
    async def is_suggested(answer):
        async with willing.ring("4712", HOW) as talk:
            if made := talk.lines[-1] == "suggest_documents":
                await talk.say(answer)
                assert ("about_documents" in talk.lines) == (answer == "Yes.") and talk.lines[
                    -1
                ] == "ask_check"
            return made

    for minutes, answer, expected in [
        (0, "Yes.", True),
        (9, "", False),
        (2, "No.", True),
        (29, "", False),
        (2, "No.", True),
    ]:
        willing.wait(minutes=minutes)
        assert await is_suggested(answer) is expected


async def test_the_level_sets_how_useful_one_must_be(willing):
    assert (await willing.call("4712", FEES)).lines[-1] == "ask_check"
    assert (await willing.call("4712", "Give me more suggestions.", FEES)).lines[-1] == "suggest_repayment"


@pytest.mark.parametrize(
    "turns", [(HOW, "Don't suggest that again."), ("Please don't talk about how long the transfer takes.",)]
)
async def test_what_was_turned_down_for_good_is_not_suggested_again(willing, turns):
    assert (await willing.call("4712", *turns)).lines[0] == "avoiding"
    willing.wait(hours=1)
    assert "suggest_documents" not in (await willing.call("4712", HOW)).lines
    assert (await willing.on_file()).profile.proactivity == 1


@pytest.mark.parametrize("can", [["remind"], []])
async def test_a_reminder_is_offered_only_if_it_can_be_rung(agent, can):
    record = Rehearsal(can)
    record.known = Known(
        frozenset({"general", "suggestions"}), holder=holder_of("4712"), profile=Profile(proactivity=1)
    )
    call = TypedCall(agent, record.actions(), record.booked, lambda: NOW)
    talk = Talk(call, await call.open({}))
    await talk.say("4712", *SALE[:-1], "Friday at 3 pm.", "Yes.")
    assert talk.lines[-1] == ("suggest_reminder" if can else "goodbye")
    if can:
        assert await talk.say("Yes, please.") == ["noting", "reminder_set", "goodbye"]
        assert record.effects[-1] == Remind(january(7, 15), january(8, 15))


async def test_a_reminder_call_says_only_that(phone):
    lead = {"name": "Priya", "reminder": datetime(2027, 1, 6, 5, 30, tzinfo=UTC).isoformat()}
    talk = await phone.call("Yes.", lead=lead)
    assert talk.lines == ["reminder", "goodbye"] and "tomorrow at 11 am" in talk.reply
    assert talk.state.outcome == "reminded"


async def test_a_profile_is_embedded_once(agent, monkeypatch):
    profile = Profile(interests=("festival offers",), avoid=("my brother's shop",), proactivity=1)
    state = replace((await agent.open(NOW)).state, caller=Caller(proven=True, profile=profile))
    embedded, embed = [], agent.embedder.embed
    monkeypatch.setattr(agent.embedder, "embed", lambda texts: embedded.extend(texts) or embed(texts))
    for text in ("Yes.", "Go on."):
        await agent.respond(state, Said(text), NOW)
    assert (embedded.count("festival offers"), embedded.count("my brother's shop")) == (1, 1)
