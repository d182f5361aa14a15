"""What a conversation needs of the place where calls are kept: the database, or a rehearsal's memory."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Protocol

from agent.effects import Stored
from agent.turn import SlotValues
from config.pack.loading import Pack


class Record(Protocol):
    """One call. No method raises."""

    id: str
    phone: str | None

    async def run(self, effects: Iterable[Stored]) -> tuple[Stored, ...]:
        """Returns those that failed."""

    async def hold_opt_out(self) -> None: ...
    async def lift_opt_out(self) -> None: ...
    async def note_gaps(self, questions: Collection[str]) -> None: ...

    async def finish(self, outcome: str, slots: SlotValues, now: datetime) -> None: ...


class Register(Protocol):
    async def start(self, number: str, channel: str, pack: Pack, now: datetime) -> Record: ...

    def booked(self, place: str, at: datetime) -> int:
        """How many seats are taken there and then."""
