"""Lays one of a pack's further languages over its own."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from config.pack.document import Document, PackError
from config.pack.editing import edited_in_language
from config.pack.editions import GENERAL, FaqWords, PlanWords
from config.pack.knowledge import UNANSWERED
from config.pack.pack import Pack, answer_lines, with_questions
from config.pack.rules import Forbidden, Rules
from config.pack.schema import Line, Plan
from config.pack.shape import Folded, Shape, Texts
from config.pack.words import Words
from language.phrases import words_of

T = TypeVar("T")

_FILES = ("pack", "lines", "examples", "faq", "compliance", "words", "moderation")
_GENERAL_FILES = ("lines", "examples", "words", "moderation")


def in_language(base: Pack, code: str) -> Pack:
    if base.files:
        return edited_in_language(in_language(base.files, code), base)
    if code not in base.further:
        base.further[code] = _read(base, code)
    return base.further[code]


def check_spoken(pack: Pack, codes: Iterable[str]) -> None:
    for code in (code for code in codes if code not in pack.languages):
        raise PackError(f"The pack {pack.name} does not speak {code}: use {' or '.join(pack.languages)}.")


def _read(base: Pack, code: str) -> Pack:
    check_spoken(base, [code])
    own = {part: Document.if_any(base.languages[code].folder / f"{part}.yaml") for part in _FILES}
    general = {part: Document.if_any(GENERAL / code / f"{part}.yaml") for part in _GENERAL_FILES}
    plan_words = own["pack"].parse(PlanWords)
    _check_keys(own["pack"], plan_words.slots, base.plan.slots, "slots")
    _check_keys(own["pack"], plan_words.facts, base.plan.facts, "facts")
    in_plan = plan_words.model_dump(mode="json", exclude={"draft", "texts"}, exclude_unset=True)
    plan = own["pack"].over(base.sources.plan.data, {**in_plan, "language": code}).parse(Plan)

    faq = own["faq"].parse(dict[str, FaqWords])
    _check_keys(own["faq"], faq, base.faq)
    if twice := [name for name, entry in faq.items() if entry.answer and base.faq[name].intent]:
        problem = "this entry is answered by its intent's line; leave it out"
        raise own["faq"].error([twice[0], "answer"], problem)
    usual, lines = (part["lines"].parse(dict[str, Line]) for part in (general, own))
    _check_keys(own["lines"], lines, base.lines)
    # The language's wording of a general line is no translation of the pack's own.
    usual = {name: line for name, line in usual.items() if name in base.inherited}
    said = usual | lines | answer_lines(faq)

    own_examples = own["examples"].parse(dict[str, Texts])
    _check_keys(own["examples"], own_examples, base.examples)
    examples = _examples(base, general["examples"].parse(dict[str, Texts]), own_examples)
    questions = {name: entry.questions for name, entry in faq.items() if entry.questions}
    asked = [(base.faq[name].intent, texts) for name, texts in questions.items()]

    words = _stacked(base.words.model_dump(mode="json"), Words, general["words"], own["words"])
    banned = {name: rule.model_dump(mode="json") for name, rule in base.moderation.items()}
    content = {f"{code}/{part}": one.data for part, one in own.items()}
    content |= {f"language/{code}/{part}": one.data for part, one in general.items()}
    return replace(
        base,
        base=base,
        plan=plan,
        lines={
            name: said[name].model_copy(update={"notice": line.notice}) if name in said else line
            for name, line in base.lines.items()
        },
        inherited=frozenset(usual.keys() - lines.keys()),
        borrowed=frozenset(base.lines.keys() - said.keys()),
        texts=plan_words.texts,
        examples=with_questions(examples, asked),
        own_examples=own_examples,
        questions=questions,
        rules=_stacked(base.sources.rules.data, Rules, own["compliance"]),
        words=_as_heard(words),
        moderation=_stacked(banned, dict[str, Forbidden], general["moderation"], own["moderation"]),
        content=json.dumps(json.loads(base.content) | content),
        sources=replace(
            base.sources,
            lines=own["lines"],
            examples=own["examples"],
            rules=own["compliance"],
            faq=own["faq"],
        ),
    )


def markers(base: Pack, code: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that tell a language and those that only bear them out, without loading the rest of it."""
    files = (Document.if_any(one / "words.yaml") for one in (GENERAL / code, base.languages[code].folder))
    general, own = (one.parse(_Marked) for one in files)
    return general.markers | own.markers, general.weak_markers | own.weak_markers


class _Marked(Shape, extra="ignore"):
    markers: frozenset[Folded] = frozenset()
    weak_markers: frozenset[Folded] = frozenset()


def _check_keys(source: Document, given: Collection[str], known: Collection[str], *within: str) -> None:
    if unknown := [key for key in given if key not in known]:
        raise source.error([*within, unknown[0]], "the pack's own language has nothing of this name")


def _examples(base: Pack, general: Mapping[str, Texts], own: Mapping[str, Texts]) -> dict[str, Texts]:
    examples: dict[str, Texts] = dict.fromkeys(base.examples, ())
    for label, texts in (*general.items(), *own.items()):
        if label in examples or label.startswith("question."):
            examples[label if label in examples else UNANSWERED] += texts
    return examples


def _stacked(under: object, shape: type[T], *layers: Document) -> T:
    for layer in layers:
        laid = layer.over(under)
        parsed, under = laid.parse(shape), laid.data
    return parsed


def _as_heard(words: Words) -> Words:
    """A word can be typed in several ways, and is compared in one."""

    def folded(value: object) -> object:
        if isinstance(value, dict):
            return {key: folded(one) for key, one in value.items()}
        return (
            frozenset(" ".join(words_of(text)) for text in value) if isinstance(value, frozenset) else value
        )

    return words.model_copy(update={name: folded(value) for name, value in words})
