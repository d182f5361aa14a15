"""Calls that must end although nobody ends them, and engines that fail."""

import asyncio
from dataclasses import replace

import pytest

from agent.effects import CallBack
from speech.tts import FallbackSynthesizer, Voice
from telephony.sip import CallRefused, dial


class Broken:
    language = "en"

    def transcribe(self, *_, **__):
        raise RuntimeError

    def speak(self, *_):
        raise RuntimeError
        yield


@pytest.mark.parametrize("rtp_stops", [False, True])
async def test_a_silent_caller_is_prompted_twice_and_released(rig, rtp_stops):
    async with rig.call("amount") as call:
        call.caller.line.mute(rtp_stops)
        heard = [await call.hear() for _ in range(3)]
        assert call.caller.hung_up
    assert ["still there" in heard[0], "hear anything" in heard[1], "end the call" in heard[2]] == [True] * 3
    assert call.record.outcome == "no_response"


async def test_an_answer_is_heard_if_rtp_stops_with_its_last_word(rig):
    async with rig.call("amount") as call:
        await call.say("Three lakh rupees.")
        call.caller.line.mute()
        reply = await call.caller.listen()
        assert reply.began - call.caller.spoke_until < 0.4
        assert call.state.slots["amount"] == 300_000


async def test_a_call_has_a_maximum_length(rig):
    async with rig.call("visit", max_call_s=40) as call:
        while not call.caller.hung_up:
            await call.answer("What documents do I need?")
    assert call.record.outcome == "time_up"


@pytest.mark.parametrize("after_s", [0, 0.05, 1.1, 1.25, 1.4, 3])
async def test_a_hang_up_at_any_moment_ends_the_session(rig, after_s):
    async with rig.call("rate") as call:
        await call.caller.line.play(rig.speech("It is eighteen percent."))
        await asyncio.sleep(after_s)
    assert call.record.outcome == "hung_up"


async def test_the_second_recogniser_takes_over(rig):
    engines = replace(rig.engines, recognizers=(Broken(), rig.engines.recognizers[1]))
    async with rig.call("amount", engines=engines) as call:
        await call.answer("Three lakh rupees.")
        assert call.state.slots["amount"] == 300_000


async def test_the_spare_voice_takes_over(rig):
    spare = FallbackSynthesizer(
        Broken(), rig.engines.synthesizer, Voice(rig.settings.fallback_voice, variation=0)
    )
    async with rig.call("rate", engines=replace(rig.engines, synthesizer=spare)) as call:
        await call.say("It is eighteen percent.")
        assert "18" in await call.hear(quiet_s=1.5)


@pytest.mark.parametrize(
    "broken", [{"recognizers": (Broken(), Broken())}, {"synthesizer": Broken()}], ids=["stt", "tts"]
)
async def test_with_no_engine_left_the_bot_apologises_and_asks_for_a_call_back(rig, broken):
    async with rig.call("rate", engines=replace(rig.engines, **broken)) as call:
        await call.say("It is eighteen percent.")
        heard = await call.hear(limit_s=1, quiet_s=2)
        assert call.caller.hung_up
    assert "technical problem" in heard
    assert "ring you back" in heard
    assert (call.record.effects, call.record.outcome) == ([CallBack(None, "fault")], "fault")


async def test_past_capacity_a_new_call_gets_503_and_the_live_one_goes_on(rig):
    async with rig.call("amount", max_calls=1) as call:
        with pytest.raises(CallRefused) as refusal:
            async with dial("127.0.0.1", call.port, number="+919800000000"):
                pass
        assert refusal.value.status == 503
        await call.answer("Three lakh rupees.")
        assert call.state.slots["amount"] == 300_000
