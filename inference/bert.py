"""A BERT encoder on ONNX Runtime, where a short text costs half of what it does on CTranslate2."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from inference.cache import installed, loading
from inference.onnx_session import open_session

Vectors = NDArray[np.float32]

PIECES_FILE = "sentencepiece.bpe.model"
TOKENIZER_FILE = "tokenizer.json"
CONFIG_FILE = "config.json"


def _convert(source: str, folder: Path) -> None:
    from inference.bert_onnx import convert

    convert(source, folder)


def encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


class Bert:
    """Safe to call from several threads; each call uses one core."""

    def __init__(self, source: str, cache_dir: Path) -> None:
        self.folder = installed(cache_dir, "bert", source, partial(_convert, source))
        with loading(self.folder), np.load(self.folder / "small.npz") as small:
            self.weights: dict[str, Vectors] = dict(small)
            # Mapped, since few of its words are ever used.
            self._words = np.load(self.folder / "words.npy", mmap_mode="r")
            self._layers = open_session(self.folder / "layers.onnx")

    def states(self, ids: Sequence[int], segments: Sequence[int] | int = 0) -> Vectors:
        """A vector for each token."""
        inputs = (
            self._words[ids]
            + self.weights["embeddings.position_embeddings.weight"][: len(ids)]
            + self.weights["embeddings.token_type_embeddings.weight"][segments]
        )
        states: Vectors = self._layers.run(None, {"inputs": inputs[None]})[0][0]
        return states
