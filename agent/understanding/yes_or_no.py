"""Whether a turn says yes or no, and whether its yes is clear enough to book or consent on."""

from collections.abc import Sequence

from agent.turn import Said
from agent.understanding.clauses import Clause
from agent.understanding.heard import NEGATIVE
from agent.understanding.intents import Labelled
from config.pack.loading import Pack
from language.phrases import holds, without, words_of

_LEAST_CONFIDENCE_TO_BOOK = 0.3
_PLAIN_YES_WORDS = 5
_GOES_WITH_YES = ("affirm", "book", "inform", "thanks", "goodbye")


class YesOrNo:
    def __init__(self, pack: Pack) -> None:
        self._words = words = pack.words
        self._firm, self._against = words.assents - words.weak_assents, words.negations | words.hedges
        examples = (text for label in ("affirm", "thanks", "goodbye") for text in pack.all_examples[label])
        short = [text for text in examples if text.count(" ") < _PLAIN_YES_WORDS]
        self._in_a_plain_yes = words.carriers.union(
            words.fillers, words.courtesies, words_of(" ".join([*short, *words.assents]))
        )

    def answer(self, clauses: Sequence[Clause], labelled: Labelled) -> bool | None:
        if not any(label in NEGATIVE for label in labelled.intents):
            # In "go ahead and set a timer" it is not our question that is agreed to.
            is_stray = "out_of_scope" in labelled.intents and clauses[0].texts[0] not in self._firm
            return True if "affirm" in labelled.intents and not is_stray else None
        # "No, that's fine" is a no; "no, yes" is anyone's guess.
        ends_with_yes = labelled.labels[-1] == "affirm" and holds(clauses[-1].texts, self._firm)
        return None if ends_with_yes else False

    def assents(self, said: Said) -> bool:
        """Whether the words hold a yes and nothing against it, whatever else was garbled."""
        words = words_of(said.text)
        return (
            said.confidence >= _LEAST_CONFIDENCE_TO_BOOK
            and holds(words, self._words.assents)
            and not holds(without(words, self._words.false_negations), self._against)
        )

    def is_clear(self, said: Said, besides_details: list[str], labels: Sequence[str | None]) -> bool:
        """The classifier's vote is not enough: every word must be one that a plain yes can hold."""
        is_parting = "thanks" in labels or "goodbye" in labels
        return (
            ("affirm" in labels or "book" in labels)
            and all(label in _GOES_WITH_YES for label in labels)
            and self.assents(said)
            and self._in_a_plain_yes.issuperset(besides_details)
            and (not is_parting or holds(besides_details, self._firm))
            and ("?" not in said.text or holds(besides_details, self._words.false_negations))  # "Why not?"
        )
