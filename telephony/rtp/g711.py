"""G.711 by table. aiortp's own A-law has the sign bit the wrong way round."""

import numpy as np
from numpy.typing import NDArray

from speech.audio import FRAME_BYTES


class Codec:
    def __init__(self, name: str, payload_type: int, levels: NDArray[np.int64]) -> None:
        self.name = name
        self.payload_type = payload_type
        self._levels = levels.astype(np.int16)
        # Of µ-law's two zeros, the stable sort puts the usual one last, where a sample of 0 finds it.
        by_level = np.argsort(levels, kind="stable")
        borders = (levels[by_level][:-1] + levels[by_level][1:]) / 2
        samples = np.arange(1 << 16, dtype=np.uint16).view(np.int16)
        self._codes = by_level[np.searchsorted(borders, samples, side="right")].astype(np.uint8)
        self.silence = self.encode(bytes(FRAME_BYTES))

    def encode(self, pcm: bytes | bytearray) -> bytes:
        return self._codes.take(np.frombuffer(pcm, np.uint16)).tobytes()

    def decode(self, payload: bytes) -> bytes:
        return self._levels.take(np.frombuffer(payload, np.uint8)).tobytes()


def _mu_law() -> NDArray[np.int64]:
    code = np.arange(256, dtype=np.int64) ^ 0xFF
    size = ((((code & 15) << 3) + 132) << (code >> 4 & 7)) - 132
    return np.asarray(np.where(code & 128, -size, size), np.int64)


def _a_law() -> NDArray[np.int64]:
    code = np.arange(256, dtype=np.int64) ^ 0x55
    segment, step = code >> 4 & 7, ((code & 15) << 4) + 8
    size = np.where(segment, ((step + 256) << segment) >> 1, step)
    return np.where(code & 128, size, -size)


PCMU = Codec("PCMU", 0, _mu_law())
PCMA = Codec("PCMA", 8, _a_law())
CODECS = {codec.name: codec for codec in (PCMU, PCMA)}
