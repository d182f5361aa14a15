"""The switchboard: admits calls while there is room, and gives each a session and a record."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import structlog

from agent.turn import Turn
from app.actions import Actions
from app.engines import Engines
from app.records import Records
from app.register import Record, Register
from app.webhook import messenger
from config.settings import Settings
from speech.hearing import Hearing
from speech.listener import Listener
from speech.voice_cache import VoiceCache, VoiceError
from telephony.cues import Cues
from telephony.dialogue import Dialogue
from telephony.line import Line, Transferable
from telephony.session import Session

log = structlog.get_logger()

CALLS_PER_WORKER = 22
# When jobs start this late on average, another call would slow the live ones.
_MAX_LAG_S = 0.15
# The opening and the apology, which the agent lists first.
_SENTENCES_BEFORE_READY = 4


class Bot:
    def __init__(
        self,
        settings: Settings,
        engines: Engines,
        voice: VoiceCache,
        records: Register,
        clock: Callable[[], datetime],
        watch: Callable[[Turn], None] | None,
    ) -> None:
        self._settings, self._engines, self._voice = settings, engines, voice
        self._records, self._clock, self._watch = records, clock, watch
        self._hearing = Hearing(*engines.recognizers, engines.pool)
        self.max_calls = (
            CALLS_PER_WORKER * settings.workers if settings.max_calls is None else settings.max_calls
        )
        self.calls = 0
        self._dialogues: dict[Line, Dialogue] = {}

    def reserve(self) -> bool:
        lag_s = self._engines.pool.lag_s()
        if self.calls >= self.max_calls or (self.calls and lag_s > _MAX_LAG_S):
            log.warning("call refused", calls=self.calls, lag_ms=round(1000 * lag_s))
            return False
        self.calls += 1
        return True

    def release(self) -> None:
        self.calls -= 1

    async def converse(self, line: Line, lead: Mapping[str, str] = {}) -> None:
        agent = self._engines.agent
        record = await self._records.start(line.number, "phone", agent.pack, self._clock())
        with structlog.contextvars.bound_contextvars(call=record.id):
            log.info("call started", calls=self.calls, pack=agent.pack.name, version=agent.pack.version)
            actions, taken = self.actions(record, line), partial(self._taken, line)
            opening = await agent.open(self._clock(), lead, actions.can)
            dialogue = self._dialogues[line] = Dialogue(
                opening, agent, self._hearing, actions, self._clock, taken
            )
            try:
                listener = Listener(self._settings, self._engines.new_vad)
                await Session(line, self._settings, listener, dialogue, Cues(self._voice), self._watch).run()
            finally:
                state = self._dialogues.pop(line).turn.state
                await record.finish(outcome := state.outcome or "hung_up", state.slots, self._clock())
                await record.note_gaps(state.gaps)
                log.info("call ended", outcome=outcome)

    def actions(self, record: Record, line: Line) -> Actions:
        target, ring_s = self._settings.transfer_to, self._settings.transfer_ring_s
        transfer = (
            partial(line.transfer, target, ring_s) if target and isinstance(line, Transferable) else None
        )
        return Actions(record, messenger(self._settings, record), transfer)

    def _taken(self, line: Line, place: str, at: datetime) -> int:
        offered = sum(
            one.turn.state.seat == (place, at) for other, one in self._dialogues.items() if other is not line
        )
        return self._records.booked(place, at) + offered


@asynccontextmanager
async def open_bot(
    settings: Settings,
    engines: Engines,
    records: Records,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    watch: Callable[[Turn], None] | None = None,
) -> AsyncIterator[Bot]:
    await records.keep(engines.agent.pack, clock())
    async with open_voice(settings, engines) as voice:
        yield Bot(settings, engines, voice, records, clock, watch)


@asynccontextmanager
async def open_voice(settings: Settings, engines: Engines) -> AsyncIterator[VoiceCache]:
    """Ready as soon as the opening is rendered; the other fixed sentences follow on idle cores."""
    voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)
    texts = [sentence.spoken for sentence in engines.agent.fixed_sentences()]

    async def render_the_rest() -> None:
        with suppress(VoiceError):  # logged, and tried again when a call needs the sentence
            await voice.prepare(texts)
            log.info("fixed sentences ready", count=len(texts))

    try:
        await voice.prepare(texts[:_SENTENCES_BEFORE_READY])
        rest = asyncio.create_task(render_the_rest())
        try:
            yield voice
        finally:
            rest.cancel()
            await asyncio.wait([rest])
    finally:
        await voice.aclose()
