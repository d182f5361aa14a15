"""Gives each clause of a turn an intent, or none where the classifier is not sure enough to act."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from agent.state import Ask
from agent.understanding.classifier import Classifier, Votes, clause_key
from agent.understanding.clauses import Clause
from agent.understanding.heard import NEGATIVE, family
from agent.understanding.priors import MACHINE, Priors
from config.pack.loading import Pack
from inference.bert import Vectors
from inference.pool import Pool
from language.phrases import ends_with, holds, spans

# The least probability to act on. It follows what a mistake costs.
_SURE = 0.5
_SURE_TO_END = 0.7
_SURE_OF = {
    "affirm": 0.6, "interested": 0.7, "book": 0.6, "goodbye": 0.65, "refuse": 0.6,
    "distress.self_harm": 0.5, "wrong_number": 0.55, "out_of_scope": 0.4,
}  # fmt: skip
_SURE_OF_YES_IN_OTHER_WORDS = 0.7
_SURE_OF_FAMILY = 0.55
_SURE_OF_MEMBER = 0.35  # when its family, such as questions, is sure
_SURE_OF_OPT_OUT = 0.45
_SUSPECT_OPT_OUT = 0.2
_FIRM = 0.9  # a clause this sure keeps its intent, whatever the turn as a whole seems to mean
_SHORTEST_TOPIC_WORDS = 3  # fewer odd words than this are a mis-hearing, not another subject
_MAYBE_STRAY = 0.1  # words this likely to be about something else neither agree nor end the call
_AGREES = ("affirm", "interested", "book")
_STOPS = ("opt_out", "forget_me")


@dataclass(frozen=True)
class Labelled:
    labels: list[str | None]  # one for each clause
    overall: str | None = None  # what the clauses mean only when read together
    maybe_opt_out: bool = False

    @property
    def intents(self) -> tuple[str, ...]:
        return tuple(label for label in (*self.labels, self.overall) if label)


class Labeller:
    def __init__(self, pack: Pack, classifier: Classifier, pool: Pool) -> None:
        self._pack = pack
        self._classifier, self._embeddings = classifier, classifier.embeddings
        self._pool = pool
        self._priors = Priors(pack)
        self._firm_opt_outs = frozenset(pack.all_examples["opt_out"]) - pack.words.open_opt_outs

    async def label(
        self, clauses: Sequence[Clause], given: Sequence[str | None], asked: Ask | None, names_time: bool
    ) -> Labelled:
        """`given` are the intents of clauses that need no model."""
        keys = [clause_key(clause.texts, self._pack.words) for clause in clauses]
        known = [label or self._classifier.example(key) for label, key in zip(given, keys, strict=True)]
        if all(known) and "opt_out" not in known[:-1]:
            return Labelled(known, None, "opt_out" in known)
        whole = self._classifier.example(" ".join(keys))
        if whole and not any(given) and not (whole == "affirm" and known[0] in NEGATIVE):
            return Labelled([whole] * len(keys), None, whole == "opt_out")
        meanings = [vector for key in keys if (vector := self._embeddings.if_kept(key)) is not None]
        if len(meanings) < len(keys):
            meanings = await self._pool.run(partial(self._embeddings.of, keys))
        votes = [
            {label: 1.0} if label else self._votes(key, meaning, asked, clause.mark)
            for label, key, meaning, clause in zip(known, keys, meanings, clauses, strict=True)
        ]
        labels = [self._choose(*pair) for pair in zip(votes, keys, strict=True)]
        alone = Labelled(labels, None, any(map(self._suspects_opt_out, votes, keys)))
        if len(keys) == 1:
            return alone
        # The clauses' embeddings stand in for that of the whole, which would double the time.
        mean = np.average(meanings, axis=0, weights=[len(key) + 1 for key in keys])
        together = self._votes(" ".join(keys), mean / np.linalg.norm(mean), asked, clauses[-1].mark)
        return self._read_together(alone, keys, votes, together, names_time)

    async def sounds_recorded(self, words: Sequence[str]) -> bool:
        """Whether these are the words of a menu, a mailbox or a network."""
        key = clause_key(words, self._pack.words)
        if len(key.split()) < _SHORTEST_TOPIC_WORDS:
            return False
        [meaning] = await self._pool.run(partial(self._embeddings.of, [key]))
        return self._classifier.classify(key, meaning)[MACHINE] >= _SURE

    def example(self, words: Sequence[str]) -> str | None:
        return self._classifier.example(clause_key(words, self._pack.words))

    def _read_together(
        self, alone: Labelled, keys: list[str], votes: list[Votes], together: Votes, names_time: bool
    ) -> Labelled:
        """A clause can mislead alone: a pause may cut one request in two, and a reason may come before it."""
        whole, labels = " ".join(keys), list(alone.labels)
        overall = self._choose(together, whole)
        if overall == "opt_out" and names_time and not alone.maybe_opt_out:
            overall = None
        lifts = overall == "out_of_scope" or (overall == "callback" and names_time)
        is_lifted = False
        for index, (key, vote, label) in enumerate(zip(keys, votes, alone.labels, strict=True)):
            is_firm = label is not None and vote[label] >= (_SURE_TO_END if overall == "inform" else _FIRM)
            if label == "affirm" and len(vote) > 1:
                is_firm = holds(key.split(), self._pack.words.assents)
            if label == "opt_out":
                is_open = key in self._pack.words.open_opt_outs and index + 1 < len(keys)
                is_guess = len(vote) > 1 and not holds(key.split(), self._firm_opt_outs)
                if lifts and (is_open or (is_guess and overall == "callback")):
                    labels[index], is_lifted = overall, True
                elif is_guess and not is_firm and overall not in _STOPS:
                    labels[index] = overall
            elif overall and not is_firm and label != "preamble":
                # Doubt may become a question or a refusal, but never a yes.
                labels[index] = overall if overall != "affirm" or label == "affirm" else None
        is_suspected = self._suspects_opt_out(together, whole) or "opt_out" in alone.labels
        return Labelled(labels, overall if overall not in labels else None, is_suspected and not is_lifted)

    def _votes(self, key: str, meaning: Vectors, asked: Ask | None, mark: str) -> Votes:
        if label := self._classifier.example(key):
            return {label: 1.0}
        return self._priors.weighed(self._classifier.classify(key, meaning), key, asked, mark)

    def _suspects_opt_out(self, votes: Votes, key: str) -> bool:
        """An opt-out can drown in a long clause, so its examples are also looked for inside."""
        if len(votes) == 1:
            return "opt_out" in votes
        words = key.split()
        is_inside = holds(words, self._firm_opt_outs) or ends_with(words, self._pack.words.open_opt_outs)
        return is_inside or votes["opt_out"] >= _SUSPECT_OPT_OUT

    def _asks_to_be_kept(self, key: str) -> bool:
        table, words = self._pack.words, key.split()
        if holds(words, table.inner_keeping):
            return True
        return any(table.excuses.issuperset(words[:start]) for start, _ in spans(words, table.keeping))

    def _choose(self, votes: Votes, key: str) -> str | None:
        label = max(votes, key=votes.__getitem__)
        if len(votes) == 1:
            return label
        intent = self._pack.intents.get(label)
        ends_call = label == "goodbye" or (intent is not None and intent.end is not None)
        is_weighty = (ends_call or label in _AGREES) and family(label) not in ("distress", *_STOPS)
        if is_weighty and votes["out_of_scope"] >= _MAYBE_STRAY:
            return None
        if label in _STOPS and self._asks_to_be_kept(key):
            return None
        if label in _STOPS and sum(votes[stop] for stop in _STOPS) >= _SURE_OF_OPT_OUT:
            return label if votes[label] >= _SURE else "opt_out"  # an erasure cannot be undone
        if label in ("affirm", "book"):
            table, words = self._pack.words, key.split()
            if table.is_negated(words):
                return None
            if label == "affirm" and not holds(words, table.assents):
                return label if votes[label] >= _SURE_OF_YES_IN_OTHER_WORDS else None
        if label == "out_of_scope" and len(key.split()) < _SHORTEST_TOPIC_WORDS:
            return None
        least = _SURE_OF.get(label, _SURE_TO_END if ends_call else _SURE)
        if votes[label] >= least:
            return label
        kin = sum(
            share
            for other, share in votes.items()
            if family(other) == family(label) or (label in NEGATIVE and other in NEGATIVE)
        )
        if kin < max(least, _SURE_OF_FAMILY):
            return None
        # A question whose subject is unclear is not answered as if it were another.
        vague = f"{family(label)}.other"
        return vague if votes[label] < _SURE_OF_MEMBER and vague in votes else label
