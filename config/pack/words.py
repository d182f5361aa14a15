"""The shape of a language's words.yaml, which is flat. config/languages/en/words.yaml explains each list.

One that ends in `_after` or `_tails`, or starts with `inner_`, is for a language whose verbs, negations and
postpositions follow what they are about. config/languages/hi/words.yaml explains those.
"""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from config.pack.shape import Shape, Texts
from config.remembered import Domain
from language.phrases import holds, without

Phrases = frozenset[str]
_NONE: Phrases = frozenset()


class Sign(Shape):
    phrases: Annotated[Texts, Field(min_length=1)]
    together_with: Texts = ()
    not_with: Texts = ()


class ClauseWords(Shape):
    """Where a clause ends, whether a turn is finished, and what in it means nothing."""

    fillers: Phrases
    courtesies: Phrases
    excuses: Phrases
    asides: Phrases
    function_words: Phrases
    carriers: Phrases
    joiners: Phrases
    soft_joiners: Phrases
    governing: Phrases
    dangling: Phrases
    loose_ends: Phrases
    afterthoughts: Phrases


class YesOrNoWords(Shape):
    yes_no_prime: str
    assents: Phrases
    weak_assents: Phrases
    murmured_assents: Phrases
    bare_assents: Phrases = _NONE
    hedges: Phrases
    negations: Phrases
    false_negations: Phrases

    def is_negated(self, words: Sequence[str]) -> bool:
        return holds(without(words, self.false_negations), self.negations)


class IntentWords(Shape):
    """What outweighs the classifier, and what shows a caller's mood."""

    signs: dict[str, tuple[Sign, ...]] = {}
    countersigns: dict[str, tuple[Sign, ...]] = {}
    doubtful_opt_outs: tuple[Sign, ...] = ()
    open_opt_outs: Phrases
    keeping: Phrases
    inner_keeping: Phrases = _NONE
    around_a_rating: Phrases = _NONE
    warm: Phrases
    sour: Phrases


class DetailWords(Shape):
    """What a figure or a name is, and whose."""

    periods: dict[int, Phrases]
    withdrawals: Phrases
    withdrawals_after: Phrases = _NONE
    repayments: Phrases
    repayments_after: Phrases = _NONE
    additions: Phrases
    not_additions: Phrases
    supposing: Phrases
    inner_supposing: Phrases = _NONE
    introductions: Phrases
    name_leads: Phrases
    name_tails: Phrases = _NONE


class QuestionWords(Shape):
    question_words: Phrases
    inner_question_words: Phrases = _NONE
    follow_up_leads: Phrases
    back_references: Phrases


class ReplyWords(Shape):
    """For what the bot says: its own lines, a document's sentences and an LLM's."""

    either: str
    theirs: Phrases
    ours: Phrases
    qualifiers: Phrases
    orders: Texts
    speaking_for_us: Phrases
    own_deeds: Phrases


class ConsentWords(Shape):
    """Being remembered, and being forgotten."""

    code_cues: Phrases = _NONE
    consent_cues: Phrases = _NONE
    storing: Phrases = _NONE
    what_is_kept: Phrases = _NONE
    about_keeping: Phrases = _NONE
    unkeeping: Phrases = _NONE
    undoing: Phrases = _NONE
    forget_leads: Phrases = _NONE
    forget_tails: Phrases = _NONE
    everything: Phrases = _NONE
    wondering: Phrases = _NONE
    retractions: Phrases = _NONE
    restarts: Phrases = _NONE
    sensitive: dict[Domain, Phrases] = {}


class ProfileWords(Shape):
    """What a caller wants to be called, and not to hear of."""

    naming: Phrases = _NONE
    name_cues: Phrases = _NONE
    calling: Phrases = _NONE
    avoid_leads: Phrases = _NONE
    avoid_tails: Phrases = _NONE
    avoiding: Phrases = _NONE


class SpellingWords(Shape):
    """How a further language is recognised and spelt."""

    markers: Phrases = _NONE
    weak_markers: Phrases = _NONE
    spellings: dict[str, Phrases] = {}
    inflections: Texts = ()


class Words(
    ClauseWords,
    YesOrNoWords,
    IntentWords,
    DetailWords,
    QuestionWords,
    ReplyWords,
    ConsentWords,
    ProfileWords,
    SpellingWords,
):
    """words.yaml"""
