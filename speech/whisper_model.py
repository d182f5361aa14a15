"""One Whisper checkpoint in memory, which every language that uses it shares."""

import json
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
from inference.whisper_encoder import Attended, CpuEncoder
from speech.audio import RATE_HZ, Samples

STEPS_PER_S = 50  # of the encoder's output
LEAD_S = 0.2  # a word at the very start of a window is often misheard
_MODEL_RATE_HZ = 16000
_FULL_WINDOW_S = 30.0
# The same speech is often heard again at once: for its language, or for a second opinion.
_RECENT_WINDOWS = 4


def install_whisper(source: str, cache_dir: Path) -> Path:
    def build(folder: Path) -> None:
        from inference.whisper_weights import convert_whisper

        convert_whisper(source, folder)

    return installed(cache_dir, "whisper3", source, build)


def _view(array: Samples) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array[None]))


class WhisperModel:
    """A CPU runs our own graphs, on a short window. A GPU runs CTranslate2's model, on the whole 30 s."""

    def __init__(self, source: str, cache_dir: Path, workers: int = 1, device: str = "auto") -> None:
        gpus = ctranslate2.get_cuda_device_count()
        if device == "cuda" and not gpus:
            raise ModelError("TRUNKCALL_STT_DEVICE is cuda, but no CUDA GPU was found: set it to auto.")
        self.source, self._workers = source, workers
        self.device = "cuda" if gpus and device != "cpu" else "cpu"
        self._folder = folder = install_whisper(source, cache_dir)
        with loading(folder):
            self.vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._spectrogram = FeatureExtractor(json.loads((folder / "config.json").read_bytes())["bands"])
            on_cpu, end = self.device == "cpu", self.vocabulary.get_vocab()["<|endoftext|>"]
            self._encoder = CpuEncoder(folder) if on_cpu else None
            self.decoder = CpuDecoder(folder, end) if on_cpu else None
        self._recent = lru_cache(_RECENT_WINDOWS)(self._encode)

    @cached_property
    def whole(self) -> Any:
        """CTranslate2's model, which a CPU needs only to time words."""
        return ctranslate2.models.Whisper(
            str(self._folder), self.device, compute_type="auto", inter_threads=self._workers, intra_threads=1
        )

    def encode(self, speech: Samples, padding_s: float) -> Samples:
        window_s = LEAD_S + len(speech) / RATE_HZ + padding_s if self._encoder else _FULL_WINDOW_S
        return self._recent(speech.astype(np.float32).tobytes(), min(window_s, _FULL_WINDOW_S))

    def for_decoder(self, encoded: Samples) -> Attended:
        assert self._encoder
        drop_if_stale()
        return self._encoder.for_decoder(encoded)

    def for_whole(self, encoded: Samples) -> Any:
        return _view(self._encoder.in_full(encoded) if self._encoder else encoded)

    def _encode(self, speech: bytes, window_s: float) -> Samples:
        window = np.zeros(int(window_s * STEPS_PER_S) * (_MODEL_RATE_HZ // STEPS_PER_S), np.float32)
        lead = int(LEAD_S * _MODEL_RATE_HZ)
        wide = soxr.resample(np.frombuffer(speech, np.float32), RATE_HZ, _MODEL_RATE_HZ)[: len(window) - lead]
        window[lead : lead + len(wide)] = wide
        spectrogram = self._spectrogram(window, padding=0).astype(np.float32)
        if self._encoder:
            return self._encoder.encode(spectrogram)
        encoded: Samples = np.array(self.whole.encode(_view(spectrogram), to_cpu=True), np.float32)[0]
        return encoded
