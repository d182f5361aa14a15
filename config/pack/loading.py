"""Finds a pack and reads it, together with the general words and examples of its language."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from config.pack.document import Document, PackError
from config.pack.knowledge import UNANSWERED, Faq
from config.pack.prompts import Prompts
from config.pack.rates import RateCard
from config.pack.rules import Forbidden, Rules
from config.pack.schema import Intent, Line, Plan, Words
from config.pack.shape import Texts

BUNDLED = Path(__file__).parent.parent / "packs"
_LANGUAGES = Path(__file__).parent.parent / "languages"
_OWN_FILES = ("pack", "lines", "intents", "examples", "rates", "compliance")
_OPTIONAL_FILES = ("faq", "prompts")
_SHARED_FILES = ("words", "examples", "moderation", "lines")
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


@dataclass(frozen=True)
class Pack:
    plan: Plan
    lines: Mapping[str, Line]
    inherited: frozenset[str]  # the lines that are the language's
    intents: Mapping[str, Intent]
    examples: Mapping[str, Texts]  # the language's, then the pack's own
    own_examples: Mapping[str, Texts]
    faq: Mapping[str, Faq]
    prompts: Prompts | None
    rates: RateCard
    rules: Rules
    words: Words
    moderation: Mapping[str, Forbidden]
    content: str  # all that was read, as JSON
    sources: Sources

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()[:12]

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
    def region(self) -> str:
        return self.plan.region

    @property
    def zone(self) -> ZoneInfo:
        return self.plan.zone


def load_pack(name: str) -> Pack:
    """Read the bundled pack called `name`, or else the folder of that name."""
    bundled = _folders(BUNDLED)
    folder = BUNDLED / name if name in bundled else Path(name).expanduser()
    if not folder.is_dir():
        raise PackError(f"There is no pack {name}: name a folder, or one of {', '.join(bundled)}.")
    own = {part: Document(folder / f"{part}.yaml") for part in _OWN_FILES}
    for part in _OPTIONAL_FILES:
        path = folder / f"{part}.yaml"
        own[part] = Document(path, None if path.exists() else b"")
    sources = Sources(*own.values())
    plan = sources.plan.parse(Plan)
    if plan.language not in (languages := _folders(_LANGUAGES)):
        raise sources.plan.error(["language"], f"this must be one of {', '.join(languages)}")
    shared = {
        f"language/{part}": Document(_LANGUAGES / plan.language / f"{part}.yaml") for part in _SHARED_FILES
    }
    words, general, moderation, usual_lines = shared.values()

    intents = sources.intents.parse(dict[str, Intent])
    examples, own_examples = general.parse(dict[str, Texts]), sources.examples.parse(dict[str, Texts])
    for label in [label for label in examples if label.startswith("question.") and label not in intents]:
        examples[UNANSWERED] = examples.get(UNANSWERED, ()) + examples.pop(label)
    for label, texts in own_examples.items():
        if label not in examples and label not in intents:
            raise sources.examples.error([label], "add this intent to intents.yaml, or correct its name")
        examples[label] = examples.get(label, ()) + texts
    faq = sources.faq.parse(dict[str, Faq])
    taught = {text for texts in examples.values() for text in texts}
    for entry in faq.values():
        # So that "what if I die" is known for a question, and not taken for a bereavement.
        new = tuple(
            text
            for text in entry.questions[:: 1 + len(entry.questions) // _FAQ_EXAMPLES]
            if text not in taught
        )
        label = entry.intent if entry.intent in examples else UNANSWERED
        examples[label] = new + examples[label]
    answers = {FAQ_LINE + name: Line(text=(entry.answer,)) for name, entry in faq.items() if entry.answer}
    usual = usual_lines.parse(dict[str, Line])
    lines = sources.lines.parse(dict[str, Line])
    return Pack(
        plan=plan,
        lines=lines | {name: line for name, line in usual.items() if name not in lines} | answers,
        inherited=frozenset(usual.keys() - lines.keys()),
        intents=intents,
        examples=examples,
        own_examples=own_examples,
        faq=faq,
        prompts=sources.prompts.parse(Prompts) if sources.prompts.data else None,
        rates=sources.rates.parse(RateCard),
        rules=sources.rules.parse(Rules),
        words=words.parse(Words),
        moderation=moderation.parse(dict[str, Forbidden]),
        content=json.dumps({name: part.data for name, part in (own | shared).items()}),
        sources=sources,
    )


def _folders(parent: Path) -> list[str]:
    return sorted(child.name for child in parent.iterdir() if child.is_dir())
