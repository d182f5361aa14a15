"""A rehearsal's trunk and bot: callees drawn by chance, who talk to the real agent by text."""

import random
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import cast

from agent.agent import Agent
from agent.effects import CallBack
from agent.turn import Said, SlotValues
from app.actions import Actions
from app.records import Records
from app.typed_call import TypedCall
from campaigns.rehearsal.clock import SimulatedClock
from campaigns.terms import ANSWERED
from config.callees import load_cast
from config.pack.customer import load_customer
from telephony.line import Line
from telephony.pickup import AnsweredBy, Talk
from telephony.trunk import Network, Unanswered

_PICK_UP_S = 8
_TURN_S = 9
_MOST_TURNS = 20


@dataclass(frozen=True)
class _TextLine:
    """All of a line that a talk by text needs."""

    number: str

    async def hang_up(self) -> None: ...


class SimulatedCallees:
    def __init__(self, agent: Agent, records: Records, clock: SimulatedClock, seed: int) -> None:
        self._agent, self._records, self._clock = agent, records, clock
        self._cast, self._customer = load_cast(agent.pack.language), load_customer(agent.pack)
        self._chance = random.Random(seed)
        self._calls: dict[Line, TypedCall] = {}
        self.languages = Counter[str]()  # of the talks so far

    def reserve(self) -> bool:
        return self._clock.reserve()

    def release(self) -> None:
        self._clock.release()

    @asynccontextmanager
    async def dial(self, number: str, caller_id: str, ring_s: int) -> AsyncIterator[Line]:
        network = self._draw(self._cast.network)
        await self._clock.sleep(ring_s if network == Network.NO_ANSWER else _PICK_UP_S)
        if network != ANSWERED:
            raise Unanswered(Network(network))
        yield cast(Line, _TextLine(number))

    async def call_out(
        self, line: Line, lead: Mapping[str, str], slots: SlotValues, *, resuming: bool
    ) -> Talk:
        if (who := cast(AnsweredBy, self._draw(self._cast.answered_by))) != "person":
            await self._clock.sleep(2 * _TURN_S)
            return Talk(who, message_left=who == "voicemail")
        people = self._cast.people
        (persona,) = self._chance.choices(people, [one.share for one in people])
        usual = {name: answers[-1] for name, answers in self._customer.answers.items()}
        answers = usual | self._cast.everyone | persona.says
        record = await self._records.start(line.number, "outbound", self._agent.pack, self._clock())
        call = TypedCall(self._agent, Actions(record), partial(self._taken, line), self._clock)
        self._calls[line] = call
        turns, agreed = await call.open(lead, slots if resuming else None), None
        # Callees answer in the pack's own language, which must not draw the bot out of the lead's.
        call.state = replace(call.state, languages=(call.state.language,))
        self.languages[call.state.language] += 1
        for _ in range(_MOST_TURNS):
            asked = [one.line for one in turns[-1].sentences if one.line in answers]
            answer = answers[asked[-1]] if asked else self._customer.otherwise
            if call.state.outcome or not answer:
                break
            await self._clock.sleep(_TURN_S)
            turns = await call.take(Said(answer))
            agreed = next((one.at for one in turns[0].effects if isinstance(one, CallBack)), None)
        await self._calls.pop(line).finish()
        return Talk(
            "person", False, record.id, call.state.outcome, call.state.stage, call.state.slots, agreed
        )

    def _taken(self, line: Line, place: str, at: datetime) -> int:
        others = [call.state.seat for other, call in self._calls.items() if other is not line]
        return self._records.booked(place, at) + others.count((place, at))

    def _draw(self, shares: Mapping[str, float]) -> str:
        return self._chance.choices(list(shares), list(shares.values()))[0]
