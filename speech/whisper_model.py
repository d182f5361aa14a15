"""One Whisper checkpoint in memory, which every language that uses it shares."""

import math
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import soxr
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor

from inference.cache import installed, loading
from inference.hub import ModelError
from inference.pool import drop_if_stale
from inference.whisper_decoder import CpuDecoder
from speech.audio import RATE_HZ, Samples

STEPS_PER_S = 50  # of the encoder's output
LEAD_S = 0.2
_MODEL_RATE_HZ = 16000
_FULL_WINDOW_S = 30.0
_SILENCE_THINNING = 4
# The same speech is often heard again at once: for its language, or for a second opinion.
_RECENT_WINDOWS = 4


def install_whisper(source: str, cache_dir: Path) -> Path:
    def build(folder: Path) -> None:
        from inference.whisper_weights import convert_whisper

        convert_whisper(source, folder)
        model = ctranslate2.models.Whisper(str(folder / "encoder"), compute_type="int8", intra_threads=1)
        mel = FeatureExtractor(model.n_mels)
        np.save(folder / "silence.npy", _encode(model, mel, np.zeros(1, np.float32), _FULL_WINDOW_S))

    return installed(cache_dir, "whisper2", source, build)


def _view(array: Samples) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))


def _encode(model: Any, mel: Any, speech: Samples, window_s: float) -> Samples:
    length = int(min(window_s, _FULL_WINDOW_S) * STEPS_PER_S) * (_MODEL_RATE_HZ // STEPS_PER_S)
    window = np.zeros(length, np.float32)
    lead = int(LEAD_S * _MODEL_RATE_HZ)
    wide = soxr.resample(speech, RATE_HZ, _MODEL_RATE_HZ)[: length - lead]
    window[lead : lead + len(wide)] = wide
    return np.array(model.encode(_view(mel(window, padding=0)[None]), to_cpu=True), np.float32)


def _then_silence(steps: Samples, silence: Samples) -> Samples:
    return np.concatenate([steps, silence[:, math.ceil(steps.shape[1] / _SILENCE_THINNING) :]], axis=1)


class WhisperModel:
    """Encodes the speech and a little more, in place of the 30 s that Whisper was trained on.

    The decoder expects a long silence after the last word, and without one it starts over. So a thinned-out
    encoding of that silence, made once, is put behind each short window.
    """

    def __init__(self, source: str, cache_dir: Path, workers: int = 1, device: str = "auto") -> None:
        gpus = ctranslate2.get_cuda_device_count()
        if device == "cuda" and not gpus:
            raise ModelError("TRUNKCALL_STT_DEVICE is cuda, but no CUDA GPU was found: set it to auto.")
        self.source, self._workers = source, workers
        self.device = "cuda" if gpus and device != "cpu" else "cpu"
        self._folder = folder = install_whisper(source, cache_dir)
        with loading(folder):
            self.vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            on_cpu, end = self.device == "cpu", self.vocabulary.get_vocab()["<|endoftext|>"]
            self.encoder = self._open(folder / "encoder") if on_cpu else self.whole
            self.decoder = CpuDecoder(folder, end) if on_cpu else None
            self._silence = np.load(folder / "silence.npy")[:, ::_SILENCE_THINNING].copy()
        self._silence_heard = self.decoder.listen(self._silence) if self.decoder else []
        mel = FeatureExtractor(self.encoder.n_mels)
        self._encoded = lru_cache(_RECENT_WINDOWS)(
            lambda speech, window_s: _encode(self.encoder, mel, np.frombuffer(speech, np.float32), window_s)
        )

    @cached_property
    def whole(self) -> Any:
        """With CTranslate2's own decoder, which a CPU needs only to time words."""
        return self._open(self._folder)

    def encode(self, speech: Samples, padding_s: float) -> Samples:
        return self._encoded(speech.astype(np.float32).tobytes(), LEAD_S + len(speech) / RATE_HZ + padding_s)

    def for_decoder(self, encoded: Samples) -> list[Samples]:
        assert self.decoder
        drop_if_stale()
        parts = zip(self.decoder.listen(encoded), self._silence_heard, strict=True)
        return [_then_silence(part, silence) for part, silence in parts]

    def for_whole(self, encoded: Samples) -> Any:
        return _view(_then_silence(encoded, self._silence))

    def _open(self, folder: Path) -> Any:
        return ctranslate2.models.Whisper(
            str(folder), self.device, compute_type="auto", inter_threads=self._workers, intra_threads=1
        )
