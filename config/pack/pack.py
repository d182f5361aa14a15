"""A pack as it is held in memory, in one of its languages."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from config.pack.document import Document
from config.pack.editions import Edition, FaqWords
from config.pack.edits import Edits
from config.pack.experiments import Experiment
from config.pack.knowledge import UNANSWERED, Faq
from config.pack.memory import Keeping
from config.pack.prompts import Prompts
from config.pack.rates import RateCard
from config.pack.rules import Forbidden, Rules
from config.pack.schema import Intent, Line, Plan
from config.pack.shape import Texts
from config.pack.words import Words

_FAQ_EXAMPLES = 20  # at most, of each entry, for the classifier
FAQ_LINE = "faq."
"""The line that says an entry of the FAQ has this before the entry's name."""


@dataclass(frozen=True)
class Sources:
    plan: Document
    lines: Document
    intents: Document
    examples: Document
    rates: Document
    rules: Document
    faq: Document
    prompts: Document
    memory: Document
    experiments: Document


@dataclass(frozen=True)
class Pack:
    plan: Plan
    lines: Mapping[str, Line]
    inherited: frozenset[str]  # the lines that are the language's
    general: frozenset[str]  # those, and the ones that the pack words in its own way
    intents: Mapping[str, Intent]
    examples: Mapping[str, Texts]  # the language's, then the pack's own
    own_examples: Mapping[str, Texts]
    faq: Mapping[str, Faq]
    prompts: Prompts | None
    memory: Keeping | None
    experiments: Mapping[str, Experiment]
    rates: RateCard
    rules: Rules
    words: Words
    moderation: Mapping[str, Forbidden]
    content: str  # all that was read, as JSON
    sources: Sources
    languages: Mapping[str, Edition]  # all that it speaks: its own first, and drafts last

    # Of a further language, whose `examples` are only those in that language.
    base: "Pack | None" = None  # the pack in its own
    borrowed: frozenset[str] = frozenset()  # the lines that it lacks, which are said in the pack's own
    texts: Mapping[str, str] = field(default_factory=dict)  # its words for what the plan and tools give
    questions: Mapping[str, Texts] = field(default_factory=dict)  # by entry of the FAQ

    # Of one that has been edited, in its own language.
    files: "Pack | None" = None  # the pack without them
    edits: Edits = field(default_factory=dict)

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()[:12]

    @cached_property
    def further(self) -> dict[str, "Pack"]:
        """The languages that have been read. Files that change under a server must not reach its calls."""
        return {}

    @cached_property
    def all_examples(self) -> Mapping[str, Texts]:
        """With those of the pack's own language, which callers mix into any other."""
        under = self.base.examples if self.base else {}
        return {label: under.get(label, ()) + texts for label, texts in self.examples.items()}

    @property
    def folder(self) -> Path:
        return self.sources.plan.path.parent

    @property
    def name(self) -> str:
        return self.plan.name

    @property
    def language(self) -> str:
        return self.plan.language

    @property
    def edition(self) -> Edition:
        return self.languages[self.language]

    @property
    def complete_languages(self) -> list[str]:
        """Those that are not drafts, its own first."""
        return [code for code, edition in self.languages.items() if not edition.draft]

    @property
    def region(self) -> str:
        return self.plan.region

    @property
    def zone(self) -> ZoneInfo:
        return self.plan.zone


def answer_lines(faq: Mapping[str, Faq | FaqWords]) -> dict[str, Line]:
    return {FAQ_LINE + name: Line(text=(entry.answer,)) for name, entry in faq.items() if entry.answer}


def with_questions(
    examples: Mapping[str, Texts], asked: Iterable[tuple[str | None, Texts]]
) -> dict[str, Texts]:
    """With the FAQ's questions, so that "what if I die" is known for one and not taken for a bereavement."""
    taught, joined = {text for texts in examples.values() for text in texts}, dict(examples)
    for intent, questions in asked:
        new = tuple(text for text in questions[:: 1 + len(questions) // _FAQ_EXAMPLES] if text not in taught)
        label = intent if intent and intent in examples else UNANSWERED
        joined[label] = new + joined[label]
    return joined
