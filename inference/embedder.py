"""Sentence embeddings: the mean of a BERT encoder's states."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import sentencepiece
from tokenizers import Tokenizer

from inference.bert import PIECES_FILE, TOKENIZER_FILE, Bert, Vectors, encodable
from inference.cache import loading

_MAX_TOKENS = 96
_CHUNK_TEXTS = 64
# XLM-R puts four special tokens first, so its ids are one above those of the sentencepiece model.
_START, _END, _UNKNOWN, _ID_OFFSET = 0, 2, 3, 1


def _piece_ids(model: sentencepiece.SentencePieceProcessor, text: str) -> list[int]:
    pieces = model.encode(text)[: _MAX_TOKENS - 2]
    return [_START, *(piece + _ID_OFFSET if piece else _UNKNOWN for piece in pieces), _END]


def _tokenizer(folder: Path) -> Callable[[str], list[int]]:
    if (folder / PIECES_FILE).exists():
        return partial(_piece_ids, sentencepiece.SentencePieceProcessor(model_file=str(folder / PIECES_FILE)))
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return lambda text: list(tokenizer.encode(text).ids)


class Embedder:
    def __init__(self, source: str, cache_dir: Path) -> None:
        self._bert = Bert(source, cache_dir)
        self.name = self._bert.folder.name
        with loading(self._bert.folder):
            self._ids = _tokenizer(self._bert.folder)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each of `texts`, which must not be empty. It uses one core."""
        vectors = np.stack([self._bert.states(self._ids(encodable(text))).mean(axis=0) for text in texts])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def embed_many(self, texts: Sequence[str]) -> Iterator[Vectors]:
        """The vectors in order, some at a time, on every core."""
        chunks = (texts[at : at + _CHUNK_TEXTS] for at in range(0, len(texts), _CHUNK_TEXTS))
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            yield from threads.map(self.embed, chunks)
