"""A cross-encoder, which reads a question and a passage together and says how well one answers the other."""

from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from inference.bert import TOKENIZER_FILE, Bert, encodable
from inference.cache import loading
from inference.hub import ModelError

_MAX_TOKENS = 96


class Reranker:
    def __init__(self, source: str, cache_dir: Path) -> None:
        self._bert = Bert(source, cache_dir)
        if "classifier.weight" not in self._bert.weights:
            raise ModelError(f"{source} is not a cross-encoder: name another reranker.")
        with loading(self._bert.folder):
            self._tokenizer = Tokenizer.from_file(str(self._bert.folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def score(self, question: str, passage: str) -> float:
        """Log odds, from about -11 to 11."""
        pair, weights = self._tokenizer.encode(encodable(question), encodable(passage)), self._bert.weights
        first = self._bert.states(pair.ids, pair.type_ids)[0]
        pooled = np.tanh(weights["pooler.dense.weight"] @ first + weights["pooler.dense.bias"])
        return float((weights["classifier.weight"] @ pooled + weights["classifier.bias"])[-1])
