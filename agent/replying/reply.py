"""The turn being drafted: the graph's nodes add sentences to it and move its state on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from agent.effects import Effect
from agent.graph.diary import Diary
from agent.kit import Kit
from agent.replying.script import Script, count
from agent.state import ABOUT_CODES, YES_OR_NO, Ask, State
from agent.tools.tool import Fact, Finding, Means
from agent.turn import Event, Said, Sentence, SlotValues, Taken, as_text
from agent.understanding.heard import Heard
from config.language_names import listing
from config.pack.prompts import WINDOW_TURNS
from language.written import day_and_time, full_date

_KEY_HINTS = {Ask.WHEN: "keys_when", Ask.CALL_TIME: "keys_call_time"}
# What gives way when a reply would be too long.
_SLIGHT = ("missed", "silence", "out_of_scope", "wrong_key", "correction", "switched")


class Reply:
    def __init__(
        self, kit: Kit, before: State, event: Event | None, heard: Heard, now: datetime, taken: Taken
    ) -> None:
        self.kit, self.pack, self.plan = kit, kit.pack, kit.pack.plan
        self.before, self.event, self.heard, self.now = before, event, heard, now
        self.as_heard = heard  # nodes use parts of `heard` up
        self.state = replace(before, earlier=before.history, told=before.told_now, pending=(), errand=None)
        self.script = Script(kit, self.state.told)
        # The question that `heard` answers; none once a node has used the answer up.
        self.answering = before.asked
        self.effects: list[Effect] = []
        self.upcoming: list[Sentence] = []
        self.binding = self.offer_keys = self.same_words = self.objected = False
        self.sources: list[str] = []
        self.memories: list[str] = []  # the ids of those that it draws on
        self.proactivity = ""  # what has become of a suggestion
        self.answers_end = 0  # how many of its sentences go to answer the caller
        self.requests: dict[
            str, tuple[str, dict[str, object]]
        ] = {}  # what the operator's tools must be asked
        self.taken = taken
        self._findings: list[tuple[str, Finding]] = []
        self._gist: list[Sentence] = []
        self._question: Sentence | None = None
        self._question_stands = True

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

    def take_up(self, slots: SlotValues) -> None:
        """Go on from an earlier call's details. What was said in this one outweighs them."""
        has_begun = not slots.keys().isdisjoint(self.plan.stages.discovery.slots)
        self.set(slots={**slots, **self.state.slots}, willing=self.state.willing or has_begun)

    def answer_to(self, *asks: Ask) -> bool | None:
        return self.heard.answer if self.answering in asks else None

    def consult(self, tool: str, *, quoted: bool = False) -> Finding:
        """Run a tool, whose figures this reply may then say. With `quoted`, on what was just supposed."""
        slots = {**self.state.slots, **(self.heard.quoted if quoted else {})}
        self._findings.append((tool, self._finding(tool, slots)))
        return self._findings[-1][1]

    @property
    def place(self) -> str:
        """Where a visit would be."""
        visits, slots = self.plan.visits, self.state.slots
        if visits.place_tool and not self.kit.tools[visits.place_tool].lacks(slots):
            return self._finding(visits.place_tool, slots).texts.get("place") or visits.place
        return visits.place

    @property
    def diary(self) -> Diary:
        visits, place = self.plan.visits, self.place
        return Diary(visits, self.now, lambda at: self.taken(place, at) >= visits.seats)

    def suggestion(self) -> datetime | None:
        state, diary = self.state, self.diary
        at = state.pencilled
        if at and at > self.now and at.date() not in state.refused_days and not diary.is_full(at):
            return at
        return diary.suggestion(state.refused_days, state.refused_times)

    def worded(self, line: str, at: datetime | None = None, *, quoted: bool = False) -> list[Sentence]:
        values = {}
        if self.kit.wording.needs(line):
            slots = {**self.state.slots, **(self.heard.quoted if quoted else {})}
            written = self.kit.wording.written
            values = {name: written(self.plan.slots[name].unit, value) for name, value in slots.items()}
            values |= {
                fact.name: written(fact.means.unit, fact.value)
                for _, one in self._findings
                for fact in one.facts
            }
            values |= self._approved_texts(at) | {
                "languages": listing(self.state.languages, self.pack.language, self.pack.words.either),
                "name": self.state.caller.profile.name or self.state.lead.get("name", ""),
            }
        times = max(self.state.earlier.count(line) - self.same_words, 0)
        styles = sorted(self.state.caller.profile.style & self.pack.lines[line].for_segment.keys())
        sentences = self.kit.wording.sentences(line, values, times, next(iter(styles), self.state.segment))
        return self.paced(sentences)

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

    @property
    def tools_told(self) -> list[str]:
        return [
            tool for tool, finding in self._findings if any(map(self.script.has, finding.reaction.say[:1]))
        ]

    def tell(self, line: str, *, quoted: bool = False) -> None:
        """Add a line of substance, which "say that again" repeats."""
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
        self.same_words = True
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
        hint = (
            self._key_hint(ask, slot)
            if self.offer_keys or (self.heard.keyed and ask not in YES_OR_NO)
            else None
        )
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
        before, sentences = self.before, tuple(self.paced(self.script.sentences))
        window = self.pack.prompts.window_turns if self.pack.prompts else WINDOW_TURNS
        exchanges = (*before.exchanges, (before.said, as_text(before.last[: before.heard])))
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

    def _finding(self, name: str, slots: SlotValues) -> Finding:
        tool = self.kit.tools[name]
        given = tool.given(slots)
        if not tool.endpoint:
            return tool.finding(tool.work_out(given, self.now.date()))
        if (request := repr((name, given))) not in self.state.fetched:
            self.requests[request] = name, given
        return self.state.fetched.get(request) or tool.finding(None)

    def _through_gate(
        self, script: Script, line: str, sentences: list[Sentence], at: datetime | None = None
    ) -> None:
        wording = self.kit.wording.literal(line)
        for sentence in sentences:
            script.add(
                sentence,
                self.facts(),
                [*wording, *(self._approved_texts(at).values() if sentence.personal else ())],
            )

    def _approved_texts(self, at: datetime | None) -> dict[str, str]:
        cited = self.state.cited and self.state.cited.labels
        found = {name: text for _, finding in self._findings for name, text in finding.texts.items() if text}
        return (
            {"place": self.place}
            | found
            | ({"source": cited.title} if cited and cited.title else {})
            | ({"dated": full_date(cited.dated, self.kit.table)} if cited and cited.dated else {})
            | ({"when": day_and_time(at, self.now.astimezone(at.tzinfo), self.kit.table)} if at else {})
        )

    def facts(self) -> list[Fact]:
        stated = [
            Fact(name, value, Means(self.plan.slots[name].unit, self.plan.slots[name].per, theirs=True))
            for name, value in (*self.state.slots.items(), *self.heard.quoted.items())
            if not isinstance(value, str)
        ]
        found = [fact for _, finding in self._findings for fact in finding.facts]
        return [*self.kit.gate.card_facts(self.now.date()), *found, *stated]

    def _key_hint(self, ask: Ask, name: str | None) -> str | None:
        if ask in ABOUT_CODES:
            return "keys_figure"
        if name is None:
            return None if ask in (Ask.NEED, Ask.RATING) else _KEY_HINTS.get(ask, "keys_yes_no")
        slot = self.plan.slots[name]
        if slot.kind != "name" or slot.digits:
            return "keys_figure"
        return self.plan.menus[slot.menu].line if slot.menu else None
