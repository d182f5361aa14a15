"""One answered call: its opening, its session and the end of its record."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

import structlog

from agent.agent import Agent
from agent.state import Gap, State
from agent.turn import SlotValues, Taken, Turn
from app.actions import Actions
from app.engines import Engines
from app.experiments import sound
from app.register import Record
from config.settings import Settings
from speech.hearing import Hearing
from speech.listener import Listener
from speech.voice_cache import VoiceCache
from telephony.cues import Cues
from telephony.dialled import language_of
from telephony.dialogue import Dialogue, Ledger
from telephony.interpreter import Interpreter
from telephony.line import Line, Transferable
from telephony.pickup import Talk
from telephony.pickup.driver import Host, Pickup
from telephony.pickup.ears import Ears
from telephony.pickup.judge import Judge
from telephony.session import Session
from telephony.tape import taped

log = structlog.get_logger()


@dataclass(frozen=True)
class Shared:
    """What all the calls of a bot use."""

    settings: Settings
    engines: Engines
    voice: VoiceCache
    clock: Callable[[], datetime]
    watch: Callable[[Turn], None] | None  # told of each turn as it is spoken
    second_hearings: asyncio.Lock = field(default_factory=asyncio.Lock)


class PhoneCall:
    """It keeps the agent that it began with, whatever is edited meanwhile."""

    def __init__(
        self,
        shared: Shared,
        agent: Agent,
        line: Line,
        record: Record,
        languages: Collection[str],
        taken: Taken,
    ) -> None:
        self._shared, self._agent, self._line, self.record = shared, agent, line, record
        self._languages, self._taken = languages, taken
        self._dialogue: Dialogue | None = None
        self._variants = {
            name: variant
            for name, variant in record.variants.items()
            if sound.is_voiced(shared.engines, agent.pack.experiments[name])
        }

    @property
    def state(self) -> State | None:
        """None until a person is being talked to."""
        return self._dialogue.turn.state if self._dialogue else None

    @property
    def can_transfer(self) -> bool:
        return bool(self._shared.settings.transfer_to) and isinstance(self._line, Transferable)

    async def with_caller(self, actions: Actions, lead: Mapping[str, str]) -> None:
        language = language_of(self._line, self._shared.settings.number_languages)
        opening = await self._open(actions, lead, language=language)
        try:
            await self._hold(self._line, opening, actions, self._cues())
        finally:
            state = self.state or opening.state
            await self._finish(state.outcome, state.slots, state.gaps)

    async def with_callee(
        self, actions: Actions, lead: Mapping[str, str], slots: SlotValues, *, resuming: bool
    ) -> Talk:
        """The session begins only if a person turns out to have picked up."""
        shared, judge, cues = self._shared, Judge(time.monotonic()), self._cues()
        lead = {**lead, "name": lead.get("name", "").strip()}
        opening = await self._open(actions, lead, earlier_talk=slots if resuming else None)
        cues.of(opening)  # so that the name is rendered while the callee says hello
        outset = self._agent.outset(opening, shared.clock())
        host = Host(outset, self._interpreter(), cues, actions, partial(self._hold, cues=cues))
        pickup = Pickup(self._line, judge, Ears(shared.settings, shared.engines.new_vad), host)
        try:
            await pickup.run()
        finally:
            cues.keep_only(())
            state = self.state or opening.state
            talk = pickup.talk(self.record.id, state, slots)
            if talk.answered_by == "person":
                await self._finish(talk.outcome, talk.slots, state.gaps)
            else:
                await self._finish(talk.answered_by, talk.slots)
        return talk

    async def transfer(self) -> bool:
        settings, cues = self._shared.settings, self._cues()
        assert settings.transfer_to and isinstance(self._line, Transferable) and self._dialogue
        try:
            summary = await cues.recording(self._dialogue.summary())
        finally:
            cues.keep_only(())
        return await self._line.transfer(settings.transfer_to, settings.transfer_ring_s, summary)

    async def _open(
        self,
        actions: Actions,
        lead: Mapping[str, str],
        *,
        language: str | None = None,
        earlier_talk: SlotValues | None = None,
    ) -> Turn:
        known = await self.record.acquaint(self._agent.writer)
        return await self._agent.open(
            self._shared.clock(),
            lead,
            actions.can,
            earlier_talk,
            language,
            self._languages,
            known,
            self._variants,
        )

    async def _hold(self, line: Line, opening: Turn, ledger: Ledger, cues: Cues) -> None:
        shared, agent, settings = self._shared, self._agent, self._shared.settings
        self._dialogue = Dialogue(opening, agent, self._interpreter(), ledger, shared.clock, self._taken)
        listener = Listener(settings, shared.engines.new_vad)
        waits = sound.waits(settings, agent.pack, opening.state.variants)
        with taped(line, self._dialogue, ledger) as line:
            await Session(line, settings, listener, self._dialogue, cues, shared.watch, waits).run()

    async def _finish(self, outcome: str | None, slots: SlotValues, gaps: Collection[Gap] = ()) -> None:
        outcome, self._dialogue = outcome or "hung_up", None
        self.record.note_gaps(gaps)
        await self.record.finish(outcome, slots, self._shared.clock())
        log.info("call ended", outcome=outcome)

    def _interpreter(self) -> Interpreter:
        engines = self._shared.engines
        hearings = {code: Hearing(*engines.recognizers_for(code), engines.pool) for code in engines.languages}
        return Interpreter(hearings, self._shared.second_hearings)

    def _cues(self) -> Cues:
        shared = self._shared
        voice_of = sound.voicing(shared.engines, self._agent.pack, self._variants)
        return Cues(lambda sentence: shared.voice.in_voice(voice_of(sentence)))
