"""Every synthesizer behind one, chosen by the voice's name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from config.settings import Settings
from speech.espeak import EspeakSynthesizer
from speech.kokoro import KokoroSynthesizer
from speech.piper import PiperSynthesizer
from speech.tts import Engine, FallbackSynthesizer, Spoken, Voice


class Voices:
    def __init__(self, settings: Settings) -> None:
        def server() -> Engine:
            from speech.server import ServerSynthesizer

            return ServerSynthesizer(settings.tts_url, settings.tts_key)

        piper = PiperSynthesizer(settings.cache_dir)
        kokoro = KokoroSynthesizer(settings.kokoro_model, settings.kokoro_voices, settings.cache_dir)
        self._engines: dict[str, Callable[[], Engine]] = {
            "piper": lambda: piper,
            "kokoro": lambda: kokoro,
            "espeak": EspeakSynthesizer,
            "server": cache(server),
        }
        self._spares: dict[str, str] = {}

    def install(self, voice: Voice) -> None:
        """Raises a `ModelError` unless it can be had. It takes up no memory until it speaks."""
        self._engines[voice.engine]().install(voice.model)

    def line_up(self, names: Sequence[str]) -> None:
        """If one of these voices fails in a call, the next takes over."""
        self._spares |= pairwise(names)

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        engine = self._engines[voice.engine]()
        if spare := self._spares.get(voice.name):
            return FallbackSynthesizer(engine, self, replace(voice, name=spare)).speak(text, voice)
        return engine.speak(text, voice)
