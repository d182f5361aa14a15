"""A call whose effects are noted in memory and reach nobody."""

import sys
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Self, TypeVar

from agent.effects import Effect, SendMessage, Transfer, action_name
from agent.memory.caller import Known
from agent.memory.writer import Writer
from agent.state import Gap
from agent.turn import SlotValues, Turn
from app.actions import Actions
from config.pack.loading import Pack

E = TypeVar("E", bound=Effect)


class Rehearsal:
    """Both the register and its one record. The actions named in `fails` fail, and `full` has no seats."""

    id = "rehearsal"
    phone: str | None = None
    kept_as: tuple[str, ...] = ()

    def __init__(
        self,
        can: Collection[str] = (),
        fails: Collection[str] = (),
        full: Collection[datetime] = (),
        variants: Mapping[str, str] = {},
    ) -> None:
        self._can, self._fails, self._full, self.variants = can, fails, full, variants
        self.effects: list[Effect] = []
        self.known = Known() if "remember" in can else None
        self.may_remind, self.may_rate = "remind" in can, "rating" in can
        self.held = False
        self.outcome: str | None = None
        self.slots: SlotValues = {}

    def actions(self) -> Actions:
        async def send(message: SendMessage) -> bool:
            return not await self.run([message])

        async def transfer() -> bool:
            return not await self.run([Transfer()])

        return Actions(
            self, send if "message" in self._can else None, transfer if "transfer" in self._can else None
        )

    async def start(self, number: str, channel: str, pack: Pack, now: datetime) -> Self:
        return self

    def booked(self, place: str, at: datetime) -> int:
        return sys.maxsize if at in self._full else 0

    async def run(self, effects: Iterable[E]) -> tuple[E, ...]:
        effects = tuple(effects)
        self.effects += effects
        return tuple(effect for effect in effects if action_name(effect) in self._fails)

    async def hold_opt_out(self) -> None:
        self.held = True

    async def lift_opt_out(self) -> None:
        self.held = False

    async def acquaint(self, writer: Writer | None) -> Known | None:
        return self.known if writer else None

    def note(self, turn: Turn) -> None:
        pass

    def keep_audio(self, part: bytes) -> None: ...
    def note_gaps(self, gaps: Collection[Gap]) -> None: ...

    async def finish(self, outcome: str, slots: SlotValues, now: datetime) -> None:
        self.outcome, self.slots = outcome, dict(slots)
