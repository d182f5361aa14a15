"""Kokoro on ONNX Runtime. It sounds better than Piper and costs seven times as much."""

import json
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import regex

from inference.cache import installed, loading
from inference.hub import ModelError, fetch
from inference.onnx_session import open_session
from speech.audio import Samples
from speech.espeak import phonemes
from speech.tts import Sound, Spoken, Voice, at_call_level, trimmed

_RATE_HZ = 24000
_STYLE_SIZE = 256
# A voice's first letter names its language.
_LANGUAGES = {"a": "en-us", "b": "en-gb", "h": "hi"}
# A phrase is made all at once, so a sentence starts sooner if it is cut at its commas. A long one is cut too.
_PHRASE = regex.compile(r"\S.{11,199}?(?:[,;:.?!] |$)|\S.{0,199}(?: |$)|\S{200}")
# It was trained with one letter for each of these sounds.
_LIGATURES = {"dʒ": "ʤ", "tʃ": "ʧ"}


class KokoroSynthesizer:
    """`voices` is a folder of files such as `hf_alpha.bin`. Without it they come with the model."""

    def __init__(self, source: str, voices: Path | None, cache_dir: Path) -> None:
        self._source, self._folder, self._cache_dir = source, voices, cache_dir
        self._styles: dict[str, Samples] = {}
        self._files: list[Path] = []
        self._model: tuple[dict[str, int], onnxruntime.InferenceSession] | None = None
        self._lock = threading.Lock()

    def install(self, model: str) -> None:
        if model not in self._styles:  # first, as the weights are large and of no use without it
            self._styles[model] = self._read_styles(model)
        self._files = self._files or [self._file("tokenizer.json"), self._file("onnx/model.onnx")]

    def _file(self, name: str) -> Path:
        if Path(self._source).is_dir():
            return fetch(self._source, name)

        def copy(folder: Path) -> None:
            shutil.copy(fetch(self._source, name), folder)

        return installed(self._cache_dir, "kokoro", f"{self._source}/{name}", copy) / Path(name).name

    def _load(self, name: str) -> tuple[Samples, dict[str, int], onnxruntime.InferenceSession]:
        with self._lock:
            self.install(name)
            if self._model is None:
                tokens, weights = self._files
                with loading(weights.parent):
                    self._model = json.loads(tokens.read_bytes())["model"]["vocab"], open_session(weights)
            return self._styles[name], *self._model

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        styles, vocabulary, model = self._load(voice.model)
        language = _LANGUAGES[voice.model[0]]

        def sound(phrase: str) -> Sound:
            ids = [0, *(vocabulary[letter] for letter in phrase.strip() if letter in vocabulary), 0]
            feed = {
                "input_ids": np.array([ids]),
                "style": styles[None, len(ids) - 2],  # one for each length of phrase
                "speed": np.array([voice.speed / voice.pitch], np.float32),
            }
            return at_call_level(model.run(None, feed)[0].ravel(), _RATE_HZ * voice.pitch), []

        sounds = phonemes(text, language)
        for letters, ligature in _LIGATURES.items():
            sounds = sounds.replace(letters, ligature)
        yield from trimmed(map(sound, _PHRASE.findall(sounds)), voice, language.partition("-")[0])

    def _read_styles(self, name: str) -> Samples:
        if name[:1] not in _LANGUAGES:
            raise ModelError(f"{name} is not an English or Hindi Kokoro voice: name one such as hf_alpha.")
        path = self._folder / f"{name}.bin" if self._folder else self._file(f"voices/{name}.bin")
        try:
            return np.fromfile(path, np.float32).reshape(510, _STYLE_SIZE)
        except (OSError, ValueError):
            raise ModelError(
                f"{path} is not a Kokoro voice: set TRUNKCALL_KOKORO_VOICES to a folder that has it."
            ) from None
