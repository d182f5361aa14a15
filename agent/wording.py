"""Turns a pack's lines into sentences, written and spoken."""

from collections.abc import Mapping
from string import Formatter

from agent.tools import TOOLS, figure_kinds
from agent.turn import Sentence
from config.pack.loading import Pack
from config.pack.schema import Kind
from language.sentences import split_sentences
from language.speakable import speakable
from language.table import Table
from language.written import number, rupees

_FIRST_NEEDED = ("opening", "fault")


def blanks(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


class Wording:
    def __init__(self, pack: Pack, table: Table) -> None:
        self._lines = pack.lines
        self._table = table
        tool = TOOLS[pack.plan.pitch.tool]
        settings = tool.settings.model_validate(pack.plan.pitch.settings)
        self._facts = pack.plan.facts | {
            name: self.written(kind, getattr(settings, name))
            for name, kind in figure_kinds(tool.settings).items()
        }
        self._wordings = {
            name: [
                [self._prepared(name, part) for part in split_sentences(text, table)] for text in line.text
            ]
            for name, line in pack.lines.items()
        }

    def written(self, kind: Kind, value: str | float) -> str:
        if isinstance(value, str):
            return value
        if kind == "money":
            return rupees(round(value), self._table)
        return number(round(value, 2)) + {"rate": "%", "weight": " g"}.get(kind, "")

    def needs(self, line: str) -> set[str]:
        """The caller's details that `line` quotes."""
        return {name for text in self._lines[line].text for name in blanks(text)} - self._facts.keys()

    def sentences(self, line: str, values: Mapping[str, str], times_said: int = 0) -> list[Sentence]:
        wordings = self._wordings[line]
        return [
            part if isinstance(part, Sentence) else self._sentence(line, part, values)
            for part in wordings[times_said % len(wordings)]
        ]

    def fixed(self) -> list[Sentence]:
        """The first wording of every line comes before any second one."""
        ranked = [
            ((index > 0, (*_FIRST_NEEDED, line).index(line)), part)
            for line, wordings in self._wordings.items()
            for index, parts in enumerate(wordings)
            for part in parts
            if isinstance(part, Sentence)
        ]
        return [sentence for _, sentence in sorted(ranked, key=lambda pair: pair[0])]

    def _prepared(self, line: str, template: str) -> Sentence | str:
        return self._sentence(line, template, {}) if blanks(template) <= self._facts.keys() else template

    def _sentence(self, line: str, template: str, values: Mapping[str, str]) -> Sentence:
        text = template.format_map({**values, **self._facts})
        personal = not blanks(template) <= self._facts.keys()
        return Sentence(line, text, speakable(text, self._table), personal, self._lines[line].notice)
