import asyncio
import contextlib
import copy
from dataclasses import replace

from app.experiments import sound
from app.rehearsal import Rehearsal
from speech.voice_cache import VoiceCache
from tests.support.agents import variant
from tests.support.trials import with_experiments

EXPERIMENTS = """
words: {variants: {b: {lines: {ask_lender: "Where is your gold kept today?"}}}}
sound: {variants: {b: {voice: {name: en_US-john-medium, speed: 0.8}}}}
waits: {variants: {b: {thresholds: {complete_wait_ms: 1500, brief_wait_ms: 1500}}}}
"""


def trying(rig):
    agent = copy.copy(rig.engines.agent)
    agent.pack = with_experiments(agent.pack, EXPERIMENTS)
    return replace(rig.engines, agent=variant(agent), variant_voices=set())


async def test_wording_voice_and_waits_are_heard_on_the_phone_and_rendered_ahead(rig, monkeypatch):
    engines, variants = trying(rig), dict.fromkeys(("words", "sound", "waits"), "b")
    async with rig.call(engines=engines, records=Rehearsal(variants=variants)) as call:
        assert call.state.variants == {"words": "b", "waits": "b"}  # its voice is not ready

    opening = [one for one in engines.agent.fixed_sentences() if one.line in ("opening", "ask_interest")][:2]
    monkeypatch.setattr(engines.agent, "fixed_sentences", lambda language: opening)
    cache = VoiceCache(engines.synthesizer, engines.voice, engines.pool, rig.settings.cache_dir)
    async with contextlib.aclosing(cache), sound.rendering(engines, cache), asyncio.timeout(3600):
        while not engines.variant_voices:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    voices = [sound.voicing(engines, engines.agent.pack, variants)(one) for one in opening]
    assert [one.speed / engines.voice.speed for one in voices] == [1, 0.8]
    assert {one.name for one in voices} == {"en_US-john-medium"}

    monkeypatch.setattr(VoiceCache, "_speak", None)
    heard = {}
    for arm in ("b", "control"):
        arms = variants | {"sound": arm, "waits": arm}
        async with rig.call(engines=engines, records=Rehearsal(variants=arms)) as call:
            reply = await call.answer("Yes please.")
            heard[arm] = len(reply.pcm), call.turns[-1].timings["reply_ms"]
            assert "gold kept" in await rig.transcribe(reply.pcm)
    assert heard["b"][0] > heard["control"][0] and heard["b"][1] >= 1500 > heard["control"][1]


async def test_a_question_of_consent_or_opting_out_keeps_the_usual_waits(rig):
    pack = trying(rig).agent.pack
    waits, state = (
        sound.waits(rig.settings, pack, {"waits": "b"}),
        (await rig.engines.agent.open(rig.now)).state,
    )
    assert waits(state).brief_wait_ms == 1500
    for ask in ("REMEMBER", "CODE", "NEW_CODE", "SUGGESTIONS", "STOP"):
        assert waits(replace(state, asked=type(state.asked)[ask])) is rig.settings
