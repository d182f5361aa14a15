"""Runs one call's effects: in its record, through the operator's webhook, or on its line."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from agent.effects import Effect, SendMessage, Transfer
from agent.turn import Turn
from app.register import Record


@dataclass(frozen=True)
class Actions:
    record: Record
    send: Callable[[SendMessage], Awaitable[bool]] | None = None
    transfer: Callable[[], Awaitable[bool]] | None = None

    @property
    def can(self) -> list[str]:
        ways = {"message": self.send, "transfer": self.transfer, "remind": self.record.may_remind}
        ways["rating"] = self.record.may_rate
        return [name for name, way in ways.items() if way] + list(self.record.kept_as)

    async def run(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        """Returns those that failed."""
        effects = tuple(effects)
        failed: list[Effect] = list(
            await self.record.run(one for one in effects if not isinstance(one, SendMessage | Transfer))
        )
        for effect in effects:
            match effect:
                case SendMessage():
                    done = bool(self.send and await self.send(effect))
                case Transfer():
                    done = bool(self.transfer and await self.transfer())
                case _:
                    continue
            failed += [] if done else [effect]
        return tuple(failed)

    def note(self, turn: Turn) -> None:
        self.record.note(turn)

    def keep_audio(self, part: bytes) -> None:
        self.record.keep_audio(part)

    async def hold_opt_out(self) -> None:
        await self.record.hold_opt_out()

    async def lift_opt_out(self) -> None:
        await self.record.lift_opt_out()
