"""The sentences of the reply being drafted. The only way in is through the compliance gate."""

from collections.abc import Collection, Iterable, Sequence

from agent.kit import Kit
from agent.tools.tool import Fact
from agent.turn import Breach, Sentence

MOST_SENTENCES = 3


def count(sentences: Iterable[Sentence]) -> int:
    return sum(not sentence.runs_on for sentence in sentences)


class Script:
    def __init__(self, kit: Kit, told: Collection[str]) -> None:
        """`told` are the lines that the caller has heard, so that a disclosure is made once."""
        self._kit, self._told = kit, told
        self.sentences: list[Sentence] = []
        self.breaches: list[Breach] = []
        self._owed: list[str] = []

    @property
    def room(self) -> int:
        return MOST_SENTENCES - count(self.sentences) - len(self._owed)

    def has(self, line: str) -> bool:
        return any(sentence.line == line for sentence in self.sentences)

    def add(
        self,
        sentence: Sentence,
        facts: Sequence[Fact],
        wording: Sequence[str] = (),
        passages: Sequence[str] = (),
    ) -> bool:
        """Add the sentence with the disclosures that it calls for, or else the pack's replacement."""
        rules = self._kit.pack.rules
        ruling = self._kit.gate.judge(sentence, facts, wording, passages)
        self.breaches += [Breach(rule, severity, sentence.line) for rule, severity in ruling.broken.items()]
        if not ruling.passes:
            while self.sentences and self.sentences[-1].runs_on:
                self.sentences.pop()
            self._add_line(rules.replacement)
            return False
        due = {line: rules.disclosures[line].due for line in ruling.disclosures if line not in self._told}
        for line in (line for line, when in due.items() if when == "at_once"):
            self._add_line(line)
        self.sentences.append(sentence)
        self._owed += [line for line in due if line not in self._owed]
        self.pay(
            line for line in self._owed if rules.disclosures[line].due != "turn" and not sentence.runs_on
        )
        return True

    def pay(self, lines: Iterable[str] | None = None) -> None:
        """Make disclosures that are owed, by default all."""
        for line in list(self._owed if lines is None else lines):
            self._add_line(line)
        self._owed = [line for line in self._owed if not self.has(line)]

    def drop(self, lines: Collection[str]) -> None:
        self.sentences = [sentence for sentence in self.sentences if sentence.line not in lines]

    def _add_line(self, line: str) -> None:
        # These lines were put to the gate when the pack was loaded, and hold no figure.
        if not self.has(line):
            self.sentences += self._kit.wording.sentences(line, {})
