"""Loads the models once, for every call to share."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any

import numpy as np

from agent.agent import Agent
from app.llm import open_llm
from config.pack.loading import load_pack
from config.settings import Settings
from inference.llm import Llm
from inference.pool import IDLE, Pool
from speech.audio import RATE_HZ
from speech.piper import PiperSynthesizer, install_voice
from speech.stt import Recognizer
from speech.tts import FallbackSynthesizer, Synthesizer, Voice
from speech.vad import Vad, load_vad
from speech.whisper import WhisperRecognizer


@dataclass(frozen=True)
class Engines:
    pool: Pool
    agent: Agent
    new_vad: Callable[[], Vad]
    recognizers: tuple[Recognizer, Recognizer]
    synthesizer: Synthesizer
    voice: Voice


def load_recognizer(settings: Settings, model: str, language: str) -> WhisperRecognizer:
    recognizer = WhisperRecognizer(
        model, language, settings.cache_dir, workers=settings.workers, device=settings.stt_device
    )
    # The first run is slow, and no caller should get it.
    recognizer.transcribe(np.zeros(RATE_HZ // 4, np.float32))
    return recognizer


def load_synthesizer(settings: Settings) -> Synthesizer:
    piper = PiperSynthesizer(settings.cache_dir)
    piper.load(settings.voice)
    install_voice(settings.fallback_voice, settings.cache_dir)
    return FallbackSynthesizer(piper, piper, Voice(settings.fallback_voice, settings.voice_speed))


def bot_voice(settings: Settings) -> Voice:
    return Voice(settings.voice, settings.voice_speed, settings.voice_pitch, settings.voice_variation)


async def load_engines(settings: Settings, pool: Pool, llm: Llm | None = None) -> Engines:
    pack = load_pack(settings.pack)
    language = pack.language
    # In the pool, both to use every core and so that the libraries' own threads inherit its priority.
    loaders = (
        lambda: Agent.load(settings, pool, llm, pack),
        lambda: load_recognizer(settings, settings.stt_model, language),
        lambda: load_recognizer(settings, settings.stt_second_model, language),
        lambda: load_synthesizer(settings),
    )
    loaded: list[Any] = await asyncio.gather(*(pool.run(load, IDLE) for load in loaders))
    agent, first, second, synthesizer = loaded
    return Engines(pool, agent, load_vad(settings), (first, second), synthesizer, bot_voice(settings))


@asynccontextmanager
async def open_engines(settings: Settings) -> AsyncIterator[Engines]:
    async with open_llm(settings) as llm:
        with closing(Pool(settings.workers)) as pool:
            yield await load_engines(settings, pool, llm)
