"""The audio format of a call: 8 kHz mono 16-bit samples, in frames of 20 ms."""

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 8000
FRAME_S = 0.02
FRAME_SAMPLES = 160
FRAME_BYTES = 2 * FRAME_SAMPLES

Samples = NDArray[np.float32]


def to_samples(pcm: bytes) -> Samples:
    samples: Samples = np.frombuffer(pcm, np.int16) * np.float32(1 / 32768)
    return samples


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()


def seconds(pcm: bytes) -> float:
    return len(pcm) / (2 * RATE_HZ)


def whole_frames(pcm: bytes) -> bytes:
    """Pad with silence to a frame boundary."""
    return pcm + bytes(-len(pcm) % FRAME_BYTES)


def power(dbfs: float) -> float:
    """Decibels as a mean square, or as a ratio of two."""
    return float(10 ** (dbfs / 10))


def frame_powers(samples: Samples) -> Samples:
    """The mean square of each whole frame."""
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    powers: Samples = np.mean(frames * frames, axis=1)
    return powers
