"""Starts the bot's voice."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from app.engines import Engines
from config.background import alongside
from config.settings import Settings
from speech.voice_cache import VoiceCache, VoiceError

log = structlog.get_logger()

# The opening and the apology, which the agent lists first.
_SENTENCES_BEFORE_READY = 4


@asynccontextmanager
async def open_voice(settings: Settings, engines: Engines) -> AsyncIterator[VoiceCache]:
    """Ready as soon as the opening is rendered; the other fixed sentences follow on idle cores."""
    voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)
    language = engines.agent.languages[0]
    first = voice.in_voice(engines.voice_for(language))
    texts = [one.spoken for one in engines.agent.fixed_sentences() if one.language == language]

    async def render_the_rest() -> None:
        with suppress(VoiceError):  # logged, and tried again when a call needs the sentence
            await first.prepare(texts)
            log.info("fixed sentences ready", count=len(texts))

    try:
        await first.prepare(texts[:_SENTENCES_BEFORE_READY])
        async with alongside(render_the_rest()):
            yield voice
    finally:
        await voice.aclose()
