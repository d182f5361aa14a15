"""Loads a server's further languages while it already answers calls."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from app.engines import Engines
from config.background import alongside
from config.errors import TrunkcallError
from config.settings import Settings
from speech.voice_cache import VoiceCache

log = structlog.get_logger()

_GENTLE_COMMAND = "import os; os.nice(19); from app.cli import main; main()"


@asynccontextmanager
async def learning(settings: Settings, engines: Engines, voice: VoiceCache) -> AsyncIterator[None]:
    async with alongside(_learn(settings, engines, voice)):
        yield


async def _learn(settings: Settings, engines: Engines, voice: VoiceCache) -> None:
    for language in engines.agent.languages:
        try:
            await learn_gently(settings, engines, language)
        except TrunkcallError as error:
            log.error("language not available", language=language, reason=str(error))
    gc.freeze()
    _give_memory_back()
    for language in [code for code in engines.agent.languages[1:] if code in engines.languages]:
        texts = [one.spoken for one in engines.agent.fixed_sentences(language) if one.language == language]
        await voice.in_voice(engines.voice_for(language)).prepare(texts)
        _give_memory_back()
        log.info("language's sentences ready", language=language, count=len(texts))


def _give_memory_back() -> None:
    with suppress(AttributeError):  # only glibc has it, and keeps the 150 MB that loading has freed
        ctypes.CDLL(None).malloc_trim(0)


async def learn_gently(settings: Settings, engines: Engines, language: str) -> None:
    if language not in engines.languages and not engines.loader.has_loaded_before(language):
        log.info("language is being prepared", language=language)
        await _prepare_apart(settings, language)
    await engines.learn(language)


async def _prepare_apart(settings: Settings, language: str) -> None:
    """Downloading would hold a worker, and converting takes gigabytes and would leave holes in the audio."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _GENTLE_COMMAND),
        *("languages", "--prepare", language, "--pack", settings.pack),
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, complaint = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise TrunkcallError(last_line or f"Run `trunkcall languages --prepare {language}` to see why.")
