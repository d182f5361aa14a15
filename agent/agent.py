"""The agent: a state and an event in, a proposed turn out. It changes nothing, so any turn can be dropped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Self

from agent.classifier import Classifier
from agent.drafting import Drafter
from agent.heard import Heard
from agent.intents import Labeller
from agent.keypad import read_keys
from agent.kit import Kit, open_library
from agent.llm.composer import Composer
from agent.lookup import Lookup
from agent.outbound import Outset, summary, to_a_machine
from agent.pack_check import check_pack
from agent.reading import is_aside
from agent.revising import Reviser
from agent.state import YES_OR_NO, State
from agent.turn import Event, Keyed, Said, Sentence, SlotValues, Taken, Turn
from agent.understanding import Listener
from config.pack.loading import Pack, load_pack
from config.settings import Settings
from inference.embedder import Embedder
from inference.llm import Llm
from inference.pool import Pool
from knowledge.library import Library
from language.reading import Reading


def _none_taken(place: str, at: datetime) -> int:
    return 0


class Agent:
    def __init__(
        self,
        kit: Kit,
        classifier: Classifier,
        library: Library,
        llm: Llm | None,
        pool: Pool,
        settings: Settings,
    ) -> None:
        self.pack, self._kit, self.library = kit.pack, kit, library
        self._listener = Listener(kit.pack, kit.table, Labeller(kit.pack, classifier, pool))
        self._drafter, lookup = Drafter(kit, settings.tool_secret), Lookup(kit.pack, library, pool)
        composer = Composer(kit, llm, self._drafter, self._listener, lookup, library, pool) if llm else None
        self._reviser = Reviser(kit, self._drafter, lookup, composer, settings.llm_wait_ms / 1000)

    @classmethod
    def load(cls, settings: Settings, pool: Pool, llm: Llm | None = None, pack: Pack | None = None) -> Self:
        kit = check_pack(pack or load_pack(settings.pack))
        classifier = Classifier(kit.pack, Embedder(settings.embedder, settings.cache_dir), settings.cache_dir)
        return cls(kit, classifier, open_library(kit, settings), llm, pool, settings)

    async def open(
        self,
        now: datetime,
        lead: Mapping[str, str] = {},
        can: Collection[str] = (),
        earlier_talk: SlotValues | None = None,
    ) -> Turn:
        """A `name` in `lead`, even an empty one, makes it outbound. `can` holds `transfer` and `message`."""
        state = State(lead=lead, earlier_talk=earlier_talk, can=frozenset(can), identified="name" not in lead)
        now = now.astimezone(self.pack.zone)
        return self._drafter.turn(await self._drafter.draft(state, None, Heard(), now, _none_taken))

    def outset(self, opening: Turn, now: datetime) -> Outset:
        message, introduction = (to_a_machine(self._kit, line) for line in ("voicemail", "screener"))
        respond = partial(self.respond, now=now)
        return Outset(opening, message, introduction, respond, self._listener.sounds_recorded)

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
        return await self._reviser.first_turn(state, event, heard, now, taken)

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
        return Turn(after, after.last, (), Reading.ASIDE, self._drafter.expecting(after))
