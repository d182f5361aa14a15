"""The agent: a state and an event in, a proposed turn out. It changes nothing, so any turn can be dropped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Self

from agent.classifier import Classifier
from agent.endings import call_back
from agent.graph import Graph
from agent.heard import Heard, family
from agent.intents import Labeller
from agent.keypad import asks_figure, read_keys
from agent.kit import Kit
from agent.outbound import Outset, summary, to_a_machine
from agent.pack_check import check_pack
from agent.reading import is_aside, reading_of
from agent.reply import Reply
from agent.state import YES_OR_NO, State
from agent.turn import Event, Expecting, Keyed, Said, Sentence, SlotValues, Taken, Turn
from agent.understanding import Listener
from config.pack.loading import load_pack
from config.settings import Settings
from inference.embedder import Embedder
from inference.pool import Pool
from language.reading import Reading

# Finer intents, under the names that are reported for them.
_REPORTED_AS = {
    **dict.fromkeys(("cancel", "refuse"), "deny"),
    **dict.fromkeys(("interested", "itself"), "affirm"),
    **dict.fromkeys(("preamble", "need"), "inform"),
    **dict.fromkeys(("advice", "instruction"), "out_of_scope"),
    **dict.fromkeys(("frustrated", "withhold"), "objection"),
}
# Reported only when the turn holds nothing weightier; the last is the slightest.
_SLIGHT = (
    "goodbye",
    "repeat",
    "wait",
    "unsure",
    "deny",
    "affirm",
    "inform",
    "out_of_scope",
    "thanks",
    "hello",
)


def _none_taken(place: str, at: datetime) -> int:
    return 0


class Agent:
    def __init__(self, kit: Kit, classifier: Classifier, pool: Pool) -> None:
        self.pack, self._kit = kit.pack, kit
        self._listener = Listener(kit.pack, kit.table, Labeller(kit.pack, classifier, pool))
        self._graph = Graph()

    @classmethod
    def load(cls, settings: Settings, pool: Pool) -> Self:
        kit = check_pack(load_pack(settings.pack))
        embedder = Embedder(settings.embedder, settings.cache_dir)
        return cls(kit, Classifier(kit.pack, embedder, settings.cache_dir), pool)

    async def open(
        self,
        now: datetime,
        lead: Mapping[str, str] = {},
        can: Collection[str] = (),
        earlier_talk: SlotValues | None = None,
    ) -> Turn:
        """A `name` in `lead`, even an empty one, makes it outbound. `can` holds `transfer` and `message`."""
        state = State(lead=lead, earlier_talk=earlier_talk, can=frozenset(can), identified="name" not in lead)
        return self._turn(state, None, Heard(), now.astimezone(self.pack.zone), _none_taken)

    def outset(self, opening: Turn, now: datetime) -> Outset:
        message, introduction = (to_a_machine(self._kit, line) for line in ("voicemail", "screener"))
        return Outset(opening, message, introduction, lambda state, said: self.respond(state, said, now))

    def summary(self, turn: Turn) -> Sequence[Sentence]:
        return summary(self._kit, turn)

    async def respond(self, state: State, event: Event, now: datetime, taken: Taken = _none_taken) -> Turn:
        now = now.astimezone(self.pack.zone)
        heard = Heard()
        if isinstance(event, Keyed):
            heard = read_keys(event.entry, state, self.pack.plan)
        elif isinstance(event, Said):
            heard = await self._listener.hear(event, state, now)
            if state.unheard and not state.question_heard and is_aside(heard, state):
                return self._resumed(state)
        return self._turn(state, event, heard, now, taken)

    async def bears_out(self, turn: Turn, state: State, again: Said, now: datetime) -> bool:
        """Whether a second transcript of the words that led from `state` to `turn` agrees with the first."""
        if state.asked in YES_OR_NO and turn.intent in ("affirm", "book") and self._listener.assents(again):
            return True
        return (await self.respond(state, again, now)).effects == turn.effects

    def played(self, state: State, heard: int) -> State:
        """`state`, given that only the first `heard` sentences of its turn were played to their end."""
        return replace(state, heard=min(max(heard, 0), len(state.last)))

    def is_aside(self, text: str) -> bool:
        """Whether the first moment of some speech may be only a listener's noise. It runs no model."""
        return self._listener.is_aside(text)

    def fixed_sentences(self) -> Sequence[Sentence]:
        """Every sentence that holds no caller's details, in likely order of need."""
        return self._kit.wording.fixed()

    def _turn(self, state: State, event: Event | None, heard: Heard, now: datetime, taken: Taken) -> Turn:
        reply = Reply(self._kit, state, event, heard, now, taken)
        self._graph.draft(reply)
        breaches = tuple(reply.script.breaches)
        if any(breach.severity == "escalate" for breach in breaches) and not reply.state.outcome:
            reply = Reply(self._kit, state, event, heard, now, taken)
            call_back(reply, "compliance", "escalated", ("calling_back",))
        after = reply.finished()
        return Turn(
            state=after,
            sentences=after.last,
            effects=after.pending,
            reading=reading_of(heard, state) if isinstance(event, Said) else Reading.COMPLETE,
            expecting=self._expecting(after),
            intent=self._intent(heard),
            binding=reply.binding,
            upcoming=tuple(sentence for sentence in reply.upcoming if sentence.personal),
            breaches=breaches,
            sentiment=heard.sentiment,
        )

    def _resumed(self, state: State) -> Turn:
        """The rest of the interrupted turn, which is all that an aside calls for."""
        after = replace(
            state,
            earlier=state.history,
            told=state.told_now,
            last=state.unheard,
            heard=len(state.unheard),
            question_end=state.question_end - state.heard,
        )
        return Turn(after, after.last, (), Reading.ASIDE, self._expecting(after))

    def _expecting(self, state: State) -> Expecting:
        if state.asked is None:
            return Expecting("")
        plan = self.pack.plan
        primes = {ask.upper(): words for ask, words in plan.prime.items()}
        prime = plan.slots[state.slot].prime if state.slot else primes.get(state.asked.name, "")
        answers = self.pack.words.yes_no_prime if state.asked in YES_OR_NO else ""
        return Expecting(" ".join(filter(None, (state.question, prime, answers))), asks_figure(state, plan))

    def _intent(self, heard: Heard) -> str | None:
        intents = self.pack.intents
        ending = [label for label in intents if label in heard.intents and intents[label].end]
        labels = [_REPORTED_AS.get(family(label), family(label)) for label in (*ending, *heard.intents)]
        if heard.slots:
            labels = [*(label for label in labels if label not in _SLIGHT), "inform"]
        return min(labels, key=lambda label: _SLIGHT.index(label) if label in _SLIGHT else -1, default=None)
