"""Sentence embeddings from a BERT encoder with XLM-R's vocabulary, on CTranslate2."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np
import sentencepiece
from numpy.typing import NDArray

from inference.hub import ModelError, built, cache_folder

Vectors = NDArray[np.float32]

PIECES_FILE = "sentencepiece.bpe.model"
_MAX_TOKENS = 64
_BATCH_TEXTS = 32
# XLM-R puts four special tokens first, so its ids are one above those of the sentencepiece model.
_START, _END, _UNKNOWN, _ID_OFFSET = 0, 2, 3, 1


def _convert(source: str, folder: Path) -> None:
    from inference.bert_weights import convert

    convert(source, folder, also_copy=PIECES_FILE)


class Embedder:
    """Safe to call from several threads; each call uses one core."""

    def __init__(self, source: str, cache_dir: Path) -> None:
        folder = built(cache_folder(cache_dir, "embedder", source), partial(_convert, source))
        self.name = folder.name
        try:
            self._encoder = ctranslate2.Encoder(
                str(folder), compute_type="int8", intra_threads=1, inter_threads=min(os.cpu_count() or 1, 4)
            )
            self._pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / PIECES_FILE))
        except (RuntimeError, OSError) as error:
            raise ModelError(f"The embedder in {folder} is damaged: delete that folder.") from error

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each of `texts`, which must not be empty."""
        ids = [self._ids(text) for text in texts]
        by_length = sorted(range(len(ids)), key=lambda index: len(ids[index]))
        means: dict[int, Vectors] = {}
        for start in range(0, len(ids), _BATCH_TEXTS):
            batch = by_length[start : start + _BATCH_TEXTS]
            output = self._encoder.forward_batch([ids[index] for index in batch])
            for index, states in zip(batch, np.array(output.last_hidden_state), strict=True):
                means[index] = states[: len(ids[index])].mean(axis=0)
        vectors = np.stack([means[index] for index in range(len(ids))])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _ids(self, text: str) -> list[int]:
        pieces = self._pieces.encode(text.encode(errors="replace"))[: _MAX_TOKENS - 2]
        return [_START, *(piece + _ID_OFFSET if piece else _UNKNOWN for piece in pieces), _END]
