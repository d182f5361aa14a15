"""One answered outbound call: connects the line to the judge, and takes its steps."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import structlog

from agent.effects import OptOut
from agent.outbound import Outset
from agent.state import State
from agent.turn import Said, Sentence, SlotValues, Turn
from speech.audio import power, to_samples
from speech.hearing import HearingError
from speech.listener import Onset, Stretch
from speech.stt import Transcript
from speech.tones import Tone
from telephony.calls import GOODBYE_TAIL_S
from telephony.cues import Cues
from telephony.dialogue import Ledger
from telephony.interpreter import ENGLISH, Interpreter
from telephony.line import Audio, Line
from telephony.pickup.ears import Ears, Sound
from telephony.pickup.judge import Judge, Phase, Step
from telephony.pickup.phrases import Clues, load_phrases, together
from telephony.pickup.talk import Talk
from telephony.pickup.trial import Escrow, Tap

log = structlog.get_logger()

_WORDS_DUE_S = 0.5
_WORDS_LIMIT_S = 6.0
_BETWEEN_WORDS_S = 0.25
# A greeting that runs on under the opening must not be lost as echo, so only a faint one is removed then.
_ECHO_TRUST = power(-10)


@dataclass(frozen=True)
class Host:
    """What the rest of the bot lends to a pickup."""

    outset: Outset
    interpreter: Interpreter
    cues: Cues
    ledger: Ledger
    converse: Callable[[Line, Turn, Ledger], Awaitable[None]]


class Pickup:
    def __init__(self, line: Line, judge: Judge, ears: Ears, host: Host) -> None:
        self._line, self._judge, self._ears, self._host = line, judge, ears, host
        self._tap = Tap(line)
        self._escrow: Escrow | None = None  # of the conversation, if one stands
        self._tasks = asyncio.TaskGroup()
        self._speaker: asyncio.Task[None] | None = None
        self._steps = asyncio.Queue[Step]()
        self._unread = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._heard, self._first = list[Transcript](), host.outset.opening
        self._hung_up = False

    async def run(self) -> None:
        """Returns when the call should be hung up, or has been."""
        async with self._tasks as tasks:
            senses = [tasks.create_task(self._listen()), tasks.create_task(self._read())]
            try:
                self._tick()
                while (step := await self._steps.get()) is not Step.HANG_UP:
                    log.info("pickup", step=step.name.lower())
                    await self._take(step)
                if self._escrow and self._speaker:
                    await self._speaker
            finally:
                if self._escrow:  # in a shutdown, unsure means a person
                    self._escrow.decide(counts=True)
                for task in filter(None, (*senses, self._speaker)):
                    task.cancel()
                self._judge.stop()
                self._tick()

    def talk(self, call_id: str, state: State, earlier: SlotValues) -> Talk:
        """How the call went, if its last conversation came to `state`."""
        judge, escrow = self._judge, self._escrow
        # The conversation is primed with its question, so it can hear an answer where the judge heard none.
        was_answered = judge.heard_words or state.identified or state.outcome not in (None, "no_response")
        if not (escrow and was_answered):
            return Talk(judge.machine_met or "nobody", judge.message_left, call_id, slots=earlier)
        slots = {**(state.earlier_talk or {}), **state.slots}
        return Talk("person", False, call_id, state.outcome, state.stage, slots, escrow.call_back_at)

    async def _listen(self) -> None:
        judge = self._judge
        async for event in self._line.events():
            self._tap.inbox.put(event)
            if judge.phase is Phase.TRUSTED:
                continue
            now = time.monotonic()
            if isinstance(event, Audio):
                own_power = self._tap.power(now) * (_ECHO_TRUST if self._escrow else 1)
                self._notice(self._ears.hear(to_samples(event.pcm), now, own_power))
                if self._ears.in_tone:
                    judge.sounding(now)
            else:
                judge.keyed(now)
            self._tick()
        self._hung_up = True
        self._tap.inbox.close()
        self._notice(self._ears.cut())
        judge.hung_up()
        self._tick()

    def _notice(self, sounds: list[Sound]) -> None:
        for sound in sounds:
            if isinstance(sound, Onset):
                self._judge.onset(sound.at)
            elif isinstance(sound, Tone):
                self._judge.tone(sound)
            else:
                self._judge.paused(sound if isinstance(sound, Stretch) else None)
                self._unread.set()

    async def _read(self) -> None:
        """One transcription at a time, each of all the speech so far."""
        while await self._unread.wait():
            self._unread.clear()
            if not self._judge.evidence.unread or self._judge.phase is Phase.TRUSTED:
                continue
            if self._judge.evidence.machine:  # its words are not urgent, so wait for the end of a sentence
                await asyncio.sleep(_BETWEEN_WORDS_S)
                if self._judge.speaking:
                    continue
            speech = tuple(self._judge.evidence.speech)
            with suppress(HearingError, TimeoutError):  # with no words it is a person
                async with asyncio.timeout(_WORDS_LIMIT_S):
                    state, due = self._host.outset.opening.state, speech[-1].end + _WORDS_DUE_S
                    self._heard = await self._host.interpreter.first_words(state, speech, due)
            clues = [await self._clues(heard) for heard in self._heard]
            self._judge.read(len(speech), together(clues))
            self._tick()

    async def _clues(self, heard: Transcript) -> Clues:
        phrases = load_phrases(heard.language)
        recorded = heard.language == ENGLISH and await self._host.outset.sounds_recorded(
            phrases.telling(heard.text)
        )
        return phrases.clues(heard.text, sounds_recorded=recorded)

    def _tick(self) -> None:
        now, evidence = time.monotonic(), self._judge.evidence
        if now >= self._ears.due:
            self._notice(self._ears.cut())
        for step in self._judge.tick(now):
            self._steps.put_nowait(step)
        if self._judge.evidence is not evidence:
            self._heard = []
        if self._timer:
            self._timer.cancel()
        if self._judge.phase is not Phase.OVER:
            wait_s = min(self._judge.due, self._ears.due, now + 60) - now
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._tick)

    async def _take(self, step: Step) -> None:
        outset = self._host.outset
        match step:
            case Step.CONVERSE:
                first = await outset.after(*(Said(one.text, one.confidence) for one in self._heard))
                if self._escrow is None or (first is not outset.opening and self._first is outset.opening):
                    await self._converse(first)
            case Step.TRUST if self._escrow:
                self._escrow.decide(counts=True)
            case Step.HUSH:
                await self._hush()
            case Step.INTRODUCE | Step.LEAVE_MESSAGE:
                sentences = outset.introduction if step is Step.INTRODUCE else outset.message
                self._speaker = self._tasks.create_task(self._say(sentences))

    async def _converse(self, first: Turn) -> None:
        await self._hush()
        escrow = self._escrow = Escrow(self._host.ledger, lambda: self._wanted(escrow))
        self._first = first
        if OptOut() in first.effects:
            await escrow.hold_opt_out()

        async def converse() -> None:
            await self._host.converse(self._tap, first, escrow)
            self._wanted(escrow, finished=True)

        self._speaker = self._tasks.create_task(converse())

    def _wanted(self, escrow: Escrow, *, finished: bool = False) -> None:
        if escrow is self._escrow:
            self._judge.wanted(time.monotonic(), finished=finished)
            self._tick()

    async def _hush(self) -> None:
        escrow, speaker, self._escrow, self._speaker = self._escrow, self._speaker, None, None
        if escrow:
            escrow.decide(counts=False)
        elif speaker:
            speaker.cancel()
        if speaker:
            await self._tap.hang_up()
            await asyncio.wait([speaker])
        if escrow:
            await escrow.lift_opt_out()
        self._tap = Tap(self._line)
        if self._hung_up:
            self._tap.inbox.close()

    async def _say(self, sentences: Sequence[Sentence]) -> None:
        pcm = await self._host.cues.recording(sentences)
        await self._tap.play(pcm)
        await self._tap.drain()
        await asyncio.sleep(GOODBYE_TAIL_S)
        self._judge.said(whole=bool(pcm))
        self._tick()
