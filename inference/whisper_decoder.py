"""Whisper's decoder on ONNX Runtime, for the CPU.

Decoding multiplies one row by every weight, for each token. ONNX Runtime lays its weights out for that once,
and CTranslate2 does not, which makes a token two to three times as dear there.
"""

import json
import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime

from inference.onnx_session import open_session
from inference.pool import drop_if_stale
from inference.whisper_encoder import Attended, Floats

# The head is rough, so the tokens that it puts this close to its best are scored again, exactly.
_CONTENDING_LOGITS = 4.0


class CpuDecoder:
    def __init__(self, folder: Path, end_token: int) -> None:
        self._folder = folder
        self._step = open_session(folder / "step.onnx")
        self._inputs = [source.name for source in self._step.get_inputs()]
        self.words, self._places = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in ("words", "places")
        )
        config = json.loads((folder / "config.json").read_bytes())
        self.never, self._not_first = config["suppress_ids"], config["suppress_ids_begin"]
        self.end, self.longest = end_token, len(self._places)

    @cached_property
    def _head(self) -> onnxruntime.InferenceSession:
        """Of no use to a language that has a script to keep to."""
        return open_session(self._folder / "head.onnx")

    def step(
        self,
        heard: Attended,
        past: Sequence[Floats],
        tokens: Sequence[int],
        places: Sequence[int] | None = None,
        mask: Floats | None = None,
    ) -> tuple[Floats, list[Floats]]:
        """The state after each token, and the new past. By default the tokens follow one another."""
        drop_if_stale()
        past = past or [one[:, :0] for one in heard.parts]
        done, count = past[0].shape[1], len(tokens)
        if mask is None:
            mask = np.triu(np.full((count, done + count), -np.inf, np.float32), done + 1)
        inputs = self.words[list(tokens)] + self._places[list(places or range(done, done + count))]
        given = (inputs, mask, heard.log_weights, *heard.parts, *past)
        states, *present = self._step.run(None, dict(zip(self._inputs, given, strict=True)))
        return states, present

    def decode(
        self, heard: Attended, start: Sequence[int], budget: int, banned: list[int]
    ) -> tuple[list[int], float]:
        """Greedily: the tokens, and their mean log probability."""
        tokens, fed, past, score = list[int](), list(start), list[Floats](), 0.0
        while len(tokens) < min(budget, self.longest - len(start)):
            states, past = self.step(heard, past, fed)
            logits = self._head.run(None, {"states": states[-1:]})[0][0]
            logits[self.never if tokens else self.never + self._not_first] = -np.inf
            logits[banned] = -np.inf
            contenders = np.flatnonzero(logits > logits.max() - _CONTENDING_LOGITS)
            logits[contenders] = self.words[contenders].astype(np.float32) @ states[-1]
            token = int(logits.argmax())
            score -= math.log(np.exp(logits - logits[token]).sum())
            if token == self.end:
                break
            tokens, fed = [*tokens, token], [token]
        return tokens, score / max(1, len(tokens))
