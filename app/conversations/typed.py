"""Text conversations. Each lives in the memory of the server that opened it, and belongs to its opener."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Self

from pydantic import Field, model_validator

from agent.turn import Keyed, Said, Signal, Turn
from app.conversations import chats
from app.conversations.languages import speaker_of
from app.conversations.seats import Offer, Seat
from app.desk import Busy, Desk, Id, Invalid, NotFound
from app.drafts.approval import permitted
from app.experiments.enrolment import for_a_rehearsal
from app.typed_call import TypedCall
from config.pack.shape import Shape
from inference.pool import IDLE
from storage.tables import new_id

MOST_OPEN, MOST_OF_ONE_TOKEN, MOST_TURNS = 5000, 2000, 200
LONGEST_PAUSE, LONGEST_LIFE = timedelta(minutes=15), timedelta(hours=1)
_UNDER_WAY = timedelta(minutes=1)  # after its last turn, a draining server waits this long for the next
_SWEEP_EVERY_S = 30.0
_AT_WORK, _AT_WORK_WITH_AN_LLM = 2, 16
_QUEUE_WAIT_S = 150.0  # beside calls, the turns of all of one token's conversations take 100 s
_GAP_BESIDE_CALLS_S = 0.05

_Brief = Annotated[str, Field(max_length=200)]


class Opening(Shape):
    number: _Brief | None = Field(
        default=None, description="With one, it is stored and its effects are real."
    )
    language: _Brief | None = None
    lead: dict[_Brief, _Brief] = Field(default={}, max_length=30, description="A `name` makes it outbound.")
    variant: _Brief | None = Field(
        default=None, description="`EXPERIMENT.VARIANT`, for one without a number."
    )


class Named(Shape):
    conversation_id: Id


class Taking(Named):
    text: Annotated[str, Field(max_length=1500)] | None = Field(default=None, description="Empty is silence.")
    key: Annotated[str, Field(pattern=r"^[0-9*#]{1,20}$")] | None = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.text is None) == (self.key is None):
            raise ValueError("give either text or key")
        return self


class Answer(chats.Reply):
    id: str
    language: str
    ended: bool  # an outcome may be settled while the bot still has a question


class Ended(Shape):
    outcome: str


@dataclass
class _Conversation:
    call: TypedCall
    owner: str
    opened_at: datetime
    used_at: datetime
    offer: Offer
    turns: int = 0
    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)

    def has_expired(self, now: datetime) -> bool:
        return now - self.used_at > LONGEST_PAUSE or now - self.opened_at > LONGEST_LIFE


class _Conversations:
    def __init__(self) -> None:
        self.open: dict[str, _Conversation] = {}
        self.counts = Counter[str]()  # by owner, with those that are being opened
        self.offers = Counter[Seat]()
        self.at_work: asyncio.Semaphore | None = None
        self._next_at = 0.0

    @asynccontextmanager
    async def turn(self, desk: Desk) -> AsyncIterator[None]:
        """While there are calls, typed turns are spaced out, and wait for a worker that no call needs."""
        server, settings = desk.serving(), desk.settings
        if self.at_work is None:
            self.at_work = asyncio.Semaphore(
                _AT_WORK_WITH_AN_LLM if settings.llm or settings.llm_url else _AT_WORK
            )
            desk.chores.start(self._sweep(desk))
        try:
            async with asyncio.timeout(_QUEUE_WAIT_S) as waiting, self.at_work:
                if server.bot.admission.calls:
                    self._next_at = max(self._next_at + _GAP_BESIDE_CALLS_S, time.monotonic())
                    await asyncio.sleep(self._next_at - time.monotonic())
                    await server.engines.pool.run(lambda: None, IDLE)
                waiting.reschedule(None)
                yield
        except TimeoutError:
            raise Busy("The server is busy, and took nothing of this: send it again in a while.") from None

    async def end(self, conversation_id: str) -> None:
        if one := self.open.pop(conversation_id, None):
            self.counts -= Counter([one.owner])
            async with one.in_order:
                one.offer.move_to(None)
                await one.call.finish()

    async def _sweep(self, desk: Desk) -> None:
        try:
            while True:
                await asyncio.sleep(_SWEEP_EVERY_S)
                for name in [name for name, one in self.open.items() if one.has_expired(desk.store.clock())]:
                    await self.end(name)
        finally:
            await asyncio.gather(*map(self.end, list(self.open)))


async def open_conversation(desk: Desk, asked: Opening) -> Answer:
    """Open a text conversation, and get the greeting.

    Without a number it is a rehearsal: nothing is stored, booked or blocked, and a draft may be spoken.
    """
    server, held = desk.serving(), desk.chores.the(_Conversations)
    if not server.bot.is_open:
        raise Busy("This server is stopping: open the conversation on another, or try again in a while.")
    if held.counts.total() >= MOST_OPEN or held.counts[desk.actor] >= MOST_OF_ONE_TOKEN:
        raise Busy("Too many conversations are open: end some, and try again.")
    held.counts[desk.actor] += 1
    try:
        agent, language = await speaker_of(desk, asked.language)
        variants = await for_a_rehearsal(desk.store, agent.pack, *filter(None, [asked.variant]))
        if asked.number is not None:
            if asked.variant:
                raise Invalid("A number always gets its own variant: leave one of them out.")
            agent = agent.offering(await permitted(desk.store, agent, agent.languages))
            if asked.language and language not in agent.languages:
                raise Invalid("That language is a draft: approve it, or leave the number out.")
        # A rehearsal must keep no seat from a real customer.
        offer = Offer(Counter() if asked.number is None else held.offers, server.records.booked)
        async with held.turn(desk):
            call = (
                chats.unstored(agent, desk.store.clock, variants)
                if asked.number is None
                else await chats.stored(agent, desk.settings, server.records, asked.number, offer.taken)
            )
            turns = await call.open(asked.lead, language=language)
    except BaseException:
        held.counts -= Counter([desk.actor])
        raise
    held.open[name := new_id()] = _Conversation(call, desk.actor, now := desk.store.clock(), now, offer)
    return _answer(name, turns)


async def take_turn(desk: Desk, asked: Taking) -> Answer:
    """Send the caller's words, a silence or a keypad entry, and get the reply."""
    held, text = desk.chores.the(_Conversations), (asked.text or "").strip()
    event = Keyed(asked.key) if asked.key else Said(text) if text else Signal.SILENCE
    async with _own(desk, asked).in_order, held.turn(desk):
        one = _own(desk, asked)  # it may have been ended meanwhile
        if one.turns >= MOST_TURNS:
            raise Invalid(f"A conversation has at most {MOST_TURNS} turns: open another.")
        one.turns, one.used_at = one.turns + 1, desk.store.clock()
        turns = await one.call.take(event)
        one.offer.move_to(one.call.state.seat)
        if one.call.state.is_over:
            await one.call.finish()
    return _answer(asked.conversation_id, turns)


async def end_conversation(desk: Desk, asked: Named) -> Ended:
    """End a text conversation, as a hang-up would."""
    call = _own(desk, asked).call
    await desk.chores.the(_Conversations).end(asked.conversation_id)
    return Ended(outcome=call.state.outcome or "hung_up")


def under_way(desk: Desk) -> int:
    """How many conversations are being opened, or await a reply that may still come."""
    held, since = desk.chores.the(_Conversations), desk.store.clock() - _UNDER_WAY
    idle = (one for one in held.open.values() if not one.in_order.locked())
    return held.counts.total() - sum(one.call.state.is_over or one.used_at < since for one in idle)


def _own(desk: Desk, asked: Named) -> _Conversation:
    desk.serving()
    one = desk.chores.the(_Conversations).open.get(asked.conversation_id)
    if one is None or one.owner != desk.actor or one.has_expired(desk.store.clock()):
        raise NotFound("You have no such conversation on this server, or it has expired: open another.")
    return one


def _answer(name: str, turns: list[Turn]) -> Answer:
    for breach in (breach for turn in turns for breach in turn.breaches):
        breach.log()
    state = turns[-1].state
    return Answer.of(turns, id=name, language=state.language, ended=state.is_over)
