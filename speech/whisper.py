"""Whisper on CTranslate2, given only as much audio as there is speech. A CPU has a decoder of its own."""

import math
import re
import time
from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import soxr
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from inference.hub import ModelError, built, cache_folder, loading
from inference.pool import drop_if_stale
from inference.whisper_decoder import CpuDecoder
from speech.audio import RATE_HZ, Samples
from speech.loops import repeats_itself, without_loop
from speech.stt import Transcript, Word, bare_words

_MODEL_RATE_HZ = 16000
_FULL_WINDOW_S = 30.0
_STEPS_PER_S = 50  # of the encoder's output
_LEAD_S = 0.2
_PADDING_S = 2.0
_PATIENT_PADDING_S = 7.0
_SILENCE_THINNING = 4
_TOKENS_AT_LEAST = 6
_TOKENS_PER_S = 7
_MAX_PROMPT_TOKENS = 64
_SURE_OF_DIGITS = 0.85
_THOUSANDS = re.compile(r"\d,000")


def install_whisper(source: str, cache_dir: Path) -> Path:
    def build(folder: Path) -> None:
        from inference.whisper_weights import convert_whisper

        convert_whisper(source, folder)
        model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        np.save(folder / "silence.npy", _encode(model, np.zeros(1, np.float32), _FULL_WINDOW_S))

    return built(cache_folder(cache_dir, "whisper", source), build)


def _view(array: Samples) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))


def _encode(model: Any, speech: Samples, window_s: float, mel: Any = None) -> Samples:
    length = int(min(window_s, _FULL_WINDOW_S) * _STEPS_PER_S) * (_MODEL_RATE_HZ // _STEPS_PER_S)
    window = np.zeros(length, np.float32)
    lead = int(_LEAD_S * _MODEL_RATE_HZ)
    wide = soxr.resample(speech, RATE_HZ, _MODEL_RATE_HZ)[: length - lead]
    window[lead : lead + len(wide)] = wide
    features = (mel or FeatureExtractor(model.n_mels))(window, padding=0)
    return np.array(model.encode(_view(features[None]), to_cpu=True), np.float32)


def _then_silence(steps: Samples, silence: Samples) -> Samples:
    return np.concatenate([steps, silence[:, math.ceil(steps.shape[1] / _SILENCE_THINNING) :]], axis=1)


class WhisperRecognizer:
    """Encodes the speech and 2 s more, in place of the 30 s that Whisper was trained on.

    The decoder expects a long silence after the last word, and without one it starts over. So a thinned-out
    encoding of that silence, made once, is put behind each short window.
    """

    def __init__(
        self,
        source: str,
        language: str,
        cache_dir: Path,
        *,
        workers: int = 1,
        device: str = "auto",
        padding_s: float = _PADDING_S,
    ) -> None:
        gpus = ctranslate2.get_cuda_device_count()
        if device == "cuda" and not gpus:
            raise ModelError("TRUNKCALL_STT_DEVICE is cuda, but no CUDA GPU was found: set it to auto.")
        self.device = "cuda" if gpus and device != "cpu" else "cpu"
        self.language, self._padding_s = language, padding_s
        with loading(folder := install_whisper(source, cache_dir)):
            self._model = ctranslate2.models.Whisper(
                str(folder), self.device, compute_type="auto", inter_threads=workers, intra_threads=1
            )
            self._silence = np.load(folder / "silence.npy")[:, ::_SILENCE_THINNING].copy()
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        if language != "en" and not self._model.is_multilingual:
            raise ModelError(f"{source} knows only English: name a multilingual Whisper for this pack.")
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", language)
        self._digits = [at for token, at in vocabulary.get_vocab().items() if re.search(r"[0-9$]", token)]
        self._decoder = CpuDecoder(folder, self._tokenizer.eot) if self.device == "cpu" else None
        self._silence_heard = self._decoder.listen(self._silence) if self._decoder else []
        self._encode = partial(_encode, self._model, mel=FeatureExtractor(self._model.n_mels))

    def transcribe(self, speech: Samples, prompt: str = "", *, timings: bool = False) -> Transcript:
        began = time.perf_counter()
        speech_s = len(speech) / RATE_HZ
        # A loop runs out of tokens soon after anything that a person could have said in the time.
        budget = _TOKENS_AT_LEAST + int(_TOKENS_PER_S * speech_s)
        encoded = self._window(speech, self._padding_s)
        tokens, confidence = self._decode(encoded, prompt, budget, [])
        text = self._tokenizer.decode(tokens)
        if confidence < _SURE_OF_DIGITS and _THOUSANDS.search(text):
            # In digits, "seven lakh sixty thousand" can collapse to "7,000". Spelt out, it keeps its parts.
            tokens, confidence = self._decode(encoded, prompt, budget, self._digits)
            text = self._tokenizer.decode(tokens)
        if len(tokens) >= budget or repeats_itself(bare_words(text)):
            # A real repeat ("four four four seven") is still there in a longer window; a loop is not.
            encoded = self._window(speech, max(self._padding_s, _PATIENT_PADDING_S))
            tokens, confidence = self._decode(encoded, "", 2 * budget, [])
            text = self._tokenizer.decode(tokens)
        words = text.split()
        if len(tokens) >= 2 * budget:
            words = words[: without_loop(bare_words(text)[:-1])]
        timed = self._align(encoded, tokens, speech_s)[: len(words)] if timings and tokens else ()
        return Transcript(" ".join(words), confidence, self.language, time.perf_counter() - began, timed)

    def _window(self, speech: Samples, padding_s: float) -> Samples:
        return self._encode(speech, _LEAD_S + len(speech) / RATE_HZ + padding_s)

    def _decode(
        self, encoded: Samples, prompt: str, budget: int, banned: list[int]
    ) -> tuple[list[int], float]:
        tokenizer = self._tokenizer
        primer = [tokenizer.sot_prev, *tokenizer.encode(f" {prompt}")[-_MAX_PROMPT_TOKENS:]] if prompt else []
        start = [*primer, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        if self._decoder:
            drop_if_stale()
            parts = zip(self._decoder.listen(encoded), self._silence_heard, strict=True)
            heard = [_then_silence(part, silence) for part, silence in parts]
            tokens, score = self._decoder.decode(heard, start, budget, banned)
            return tokens, math.exp(score)
        # CTranslate2 generates at most half of max_length, and at most what the prompt leaves of it.
        limit = min(448, budget + max(budget, len(start)))
        [result] = self._model.generate(
            _view(_then_silence(encoded, self._silence)),
            [start],
            beam_size=1,
            max_length=limit,
            return_scores=True,
            suppress_tokens=[-1, *banned],
        )
        return result.sequences_ids[0], math.exp(result.scores[0])

    def _align(self, encoded: Samples, tokens: list[int], speech_s: float) -> tuple[Word, ...]:
        mel_frames = 2 * int((_LEAD_S + speech_s) * _STEPS_PER_S)
        window = _view(_then_silence(encoded, self._silence))
        [result] = self._model.align(window, self._tokenizer.sot_sequence, [tokens], mel_frames)
        starts = {token: step / _STEPS_PER_S - _LEAD_S for token, step in reversed(result.alignments)}
        pieces = [self._tokenizer.decode([token]) for token in tokens]
        firsts = [at for at, piece in enumerate(pieces) if at == 0 or piece.startswith(" ")]
        return tuple(
            Word(
                self._tokenizer.decode(tokens[a:b]).strip(),
                max(0, starts[a]),
                max(0, starts.get(b, speech_s)),
            )
            for a, b in zip(firsts, [*firsts[1:], len(tokens)], strict=True)
        )
