"""Phrases that outweigh the classifier: they show an intent, or that words only resemble it."""

from collections.abc import Mapping, Sequence

from config.pack.words import Sign
from language.patterns import pattern


class Signs:
    def __init__(self, by_intent: Mapping[str, Sequence[Sign]]) -> None:
        self._signs = [
            (
                label,
                pattern(sign.phrases),
                pattern(sign.together_with or sign.phrases),
                pattern(sign.not_with),
            )
            for label, signs in by_intent.items()
            for sign in signs
        ]

    def shown_by(self, words: str) -> tuple[str, ...]:
        """The intents of some `spaced` words."""
        return tuple(
            label
            for label, phrases, company, against in self._signs
            if phrases.search(words) and company.search(words) and not against.search(words)
        )
