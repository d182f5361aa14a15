"""Finds the FAQ's entry for a question in a further language, which the English search cannot read."""

import math
from collections import Counter, defaultdict
from datetime import date

import numpy as np

from agent.understanding.classifier import Classifier, clause_key
from config.pack.knowledge import UNANSWERED
from config.pack.loading import Pack
from knowledge.library import Library
from knowledge.passage import Found, Hit
from knowledge.rewrites import Query
from language.phrases import words_of
from language.sound import sound_key
from language.table import Table

_STEM_LETTERS = (3, 4)
_BLEND = 0.35  # of all of an entry's questions taken together, beside the nearest one
# Log odds, set on model-written Hindi questions.
_BY_WORDS, _BY_MEANING, _EXPECTED, _OFFSET = 12, 8, 1.2, -9.2
# An entry that holds less than this share of a question's words loses log odds, as it may answer another.
_AMPLE_COVER, _BY_COVER = 0.7, 5


class FaqMatcher:
    def __init__(self, pack: Pack, table: Table, classifier: Classifier, library: Library) -> None:
        self._table, self._embeddings = table, classifier.embeddings
        self._idle = pack.words.function_words
        self._passages = [one for one in library.faq if one.heading in pack.questions]
        asked = [
            [clause_key(words_of(text), pack.words) for text in pack.questions[one.heading]]
            for one in self._passages
        ]
        questions = [text for texts in asked for text in texts]
        self._starts = np.cumsum([0, *map(len, asked[:-1])])
        self._meanings = classifier.meanings_of(questions)
        answers = (words_of(pack.lines[one.line].text[0]) if one.line else [] for one in self._passages)
        wholes = [" ".join([*texts, *answer]) for texts, answer in zip(asked, answers, strict=True)]
        entries_with = Counter(gram for text in wholes for gram in self._grams(text))
        self._rarest = math.log(1 + len(asked))
        self._rarity = {gram: math.log(1 + len(asked) / count) for gram, count in entries_with.items()}
        self._questions, self._entries = self._index(questions), self._index(wholes)

    def find(self, query: Query, stage: str, today: date) -> Found:
        """This may run the embedder, so it belongs in the pool."""
        texts = list(dict.fromkeys(filter(None, (query.text, query.with_context, query.resolved))))
        odds = np.stack([self._odds(text) for text in texts])
        for at, one in enumerate(self._passages):
            is_expected = one.intent is not None and one.intent == query.intent != UNANSWERED
            odds[:, at] += _EXPECTED * is_expected if one.is_usable(stage, today) else -np.inf
        # The question before would win again over a follow-up that can stand alone.
        odds[-1] -= _EXPECTED * 2 * bool(query.previous)
        text, best = np.unravel_index(odds.argmax(), odds.shape)
        hit = Hit(self._passages[best], 1 / (1 + math.exp(-odds[text, best])), 0)
        is_sure = hit.confidence >= query.least
        return Found((hit,), hit.passage.intent != UNANSWERED, texts[text]) if is_sure else Found()

    def _odds(self, text: str) -> np.ndarray:
        [meaning], weights = self._embeddings.of([text]), self._weights(text)
        by_question, by_entry = np.zeros(len(self._meanings)), np.zeros(len(self._passages))
        for scores, index in ((by_question, self._questions), (by_entry, self._entries)):
            for gram, weight in weights.items():
                for row, theirs in index.get(gram, ()):
                    scores[row] += weight * theirs
        each = _BY_WORDS * (1 - _BLEND) * by_question + _BY_MEANING * (self._meanings @ meaning)
        odds: np.ndarray = np.maximum.reduceat(each, self._starts) + _BY_WORDS * _BLEND * by_entry + _OFFSET
        cover = np.zeros(len(self._passages))
        for gram, weight in weights.items():
            cover[[row for row, _ in self._entries.get(gram, ())]] += weight**2
        odds -= _BY_COVER * (_AMPLE_COVER - cover).clip(0)
        return odds

    def _index(self, texts: list[str]) -> dict[str, list[tuple[int, float]]]:
        index = defaultdict(list)
        for row, text in enumerate(texts):
            for gram, weight in self._weights(text).items():
                index[gram].append((row, weight))
        return index

    def _weights(self, text: str) -> dict[str, float]:
        grams = self._grams(text)
        weights = {gram: count**0.5 * self._rarity.get(gram, self._rarest) for gram, count in grams.items()}
        length = math.hypot(*weights.values())
        return {gram: weight / length for gram, weight in weights.items()}

    def _grams(self, text: str) -> Counter[str]:
        """Each word of substance by its sound, and by how that starts, since endings inflect."""
        keys = (sound_key(word, self._table) for word in text.split() if word not in self._idle)
        return Counter(gram for key in keys if key for gram in (f"={key}", *(key[:n] for n in _STEM_LETTERS)))
