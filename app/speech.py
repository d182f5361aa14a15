"""Gives a language the first of its recognisers and voices that can be had."""

import asyncio
import hashlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import structlog

from config.engines import Order, load_orders, required
from config.language_names import code_of
from config.pack.loading import load_pack
from config.settings import Settings
from inference.hub import DownloadError, ModelError
from inference.pool import IDLE, Pool
from speech.audio import RATE_HZ
from speech.stt import Recognizer
from speech.tts import PROBE, Voice
from speech.voices import Voices
from speech.whisper import WhisperRecognizer
from speech.whisper_model import WhisperModel

log = structlog.get_logger()

T = TypeVar("T")

_RETRY = "trunkcall models pull --language"


@dataclass(frozen=True)
class Speech:
    recognizers: tuple[Recognizer, Recognizer]
    voice: Voice
    got: Order
    passed_over: tuple[str, ...]  # why, for each engine that it did not get

    def report(self) -> str:
        got = f"Heard by {' and '.join(self.got.stt)}. Spoken by {', else '.join(self.got.tts)}."
        return "\n".join([got, *(f"Passed over {fault}" for fault in self.passed_over)])


def two_of(recognizers: Mapping[str, Recognizer]) -> tuple[Recognizer, Recognizer]:
    """If only one could be had, it is also the second opinion."""
    first, *rest = recognizers.values()
    return first, rest[0] if rest else first.with_longer_window() if isinstance(
        first, WhisperRecognizer
    ) else first


def speaking(settings: Settings, language: str | None) -> Settings:
    """For calls that open in one language, by its name or code. They can switch to the pack's own."""
    own = load_pack(settings.pack).language
    codes = dict.fromkeys([code_of(language) or language if language else own, own])
    return settings.model_copy(update={"languages": tuple(codes), "number_languages": {}})


def bot_voice(settings: Settings, name: str | None = None) -> Voice:
    name = (name or settings.voice).removeprefix("piper:")
    return Voice(name, settings.voice_speed, settings.voice_pitch, settings.voice_variation)


class SpeechLoader:
    """What could not be downloaded is noted in the cache and not tried again, unless with `retry`.

    So a start with no network waits for nothing.
    """

    def __init__(self, settings: Settings, pool: Pool, *, retry: bool = False) -> None:
        self._settings, self._pool, self._retry = settings, pool, retry
        self._orders, self._required = load_orders(settings), required(settings)
        self.voices = Voices(settings)
        self._whisper = cache(
            lambda source: WhisperModel(source, settings.cache_dir, settings.workers, settings.stt_device)
        )

    def has_loaded_before(self, language: str) -> bool:
        order = self._order(language)
        return all(self._note(language, names).exists() for names in (order.stt, order.tts))

    async def load(self, language: str, usual: Sequence[str] = ()) -> Speech:
        """`usual` are sentences like those that callers will say."""
        faults, order = list[str](), self._order(language)
        spoken = await self._first(language, order.tts, len(order.tts), self._voice, faults)
        heard = await self.recognizers(language, usual, faults)
        voices = [*spoken.values()]
        await self._pool.run(lambda: next(self.voices.speak(PROBE, voices[0]), None), IDLE)
        self.voices.line_up([voice.name for voice in voices])
        got = Order(stt=tuple(heard), tts=tuple(spoken))
        log.info("language ready", language=language, stt=got.stt, tts=got.tts, passed_over=faults)
        return Speech(two_of(heard), voices[0], got, tuple(faults))

    async def recognizers(
        self, language: str, usual: Sequence[str], faults: list[str]
    ) -> dict[str, Recognizer]:
        """The first two that can be had, by name."""
        load = partial(self._recognizer, language, usual)
        return await self._first(language, self._order(language).stt, 2, load, faults)

    async def first_voice(self, language: str, names: Sequence[str]) -> Voice:
        [voice] = (await self._first(language, names, 1, self._voice, [])).values()
        return voice

    def _order(self, language: str) -> Order:
        if language not in self._orders:
            raise ModelError(f"No engines are listed for {language}: use one of `trunkcall languages`.")
        return self._orders[language]

    async def _first(
        self, language: str, names: Sequence[str], count: int, load: Callable[[str], T], faults: list[str]
    ) -> dict[str, T]:
        note, got, own_faults = self._note(language, names), dict[str, T](), list[str]()
        missing = note.read_text(errors="replace").splitlines() if note.exists() and not self._retry else []

        def attempt(name: str) -> None:
            try:
                if name in missing:
                    raise ModelError(
                        f"It could not be downloaded before. To try again: `{_RETRY} {language}`."
                    )
                got[name] = load(name)
            except ModelError as error:
                if name in self._required.stt + self._required.tts:
                    raise
                missing.extend([name] if isinstance(error, DownloadError) else [])
                own_faults.append(f"{name}: {error}")

        untried = list(dict.fromkeys(names))
        while batch := untried[: count - len(got)]:
            del untried[: len(batch)]
            # In the pool, to use every core and so that the libraries' own threads inherit its priority.
            await asyncio.gather(*(self._pool.run(partial(attempt, name), IDLE) for name in batch))
        if not got:
            reason = own_faults[-1] if own_faults else "Name one in the file of TRUNKCALL_ENGINES."
            raise ModelError(f"An engine is lacking for the language {language}. {reason}")
        faults += own_faults
        with suppress(OSError):  # a cache may be read-only
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text("\n".join(missing))
        return {name: got[name] for name in names if name in got}

    def _note(self, language: str, names: Sequence[str]) -> Path:
        settings = self._settings
        key = repr((names, settings.kokoro_model, settings.kokoro_voices)).encode()
        return settings.cache_dir / "missing" / f"{language}-{hashlib.sha256(key).hexdigest()[:8]}"

    def _recognizer(self, language: str, usual: Sequence[str], name: str) -> Recognizer:
        settings, order = self._settings, self._order(language)
        engine, _, model = name.partition(":")
        recognizer: Recognizer
        if engine == "whisper":
            recognizer = WhisperRecognizer(
                self._whisper(model), language, order.script, usual, order.taken_for
            )
        elif engine == "sherpa":
            from speech.sherpa import SherpaRecognizer

            recognizer = SherpaRecognizer(model, language, settings.cache_dir)
        else:
            from speech.server import ServerRecognizer

            recognizer = ServerRecognizer(settings.stt_url, settings.stt_key, model, language)
        # The first run is slow, and no caller should get it.
        recognizer.transcribe(np.zeros(RATE_HZ // 4, np.float32))
        return recognizer

    def _voice(self, name: str) -> Voice:
        self.voices.install(voice := bot_voice(self._settings, name))
        return voice
