"""Finds a pack and reads it, together with the general words and examples of its language."""

import json
from pathlib import Path

from config.pack.document import Document, PackError
from config.pack.editions import GENERAL, Edition, editions
from config.pack.experiments import read_experiments
from config.pack.knowledge import UNANSWERED, Faq
from config.pack.memory import Keeping
from config.pack.overlay import in_language
from config.pack.pack import FAQ_LINE, Pack, Sources, answer_lines, with_questions
from config.pack.prompts import Prompts
from config.pack.rates import RateCard
from config.pack.rules import Forbidden, Rules
from config.pack.schema import Intent, Line, Plan
from config.pack.shape import Texts
from config.pack.words import Words

__all__ = ["BUNDLED", "FAQ_LINE", "Pack", "load_pack"]

BUNDLED = Path(__file__).parent.parent / "packs"
_WHOLE_LANGUAGES = ("en",)  # the general files of any other only add to these
_OWN_FILES = ("pack", "lines", "intents", "examples", "rates", "compliance")
_OPTIONAL_FILES = ("faq", "prompts", "memory", "experiments")
_SHARED_FILES = ("words", "examples", "moderation", "lines")


def load_pack(name: str, language: str | None = None) -> Pack:
    """Read the bundled pack called `name`, or else that folder, by default in its own language."""
    pack = _read(name)
    return pack if language in (None, pack.language) else in_language(pack, language or "")


def _read(name: str) -> Pack:
    bundled = _folders(BUNDLED)
    folder = BUNDLED / name if name in bundled else Path(name).expanduser()
    if not folder.is_dir():
        raise PackError(f"There is no pack {name}: name a folder, or one of {', '.join(bundled)}.")
    own = {part: Document(folder / f"{part}.yaml") for part in _OWN_FILES}
    own |= {part: Document.if_any(folder / f"{part}.yaml") for part in _OPTIONAL_FILES}
    sources = Sources(*own.values())
    plan = sources.plan.parse(Plan)
    if plan.language not in _WHOLE_LANGUAGES:
        problem = f"this must be one of {', '.join(_WHOLE_LANGUAGES)}; others go in the folder `languages`"
        raise sources.plan.error(["language"], problem)
    shared = {
        f"language/{part}": Document(GENERAL / plan.language / f"{part}.yaml") for part in _SHARED_FILES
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
    examples = with_questions(examples, [(entry.intent, entry.questions) for entry in faq.values()])
    usual = usual_lines.parse(dict[str, Line])
    lines = sources.lines.parse(dict[str, Line])
    further = {code: one for code, one in editions(folder).items() if code != plan.language}
    digests = {f"languages/{code}": one.digest for code, one in further.items()}
    return Pack(
        plan=plan,
        lines=lines | {name: line for name, line in usual.items() if name not in lines} | answer_lines(faq),
        inherited=frozenset(usual.keys() - lines.keys()),
        general=frozenset(usual),
        intents=intents,
        examples=examples,
        own_examples=own_examples,
        faq=faq,
        prompts=sources.prompts.parse(Prompts) if sources.prompts.data else None,
        memory=sources.memory.parse(Keeping) if sources.memory.data else None,
        experiments=read_experiments(sources.experiments, plan.language),
        rates=sources.rates.parse(RateCard),
        rules=sources.rules.parse(Rules),
        words=words.parse(Words),
        moderation=moderation.parse(dict[str, Forbidden]),
        content=json.dumps({name: part.data for name, part in (own | shared).items()} | digests),
        sources=sources,
        languages={plan.language: Edition(folder)} | further,
    )


def _folders(parent: Path) -> list[str]:
    return sorted(child.name for child in parent.iterdir() if child.is_dir())
