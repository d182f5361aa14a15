"""Weighs the classifier's votes by what it cannot see: the question just asked, and a clause's last mark."""

from collections.abc import Mapping

from agent.state import ABOUT_TIME, YES_OR_NO, Ask
from agent.understanding.classifier import Votes
from agent.understanding.heard import family
from agent.understanding.signs import Signs
from config.pack.loading import Pack

MACHINE = "recording"  # the intent of what a menu, a mailbox or a network says

Odds = Mapping[str, float]
"""How much likelier than in the examples a family of intents is."""

# These also weigh what a mistake costs: passing over a stray remark costs little, and missing a plea much.
_USUALLY: Odds = {
    MACHINE: 0,  # whoever is being talked to is taken for a person
    "need": 0.5,
    "itself": 0.05,
    "absent": 0.05,
    "book": 0.4,
    **dict.fromkeys(("memory", "style", "suggest"), 0.5),
    "out_of_scope": 4,
    "opt_out": 3,
    "distress": 2,
    "are_you_bot": 4,
    "goodbye": 2,
}
# A further language's classifier has seen less talk of either kind, and takes too much for it.
_IN_A_FURTHER_LANGUAGE: Odds = {"out_of_scope": 2, "opt_out": 2}
_AFTER: list[tuple[frozenset[Ask], Odds]] = [
    (YES_OR_NO, {"affirm": 3, "deny": 1.5}),
    (ABOUT_TIME, {"book": 1}),
    (frozenset({Ask.PERSON}), {"itself": 3, "absent": 3, "wrong_number": 2}),
    (frozenset({Ask.SLOT}), {"inform": 2, "unsure": 2, "affirm": 0.5}),
    (frozenset({Ask.NEED}), {"need": 5}),
]
# The examples have no punctuation, so a clause's last mark is further evidence.
_BY_MARK: dict[str, Odds] = {
    "?": {
        "question": 3,
        "are_you_bot": 3,
        "repeat": 3,
        "out_of_scope": 2,
        "advice": 3,
        "others_data": 3,
        "affirm": 0.3,
    },
    ".": {"question": 0.3},
    ",": {"question": 0.3},
}
_AGAINST_A_COUNTERSIGN = 1e-4


class Priors:
    def __init__(self, pack: Pack) -> None:
        self._usually = {**_USUALLY, **(_IN_A_FURTHER_LANGUAGE if pack.base else {})}
        self._countersigns = Signs(pack.words.countersigns)

    def weighed(self, votes: Votes, clause: str, asked: Ask | None, mark: str) -> Votes:
        odds, by_mark = dict(self._usually), _BY_MARK.get(mark, {})
        for asks, after in _AFTER:
            if asked in asks:
                odds |= after
        odds |= dict.fromkeys(self._countersigns.shown_by(f"{clause} "), _AGAINST_A_COUNTERSIGN)
        shares = {
            label: share * odds.get(kind := family(label), 1) * by_mark.get(kind, 1)
            for label, share in votes.items()
        }
        total = sum(shares.values())
        return {label: share / total for label, share in shares.items()}
