import pytest

from agent.state import Ask
from agent.turn import Keyed, Said, Signal
from app.rehearsal import Rehearsal
from app.typed_call import TypedCall
from tests.agent.dialogue import NOW
from tests.memory.conftest import SALE, Talk


async def talk_with(agent, *texts, can=("rating",)):
    rehearsal = Rehearsal(can)
    call = TypedCall(agent, rehearsal.actions(), rehearsal.booked, lambda: NOW)
    talk = Talk(call, await call.open({}))
    await talk.say(*texts)
    return talk


async def test_what_counts_as_a_rating(agent):
    asked = (await talk_with(agent, *SALE)).state
    assert (asked.outcome, asked.asked) == ("converted", Ask.RATING)
    ratings = {"4": 4, "Four.": 4, "One.": 1, "Five": 5, "I'd give it a three": 3, "2 out of 5": 2}
    ratings |= {
        "Five out of five, thank you, bye": 5,
        "Ten": 0,
        "3 or 4": 0,
        "No thanks": 0,
        "It was fine": 0,
        "8 out of 10": 0,
        "Four, it was helpful": 4,
    }
    events = {Said(text): mark for text, mark in ratings.items()}
    for event, mark in (events | {Keyed("1"): 1, Keyed("5"): 5, Keyed("7"): 0, Signal.SILENCE: 0}).items():
        turn = await agent.respond(asked, event, NOW)
        state = turn.state
        assert (state.rating, state.is_over, state.outcome, turn.effects) == (mark, True, "converted", ()), (
            event
        )
    for text, outcome in {
        "One. Never call me again.": "opted_out",
        "Make it 4 pm instead": "follow_up",
    }.items():
        state = (await agent.respond(asked, Said(text), NOW)).state
        assert (state.rating, state.outcome) == (0, outcome), text
    assert (await agent.respond(asked, Keyed("9"), NOW)).state.outcome == "opted_out"


@pytest.mark.parametrize(
    "texts",
    [
        ("Stop calling me.",),
        ("Yes.", "My husband died last week."),
        ("Yes.", "This is useless, you are wasting my time.", "Goodbye."),
        ("Yes.", "You are an idiot.", "Muthoot.", "3 lakh.", "Goodbye."),
    ],
)
async def test_someone_who_is_upset_is_not_asked(agent, texts):
    talk = await talk_with(agent, *texts)
    assert talk.state.is_over and talk.state.rating is None


async def test_it_is_off_by_default_and_stored_when_on(serve, agent):
    assert (await talk_with(agent, *SALE, can=())).state.is_over
    async with serve(rating=True) as api:
        talk = await api.talk(*SALE, "No.", "#4")
        assert talk.lines == ["rated", "goodbye"]
        assert (await api.ok("GET", f"/calls/{talk.id}"))["call"]["rating"] == 4
        assert (await api.ok("GET", "/results"))["ratings"] == {"4": 1}
        assert b'trunkcall_ratings_total{rating="4"} 1.0' in await api.ok("GET", "/metrics")
