"""A call with no line: each event gets its reply, and effects run at once."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime

from agent.agent import Agent
from agent.state import State
from agent.turn import Event, Settled, SlotValues, Taken, Turn
from app.actions import Actions


class TypedCall:
    def __init__(self, agent: Agent, actions: Actions, taken: Taken, clock: Callable[[], datetime]) -> None:
        self._agent, self._actions, self._taken, self._clock = agent, actions, taken, clock
        self.state = State()

    async def open(
        self, lead: Mapping[str, str], earlier_talk: SlotValues | None = None, language: str | None = None
    ) -> list[Turn]:
        known = await self._actions.record.acquaint(self._agent.writer)
        turn = await self._agent.open(
            self._clock(), lead, self._actions.can, earlier_talk, language, known=known
        )
        self._actions.note(turn)
        self.state = turn.state
        return [turn]

    async def take(self, event: Event) -> list[Turn]:
        """The reply, and what is said after each of its effects."""
        turns = [await (await self._agent.respond(self.state, event, self._clock(), self._taken)).whole()]
        self._actions.note(turns[-1])
        while effects := turns[-1].effects:
            settled = Settled(await self._actions.run(effects))
            turns.append(await self._agent.respond(turns[-1].state, settled, self._clock(), self._taken))
            self._actions.note(turns[-1])
        self.state = turns[-1].state
        return turns

    async def finish(self) -> None:
        gaps, self.state = self.state.gaps, replace(self.state, gaps=())
        self._actions.record.note_gaps(gaps)
        await self._actions.record.finish(self.state.outcome or "hung_up", self.state.slots, self._clock())
