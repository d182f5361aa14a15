"""Piper voices, streamed: the first sound of a sentence is ready long before its last."""

import json
import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice

from inference.cache import installed, loading
from inference.onnx_session import open_session
from speech.audio import RATE_HZ
from speech.espeak import ESPEAK_LOCK
from speech.tts import SPEECH_POWER, Sound, Spoken, Voice, trimmed

# The vocoder's frames are about 12 ms. It looks eight to each side, so pieces join without a seam.
_CONTEXT_FRAMES = 8
_FIRST_PIECE_FRAMES = 48
_PIECE_FRAMES = 110
_LEVEL_PROBE = "1 2 3 4 5 6 7 8"  # a voice reads digits in its own language


def install_voice(name: str, cache_dir: Path) -> Path:
    def build(folder: Path) -> None:
        from inference.piper_weights import split_voice

        split_voice(name, folder)
        steady = Voice(name, variation=0)
        probe = np.concatenate([piece for piece, _ in _Model(folder).sound(_LEVEL_PROBE, steady)])
        (folder / "gain").write_text(str(np.sqrt(SPEECH_POWER / np.mean(probe**2))))

    return installed(cache_dir, "piper2", name, build)


class _Model:
    def __init__(self, folder: Path) -> None:
        config = PiperConfig.from_dict(json.loads((folder / "voice.json").read_bytes()))
        self._piper = PiperVoice(open_session(folder / "planner.onnx"), config)
        self._vocoder = open_session(folder / "vocoder.onnx", inputs_are_bounded=True)
        self._inputs = [source.name for source in self._vocoder.get_inputs()]
        self.language = config.espeak_voice.split("-")[0]

    def sound(self, text: str, voice: Voice) -> Iterator[Sound]:
        config = self._piper.config
        with ESPEAK_LOCK:
            phonemes = [phoneme for clause in self._piper.phonemize(text) for phoneme in (*clause, " ")]
        ids = np.array(self._piper.phonemes_to_ids(phonemes[:-1]))
        # Pitch is raised by playing faster, so the sentence is first made that much longer.
        stretch = config.length_scale * voice.pitch / voice.speed
        timbre, rhythm = config.noise_scale * voice.variation, config.noise_w_scale * voice.variation
        feed = {
            "input": ids[None],
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([timbre, stretch, rhythm], np.float32),
        } | ({"sid": np.array([0])} if config.num_speakers > 1 else {})
        durations, frames, *speaker = self._piper.session.run(None, feed)

        rate_hz = config.sample_rate * voice.pitch
        ends = np.cumsum(durations.ravel())[ids == config.phoneme_id_map[" "][0]]
        word_ends = (ends * config.hop_length * RATE_HZ / rate_hz).astype(int)
        resampler = soxr.ResampleStream(rate_hz, RATE_HZ, 1)
        start, end, total = 0, _FIRST_PIECE_FRAMES, frames.shape[2]
        while start < total:
            left = max(0, start - _CONTEXT_FRAMES)
            window = frames[:, :, left : end + _CONTEXT_FRAMES]
            [wave] = self._vocoder.run(None, dict(zip(self._inputs, (window, *speaker), strict=True)))
            wave = wave.ravel()[(start - left) * config.hop_length : (end - left) * config.hop_length]
            piece = resampler.resample_chunk(wave, last=end >= total)
            yield piece, [int(at) for at in word_ends if 0 <= at < len(piece)]
            word_ends -= len(piece)
            start, end = end, end + _PIECE_FRAMES


class PiperSynthesizer:
    """Loads each voice when it is first asked for."""

    def __init__(self, cache_dir: Path) -> None:
        self._cache_dir = cache_dir
        self._voices: dict[str, tuple[_Model, float]] = {}
        self._lock = threading.Lock()

    def install(self, model: str) -> Path:
        return install_voice(model, self._cache_dir)

    def _load(self, name: str) -> tuple[_Model, float]:
        with self._lock:
            if name not in self._voices:
                with loading(folder := self.install(name)):
                    self._voices[name] = _Model(folder), float((folder / "gain").read_text())
            return self._voices[name]

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        model, gain = self._load(voice.model)
        sounds = ((piece * np.float32(gain), word_ends) for piece, word_ends in model.sound(text, voice))
        yield from trimmed(sounds, voice, model.language)
