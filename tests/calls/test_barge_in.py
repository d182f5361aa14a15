"""The caller makes a sound while the bot is speaking."""

import asyncio
import time
from itertools import pairwise

import pytest

from tests.support import sounds
from tests.support.network import echo

INTO_THE_PITCH_S = 3


def longest_gap(call):
    return max(later - earlier for earlier, later in pairwise(call.caller.voiced))


async def stopping_time(rig, mode):
    async with rig.call("visit", listen=False, barge_in=mode, complete_wait_ms=20_000) as call:
        await call.wait_into_reply(INTO_THE_PITCH_S)
        began = time.monotonic()
        await call.say("What documents do I need to bring?")
        await asyncio.sleep(10)
        return round(call.caller.voiced[-1] - began, 3), call.caller.received.between(
            call.caller.began, time.monotonic()
        )


async def test_speech_silences_the_bot_as_its_mode_says(rig):
    (at_once, _), (word, _), (sentence, pcm) = [
        await stopping_time(rig, mode) for mode in ("immediate", "word", "sentence")
    ]
    assert at_once < 0.3
    assert at_once <= word < 1 < sentence
    assert (await rig.transcribe(pcm[:160_000])).split()[-3:-1] == ["after", "our"]


async def test_the_first_word_of_an_interruption_survives(rig):
    async with rig.call("book", listen=False) as call:
        await call.wait_into_reply(1.5)
        await call.answer("Don't book it.")
        assert call.turns[-1].intent == "deny"
    assert call.record.effects == []


@pytest.mark.parametrize("aside", ["Okay.", "Yes.", sounds.hum()], ids=["okay", "yes", "hmm"])
@pytest.mark.parametrize("at_s", [1, 4, 7])
async def test_an_aside_neither_stops_the_pitch_nor_answers_its_question(rig, aside, at_s):
    async with rig.call("visit", listen=False) as call:
        await call.wait_into_reply(at_s)
        await call.answer(aside)
        await asyncio.sleep(2)
        assert len(call.turns) == 1
    async with rig.call("visit") as undisturbed:
        pass
    assert len(call.caller.voiced) == len(undisturbed.caller.voiced)


@pytest.mark.parametrize("noise", ["cough", "garble"])
async def test_after_a_false_alarm_the_bot_goes_on_and_skips_nothing(rig, noise):
    # A cough may not stop it at all; a word that means nothing is sure to.
    sound = sounds.cough() if noise == "cough" else rig.speech("Wombat.")
    async with rig.call("visit", listen=False) as call:
        await call.wait_into_reply(INTO_THE_PITCH_S)
        await call.say(sound)
        assert await call.caller.first_sound(1.5)
        await call.caller.listen()
        heard = await rig.transcribe(call.caller.received.between(call.caller.began, time.monotonic()))
    assert len(call.turns) == 1
    for words in ("save about", "after our fee", "indicative", "final term", "visit our branch"):
        assert words in heard


@pytest.mark.parametrize("delay_s", [0.1, 0.25, 0.4])
async def test_its_own_echo_does_not_interrupt_it_and_speech_on_top_does(rig, delay_s):
    async with rig.call("visit", listen=False) as call:
        echo(call.caller, decibels=-15, delay_s=delay_s)
        await call.caller.listen()
        await asyncio.sleep(2)
        assert len(call.turns) == 1
        assert longest_gap(call) < 0.5

        await call.say("Is my gold safe with you?")
        await call.wait_into_reply(2.2)
        began = time.monotonic()
        await call.say("What documents do I need to bring?")
        assert call.caller.voiced[-1] - began < 0.6
        await call.caller.listen()
        assert call.lines[0] == "about_documents"
        assert "about_safety" not in call.state.history


async def test_an_interrupted_notice_is_said_again_and_counts_only_then(rig):
    async with rig.call(listen=False) as call:
        await call.wait_into_reply(1)
        await call.say("What documents do I need?")
        heard = await call.hear()
        assert "automated assistant" in heard
        assert call.state.earlier == ()
        await call.answer("Yes, go ahead.")
        assert call.state.earlier.count("opening") == 1


@pytest.mark.parametrize("into_s", [0.1, 0.7])
async def test_an_opt_out_over_the_first_words_of_a_call_is_not_taken_for_their_echo(rig, into_s):
    async with rig.call(listen=False) as call:
        await call.wait_into_reply(into_s)
        await call.say("Please stop calling me.")
        await asyncio.sleep(3)
        assert call.state.outcome == "opted_out"
