"""What must hold for any sequence of events, interruptions and failures."""

import asyncio

from hypothesis import given, settings
from hypothesis import strategies as st

from agent.effects import BookVisit, OptOut
from agent.replying.script import MOST_SENTENCES, count
from agent.state import Ask
from agent.turn import Keyed, Said, Signal
from language.sentences import split_sentences
from language.table import load_table
from tests.agent.dialogue import ANSWERS, Dialogue

YES = [Said("Yes."), Said("Okay."), Said("Yes, book it."), Keyed("1")]
OPT_OUTS = [Said("Stop calling me."), Said("Yes. Take me off your list, and"), Keyed("*9")]
OTHERS = [
    *("No.", "Hmm.", "Thank you.", "Yes, but", "Yes. But not tomorrow.", "Friday at 4.", "Sunday.", "Three."),
    *(
        "2 lakh",
        "24%",
        "9%",
        "900 crore",
        "SBI",
        "I don't know.",
        "Hold on.",
        "Say that again.",
        "Hello?",
        "",
    ),
    *("What are the fees?", "How much will I save?", "Too much hassle.", "Not interested.", "I am busy."),
    *(
        "Call me tomorrow.",
        "Can I come on Saturday?",
        "Cancel that.",
        "Menu.",
        "How much can I borrow?",
        "50 grams.",
        "Where is your branch, and is my gold safe?",
        "600017",
        "Compare it with my bank.",
        "HDFC offered me 9%.",
        "This is so annoying.",
        "I'm tired of all this calling",
    ),
]
STEP = st.tuples(
    st.one_of(
        st.sampled_from(YES),
        st.sampled_from(OTHERS).map(Said),
        st.sampled_from([*map(Said, OTHERS), *OPT_OUTS, *Signal, Said("Agent."), Said("Bye.")]),
        st.sampled_from(["2", "2", "3", "6", "8", "#", "*", "90000#", "18#", "0#"]).map(Keyed),
    ),
    st.one_of(st.none(), st.none(), st.integers(0, 3)),
    st.booleans(),
)


@settings(max_examples=400)
@given(st.sampled_from(list(ANSWERS)), st.lists(STEP, min_size=4, max_size=16))
def test_no_sequence_books_without_consent_or_loses_an_opt_out(agent, start, steps):
    fixed = set(agent.fixed_sentences())

    async def play():
        call = await Dialogue.up_to(agent, start)
        for event, heard, fail in steps:
            if heard is not None:
                call.cut(heard)
            before = call.state
            turn = await call.send(event)
            assert all(sentence.personal or sentence in fixed for sentence in turn.sentences)
            assert turn.sentences or event is Signal.SILENCE
            assert count(turn.sentences) <= MOST_SENTENCES or turn.state.outcome, call.lines
            assert not turn.breaches
            assert turn.state.outcome or turn.state.asked or turn.effects
            assert turn.state.outcome or not before.outcome
            assert not (turn.binding and isinstance(event, Keyed))
            if event in OPT_OUTS:
                assert turn.effects == (OptOut(),)
            if "opted_out" in (before.outcome, turn.state.outcome):
                assert turn.state.outcome == "opted_out" and set(turn.effects) <= {OptOut()}
            if any(isinstance(effect, BookVisit) for effect in turn.effects):
                assert event in YES and before.asked is Ask.BOOK
                played = before.history[len(before.earlier) :]
                assert "ask_book" in played or (isinstance(event, Keyed) and "offer" in before.history[-2:])
                assert {"opening", "indicative"} <= set(before.history)
                assert turn.effects[0].at == before.offer and turn.binding == isinstance(event, Said)
            if turn.effects:
                await call.settle(fail)
                assert not (fail and {"booked", "call_back_made", "opted_out"} & set(call.lines))

    asyncio.run(play())


FRAGMENTS = [
    "yes",
    "not",
    "lakh",
    "point",
    "%",
    "rs.",
    "0",
    "3",
    "1e9",
    "9" * 30,
    "at",
    "pm",
    "31st",
    "in",
    "days",
]


@settings(max_examples=300)
@given(
    st.sampled_from(list(ANSWERS)),
    st.one_of(st.text(), st.lists(st.sampled_from([*FRAGMENTS, *OTHERS]), max_size=6).map(" ".join)),
    st.sampled_from([Said, Said, Keyed]),
)
def test_any_text_gets_a_reply(agent, start, text, kind):
    async def play():
        return await (await Dialogue.up_to(agent, start)).send(kind(text))

    assert asyncio.run(play()).sentences


def test_fixed_sentences_are_single_short_and_ready_to_speak(agent):
    sentences = agent.fixed_sentences()
    assert [sentence.line for sentence in sentences[:2]] == ["opening", "fault"]
    for sentence in sentences:
        assert split_sentences(sentence.text, load_table("en")) == [sentence.text]
        assert len(sentence.text.split()) <= 25 and not sentence.personal
        assert not any(letter.isdigit() or letter in "{%" for letter in sentence.spoken)
