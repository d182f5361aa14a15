"""The turn being drafted: the graph's nodes add sentences to it and move its state on."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from agent.effects import Effect
from agent.heard import Heard
from agent.state import YES_OR_NO, Ask, State
from agent.turn import Event, Sentence
from agent.wording import Wording
from config.pack.loading import Pack
from language.table import Table
from language.written import day_and_time

_KEY_HINTS = {Ask.WHEN: "keys_when", Ask.CALL_TIME: "keys_call_time"}


class Reply:
    def __init__(
        self,
        pack: Pack,
        wording: Wording,
        table: Table,
        before: State,
        event: Event | None,
        heard: Heard,
        now: datetime,
    ) -> None:
        self.pack = pack
        self.plan = pack.plan
        self.wording = wording
        self._table = table
        self.before = before
        self.event = event
        self.heard = heard
        self.now = now
        # The question that `heard` answers; none once a node has used the answer up.
        self.answering = before.asked
        self.sentences: list[Sentence] = []
        self.effects: list[Effect] = []
        self.upcoming: list[Sentence] = []
        self.binding = False
        self.offer_keys = False
        self.same_words = False
        self.objected = False
        self._gist: list[Sentence] = []
        self._question_end: int | None = None
        self.state = replace(before, earlier=before.history, told=before.told_now, pending=())

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def answer_to(self, *asks: Ask) -> bool | None:
        return self.heard.answer if self.answering in asks else None

    def values(self, at: datetime | None = None) -> dict[str, str]:
        """The caller's details, as a line quotes them."""
        slots = self.state.slots
        values = {name: self.wording.written(self.plan.slots[name].kind, slots[name]) for name in slots}
        return values | ({"when": day_and_time(at, self.now, self._table)} if at else {})

    def worded(self, line: str, values: Mapping[str, str] | None = None) -> list[Sentence]:
        times = self.state.earlier.count(line)
        return self.wording.sentences(line, values or {}, max(times - self.same_words, 0))

    def say(self, line: str, values: Mapping[str, str] | None = None) -> None:
        """Add a line, unless this reply already has it."""
        if all(sentence.line != line for sentence in self.sentences):
            self.sentences += self.worded(line, values)

    def tell(self, line: str, values: Mapping[str, str] | None = None) -> None:
        """Add a line of substance, which "say that again" repeats."""
        self.say(line, values)
        if all(sentence.line != line for sentence in self._gist):
            self._gist += [sentence for sentence in self.sentences if sentence.line == line]

    def tell_once(self, line: str, values: Mapping[str, str] | None = None) -> None:
        if line not in self.state.told:
            self.tell(line, values)

    def repeat(self) -> None:
        self.same_words = True
        self.sentences += self.before.gist
        self._gist += self.before.gist

    def ask(self, ask: Ask, line: str, slot: str | None = None) -> None:
        self.say(line)
        self._question_end = len(self.sentences)
        self.set(asked=ask, slot=slot, question=self.sentences[-1].text)
        # Someone who is using the keys knows 1 and 2 by now, but not how to give anything else.
        if self.offer_keys or (self.heard.keyed and ask not in YES_OR_NO):
            if slot is None:
                self.say(_KEY_HINTS.get(ask, "keys_yes_no"))
            elif self.plan.slots[slot].kind != "name":
                self.say("keys_figure")
            elif menu := self.plan.slots[slot].menu:
                self.say(self.plan.menus[menu].line)

    def hold(self) -> None:
        """Leave the question standing without asking it again."""
        # After a break, "okay" means "I'm back", so a booking has to be offered again.
        stands = self.before.question_heard and self.before.asked is not Ask.BOOK
        self._question_end = len(self.sentences) + (not stands)
        self._gist = list(self.before.gist)

    def end(self, outcome: str, *lines: str) -> None:
        for line in lines:
            self.say(line)
        self.set(outcome=outcome, asked=None, slot=None)

    def finished(self) -> State:
        count = len(self.sentences)
        return replace(
            self.state,
            last=tuple(self.sentences),
            heard=count,
            question_end=count if self._question_end is None else self._question_end,
            gist=tuple(self._gist),
            pending=tuple(self.effects),
        )
