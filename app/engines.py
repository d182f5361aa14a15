"""Loads the models once, for every call to share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field, replace

from agent.agent import Agent
from app.llm import open_llm
from app.speech import Speech, SpeechLoader
from config.pack.experiments import VoiceChange
from config.pack.loading import Pack, load_pack
from config.settings import SettingError, Settings
from inference.llm import Llm
from inference.pool import IDLE, Pool
from speech.stt import Recognizer
from speech.tts import Synthesizer, Voice
from speech.usual import usual_sentences
from speech.vad import Vad, load_vad

# Piper rounds each sound's length up, so this comes to about a fifth slower.
_SLOW = 0.75


@dataclass
class Engines:
    """`recognizers` and `voice` are those of the pack's own language. An edit replaces `agent`."""

    pool: Pool
    agent: Agent
    new_vad: Callable[[], Vad]
    recognizers: tuple[Recognizer, Recognizer]
    synthesizer: Synthesizer
    voice: Voice
    loader: SpeechLoader
    languages: dict[str, Speech]  # those that are ready
    variant_voices: set[tuple[str | None, VoiceChange]] = field(default_factory=set)  # rendered, by language
    catch_up: Callable[[], Awaitable[None]] | None = None  # given by a server, which follows edits

    async def latest_agent(self) -> Agent:
        """For a call that starts now."""
        if self.catch_up:
            await self.catch_up()
        return self.agent

    async def learn(self, language: str) -> None:
        """Make a further language ready for calls."""
        if language not in self.languages:
            usual = await asyncio.to_thread(usual_sentences, self.agent.pack, language)
            self.languages[language], _ = await asyncio.gather(
                self.loader.load(language, usual), self.agent.prepare(language)
            )

    def recognizers_for(self, language: str) -> tuple[Recognizer, Recognizer]:
        is_own = language == self.agent.pack.language
        return self.recognizers if is_own else self.languages[language].recognizers

    def voice_for(self, language: str, *, slow: bool = False) -> Voice:
        voice = self.voice if language == self.agent.pack.language else self.languages[language].voice
        return replace(voice, speed=voice.speed * _SLOW) if slow else voice


async def load_engines(
    settings: Settings, pool: Pool, llm: Llm | None = None, pack: Pack | None = None, *, retry: bool = False
) -> Engines:
    """With the pack's own language, and any that an inbound call opens in."""
    pack, loader = pack or load_pack(settings.pack), SpeechLoader(settings, pool, retry=retry)
    agent, own = await asyncio.gather(
        pool.run(lambda: Agent.load(settings, pool, llm, pack), IDLE), loader.load(pack.language)
    )
    engines = Engines(
        pool,
        agent,
        load_vad(settings),
        own.recognizers,
        loader.voices,
        own.voice,
        loader,
        {pack.language: own},
    )
    for language in (agent.languages[0], *settings.number_languages.values()):
        if language not in agent.languages:
            raise SettingError(
                f"TRUNKCALL_NUMBER_LANGUAGES names {language}: use {' or '.join(agent.languages)}, "
                "or add it to TRUNKCALL_LANGUAGES."
            )
        await engines.learn(language)
    return engines


@asynccontextmanager
async def open_engines(
    settings: Settings, pack: Pack | None = None, *, retry: bool = False
) -> AsyncIterator[Engines]:
    async with open_llm(settings) as llm:
        with closing(Pool(settings.workers)) as pool:
            yield await load_engines(settings, pool, llm, pack, retry=retry)
