"""Named-entity recognition: a BERT encoder with a label for each token."""

import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from inference.bert import CONFIG_FILE, TOKENIZER_FILE, Bert, encodable
from inference.cache import loading
from inference.hub import ModelError

_MAX_TOKENS = 512
_WORDS_AT_ONCE = 64
# An English model has the letters of other scripts in its vocabulary, but no pieces of their words.
_FEWEST_PIECES_OF_A_SCRIPT = 200


def _script(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


class Tagger:
    def __init__(self, source: str, cache_dir: Path) -> None:
        self._bert = Bert(source, cache_dir)
        folder = self._bert.folder
        config = json.loads(path.read_bytes()) if (path := folder / CONFIG_FILE).exists() else {}
        self._labels = {int(at): name.rpartition("-")[2] for at, name in config.get("id2label", {}).items()}
        if "PER" not in self._labels.values() or not (folder / TOKENIZER_FILE).exists():
            raise ModelError(f"{source} is not a BERT model that tags PER and LOC: name another NER model.")
        with loading(folder):
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._vocabulary = self._tokenizer.get_vocab()
        self._is_cased = self._tokenizer.encode("A").ids != self._tokenizer.encode("a").ids
        scripts = Counter(_script(piece) for piece in self._vocabulary if len(piece) > 1)
        self._scripts = {script for script, count in scripts.items() if count >= _FEWEST_PIECES_OF_A_SCRIPT}

    def reads(self, word: str) -> bool:
        return _script(word) in self._scripts

    def is_common(self, word: str) -> bool:
        """Whether the model knows it as a word that is written without a capital."""
        return self._is_cased and word != word.upper() and word.lower() in self._vocabulary

    def tag(self, words: Sequence[str]) -> list[str]:
        """For each word PER, LOC, ORG, MISC or O. One that was too long to be read counts as PER."""
        tags = ["PER"] * len(words)
        for first in range(0, len(words), _WORDS_AT_ONCE):
            chunk = [encodable(word) for word in words[first : first + _WORDS_AT_ONCE]]
            encoding, weights = self._tokenizer.encode(chunk, is_pretokenized=True), self._bert.weights
            scores = self._bert.states(encoding.ids) @ weights["classifier.weight"].T
            labels = (scores + weights["classifier.bias"]).argmax(axis=1)
            # A word's label is that of its first piece.
            for word, label in reversed(list(zip(encoding.word_ids, labels, strict=True))):
                if word is not None:
                    tags[first + word] = self._labels[int(label)]
        return tags
