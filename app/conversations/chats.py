"""How a typed call is begun and its replies are shown, by `trunkcall chat` and the API alike."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Self

from agent.agent import Agent
from agent.turn import Taken, Turn, reply_text
from app.actions import Actions
from app.records import Records
from app.rehearsal import Rehearsal
from app.typed_call import TypedCall
from app.webhook import messenger
from config.pack.shape import Shape
from config.settings import Settings
from privacy.phone import typed_number


class Reply(Shape):
    reply: str
    stage: str
    intent: str | None
    slots: dict[str, str | int | float]
    outcome: str | None
    sources: tuple[str, ...]

    @classmethod
    def of(cls, turns: Sequence[Turn], **more: object) -> Self:
        """Of a reply, and what was said after each of its effects."""
        first, state = turns[0], turns[-1].state
        fields = {"reply": reply_text(turns), "intent": first.intent, "sources": first.sources}
        return cls.model_validate(
            fields | {"stage": state.stage, "slots": state.slots, "outcome": state.outcome} | more
        )


def unstored(agent: Agent, clock: Callable[[], datetime], variants: Mapping[str, str] = {}) -> TypedCall:
    rehearsal = Rehearsal(variants=variants)
    return TypedCall(agent, rehearsal.actions(), rehearsal.booked, clock)


async def stored(
    agent: Agent, settings: Settings, records: Records, number: str, taken: Taken | None = None
) -> TypedCall:
    """Its effects are real. By default only the seats that are booked count as `taken`."""
    clock = records.store.clock
    record = await records.start(typed_number(number, agent.pack.region), "chat", agent.pack, clock())
    return TypedCall(agent, Actions(record, messenger(settings, record)), taken or records.booked, clock)
