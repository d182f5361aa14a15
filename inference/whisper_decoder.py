"""Whisper's decoder on ONNX Runtime, for the CPU.

Decoding multiplies one row by every weight, for each token. ONNX Runtime lays its weights out for that once,
and CTranslate2 does not, which makes a token two to three times as dear there.
"""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from inference.onnx_session import open_session
from inference.pool import drop_if_stale

Floats = NDArray[np.float32]


class CpuDecoder:
    def __init__(self, folder: Path, end_token: int) -> None:
        self._listen, self._step = (open_session(folder / f"{name}.onnx") for name in ("listen", "step"))
        self._inputs = [source.name for source in self._step.get_inputs()]
        self._words, self._places = (
            np.load(folder / f"{name}.npy", mmap_mode="r") for name in ("words", "places")
        )
        config = json.loads((folder / "config.json").read_bytes())
        self._never, self._not_first = config["suppress_ids"], config["suppress_ids_begin"]
        self._end = end_token

    def listen(self, encoded: Floats) -> list[Floats]:
        """Each layer's keys, then values, for some of the encoder's output. The next to last axis is time."""
        return list(self._listen.run(None, {"encoded": encoded[0]}))

    def decode(
        self, heard: Sequence[Floats], start: Sequence[int], budget: int, banned: list[int]
    ) -> tuple[list[int], float]:
        """Greedily: the tokens, and their mean log probability."""
        past = [one[:, :0] for one in heard]
        tokens, fed, score = list[int](), list(start), 0.0
        while len(tokens) < min(budget, len(self._places) - len(start)):
            drop_if_stale()
            done = past[0].shape[1]
            inputs = self._words[fed] + self._places[done : done + len(fed)]
            mask = np.triu(np.full((len(fed), done + len(fed)), -np.inf, np.float32), done + 1)
            logits, *past = self._step.run(
                None, dict(zip(self._inputs, (inputs, mask, *heard, *past), strict=True))
            )
            logits = logits[0]
            logits[self._never if tokens else self._never + self._not_first] = -np.inf
            logits[banned] = -np.inf
            token = int(logits.argmax())
            score -= math.log(np.exp(logits - logits[token]).sum())
            if token == self._end:
                break
            tokens, fed = [*tokens, token], [token]
        return tokens, score / max(1, len(tokens))
