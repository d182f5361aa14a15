"""A call with no line: each event gets its reply, and effects run at once."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime

from agent.agent import Agent
from agent.state import State
from agent.turn import Event, Said, Settled, SlotValues, Taken, Turn, cause_of
from app.actions import Actions


class TypedCall:
    def __init__(self, agent: Agent, actions: Actions, taken: Taken, clock: Callable[[], datetime]) -> None:
        self._agent, self._actions, self._taken, self._clock = agent, actions, taken, clock
        self.state = State()

    async def open(
        self, lead: Mapping[str, str], earlier_talk: SlotValues | None = None, language: str | None = None
    ) -> list[Turn]:
        record = self._actions.record
        known = await record.acquaint(self._agent.writer)
        began = time.monotonic()
        turn = await self._agent.open(
            self._clock(),
            lead,
            self._actions.can,
            earlier_talk,
            language,
            known=known,
            variants=record.variants,
        )
        self._note(turn, "opening", began)
        self.state = turn.state
        return [turn]

    async def take(self, event: Event) -> list[Turn]:
        """The reply, and what is said after each of its effects."""
        began = time.monotonic()
        turns = [await (await self._agent.respond(self.state, event, self._clock(), self._taken)).whole()]
        self._note(turns[-1], "text" if isinstance(event, Said) else cause_of(event), began)
        while effects := turns[-1].effects:
            began = time.monotonic()
            settled = Settled(await self._actions.run(effects))
            turns.append(await self._agent.respond(turns[-1].state, settled, self._clock(), self._taken))
            self._note(turns[-1], "commit", began)
        self.state = turns[-1].state
        return turns

    def _note(self, turn: Turn, cause: str, began: float) -> None:
        now = time.monotonic()
        turn.timings.update(cause=cause, began=now, agent_ms=round(1000 * (now - began), 1))
        self._actions.note(turn)

    async def finish(self) -> None:
        gaps, self.state = self.state.gaps, replace(self.state, gaps=())
        self._actions.record.note_gaps(gaps)
        await self._actions.record.finish(self.state.outcome or "hung_up", self.state.slots, self._clock())
