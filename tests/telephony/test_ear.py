"""The simulated customer's ear for the bot's questions."""

import numpy as np
import pytest

from speech.audio import to_pcm, to_samples
from telephony.ear import Ear
from telephony.rtp.g711 import PCMU

QUESTIONS = {"check": "Correct?", "rate": "At what rate?", "lender": "Who is your gold loan with now?"}


@pytest.fixture(scope="module")
def sounds(rig):
    return {line: rig.speech(text) for line, text in QUESTIONS.items()}


@pytest.fixture(scope="module")
def ear(sounds):
    return Ear({pcm: line for line, pcm in sounds.items()})


@pytest.mark.parametrize("late_samples", [0, 1, 80, 159])
def test_the_last_question_is_known_through_the_codec_wherever_a_packet_starts(ear, sounds, late_samples):
    for first in sounds.values():
        for line, last in sounds.items():
            reply = bytes(2 * late_samples) + first + bytes(3200) + last + bytes(640)
            assert ear.question_in(PCMU.decode(PCMU.encode(reply))) == line


def test_a_sound_that_only_has_the_outline_of_a_question_is_none(rig, ear, sounds):
    samples = to_samples(sounds["check"])
    as_loud = samples * np.random.default_rng(1).choice([-1, 1], len(samples))
    others = [
        to_pcm(as_loud),
        rig.speech("Noted."),
        rig.speech("Sorry, I can only help with gold loans."),
        b"",
    ]
    assert [ear.question_in(pcm + bytes(640)) for pcm in others] == [None] * len(others)
