"""Short words are heard, and noise is not."""

import asyncio
from dataclasses import replace

import pytest

from config.pack.customer import load_customer
from config.timing import Timing
from speech.audio import seconds
from speech.vad import load_vad
from tests.support import sounds
from tests.support.fetch import CALLER_VOICES
from tests.support.network import impair


def hurried(rig, word):
    """The word in 160 ms, which is 150 ms in whole frames."""
    return next(pcm for speed in range(20, 60) if seconds(pcm := rig.speech(word, speed=speed / 10)) <= 0.16)


@pytest.mark.parametrize("dbfs", [-14, -40])
@pytest.mark.parametrize(
    ("word", "line"), [("Yes.", "ask_lender"), ("No.", "second_try"), ("Haan.", "ask_lender")]
)
async def test_a_very_short_answer_is_heard(rig, word, line, dbfs):
    async with rig.call() as call:
        await call.answer(sounds.at_level(hurried(rig, word), dbfs))
        assert line in call.lines


@pytest.mark.parametrize("at", ["interest", "amount", "book"])
@pytest.mark.parametrize("noise", [sounds.silence, sounds.hiss, sounds.dishes, sounds.dog])
async def test_half_a_minute_of_noise_answers_nothing(rig, noise, at):
    async with rig.call(at) as call:
        before = call.state
        await call.say(noise(30))
    assert (call.record.slots, call.record.effects) == (before.slots, [])
    assert call.state.willing == before.willing


async def test_a_real_thank_you_is_heard(rig):
    async with rig.call("visit") as call:
        await call.answer("Thank you.")
        assert call.turns[-1].intent == "thanks"


async def test_a_clap_before_the_answer_costs_nothing(rig):
    async with rig.call("amount") as call:
        await call.answer(sounds.clap() + sounds.silence(0.6) + rig.speech("Three lakh rupees."))
        assert (len(call.turns), call.state.slots["amount"]) == (2, 300_000)


@pytest.mark.parametrize("voice", CALLER_VOICES)
@pytest.mark.parametrize("noise", [sounds.hiss, sounds.dishes, sounds.dog])
async def test_a_no_in_noise_books_nothing(rig, voice, noise):
    async with rig.call("book") as call:
        await call.say(sounds.mixed(rig.speech("No.", voice), noise(4), snr_db=3))
        await asyncio.sleep(4)
    assert call.record.effects == []


async def test_a_yes_that_the_second_model_does_not_hear_is_asked_again(rig):
    first, second = rig.engines.recognizers

    class Disagrees:
        def transcribe(self, speech, prompt="", *, timings=False):
            return replace(second.transcribe(speech), text="No.")

    async with rig.call("book", engines=replace(rig.engines, recognizers=(first, Disagrees()))) as call:
        await call.answer("Yes, please.")
        assert call.lines == ["doubt", "offer", "ask_book", "keys_yes_no"]
        assert call.record.effects == []
        await call.press("1")
        await call.caller.listen()
    assert call.record.outcome == "converted"


async def test_the_light_detector_hears_an_answer(rig):
    engines = replace(rig.engines, new_vad=load_vad(Timing(vad="webrtc")))
    async with rig.call("amount", engines=engines) as call:
        await call.answer("Three lakh rupees.")
        assert call.state.slots["amount"] == 300_000


@pytest.mark.parametrize("seed", range(3))
async def test_a_call_completes_over_a_bad_network(rig, seed):
    answers = load_customer(rig.engines.agent.pack).answers
    async with rig.call() as call:
        impair(call.caller.line, loss=0.03, reorder=0.03, jitter_s=0.04, seed=seed)
        while not call.caller.hung_up and len(call.turns) < 15:
            question = next((line for line in call.lines if line in answers), None)
            await (call.answer(answers[question][-1]) if question else call.caller.listen())
    assert (call.record.outcome, call.record.slots["amount"], call.record.slots["rate"]) == (
        "converted",
        300_000,
        18,
    )
