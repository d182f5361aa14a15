"""Turns a pack's lines into sentences, written and spoken."""

import copy
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from string import Formatter
from typing import Self

from agent.turn import Sentence
from config.pack.loading import Pack
from language.sentences import split_sentences
from language.speakable import speakable
from language.table import Table, load_table
from language.written import number, rupees

# What stands for a line in sentences that are not the pack's.
DRAFT, FROM_PROSE, FROM_FAQ = "draft", "document", "document.faq"

_NEVER_SAID = ("message", "call_note")
COMMAS = (",", "\N{ARABIC COMMA}")
_FIRST_NEEDED = ("opening", "fault")


@lru_cache(maxsize=4096)
def blanks(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name is not None)


class Wording:
    def __init__(self, pack: Pack, table: Table) -> None:
        self._lines, self._table, self._names = pack.lines, table, pack.plan.facts
        self._texts, self._borrowed = pack.texts, pack.borrowed
        self._base_table = load_table(pack.base.language) if pack.base else table
        self._facts = pack.plan.facts | {
            name: self.written(entry.unit, entry.value) for name, entry in pack.rates.figures.items()
        }
        self._prepared = self._all_prepared(pack.lines)

    def reworded(self, pack: Pack, lines: Collection[str]) -> Self:
        """For a pack that differs only in these lines."""
        wording = copy.copy(self)
        wording._lines = pack.lines
        wording._prepared = self._prepared | wording._all_prepared(lines)
        return wording

    def written(self, unit: str | None, value: str | float) -> str:
        if isinstance(value, str):
            return value
        if unit == "rupees":
            return rupees(value, self._table)
        return number(round(value, 2)) + {"percent": "%", "grams": " g"}.get(unit or "", "")

    def needs(self, line: str) -> set[str]:
        """The caller's details that `line` quotes. Text from outside the pack has no blanks."""
        wordings = self._lines[line].wordings if line in self._lines else ()
        return {name for text in wordings for name in blanks(text)} - self._facts.keys()

    def literal(self, line: str) -> list[str]:
        """The wordings of `line`, without the figures and details that are filled in."""
        return [text.format_map(defaultdict(str, self._names)) for text in self._lines[line].wordings]

    def sentences(
        self, line: str, values: Mapping[str, str], times_said: int = 0, segment: str | None = None
    ) -> list[Sentence]:
        # A segment's wordings replace the first, which may have been said before the segment was known.
        first, *others = self._lines[line].text
        wordings = (*self._lines[line].for_segment.get(segment or "", [first]), *others)
        return self.of_wording(line, wordings[times_said % len(wordings)], values)

    def of_wording(self, line: str, text: str, values: Mapping[str, str]) -> list[Sentence]:
        return [
            part if isinstance(part, Sentence) else self._sentence(line, part, values)
            for part in self._prepared[line, text]
        ]

    def drafted(self, text: str, line: str = DRAFT) -> list[Sentence]:
        spoken = [(part, speakable(part, self._table)) for part in split_sentences(text, self._table)]
        return [
            Sentence(line, part, words, personal=True, phrases=((words, True),), language=self._table.code)
            for part, words in spoken
        ]

    def fixed(self) -> list[Sentence]:
        """With the fixed phrases of personal sentences. Every first wording comes before any second one."""
        ranked = [
            ((text != self._lines[line].text[0], (*_FIRST_NEEDED, line).index(line)), piece)
            for (line, text), parts in self._prepared.items()
            for part in parts
            for piece in (
                [part] if isinstance(part, Sentence) else (self._prepare(line, one) for one in _phrases(part))
            )
            if isinstance(piece, Sentence) and line not in _NEVER_SAID
        ]
        return [sentence for _, sentence in sorted(ranked, key=lambda pair: pair[0])]

    def _all_prepared(self, lines: Collection[str]) -> dict[tuple[str, str], list[Sentence | str]]:
        return {
            (name, text): [self._prepare(name, part) for part in split_sentences(text, self._table_of(name))]
            for name in lines
            for text in self._lines[name].wordings
        }

    def _table_of(self, line: str) -> Table:
        return self._base_table if line in self._borrowed else self._table

    def _prepare(self, line: str, template: str) -> Sentence | str:
        return template if self._is_personal(template) else self._sentence(line, template, {})

    def _is_personal(self, template: str) -> bool:
        return not blanks(template) <= self._facts.keys()

    def _sentence(self, line: str, template: str, values: Mapping[str, str]) -> Sentence:
        personal, table = self._is_personal(template), self._table_of(line)
        filling = {name: self._texts.get(value, value) for name, value in values.items()} | self._facts
        phrases = tuple(
            (speakable(phrase.format_map(filling), table), self._is_personal(phrase))
            for phrase in (_phrases(template) if personal else [template])
        )
        return Sentence(
            line,
            template.format_map(filling),
            " ".join(spoken for spoken, _ in phrases),
            personal,
            self._lines[line].notice,
            runs_on=template.endswith(COMMAS),
            phrases=phrases if personal else (),
            language=table.code,
            wording=template.format_map({name: f"{{{name}}}" for name in blanks(template)} | self._facts),
        )


def _phrases(template: str) -> list[str]:
    return re.split(f"(?<=[{''.join(COMMAS)}]) ", template)
