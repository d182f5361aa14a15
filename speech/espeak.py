"""eSpeak NG, from the copy inside Piper: a plain voice for most languages, with nothing to download."""

import ctypes
import threading
from collections.abc import Iterator
from functools import cache

from piper import espeakbridge
from piper.phonemize_espeak import EspeakPhonemizer

from inference.hub import ModelError
from speech.audio import RATE_HZ, to_samples
from speech.tts import Spoken, Voice, at_call_level, trimmed

ESPEAK_LOCK = threading.Lock()
"""The library has one state for the whole process, and Piper uses it too."""

_WORDS_A_MINUTE = 150
_MIDDLE_PITCH = 50
# From speak_lib.h.
_RATE, _PITCH, _BY_CHARACTER, _UTF8, _END_OF_LIST, _WORD = 1, 3, 1, 1, 0, 1


class _Event(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("kind", "message", "position", "length", "at_ms", "sample")),
        ("user_data", ctypes.c_void_p),
        ("id", ctypes.c_char * 8),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))


@cache
def _started() -> tuple[EspeakPhonemizer, ctypes.CDLL]:
    # Piper wraps only the phonemes, but its module exports the whole library.
    return EspeakPhonemizer(), ctypes.CDLL(espeakbridge.__file__)


def phonemes(text: str, language: str) -> str:
    with ESPEAK_LOCK:
        return " ".join(map("".join, _started()[0].phonemize(language, text)))


class EspeakSynthesizer:
    """A voice's name is a language, with a variant if wanted: `hi` or `hi+f3`."""

    def install(self, model: str) -> None:
        with ESPEAK_LOCK:
            _choose(model)

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        pieces, word_starts_ms = list[bytes](), list[int]()

        def collect(samples: int | None, count: int, events: "ctypes._Pointer[_Event]") -> int:
            pieces.append(ctypes.string_at(samples, 2 * count) if samples else b"")
            at = 0
            while (event := events[at]).kind != _END_OF_LIST:
                word_starts_ms.extend([event.at_ms] if event.kind == _WORD else [])
                at += 1
            return 0

        encoded, callback = text.encode(), _Callback(collect)
        with ESPEAK_LOCK:
            library = _choose(voice.model)
            library.espeak_SetSynthCallback(callback)
            library.espeak_SetParameter(_RATE, round(_WORDS_A_MINUTE * voice.speed), 0)
            library.espeak_SetParameter(_PITCH, round(_MIDDLE_PITCH * voice.pitch), 0)
            size = ctypes.c_size_t(len(encoded) + 1)
            if library.espeak_Synth(encoded, size, 0, _BY_CHARACTER, 0, _UTF8, None, None):
                raise ModelError("eSpeak NG could not say a sentence: run `trunkcall doctor`.")
            rate_hz = library.espeak_ng_GetSampleRate()
        wave = at_call_level(to_samples(b"".join(pieces)), rate_hz)
        word_ends = [at_ms * RATE_HZ // 1000 for at_ms in word_starts_ms[1:]]
        yield from trimmed([(wave, word_ends)], voice, voice.model.partition("+")[0])


def _choose(name: str) -> ctypes.CDLL:
    library = _started()[1]
    if library.espeak_SetVoiceByName(name.encode()):
        raise ModelError(f"eSpeak NG has no voice {name}: name a language such as hi, or hi+f3.")
    return library
