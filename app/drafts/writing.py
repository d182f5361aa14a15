"""Translates whatever a pack's further language lacks, an entry at a time, and writes down what is safe."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.checks.lines import check_blanks, check_wording
from agent.kit import Kit
from agent.replying.wording import Wording
from agent.understanding.classifier import clause_key
from app.drafts.files import DraftFile, Tree
from app.drafts.pairs import Pair, Pairs, Refusal
from config.pack.document import PackError
from config.pack.loading import FAQ_LINE, Pack
from config.pack.schema import Line
from language.phrases import words_of

_EXAMPLES_AN_INTENT, _QUESTIONS_AN_ENTRY = 10, 5


async def begin(base: Pack, folder: Path, pairs: Pairs) -> None:
    """Write the words of the plan and of the rules, without which no line can be checked."""
    plan, rules = (DraftFile(folder / f"{part}.yaml", pairs.translator) for part in ("pack", "compliance"))
    entries: dict[str, Tree] = {} if "draft" in plan.names() else {"draft": True}
    if "texts" not in plan.names() and (texts := await pairs.of_phrases(list(_texts(base)), "texts")):
        entries["texts"] = {one.english: one.text for one in texts}
    if entries:
        plan.add(entries)
    if "topics" not in rules.names():
        words = {name: await pairs.of_phrases(topic.words) for name, topic in base.rules.topics.items()}
        if topics := {name: {"words": found} for name, found in words.items() if found}:
            rules.add({"topics": topics})


def _texts(base: Pack) -> Iterator[str]:
    """What the plan and its tools may put into a line's blank."""
    plan = base.plan
    yield plan.visits.place
    for use in plan.tools.values():
        for name, branch in use.settings.get("branches", {}).items():
            yield from (name, branch["address"])


class Filling:
    def __init__(self, base: Pack, kit: Kit, folder: Path, pairs: Pairs) -> None:
        """`kit` is the language as it stands in `folder`."""
        self._base, self._kit, self._pairs = base, kit, pairs
        self._uses = check_blanks(kit.pack, kit.tools)
        self._taught = {self._key(text) for texts in kit.pack.all_examples.values() for text in texts}
        self._files = {
            part: DraftFile(folder / f"{part}.yaml", pairs.translator)
            for part in ("lines", "examples", "faq")
        }

    def jobs(self) -> Iterator[tuple[str, Callable[[], Awaitable[bool]]]]:
        """One for each entry that is missing, under the name of its file. It says whether it was written."""
        pack, base = self._kit.pack, self._base
        for name in base.lines:
            if name in pack.borrowed and not name.startswith(FAQ_LINE):
                yield "lines", partial(self._add, "lines", name, self._line)
        for label, texts in pack.examples.items():
            if base.examples[label] and not texts:
                yield "examples", partial(self._add, "examples", label, self._examples)
        known = self._files["faq"].names()
        for name in base.faq:
            if name not in known:
                yield "faq", partial(self._add, "faq", name, self._entry)

    async def _add(self, part: str, name: str, translated: Callable[[str], Awaitable[Tree]]) -> bool:
        if entry := await translated(name):
            self._files[part].add({name: entry})
        return bool(entry)

    async def _line(self, name: str) -> Tree:
        line = self._base.lines[name]
        if not (wordings := await self._wordings(name, line.text)):
            return []
        segments = {one: await self._wordings(name, texts) for one, texts in line.for_segment.items()}
        segments = {one: pairs for one, pairs in segments.items() if pairs}
        return {"text": wordings, "for": segments} if segments else wordings

    async def _entry(self, name: str) -> Tree:
        entry, parts = self._base.faq[name], dict[str, Tree]()
        if entry.answer:
            if not (answers := await self._wordings(FAQ_LINE + name, [entry.answer])):
                return {}
            parts["answer"] = answers[0]
        if questions := await self._new_examples(entry.questions[:_QUESTIONS_AN_ENTRY]):
            parts["questions"] = questions
        return parts

    async def _examples(self, label: str) -> Tree:
        texts = self._base.examples[label]
        # The plainest come first in a list, and the rest of it has the variety.
        half = _EXAMPLES_AN_INTENT // 2
        spread = [*texts[:half], *texts[half :: max(1, len(texts) // half)][:half]]
        if not (examples := await self._new_examples(spread)):
            self._pairs.refused.append(Refusal(label, spread[0], "No example of this intent came out."))
        return examples

    async def _new_examples(self, texts: Sequence[str]) -> list[Pair]:
        """Two examples often come out alike, and no intent may share one with another."""
        new = []
        for pair in await self._pairs.of_phrases(texts):
            if (key := self._key(pair.text)) not in self._taught:
                self._taught.add(key)
                new.append(pair)
        return new

    def _key(self, example: str) -> str:
        return clause_key(words_of(example), self._kit.pack.words)

    async def _wordings(self, name: str, texts: Sequence[str]) -> list[Pair]:
        """Those that the language's gate lets through."""
        passed, kit = [], self._kit
        for pair in await self._pairs.of(texts, name):
            line = Line(text=(pair.text,), notice=self._base.lines[name].notice)
            alone = replace(kit.pack, lines={name: line}, borrowed=frozenset())
            try:
                check_wording(replace(kit, pack=alone, wording=Wording(alone, kit.table)), self._uses)
            except PackError as error:
                problem = str(error).partition(": in ")[2].partition(", ")[2]
                self._pairs.refused.append(Refusal(name, pair.english, f'As "{pair.text}", {problem}'))
            else:
                passed.append(pair)
        return passed
