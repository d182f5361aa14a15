"""Speaks the dialogue's current turn, also while its end is still being worked out, and logs its trace."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace

import structlog

from agent.turn import Turn
from telephony.cues import Cues
from telephony.dialogue import Dialogue
from telephony.playback import Playback, Spawn

log = structlog.get_logger()


class Speaker:
    def __init__(
        self,
        dialogue: Dialogue,
        cues: Cues,
        playback: Playback,
        spawn: Spawn,
        watch: Callable[[Turn], None] | None,
    ) -> None:
        self._dialogue, self._cues, self._playback = dialogue, cues, playback
        self._spawn, self._watch = spawn, watch
        self._revising: asyncio.Task[None] | None = None
        self._fields: dict[str, object] = {}
        self._given = self._turn_count = 0
        self._began = 0.0
        self._timings: dict[str, object] = {}  # of the turn that was last given to `say`

    def say(self, **fields: object) -> None:
        """In place of whatever is left. `fields` go into the trace."""
        turn, self._fields, self._began = self._dialogue.turn, fields, time.monotonic()
        self._timings = turn.timings
        self._timings["began"] = self._began
        cues = self._cues.of(turn)
        self._playback.say(cues, self._sounded, more=turn.revisions is not None)
        if turn.revisions:
            self._given, self._revising = len(cues), self._spawn(self._follow(turn.revisions()))
        else:
            self._trace()

    def extend(self, **fields: object) -> None:
        self._fields = fields
        self._dialogue.turn.timings["began"] = time.monotonic()
        self._playback.extend(self._cues.of(self._dialogue.turn))
        self._trace()

    def settle(self) -> None:
        """Wait for no more of the turn, which stops the model. Do this before the dialogue moves on."""
        if revising := self._revising:
            self._revising = None
            if revising is not asyncio.current_task():
                revising.cancel()
            self._take(self._dialogue.turn.as_it_stands())
            self._trace()

    async def _follow(self, revisions: AsyncGenerator[Turn]) -> None:
        try:
            async with aclosing(revisions):
                async for turn in revisions:
                    self._take(turn)
        finally:
            if self._revising is asyncio.current_task():
                self.settle()

    def _sounded(self) -> None:
        self._timings["sound_ms"] = round(1000 * (time.monotonic() - self._began))

    def _take(self, turn: Turn) -> None:
        self._dialogue.turn = replace(turn, timings=self._timings)
        cues = self._cues.of(turn)[self._given :]
        self._given += len(cues)
        self._playback.add(cues, more=turn.firm is not None)
        waited_ms = round(1000 * (time.monotonic() - self._began))
        if cues:
            self._fields.setdefault("first_sentence_ms", waited_ms)
        self._fields["last_sentence_ms"] = waited_ms

    def _trace(self) -> None:
        turn = self._dialogue.turn
        turn.timings.update(self._fields)
        self._turn_count += 1
        log.info(
            "turn",
            turn=self._turn_count,
            trace=turn.trace,
            stage=turn.state.stage,
            intent=turn.intent,
            lines=[sentence.line for sentence in turn.sentences],
            sources=list(turn.sources),
            sentiment=turn.sentiment,
            **({"llm": turn.llm} if turn.llm else {}),
            **self._fields,
        )
        for breach in turn.breaches:
            breach.log()
        if self._watch:
            self._watch(turn)
