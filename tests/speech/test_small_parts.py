"""The keypad, loop spotting and the listener."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.timing import Timing
from speech.audio import RATE_HZ, seconds, to_samples
from speech.keypad import Keypad
from speech.listener import Listener, Stretch
from speech.loops import repeats_itself, without_loop
from speech.vad import load_vad
from tests.support import sounds


@pytest.mark.parametrize(
    ("keys", "figure", "entries"),
    [("19", False, ["1", "9"]), ("90000#", True, ["90000#"]), ("12*9", True, ["*9"]), ("#", True, ["#"])],
)
def test_keys_become_entries(keys, figure, entries):
    keypad = Keypad()
    assert [entry for key in keys if (entry := keypad.press(key, figure=figure))] == entries


@given(st.text("0123456789#"), st.booleans())
def test_no_digit_is_lost_or_doubled(keys, figure):
    keypad = Keypad()
    assert "".join(keypad.press(key, figure=figure) or "" for key in keys) + keypad.give_up() == keys


@given(
    st.lists(st.sampled_from("abcdef"), min_size=1, max_size=6, unique=True),
    st.integers(2, 5),
    st.integers(0, 5),
)
def test_a_loop_is_cut_to_its_first_round(phrase, rounds, extra):
    assert not repeats_itself(phrase)
    assert repeats_itself(phrase * rounds)
    assert without_loop(phrase * rounds + phrase[:extra]) == len(phrase)


@pytest.mark.parametrize("dbfs", [-14, -40])
def test_speech_is_timed_by_its_energy(rig, dbfs):
    speech = sounds.at_level(rig.speech("I will come on Monday."), dbfs)
    call = to_samples(sounds.silence(1) + speech + sounds.silence(1))
    stretches = Listener(Timing(), load_vad(Timing())).hear_recording(call)
    assert stretches[0].start == pytest.approx(1, abs=0.06)
    assert stretches[-1].end == pytest.approx(1 + seconds(speech), abs=0.1)


@pytest.mark.parametrize("size", [80, 160, 240, 333])
def test_the_size_of_packets_does_not_matter(rig, size):
    call = to_samples(sounds.silence(0.5) + rig.speech("Yes, that is correct.") + sounds.silence(0.5))
    listener = Listener(Timing(), rig.engines.new_vad)
    pieces = [(call[at : at + size], min(at + size, len(call)) / RATE_HZ) for at in range(0, len(call), size)]
    ends = [event.end for piece in pieces for event in listener.hear(*piece) if isinstance(event, Stretch)]
    whole = Listener(Timing(), rig.engines.new_vad).hear_recording(call)
    assert np.allclose(ends, [stretch.end for stretch in whole])
