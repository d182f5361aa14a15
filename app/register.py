"""What a conversation needs of the place where calls are kept: the database, or a rehearsal's memory."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Protocol

from agent.effects import Stored
from agent.memory.caller import Known
from agent.memory.writer import Writer
from agent.minutes import Minutes
from agent.state import Gap
from agent.turn import SlotValues
from config.pack.experiments import Variants
from config.pack.loading import Pack


class Record(Minutes, Protocol):
    """One call. No method raises."""

    id: str
    phone: str | None
    may_remind: bool
    may_rate: bool
    kept_as: tuple[str, ...]  # "transcript" and "recording", which the opening must announce

    @property
    def variants(self) -> Variants: ...

    async def run(self, effects: Iterable[Stored]) -> tuple[Stored, ...]:
        """Returns those that failed."""

    async def acquaint(self, writer: Writer | None) -> Known | None:
        """What is on file for the phone, or None if nothing can be. It then keeps what `writer` proposes."""

    def note_gaps(self, gaps: Collection[Gap]) -> None: ...

    async def finish(self, outcome: str, slots: SlotValues, now: datetime) -> None: ...


class Register(Protocol):
    async def start(self, number: str, channel: str, pack: Pack, now: datetime) -> Record: ...

    def booked(self, place: str, at: datetime) -> int:
        """How many seats are taken there and then."""
