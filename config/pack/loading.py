"""Finds a pack and reads it, together with the general words and examples of its language."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from config.pack.document import Document, PackError
from config.pack.schema import Intent, Line, Plan, Texts, Words

BUNDLED = Path(__file__).parent.parent / "packs"
_LANGUAGES = Path(__file__).parent.parent / "languages"


@dataclass(frozen=True)
class Sources:
    plan: Document
    lines: Document
    intents: Document


@dataclass(frozen=True)
class Pack:
    plan: Plan
    lines: Mapping[str, Line]
    intents: Mapping[str, Intent]
    examples: Mapping[str, Texts]
    words: Words
    version: str
    sources: Sources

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
    sources = Sources(*(Document(folder / f"{part}.yaml") for part in ("pack", "lines", "intents")))
    plan = sources.plan.parse(Plan)
    if plan.language not in (languages := _folders(_LANGUAGES)):
        raise sources.plan.error(["language"], f"this must be one of {', '.join(languages)}")
    words, general = (Document(_LANGUAGES / plan.language / f"{part}.yaml") for part in ("words", "intents"))

    intents = sources.intents.parse(dict[str, Intent])
    examples = general.parse(dict[str, Texts])
    for label, intent in intents.items():
        examples[label] = examples.get(label, ()) + intent.examples
    content = [part.data for part in (sources.plan, sources.lines, sources.intents, words, general)]
    return Pack(
        plan=plan,
        lines=sources.lines.parse(dict[str, Line]),
        intents=intents,
        examples=examples,
        words=words.parse(Words),
        version=hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12],
        sources=sources,
    )


def _folders(parent: Path) -> list[str]:
    return sorted(child.name for child in parent.iterdir() if child.is_dir())
