"""One call: connects the line to listening, turn-taking, the dialogue and playback, and keeps their time."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import structlog

from agent.effects import Transfer
from agent.state import State
from agent.turn import Event, Keyed, Signal, Turn, cause_of
from config.errors import TrunkcallError
from config.timing import Timing
from language.reading import Reading
from speech.audio import to_samples
from speech.keypad import Keypad
from speech.listener import Listener, Onset, Stretch
from speech.turns import Act, Action, Propose, TurnTaker
from telephony.cues import Cues
from telephony.dialogue import Dialogue, Proposal
from telephony.line import Audio, Line
from telephony.playback import Playback
from telephony.speaker import Speaker

log = structlog.get_logger()

_JITTER_S = 0.06
_THINKING_LIMIT_S = 6.0
_PARTING_LIMIT_S = 20.0


class Session:
    """Everything here runs on the event loop. Steps that change the dialogue take turns under one lock."""

    def __init__(
        self,
        line: Line,
        timing: Timing,
        listener: Listener,
        dialogue: Dialogue,
        cues: Cues,
        watch: Callable[[Turn], None] | None = None,
        waits: Callable[[State], Timing] | None = None,
    ) -> None:
        """`waits` gives the timing for an answer to each turn, if an experiment may vary it."""
        self._waits = waits or (lambda _: timing)
        self._line, self._timing, self._listener = line, timing, listener
        self._dialogue, self._cues = dialogue, cues
        self._turns, self._keypad = TurnTaker(timing), Keypad()
        gap_s = timing.sentence_gap_ms / 1000
        self._playback = Playback(line, gap_s, self._spawn, self._played, self._fail)
        self._speaker = Speaker(dialogue, cues, self._playback, self._spawn, watch)
        self._tasks: set[asyncio.Task[None]] = set()
        self._thinking = asyncio.Lock()
        self._over = asyncio.Event()
        self._guesses: list[asyncio.Task[None]] = []
        self._proposal: Proposal | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._audio_stops_at = self._entry_ends_at = math.inf
        self._no_audio_s = timing.pause_ms / 1000 + _JITTER_S
        self._time_up_at = time.monotonic() + timing.max_call_s
        self._failed = False

    async def run(self) -> None:
        """Hold the call until either side ends it."""
        self._say()
        self._do(self._turns.bot_started())
        self._think(self._commit)  # an opening that answers a callee's first words can have effects
        self._spawn(self._listen())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._timing.max_call_s + _PARTING_LIMIT_S):
                    await self._over.wait()
        finally:
            self._over.set()
            await self._close()

    async def _listen(self) -> None:
        async for event in self._line.events():
            now = time.monotonic()
            if not isinstance(event, Audio):
                self._press(event.key, now)
                continue
            if self._audio_stops_at < math.inf:
                self._audio_stops_at = now + self._no_audio_s
            for change in self._listener.hear(to_samples(event.pcm), now, self._playback.power(now)):
                self._notice(change, now)
        self._over.set()

    def _notice(self, change: Onset | Stretch, now: float) -> None:
        if isinstance(change, Onset):
            self._audio_stops_at = now + self._no_audio_s
            self._do(self._turns.onset(change.at))
        else:
            self._audio_stops_at = math.inf
            self._do(self._turns.paused(change))

    def _press(self, key: str, now: float) -> None:
        self._dialogue.withdraw()
        entry = self._keypad.press(key, figure=self._dialogue.turn.expecting.figure)
        self._entry_ends_at = math.inf if entry else now + self._timing.key_wait_ms / 1000
        self._do(self._turns.keyed(now))
        if entry:
            self._think(lambda: self._react(Keyed(entry)))

    def _tick(self) -> None:
        now = time.monotonic()
        if now >= self._audio_stops_at:  # some phones send nothing at all in a pause
            for stretch in self._listener.cut(self._audio_stops_at - self._no_audio_s):
                self._notice(stretch, now)
        if now >= self._entry_ends_at:
            self._entry_ends_at, entry = math.inf, self._keypad.give_up()
            self._think(lambda: self._react(Keyed(entry)))
        if now >= self._time_up_at:
            self._time_up_at = math.inf
            self._think(self._time_up)
        self._do(self._turns.tick(now))

    def _do(self, actions: list[Action]) -> None:
        if self._over.is_set():
            return
        for action in actions:
            self._act(action)
        self._turns.timing = self._waits(self._dialogue.turn.state)
        if self._timer:
            self._timer.cancel()
        due = min(self._turns.due, self._audio_stops_at, self._entry_ends_at, self._time_up_at)
        self._timer = asyncio.get_running_loop().call_later(min(due - time.monotonic(), 60), self._tick)

    def _act(self, action: Action) -> None:
        match action:
            case Propose():
                self._drop()
                self._guesses.append(self._think(lambda: self._propose(action)))
            case Act.PEEK:
                self._guesses.append(self._spawn(self._peek()))
            case Act.DROP:
                self._drop()
            case Act.YIELD:
                self._playback.give_way(self._timing.barge_in)
                self._speaker.settle()
            case Act.CUT:
                self._playback.cut()
                self._speaker.settle()
            case Act.RESUME:
                self._playback.resume()
            case Act.REPLY:
                self._reply()
            case Act.COMMIT:
                self._think(self._commit)
            case Act.SILENCE:
                self._think(self._fill_silence)

    def _drop(self) -> None:
        self._proposal = None
        while self._guesses:
            self._guesses.pop().cancel()

    async def _peek(self) -> None:
        speech = [*self._turns.unanswered, *self._listener.so_far(time.monotonic())]
        aside = not speech or self._failed or await self._dialogue.is_aside(speech)
        self._do(self._turns.peeked(aside=aside))

    async def _propose(self, asked: Propose) -> None:
        heard, proposal = self._playback.heard, None
        if not self._failed:
            async with asyncio.timeout(_THINKING_LIMIT_S):
                proposal = await self._dialogue.propose(asked.speech, heard, asked.follows, asked.due)
        self._proposal, reading = proposal, proposal.turn.reading if proposal else Reading.ASIDE
        if proposal and proposal.turn.sentences[: proposal.turn.firm]:
            self._cues.clip(proposal.turn.sentences[0]).need(self._turns.reply_at(reading))
        self._do(self._turns.read(reading))

    def _reply(self) -> None:
        proposal = self._proposal
        assert proposal, "a reply follows a reading that was not dropped"
        self._speaker.settle()
        self._dialogue.reply(proposal)
        self._say(**proposal.timings(time.monotonic()))

    async def _react(self, event: Event) -> None:
        self._speaker.settle()
        await self._commit()
        await self._dialogue.react(event, self._playback.heard)
        self._say(cause=cause_of(event))
        self._do(self._turns.bot_started())
        await self._commit()

    async def _commit(self) -> None:
        if Transfer() in self._dialogue.turn.effects:
            await self._playback.finished()
        while await self._dialogue.commit():
            self._speaker.extend(cause="commit")
            self._do(self._turns.bot_started())

    async def _fill_silence(self) -> None:
        if self._playback.busy:
            return
        if self._dialogue.turn.state.is_over:
            self._over.set()
        else:
            await self._react(Signal.SILENCE)

    async def _time_up(self) -> None:
        await self._commit()
        if not self._dialogue.turn.state.is_over:
            await self._react(Signal.TIME_UP)

    def _say(self, **fields: object) -> None:
        self._speaker.say(**fields)
        if self._timing.barge_in != "sentence":
            self._cues.keep_only(self._dialogue.turn.sentences + self._dialogue.turn.upcoming)

    def _played(self) -> None:
        turn = self._dialogue.turn
        self._do(self._turns.bot_finished(time.monotonic(), asked=not (turn.effects or turn.state.is_over)))

    def _fail(self) -> None:
        if self._failed:
            self._over.set()
        else:
            self._failed = True
            self._think(lambda: self._react(Signal.FAULT))

    def _think(self, step: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        async def in_turn() -> None:
            async with self._thinking:
                await step()

        return self._spawn(in_turn())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self._over.is_set():
            log.error("call step failed", error=type(error).__name__)
            self._fail()

    async def _close(self) -> None:
        if self._timer:
            self._timer.cancel()
        heard = self._playback.heard_by_hang_up
        self._drop()
        self._speaker.settle()
        async with self._thinking:  # an effect that has begun is seen through
            while self._tasks:
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks)
        self._cues.keep_only(())
        speech = (*self._turns.unanswered, *self._listener.cut(time.monotonic()))
        with suppress(TrunkcallError, TimeoutError):
            async with asyncio.timeout(_THINKING_LIMIT_S):
                await self._dialogue.last_words(speech, heard)
