"""What variants change on the phone, the voice and the waits, and rendering their sentences ahead."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

import structlog

from agent.agent import Agent
from agent.experiments.exposure import keeps_usual_waits
from agent.state import State
from agent.turn import Sentence
from app.engines import Engines
from config.background import alongside
from config.errors import TrunkcallError
from config.pack.experiments import Experiment, Variants, VoiceChange
from config.pack.loading import Pack
from config.pack.varying import chosen, fixed_lines
from config.timing import Timing
from inference.pool import IDLE
from speech.tts import PROBE, Voice
from speech.voice_cache import VoiceCache

log = structlog.get_logger()

_CHECK_EVERY_S = 2.0


def is_voiced(engines: Engines, experiment: Experiment) -> bool:
    """Until it is, nobody joins: waiting for a voice would count against its variant."""
    voices = {(experiment.language, one.voice) for one in experiment.variants.values() if one.voice}
    return voices <= engines.variant_voices


def voicing(engines: Engines, pack: Pack, variants: Variants) -> Callable[[Sentence], Voice]:
    """The voice of each sentence of a call."""
    changes = {
        language: one.voice
        for language in {pack.experiments[name].language for name in variants}
        for _, one in chosen(pack, variants, language)
        if one.voice
    }
    fixed = fixed_lines(pack) if changes else {}

    def voice_of(sentence: Sentence) -> Voice:
        usual = engines.voice_for(sentence.language, slow=sentence.slow)
        if not (change := changes.get(sentence.language)):
            return usual
        voice = _changed(usual, change)
        # Disclosure and consent are never hurried.
        return replace(voice, speed=usual.speed) if sentence.line in fixed else voice

    return voice_of


def waits(usual: Timing, pack: Pack, variants: Variants) -> Callable[[State], Timing]:
    changes = {name: ms for _, one in chosen(pack, variants) for name, ms in one.waits.items()}
    timing = usual.model_copy(update=changes) if changes else usual
    return lambda state: usual if keeps_usual_waits(state) else timing


async def render_variants(engines: Engines, cache: VoiceCache, language: str) -> None:
    """Each variant's wording in each voice, and all other fixed sentences in each variant's voice."""
    agent = engines.agent
    worded = await asyncio.to_thread(agent.variant_sentences, language)
    await cache.in_voice(engines.voice_for(language)).prepare(one.spoken for one in worded)
    for name, experiment in agent.pack.experiments.items():
        for key, variant in experiment.variants.items():
            if variant.voice and experiment.language == language:
                try:
                    await _install(engines, language, _changed(engines.voice_for(language), variant.voice))
                except TrunkcallError as error:
                    log.error("variant's voice not available", experiment=name, reason=str(error))
                    continue
                await _render_all(engines, agent, cache, language, {name: key}, worded)
                engines.variant_voices.add((language, variant.voice))
    log.info("variants ready", language=language)


@asynccontextmanager
async def rendering(engines: Engines, cache: VoiceCache) -> AsyncIterator[None]:
    """Also after each edit of the pack, and once a further language has loaded."""

    async def follow() -> None:
        done = dict[str, str]()
        while experiments := (pack := engines.agent.pack).experiments:
            for language in engines.languages.keys() & {one.language for one in experiments.values()}:
                if language and done.get(language) != pack.version:
                    done[language] = pack.version
                    try:
                        await render_variants(engines, cache, language)
                    except TrunkcallError as error:
                        log.error("variants not rendered", language=language, reason=str(error))
            await asyncio.sleep(_CHECK_EVERY_S)

    async with alongside(follow()):
        yield


async def _install(engines: Engines, language: str, voice: Voice) -> None:
    voices = engines.loader.voices
    await asyncio.to_thread(voices.install, voice)
    # Its sentences may all be on disk, and no caller should wait for it to load.
    await engines.pool.run(lambda: next(voices.speak(PROBE, voice), None), IDLE)
    if voice.name not in {name.removeprefix("piper:") for name in engines.languages[language].got.tts}:
        voices.line_up([voice.name, engines.voice_for(language).name])


async def _render_all(
    engines: Engines, agent: Agent, cache: VoiceCache, language: str, variants: Variants, more: list[Sentence]
) -> None:
    voice_of = voicing(engines, agent.pack, variants)
    for one in (*await asyncio.to_thread(agent.fixed_sentences, language), *more):
        if one.language == language:
            await cache.in_voice(voice_of(one)).prepare([one.spoken])


def _changed(usual: Voice, change: VoiceChange) -> Voice:
    name = (change.name or usual.name).removeprefix("piper:")
    return replace(usual, name=name, speed=usual.speed * change.speed, pitch=usual.pitch * change.pitch)
