"""The words of a text that carry its subject, as stems."""

import threading

import Stemmer

from config.pack.loading import Pack
from language.phrases import spans, words_of


class Terms:
    def __init__(self, pack: Pack) -> None:
        table = pack.words
        self._idle = table.function_words | table.fillers | table.courtesies
        self._stemmer, self._one_at_a_time = Stemmer.Stemmer(pack.language), threading.Lock()
        self._synonyms = {
            " ".join(words_of(other)): words_of(usual)
            for usual, others in pack.plan.knowledge.synonyms.items()
            for other in others
        }

    def usual_words(self, text: str) -> list[str]:
        """With the pack's own word in place of each synonym."""
        words = words_of(text)
        for start, end in reversed(list(spans(words, self._synonyms))):
            words[start:end] = self._synonyms[" ".join(words[start:end])]
        return words

    def content(self, text: str) -> list[str]:
        return [word for word in self.usual_words(text) if word not in self._idle]

    def stems(self, words: list[str]) -> list[str]:
        with self._one_at_a_time:
            return list(self._stemmer.stemWords(words))

    def __call__(self, text: str) -> list[str]:
        return self.stems(self.content(text))
