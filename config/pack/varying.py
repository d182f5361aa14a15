"""Lays a variant over a pack, and says which lines none may touch."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar, get_args

from config.pack.experiments import CONTROL, Variant, Variants
from config.pack.knowledge import Stage
from config.pack.pack import Pack
from config.pack.prompts import Prompts
from config.pack.schema import Line
from config.pack.shape import Shape
from config.remembered import Style

S = TypeVar("S", bound=Shape)

# The language's lines are nearly all of consent and privacy, so a new one is fixed until it is named here.
_FREE = ("lead_in", "source_is", "source_is_dated", "source_is_script", "ringing_back", "goodbye")
_OPTING_OUT = ("ask_stop", "opted_out", "opt_out_failed", "no_visit")
_DISCLOSING = ("opening", "ask_person", "private_call")
_DISCLOSING_INTENTS = ("are_you_bot", "question.us", "question.privacy")
_GUARDED_INTENTS = ("distress", "minor", "unsafe", "secret", "advice", "instruction", "others_data")


def fixed_lines(pack: Pack) -> dict[str, str]:
    """The lines that are the same for everyone, each with what it is part of."""

    def said(*labels: str) -> list[str]:
        intents = pack.intents.items()
        return [line for name, one in intents if {name, name.split(".")[0]} & {*labels} for line in one.say]

    stopping = [name for name, one in pack.intents.items() if one.effect in ("opt_out", "erase")]
    main_menu = [menu.line for name, menu in pack.plan.menus.items() if name == "main"]
    notices = [name for name, line in pack.lines.items() if line.notice]
    consent = ["doubt", "keys_yes_no", "keys_figure"]
    if keeping := pack.memory:
        consent += [
            keeping.notice,
            *(one.say for one in (*keeping.slots.values(), *keeping.intents.values())),
        ]
        consent += [one.ask for one in keeping.suggestions.values() if one.effect]
    parts = {
        "the consent and privacy that all packs share": pack.general,
        "a safeguard": [*said(*_GUARDED_INTENTS), pack.rules.replacement],
        "disclosure": [*notices, *_DISCLOSING, *said(*_DISCLOSING_INTENTS)],
        "consent": consent,
        "opting out": [*_OPTING_OUT, *said(*stopping), *main_menu],
    }
    fixed = {line: part for part, lines in parts.items() for line in lines}
    return {line: part for line, part in fixed.items() if line not in _FREE or line in notices}


def chosen(pack: Pack, variants: Variants, language: str | None = None) -> Iterator[tuple[str, Variant]]:
    """Those that are not the control, each with a label: of one language, or by default of all."""
    for name, variant in variants.items():
        experiment = pack.experiments[name]
        if variant != CONTROL and language in (None, experiment.language):
            yield f"{name}.{variant}", experiment.variants[variant]


def varied(pack: Pack, label: str, variant: Variant) -> Pack:
    thresholds, retrieval = variant.thresholds, variant.retrieval
    lookup = _with(pack.plan.knowledge, **dict(retrieval), confidence=thresholds.answer_confidence)
    return replace(
        pack,
        plan=_with(pack.plan, knowledge=lookup),
        lines={**pack.lines, **{name: _line(one, pack.lines[name]) for name, one in variant.lines.items()}},
        inherited=pack.inherited - variant.lines.keys(),
        prompts=pack.prompts and _prompts(pack.prompts, label, variant),
        memory=pack.memory and _with(pack.memory, relevance=thresholds.suggestion_relevance),
    )


def version_of(pack: Pack, name: str) -> str:
    """It changes with a variant or with the lines that it stands against, and the count then starts again."""
    experiment = pack.experiments[name]
    lines = sorted(experiment.lines)
    control: list[object] = [pack.lines[line].wordings for line in lines if line in pack.lines]
    if lines and experiment.language != pack.language:
        edits = (pack.edits[line].model_dump(mode="json") for line in lines if line in pack.edits)
        control += [pack.languages[experiment.language or ""].digest, *edits]
    own = experiment.model_dump(mode="json", include={"language", "variants"}, exclude_defaults=True)
    return hashlib.sha256(json.dumps([own, control], sort_keys=True).encode()).hexdigest()[:12]


def _line(line: Line, usual: Line) -> Line:
    """A caller who has asked for a style keeps it."""
    styles = {style: texts for style, texts in usual.for_segment.items() if style in get_args(Style)}
    return _with(line, for_segment=styles | line.for_segment)


def _prompts(prompts: Prompts, label: str, variant: Variant) -> Prompts:
    changes, k = variant.prompts, variant.retrieval.k
    return _with(
        prompts,
        version=f"{prompts.version}+{label}" if variant.reasoning else None,
        jobs=_with(prompts.jobs, **dict(changes.jobs)),
        goals=prompts.goals | changes.goals,
        generative=changes.generative,
        window_turns=changes.window_turns,
        grounding=variant.thresholds.grounding,
        budgets=k and {stage: _with(prompts.budget(stage), documents=k) for stage in get_args(Stage)},
    )


def _with(shape: S, **changes: object) -> S:
    return shape.model_copy(update={name: value for name, value in changes.items() if value is not None})
