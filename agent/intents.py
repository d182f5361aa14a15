"""Gives each clause of a turn an intent, or none where the classifier is not sure enough to act."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from agent.classifier import Classifier, Votes, clause_key
from agent.heard import NEGATIVE, family
from agent.phrases import ends_with, holds, without
from config.pack.loading import Pack
from inference.pool import Pool

# The least probability to act on. It follows what a mistake costs.
_SURE = 0.5
_SURE_TO_END = 0.75
_SURE_OF = {"affirm": 0.75, "goodbye": 0.75, "refuse": 0.6, "callback": 0.55, "distress.self_harm": 0.6}
_SURE_OF_YES_IN_OTHER_WORDS = 0.92
_SURE_OF_MEMBER = 0.35  # when its family, such as questions, is sure
_SURE_OF_OPT_OUT = 0.5
_SUSPECT_OPT_OUT = 0.2
_SHORTEST_TOPIC_WORDS = 3  # fewer odd words than this are a mis-hearing, not another subject


@dataclass(frozen=True)
class Labelled:
    labels: list[str | None]  # one for each clause
    overall: str | None = None  # what the clauses mean only when read together
    maybe_opt_out: bool = False


class Labeller:
    def __init__(self, pack: Pack, classifier: Classifier, pool: Pool) -> None:
        self._pack = pack
        self._classifier = classifier
        self._pool = pool
        self._firm_opt_outs = frozenset(pack.examples["opt_out"]) - pack.words.open_opt_outs

    async def label(self, clauses: Sequence[Sequence[str]], names_time: bool) -> Labelled:
        keys = [clause_key(words, self._pack.words) for words in clauses]
        votes = await self._votes(keys)
        labels = [self._choose(*pair) for pair in zip(votes, keys, strict=True)]
        suspected = any(map(self._suspects_opt_out, votes, keys))
        guessed = sum(len(vote) > 1 for vote in votes)
        if len(keys) < 2 or not (guessed > 1 or suspected or None in labels):
            return Labelled(labels, None, suspected)

        # A pause can cut one request in two, and what follows "don't call" can change its meaning.
        whole = " ".join(keys)
        (together,) = await self._votes([whole])
        overall = self._choose(together, whole)
        if overall == "opt_out":
            return Labelled(labels, overall if not names_time or suspected else None, suspected)
        if overall in ("callback", "out_of_scope") and (names_time or overall == "out_of_scope"):
            for index, key in enumerate(keys[:-1]):
                is_guess = len(votes[index]) > 1 and not holds(key.split(), self._firm_opt_outs)
                can_lift = key in self._pack.words.open_opt_outs or (is_guess and overall == "callback")
                if labels[index] == "opt_out" and can_lift:
                    labels[index], suspected = overall, False
        return Labelled(labels, overall if not any(labels) else None, suspected)

    def example(self, words: Sequence[str]) -> str | None:
        """The intent of a clause that is, word for word, one of the examples."""
        votes = self._classifier.known(clause_key(words, self._pack.words))
        return next(iter(votes)) if votes and len(votes) == 1 else None

    async def _votes(self, keys: list[str]) -> list[Votes]:
        return [
            self._classifier.known(key) or await self._pool.run(partial(self._classifier.classify, key))
            for key in keys
        ]

    def _suspects_opt_out(self, votes: Votes, key: str) -> bool:
        """An opt-out can drown in a long clause, so its examples are also looked for inside."""
        if len(votes) == 1:
            return "opt_out" in votes
        words = key.split()
        is_inside = holds(words, self._firm_opt_outs) or ends_with(words, self._pack.words.open_opt_outs)
        return is_inside or votes["opt_out"] >= _SUSPECT_OPT_OUT

    def _choose(self, votes: Votes, key: str) -> str | None:
        label = max(votes, key=votes.__getitem__)
        if len(votes) == 1:
            return label
        if votes["opt_out"] + votes["forget_me"] >= _SURE_OF_OPT_OUT and label in ("opt_out", "forget_me"):
            return label
        if label in ("affirm", "interested", "book"):
            table, words = self._pack.words, key.split()
            if holds(without(words, table.false_negations), table.negations) and label != "interested":
                return None
            if label == "affirm" and not holds(words, table.assents):
                return label if votes[label] >= _SURE_OF_YES_IN_OTHER_WORDS else None
        if label == "out_of_scope" and len(key.split()) < _SHORTEST_TOPIC_WORDS:
            return None
        intent = self._pack.intents.get(label)
        ends_call = intent is not None and intent.end is not None
        if votes[label] >= _SURE_OF.get(label, _SURE_TO_END if ends_call else _SURE):
            return label
        kin = sum(
            share
            for other, share in votes.items()
            if family(other) == family(label) or (label in NEGATIVE and other in NEGATIVE)
        )
        return label if kin >= _SURE_TO_END and votes[label] >= _SURE_OF_MEMBER else None
