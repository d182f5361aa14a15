"""The switchboard: admits calls while there is room, and gives each a session and a record."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import structlog

from agent.agent import Agent
from agent.state import Gap
from agent.turn import SlotValues, Turn
from app.actions import Actions
from app.drafts.approval import permitted
from app.engines import Engines
from app.experiments import sound
from app.records import Records
from app.register import Record, Register
from app.webhook import messenger
from config.pack.experiments import Variants
from config.settings import Settings
from speech.hearing import Hearing
from speech.listener import Listener
from speech.voice_cache import VoiceCache, VoiceError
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
        permitted: Callable[[Agent, Collection[str]], Awaitable[Collection[str]]] | None = None,
    ) -> None:
        """`permitted` narrows a call's languages. Only a rehearsal goes without it."""
        self._permitted = permitted
        self._settings, self._engines, self.voice = settings, engines, voice
        self._records, self._clock, self._watch = records, clock, watch
        self.max_calls = (
            CALLS_PER_WORKER * settings.workers if settings.max_calls is None else settings.max_calls
        )
        self.calls = 0
        self._second_hearings = asyncio.Lock()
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
        agent = self._engines.agent  # an edit replaces it, and this call keeps the one that it began with
        async with self._record(agent, line, "phone") as record:
            actions = self.actions(record, line)
            known = await record.acquaint(agent.writer)
            language, offered = language_of(line, self._settings.number_languages), await self._offered(agent)
            variants = self._variants(agent, record)
            opening = await agent.open(
                self._clock(), lead, actions.can, None, language, offered, known, variants
            )
            try:
                await self._hold(agent, line, self._cues(agent, variants), line, opening, actions)
            finally:
                state = self._dialogues.pop(line).turn.state
                await self._finish(record, state.outcome or "hung_up", state.slots, state.gaps)

    async def call_out(
        self,
        line: Line,
        lead: Mapping[str, str],
        slots: Mapping[str, str | int | float] = {},
        started: Callable[[str], None] = lambda call_id: None,
        resuming: bool = False,
    ) -> Talk:
        """Hold an outbound call that has just been answered. With `resuming`, it is a call-back."""
        judge, agent = Judge(time.monotonic()), self._engines.agent
        async with self._record(agent, line, "outbound") as record:
            started(record.id)
            actions, lead = self.actions(record, line), {**lead, "name": lead.get("name", "").strip()}
            known, earlier = await record.acquaint(agent.writer), slots if resuming else None
            offered, variants = await self._offered(agent), self._variants(agent, record)
            cues = self._cues(agent, variants)
            opening = await agent.open(
                self._clock(), lead, actions.can, earlier, offered=offered, known=known, variants=variants
            )
            cues.of(opening)  # so that the name is rendered while the callee says hello
            outset, hold = agent.outset(opening, self._clock()), partial(self._hold, agent, line, cues)
            host = Host(outset, self._interpreter(), cues, actions, hold)
            pickup = Pickup(line, judge, Ears(self._settings, self._engines.new_vad), host)
            try:
                await pickup.run()
            finally:
                cues.keep_only(())
                dialogue = self._dialogues.pop(line, None)
                state = dialogue.turn.state if dialogue else opening.state
                talk = pickup.talk(record.id, state, slots)
                ending = (talk.outcome or "hung_up") if talk.answered_by == "person" else talk.answered_by
                await self._finish(
                    record, ending, talk.slots, state.gaps if talk.answered_by == "person" else ()
                )
        return talk

    async def _offered(self, agent: Agent) -> Collection[str]:
        """The languages that a call which starts now may be held in."""
        languages = [code for code in agent.languages if code in self._engines.languages]
        return await self._permitted(agent, languages) if self._permitted else languages

    def _interpreter(self) -> Interpreter:
        engines = self._engines
        return Interpreter(
            {code: Hearing(*engines.recognizers_for(code), engines.pool) for code in engines.languages},
            self._second_hearings,
        )

    def _variants(self, agent: Agent, record: Record) -> Variants:
        experiments, engines = agent.pack.experiments, self._engines
        return {
            name: one for name, one in record.variants.items() if sound.is_voiced(engines, experiments[name])
        }

    def _cues(self, agent: Agent, variants: Variants) -> Cues:
        voice_of = sound.voicing(self._engines, agent.pack, variants)
        return Cues(lambda sentence: self.voice.in_voice(voice_of(sentence)))

    @asynccontextmanager
    async def _record(self, agent: Agent, line: Line, channel: str) -> AsyncIterator[Record]:
        pack = agent.pack
        record = await self._records.start(line.number, channel, pack, self._clock())
        with structlog.contextvars.bound_contextvars(call=record.id), self.voice.in_call():
            log.info("call started", calls=self.calls, pack=pack.name, version=pack.version)
            yield record

    async def _hold(
        self, agent: Agent, line: Line, cues: Cues, through: Line, opening: Turn, ledger: Ledger
    ) -> None:
        dialogue = self._dialogues[line] = Dialogue(
            opening, agent, self._interpreter(), ledger, self._clock, partial(self._taken, line)
        )
        listener = Listener(self._settings, self._engines.new_vad)
        waits = sound.waits(self._settings, agent.pack, opening.state.variants)
        with taped(through, dialogue, ledger) as through:
            await Session(through, self._settings, listener, dialogue, cues, self._watch, waits).run()

    async def _finish(self, record: Record, outcome: str, slots: SlotValues, gaps: tuple[Gap, ...]) -> None:
        record.note_gaps(gaps)
        await record.finish(outcome, slots, self._clock())
        log.info("call ended", outcome=outcome)

    def actions(self, record: Record, line: Line) -> Actions:
        target = self._settings.transfer_to

        async def transfer() -> bool:
            assert target and isinstance(line, Transferable)
            cues = self._cues(self._engines.agent, {})
            try:
                summary = await cues.recording(self._dialogues[line].summary())
            finally:
                cues.keep_only(())
            return await line.transfer(target, self._settings.transfer_ring_s, summary)

        can_transfer = target and isinstance(line, Transferable)
        return Actions(record, messenger(self._settings, record), transfer if can_transfer else None)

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


@asynccontextmanager
async def open_voice(settings: Settings, engines: Engines) -> AsyncIterator[VoiceCache]:
    """Ready as soon as the opening is rendered; the other fixed sentences follow on idle cores."""
    voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)
    language = engines.agent.languages[0]
    first = voice.in_voice(engines.voice_for(language))
    texts = [one.spoken for one in engines.agent.fixed_sentences() if one.language == language]

    async def render_the_rest() -> None:
        with suppress(VoiceError):  # logged, and tried again when a call needs the sentence
            await first.prepare(texts)
            log.info("fixed sentences ready", count=len(texts))

    try:
        await first.prepare(texts[:_SENTENCES_BEFORE_READY])
        rest = asyncio.create_task(render_the_rest())
        try:
            yield voice
        finally:
            rest.cancel()
            await asyncio.wait([rest])
    finally:
        await voice.aclose()
