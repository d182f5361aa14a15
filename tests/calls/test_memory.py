"""Spoken calls against a real database, which is closed and opened again between them."""

import contextlib

import pytest

from app.keeper import on_file
from app.records import open_records
from config.settings import Settings
from speech.audio import seconds
from tests.support import sounds
from tests.support.fetch import CALLER_VOICES

NUMBER = "+919876543210"


@contextlib.asynccontextmanager
async def ring(rig, folder, at="interest"):
    async with open_records(Settings(data_dir=folder)) as records:
        async with rig.call(at, records=records) as call:
            yield call
        await records.catch_up()
        call.known = await on_file(records.store, NUMBER)


async def hear_out(call, sound):
    """A reply can pause while its effects run."""
    await call.say(sound)
    await call.caller.listen(quiet_s=3)
    return call.lines


async def enrol(rig, folder):
    async with ring(rig, folder, "book") as call:
        assert (await hear_out(call, "Yes, please book it."))[-1] == "ask_remember"
        assert (await hear_out(call, "Yes, please do."))[-1] == "ask_new_code"
        assert (await hear_out(call, "Four, seven, one, nine."))[0] == "remembered"
    assert call.known.holder.matches("4719")


async def test_a_caller_is_remembered_and_another_person_on_that_phone_is_not(rig, tmp_path):
    await enrol(rig, tmp_path)
    async with ring(rig, tmp_path) as call:
        for words in ("Five, five, two, eight.", "One, two, three, four.", "What do you know about me?"):
            await hear_out(call, rig.speech(words, CALLER_VOICES[1]))
    assert call.lines[0] == "not_without_code" and not call.state.slots
    assert not any(sentence.personal for turn in call.turns for sentence in turn.sentences)
    async with ring(rig, tmp_path) as call:
        await call.say("It is four, seven, one, nine.")
        heard = await call.hear()
    assert "welcome back" in heard and "18" in heard and call.state.slots["amount"] == 300_000


async def test_talking_on_over_a_refusal_gives_no_free_try(rig, tmp_path):
    await enrol(rig, tmp_path)
    async with ring(rig, tmp_path) as call:
        await call.say("Five, five, two, eight.")
        await call.wait_into_reply(0.4)
        await hear_out(call, "Rupees.")
        assert call.state.caller.misses == 1


@pytest.mark.parametrize("noise", [sounds.cough(), sounds.dog(3), sounds.hiss(3), sounds.hum()], ids=seconds)
async def test_noise_in_place_of_an_answer_is_no_consent(rig, tmp_path, noise):
    async with ring(rig, tmp_path, "book") as call:
        await hear_out(call, "Yes, please book it.")
        await call.say(noise)
        while not call.caller.hung_up:
            await call.caller.listen()
    assert "ask_new_code" not in call.state.history and call.state.outcome == "converted"
    assert not (call.known.consents or call.known.memories)


async def test_forget_me_and_a_hang_up_still_erases(rig, tmp_path):
    await enrol(rig, tmp_path)
    async with ring(rig, tmp_path) as call:
        await call.say("Please delete all my data.")
    assert not (call.known.consents or call.known.memories or call.known.holder)
