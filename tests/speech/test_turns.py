"""The turn-taker on a clock of plain numbers."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.timing import Timing
from language.reading import Reading
from speech.listener import Stretch
from speech.turns import Act, Bot, Follows, Propose, TurnTaker

TIMING = Timing()


def speak(turns, start, end):
    return turns.onset(start) + turns.paused(Stretch(start, end, np.zeros(1, np.float32), end + 0.06, 1.0))


def replied(at=1.2):
    turns = TurnTaker(TIMING)
    speak(turns, 0, 1)
    turns.read(Reading.COMPLETE)
    assert turns.tick(at) == [Act.REPLY]
    return turns


@pytest.mark.parametrize(
    ("length_s", "reading", "wait_ms"),
    [
        (1, Reading.COMPLETE, TIMING.complete_wait_ms),
        (0.3, Reading.COMPLETE, TIMING.brief_wait_ms),
        (1, Reading.OPEN, TIMING.open_wait_ms),
        (1, Reading.UNFINISHED, TIMING.unfinished_wait_ms),
    ],
)
def test_the_wait_follows_the_reading(length_s, reading, wait_ms):
    turns = TurnTaker(TIMING)
    speak(turns, 0, length_s)
    assert turns.due == math.inf
    turns.read(reading)
    assert turns.due == pytest.approx(length_s + wait_ms / 1000)
    assert turns.tick(turns.due - 0.001) == []
    assert turns.tick(turns.due) == [Act.REPLY]


def test_going_on_before_the_reply_drops_it():
    turns = TurnTaker(TIMING)
    speak(turns, 0, 1)
    turns.read(Reading.COMPLETE)
    dropped, proposed = speak(turns, 1.1, 2)
    assert (dropped, len(proposed.speech)) == (Act.DROP, 2)


def test_going_on_just_after_the_reply_cuts_it():
    cut, proposed = speak(replied(), 1.4, 2)
    assert (cut, proposed.follows) == (Act.CUT, Follows.PAUSE)


def test_speech_after_the_window_is_a_new_turn():
    committed, proposed = speak(replied(), 3.3, 3.4)
    assert (committed, proposed.follows) == (Act.COMMIT, Follows.NOTHING)


def test_nothing_is_committed_while_the_caller_is_still_talking():
    turns = replied()
    turns.onset(3.1)
    assert Act.COMMIT not in turns.tick(9)


def test_a_stop_for_nothing_resumes():
    turns = TurnTaker(TIMING)
    turns.bot_started()
    turns.onset(1)
    assert turns.tick(1.16) == [Act.PEEK]
    assert turns.peeked(aside=False) == [Act.YIELD]
    speak(turns, 1, 1.4)
    turns.read(Reading.ASIDE)
    assert turns.tick(1.9) == [Act.DROP, Act.RESUME]


EVENTS = st.sampled_from(["speech", "speech", "peeked", "finished", "key", "started", *Reading])


@given(st.lists(st.tuples(EVENTS, st.floats(0.01, 3)), max_size=40))
def test_any_order_of_events_is_safe_and_ends(script):
    turns, now = TurnTaker(TIMING), 0.0
    onset, asked, has_reading = None, False, False

    def do(actions):
        nonlocal asked, has_reading
        for action in actions:
            if action is Act.REPLY:
                assert has_reading, "a reply needs a reading of all the speech"
                assert onset is None, "the bot never starts while the caller is speaking"
            if isinstance(action, Propose) or action in (Act.DROP, Act.REPLY):
                asked, has_reading = isinstance(action, Propose), False

    def pause():
        nonlocal onset
        stretch, onset = Stretch(onset, now, np.zeros(1, np.float32), now, 1.0), None
        do(turns.paused(stretch))

    for event, step_s in script:
        now += step_s
        do(turns.tick(now))
        assert turns.due > now
        if event == "speech" and onset is None:
            onset = now
            do(turns.onset(now))
        elif event == "speech":
            pause()
        elif event == "peeked":
            do(turns.peeked(aside=step_s > 1))
        elif event == "finished" and turns.bot is Bot.TALKING:
            do(turns.bot_finished(now, asked=step_s > 1))
        elif event == "key":
            do(turns.keyed(now))
        elif event == "started":
            do(turns.bot_started())
        elif isinstance(event, Reading) and asked:
            asked, has_reading = False, True
            do(turns.read(event))

    if onset is not None:
        pause()
    if asked:
        has_reading = True
        do(turns.read(Reading.ASIDE))
    do(turns.tick(now + 60))
    assert not turns.unanswered
    assert turns.bot is not Bot.STOPPED
