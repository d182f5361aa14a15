"""A floor under the classifier: phrases that show an opt-out or a danger, however long the turn."""

from config.pack.schema import Words
from language.patterns import pattern


class Signs:
    def __init__(self, table: Words) -> None:
        self._signs = [
            (
                label,
                pattern(sign.phrases),
                pattern(sign.together_with or sign.phrases),
                pattern(sign.not_with),
            )
            for label, signs in table.signs.items()
            for sign in signs
        ]

    def shown_by(self, words: str) -> tuple[str, ...]:
        """The intents of some `spaced` words."""
        return tuple(
            label
            for label, phrases, company, against in self._signs
            if phrases.search(words) and company.search(words) and not against.search(words)
        )
