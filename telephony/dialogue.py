"""One call's conversation: turns proposed, replied to, rolled back and committed. It keeps no time."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import pairwise
from typing import Protocol

import structlog

from agent.agent import Agent
from agent.effects import Effect, OptOut
from agent.minutes import Minutes
from agent.state import Ask, State
from agent.turn import Event, Said, Sentence, Settled, Signal, Taken, Turn
from language.reading import Reading
from speech.hearing import HearingError
from speech.listener import Stretch
from speech.stt import bare_words
from speech.turns import Follows
from telephony.interpreter import ENGLISH, Interpreter, Take

log = structlog.get_logger()


class Ledger(Minutes, Protocol):
    """Where a call's effects are run. No method raises."""

    async def run(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        """Returns those that failed."""


@dataclass(frozen=True)
class Proposal:
    turn: Turn
    before: State
    prompt: str
    speech: tuple[Stretch, ...]
    text: str
    asked_at: float
    transcribed_at: float
    ready_at: float
    rolls_back: bool = False

    def timings(self, replied_at: float) -> dict[str, object]:
        """Log fields. The stages follow one another, and add up to `reply_ms` from the end of speech."""
        marks = (self.speech[-1].end, self.asked_at, self.transcribed_at, self.ready_at, replied_at)
        stages = zip(("pause_ms", "stt_ms", "agent_ms", "wait_ms"), pairwise(marks), strict=True)
        return {stage: round(1000 * (end - start)) for stage, (start, end) in stages} | {
            "reply_ms": round(1000 * (replied_at - marks[0])),
            "reading": self.turn.reading.name.lower(),
            "rolled_back": self.rolls_back,
        }


class Dialogue:
    def __init__(
        self,
        opening: Turn,
        agent: Agent,
        interpreter: Interpreter,
        ledger: Ledger,
        clock: Callable[[], datetime],
        taken: Taken,
    ) -> None:
        self._taken = taken
        self._agent, self._interpreter, self._ledger, self._clock = agent, interpreter, ledger, clock
        self.turn = opening
        self._revocable: Proposal | None = None
        self._withdrawn: State | None = None
        self._noted = ""

    async def is_aside(self, speech: Sequence[Stretch]) -> bool:
        """Judged by the English model in any language, as no other is quick enough."""
        text = await self._interpreter.hearings[ENGLISH].glimpse(speech)
        return not text or self._agent.is_aside(text, self.turn.state.language)

    def summary(self) -> Sequence[Sentence]:
        return self._agent.summary(self.turn)

    async def propose(
        self, speech: tuple[Stretch, ...], heard: int, follows: Follows, due: float | None = None
    ) -> Proposal | None:
        """A reply to `speech`, or None if there is nothing to answer. Only an opt-out leaves a trace."""
        earlier = self._revocable
        if earlier is None or follows is Follows.NOTHING:
            return await self._consider(self._state(heard), self.turn.expecting.prompt, speech, due)
        # A "yes" is an aside to a reply that was right to start, but the answer to one that was too early.
        may_be_aside = follows is Follows.REPLY and earlier.turn.reading is Reading.COMPLETE
        if may_be_aside and not await self._consider(self._state(heard), earlier.prompt, speech, due):
            return None
        whole = await self._consider(earlier.before, earlier.prompt, earlier.speech + speech, due)
        if whole is None or bare_words(whole.text) == bare_words(earlier.text):
            return None
        return replace(whole, rolls_back=True)

    def reply(self, proposal: Proposal) -> None:
        # A wrong recall code is never rolled back, or the try would not count.
        is_final = proposal.turn.state.caller.misses > proposal.before.caller.misses
        if not proposal.rolls_back:
            self._note(proposal.before)
        self.turn, self._revocable, self._withdrawn = proposal.turn, None if is_final else proposal, None

    def withdraw(self) -> None:
        """A key pressed while a spoken yes can still be rolled back takes its place."""
        if self._revocable and self.turn.binding:
            self._withdrawn, self._revocable = self._revocable.before, None
            self.turn = replace(self.turn, effects=(), binding=False)

    async def react(self, event: Event, heard: int) -> None:
        """Take a turn that is not an answer to speech."""
        state, self._withdrawn = self._state(heard), None
        self._note(state)
        self.turn = await self._respond(state, event)

    async def last_words(self, speech: tuple[Stretch, ...], heard: int) -> None:
        """After a hang-up. Of speech that was never answered, only an opt-out or a wrong number counts."""
        playing = self.turn.trace
        proposal = await self.propose(speech, heard, Follows.REPLY) if speech else None
        misdialled = proposal and not proposal.before.identified and proposal.turn.intent == "wrong_number"
        if proposal and (self._bears_on_stopping(proposal.turn) or misdialled):
            self.reply(proposal)
        elif proposal and proposal.rolls_back and proposal.turn.effects != self.turn.effects:
            self.turn = replace(self.turn, state=proposal.before, effects=(), binding=False)
        self._revocable = self._revocable if self.turn.effects else None  # a hold stands
        while self.turn.effects:
            await self.commit()
        self._note(self._state(heard) if self.turn.trace == playing else self.turn.state)

    def _bears_on_stopping(self, turn: Turn) -> bool:
        """It is an opt-out, or one to be asked about, or a mere answer to that question."""
        is_about_it = Ask.STOP in (turn.state.asked, self.turn.state.asked)
        return OptOut() in turn.effects or (is_about_it and not turn.effects)

    def _note(self, played: State) -> None:
        if self._noted != self.turn.trace:
            self._noted = self.turn.trace
            self._ledger.note(replace(self.turn, state=played))

    async def _respond(self, state: State, event: Event) -> Turn:
        return await self._agent.respond(state, event, self._clock(), self._taken)

    def _state(self, heard: int) -> State:
        return self._withdrawn or self._agent.played(self.turn.state, heard)

    async def commit(self) -> bool:
        """Make the current turn final and run its effects. True if that gave a new turn to speak."""
        proposal, self._revocable = self._revocable, None
        turn = self.turn
        if proposal and OptOut() not in proposal.turn.effects:
            await self._ledger.lift_opt_out()
        if turn.effects:
            self._note(turn.state)
            failed = await self._ledger.run(turn.effects)
            self.turn = await self._respond(turn.state, Settled(failed))
        return bool(turn.effects)

    async def _consider(
        self, state: State, prompt: str, speech: tuple[Stretch, ...], due: float | None
    ) -> Proposal | None:
        asked_at = time.monotonic()
        take = await self._interpreter.take(state, prompt, speech, due, partial(self._respond, state))
        if not take:
            return None
        turn, text = take.turn, take.transcript.text
        if OptOut() in turn.effects:
            await self._ledger.hold_opt_out()
        if turn.reading is Reading.ASIDE:
            return None
        if turn.binding and not await self._confirmed(state, speech, take, due):
            log.info("binding answer in doubt")
            turn = await self._respond(state, Signal.DOUBT)
        return Proposal(turn, state, prompt, speech, text, asked_at, take.transcribed_at, time.monotonic())

    async def _confirmed(
        self, state: State, speech: tuple[Stretch, ...], take: Take, due: float | None
    ) -> bool:
        """Whether a second hearing, told nothing of the question, gives words that agree."""
        try:
            second = await self._interpreter.hearings[take.transcript.language].second_opinion(speech, due)
        except HearingError:
            return False
        return await self._agent.bears_out(
            take.turn, state, Said(second.text, second.confidence), self._clock()
        )
