"""The switchboard that every endpoint and the dialer hand their calls to. Each gets a record and a script."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial

import structlog

from agent.agent import Agent
from agent.turn import Turn
from app.actions import Actions
from app.admission import Admission
from app.drafts.approval import permitted
from app.engines import Engines
from app.experiments import sound
from app.phone_call import PhoneCall, Shared
from app.records import Records
from app.register import Register
from app.voice import open_voice
from app.webhook import messenger
from config.settings import Settings
from speech.voice_cache import VoiceCache
from telephony.line import Line
from telephony.pickup import Talk

log = structlog.get_logger()


class Bot:
    def __init__(
        self,
        settings: Settings,
        engines: Engines,
        voice: VoiceCache,
        records: Register,
        clock: Callable[[], datetime],
        watch: Callable[[Turn], None] | None,
        permitted: Callable[[Agent, Collection[str]], Awaitable[Collection[str]]] | None = None,
    ) -> None:
        """`permitted` narrows a call's languages. Only a rehearsal goes without it."""
        self.admission, self.voice = Admission(settings, engines.pool), voice
        self._shared = Shared(settings, engines, voice, clock, watch)
        self._records, self._permitted = records, permitted
        self._calls: dict[Line, PhoneCall] = {}

    @property
    def is_open(self) -> bool:
        return self.admission.is_open

    def reserve(self) -> bool:
        return self.admission.reserve()

    def release(self) -> None:
        self.admission.release()

    async def converse(self, line: Line, lead: Mapping[str, str] = {}) -> None:
        """Hold an inbound call."""
        async with self._call(line, "phone") as call:
            await call.with_caller(self.actions(call), lead)

    async def call_out(
        self,
        line: Line,
        lead: Mapping[str, str],
        slots: Mapping[str, str | int | float] = {},
        resuming: bool = False,
    ) -> Talk:
        """Hold an outbound call that has just been answered. With `resuming`, it is a call-back."""
        async with self._call(line, "outbound") as call:
            return await call.with_callee(self.actions(call), lead, slots, resuming=resuming)

    def actions(self, call: PhoneCall) -> Actions:
        send = messenger(self._shared.settings, call.record)
        return Actions(call.record, send, call.transfer if call.can_transfer else None)

    @asynccontextmanager
    async def _call(self, line: Line, channel: str) -> AsyncIterator[PhoneCall]:
        agent = await self._shared.engines.latest_agent()
        pack = agent.pack
        record = await self._records.start(line.number, channel, pack, self._shared.clock())
        with structlog.contextvars.bound_contextvars(call=record.id), self.voice.in_call():
            log.info("call started", calls=self.admission.calls, pack=pack.name, version=pack.version)
            languages, taken = await self._offered(agent), partial(self._taken, line)
            self._calls[line] = PhoneCall(self._shared, agent, line, record, languages, taken)
            try:
                yield self._calls[line]
            finally:
                del self._calls[line]

    async def _offered(self, agent: Agent) -> Collection[str]:
        """The languages that a call which starts now may be held in."""
        languages = [code for code in agent.languages if code in self._shared.engines.languages]
        return await self._permitted(agent, languages) if self._permitted else languages

    def _taken(self, line: Line, place: str, at: datetime) -> int:
        """The seats that are booked, and those that other calls have been offered."""
        others = (call.state for other, call in self._calls.items() if other is not line)
        return self._records.booked(place, at) + sum(state.seat == (place, at) for state in others if state)


@asynccontextmanager
async def open_bot(
    settings: Settings,
    engines: Engines,
    records: Records,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    watch: Callable[[Turn], None] | None = None,
    *,
    rehearsing: bool = False,
) -> AsyncIterator[Bot]:
    permits = None if rehearsing else partial(permitted, records.store)
    await records.keep(engines.agent.pack, clock())
    async with open_voice(settings, engines) as voice, sound.rendering(engines, voice):
        try:
            yield Bot(settings, engines, voice, records, clock, watch, permits)
        finally:
            await records.catch_up()
