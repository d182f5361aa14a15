"""The turn being drafted: the graph's nodes add sentences to it and move its state on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from agent.effects import Effect
from agent.kit import Kit
from agent.replying.findings import Findings
from agent.replying.script import Script, count
from agent.state import ABOUT_CODES, YES_OR_NO, Ask, State
from agent.tools.tool import Fact, Finding, Means
from agent.turn import Event, Said, Sentence, SlotValues, Taken, as_text
from agent.understanding.heard import Heard
from agent.understanding.keypad import hint_for
from config.language_names import listing
from config.pack.prompts import WINDOW_TURNS
from config.pack.schema import Intent
from language.written import day_and_time, full_date

# What gives way when a reply would be too long.
_SLIGHT = ("missed", "silence", "out_of_scope", "wrong_key", "correction", "switched")


class Reply:
    def __init__(
        self, kit: Kit, before: State, event: Event | None, heard: Heard, now: datetime, taken: Taken
    ) -> None:
        self.kit, self.pack, self.plan = kit, kit.pack, kit.pack.plan
        self.before, self.event, self.now, self.taken = before, event, now, taken
        self.as_heard = self.heard = heard  # nodes use up parts of `heard`, and `as_heard` stays whole
        self.answering = before.asked  # what `heard` answers; none once a node has used the answer up
        self.state = replace(before, earlier=before.history, told=before.told_now, pending=(), errand=None)
        self.script = Script(kit, self.state.told)
        self.findings = Findings(kit.tools, before.fetched, now.date())

        # What one node tells the next.
        self.offer_keys = False  # the question is to be followed by the keys that answer it
        self.objected = False
        self.answers_end = 0  # how many of its sentences go to answer the caller

        # What goes into the `Turn`, which explains each.
        self.effects: list[Effect] = []
        self.binding = False
        self.upcoming: list[Sentence] = []
        self.sources: list[str] = []
        self.memories: list[str] = []
        self.proactivity = ""  # what has become of a suggestion

        self._gist: list[Sentence] = []
        self._question: Sentence | None = None
        self._question_stands, self._is_repeating = True, False

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_caller(self, **changes: Any) -> None:
        self.set(caller=replace(self.state.caller, **changes))

    @property
    def said(self) -> str:
        """The caller's words, unless they may be a recall code."""
        is_secret = self.before.asked in ABOUT_CODES or self.as_heard.has("memory.try")
        return self.event.text if isinstance(self.event, Said) and not is_secret else ""

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    @property
    def reactions(self) -> list[Intent]:
        """How the pack reacts to each intent that was heard, if it does."""
        return [self.pack.intents[label] for label in self.heard.intents if label in self.pack.intents]

    @property
    def is_weighty(self) -> bool:
        """Whether it acts, ends the call or broke a rule. No model has a say in such a reply."""
        return bool(self.effects or self.state.outcome or self.script.breaches)

    @property
    def place(self) -> str:
        """Where a visit would be."""
        visits, slots = self.plan.visits, self.state.slots
        if visits.place_tool and not self.kit.tools[visits.place_tool].lacks(slots):
            return self.findings.ask(visits.place_tool, slots).texts.get("place") or visits.place
        return visits.place

    def answer_to(self, *asks: Ask) -> bool | None:
        return self.heard.answer if self.answering in asks else None

    def consult(self, tool: str, *, quoted: bool = False) -> Finding:
        """Run a tool, whose figures this reply may then say. With `quoted`, on what was just supposed."""
        return self.findings.keep(tool, self._slots(quoted))

    def worded(self, line: str, at: datetime | None = None, *, quoted: bool = False) -> list[Sentence]:
        """A line as it would be said now, with `at` for its `{when}`."""
        values = self._values(at, quoted) if self.kit.wording.needs(line) else {}
        times = max(self.state.earlier.count(line) - self._is_repeating, 0)
        styles = self.state.caller.profile.style & self.pack.lines[line].for_segment.keys()
        segment = min(styles, default=self.state.segment)
        return self.paced(self.kit.wording.sentences(line, values, times, segment))

    def say(self, line: str, at: datetime | None = None, *, quoted: bool = False) -> None:
        """Add a line, unless this reply already has it."""
        if not self.script.has(line):
            self._through_gate(self.script, line, self.worded(line, at, quoted=quoted), at)
            if not self.script.has(line):
                self.set(told=self.state.told | {line})  # it was replaced, and would be again

    def say_draft(self, sentences: Sequence[Sentence], passages: Sequence[str] = ()) -> None:
        """Add sentences from outside the pack, which may quote the figures of `passages`."""
        known = len(self.script.sentences)
        for sentence in sentences:
            self.script.add(sentence, self.facts(), passages=passages)
        self._gist += self.script.sentences[known:]

    def tell(self, *lines: str, quoted: bool = False) -> None:
        """Add lines of substance, which "say that again" repeats."""
        for line in lines:
            known = len(self.script.sentences)
            self.say(line, quoted=quoted)
            self._gist += self.script.sentences[known:]

    def tell_once(self, *lines: str) -> None:
        for line in lines:
            if line not in self.state.told:
                self.tell(line)

    def written(self, line: str) -> str:
        """A line to be sent and not said, with its disclosures."""
        script = Script(self.kit, ())
        self._through_gate(script, line, self.worded(line))
        script.pay()
        self.script.breaches += script.breaches
        return as_text(script.sentences)

    def repeat(self) -> None:
        self._is_repeating = True
        lead_in = [one for one in self.script.sentences if one.line == "style_slower"]
        self.script.sentences = [*lead_in, *self.before.gist]
        self._gist = list(self.before.gist)

    def makes_room_for(self, lines: Sequence[str], at: datetime | None = None) -> bool:
        """Whether these and one sentence more will fit. If not, it asks to go on, and they wait a turn."""
        fresh = [line for line in lines if line not in self.state.told or line == "offer"]
        needed = 1 + count(
            one for line in fresh if not self.script.has(line) for one in self.worded(line, at)
        )
        if self.script.room < needed:
            self.script.drop(_SLIGHT)
        if self.script.room >= needed or needed == 1 or not self.script.sentences:
            return True
        self.ask(Ask.GO_ON, "ask_go_on")
        return False

    def ask(self, ask: Ask, line: str, slot: str | None = None) -> None:
        self.script.pay()
        self.say(line)
        self._question = self.script.sentences[-1]
        self.set(asked=ask, slot=slot, question=self._question.text)
        # Someone who is using the keys knows 1 and 2 by now, but not how to give anything else.
        needs_hint = self.offer_keys or (self.heard.keyed and ask not in YES_OR_NO)
        hint = hint_for(ask, slot, self.plan) if needs_hint else None
        if self.script.room < bool(hint):
            self.script.drop(_SLIGHT)
        if hint and self.script.room > 0:
            self.say(hint)

    def hold(self) -> None:
        """Leave the question standing without asking it again."""
        # After a break, "okay" means "I'm back", so a booking has to be offered again.
        self._question_stands = self.before.question_heard and self.before.asked is not Ask.BOOK
        self._gist = list(self.before.gist)
        self.set(errand=self.before.errand)

    def end(self, outcome: str, *lines: str) -> None:
        self.script.pay()
        for line in lines:
            self.say(line)
        self.set(outcome=outcome, asked=None, slot=None)

    def finished(self) -> State:
        self.script.pay()
        sentences, exchanges = tuple(self.paced(self.script.sentences)), self.before.exchanges_now
        window = self.pack.prompts.window_turns if self.pack.prompts else WINDOW_TURNS
        asked_at = sentences.index(self._question) + 1 if self._question in sentences else len(sentences)
        return replace(
            self.state,
            last=sentences,
            heard=len(sentences),
            question_end=asked_at + (not self._question_stands),
            gist=tuple(sentence for sentence in self._gist if sentence in sentences or not self._question),
            pending=tuple(self.effects),
            said=self.said,
            exchanges=exchanges[max(0, len(exchanges) - window) :],
        )

    def paced(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        slow = "slower" in self.state.caller.profile.style
        return [one if one.slow == slow else replace(one, slow=slow) for one in sentences]

    def facts(self) -> list[Fact]:
        """Every figure that may be said: the rate card's, the tools' and the caller's own."""
        stated = [
            Fact(name, value, Means(self.plan.slots[name].unit, self.plan.slots[name].per, theirs=True))
            for name, value in (*self.state.slots.items(), *self.heard.quoted.items())
            if not isinstance(value, str)
        ]
        return [*self.kit.gate.card_facts(self.now.date()), *self.findings.facts, *stated]

    def _through_gate(
        self, script: Script, line: str, sentences: list[Sentence], at: datetime | None = None
    ) -> None:
        wording, facts = self.kit.wording.literal(line), self.facts()
        for sentence in sentences:
            filled_in = self._approved_texts(at).values() if sentence.personal else ()
            script.add(sentence, facts, [*wording, *filled_in])

    def _slots(self, quoted: bool) -> SlotValues:
        return {**self.state.slots, **self.heard.quoted} if quoted else self.state.slots

    def _values(self, at: datetime | None, quoted: bool) -> dict[str, str]:
        """What a line's blanks are filled with."""
        state, written = self.state, self.kit.wording.written
        return {
            **{name: written(self.plan.slots[name].unit, one) for name, one in self._slots(quoted).items()},
            **{fact.name: written(fact.means.unit, fact.value) for fact in self.findings.facts},
            **self._approved_texts(at),
            "languages": listing(state.languages, self.pack.language, self.pack.words.either),
            "name": state.caller.profile.name or state.lead.get("name", ""),
        }

    def _approved_texts(self, at: datetime | None) -> dict[str, str]:
        """Values whose figures, such as a date's, need no other source."""
        texts, cited = {"place": self.place} | self.findings.texts, self.state.cited
        if cited and cited.labels.title:
            texts["source"] = cited.labels.title
        if cited and cited.labels.dated:
            texts["dated"] = full_date(cited.labels.dated, self.kit.table)
        if at:
            texts["when"] = day_and_time(at, self.now.astimezone(at.tzinfo), self.kit.table)
        return texts
