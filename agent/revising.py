"""Lets a reply begin before all of it is known. If the rest is late, the approved reply stands."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Protocol

import structlog

from agent.drafting import Drafter
from agent.kit import Kit
from agent.replying.reply import Reply
from agent.state import State
from agent.turn import Event, Sentence, Taken, Turn
from agent.understanding.heard import Heard
from agent.understanding.lookup import Lookup
from language.reading import Reading

log = structlog.get_logger()


class Author(Protocol):
    """Whatever may better an approved reply, given time."""

    def has_work(self, reply: Reply) -> bool: ...
    def revisions(self, reply: Reply) -> AsyncGenerator[Turn]: ...


class Reviser:
    def __init__(
        self, kit: Kit, drafter: Drafter, lookup: Lookup, author: Author | None, wait_s: float
    ) -> None:
        """`wait_s` is the longest that a caller waits for the next sentence."""
        self._wording, self._timing = kit.wording, kit.pack.plan.knowledge.timing
        self._drafter, self._lookup, self._author, self._wait_s = drafter, lookup, author, wait_s

    async def first_turn(self, state: State, event: Event, heard: Heard, now: datetime, taken: Taken) -> Turn:
        """A turn is proposed early in the caller's pause, so what is looked up here is prefetched."""
        is_put_off = bool(heard.questions) and self._timing != "prefetch" and not heard.trailing
        if is_put_off:
            reply = await self._drafter.draft(state, event, heard, now, taken)
            is_put_off = not (reply.effects or reply.state.outcome)
        if not is_put_off:
            looked_up = await self._lookup(heard, state, now.date())
            reply = await self._drafter.draft(state, event, looked_up, now, taken)
        turn = self._drafter.turn(reply)
        if not is_put_off and (turn.effects or not (self._author and self._author.has_work(reply))):
            return turn
        lead_in = []
        if self._timing == "lead_in":
            lead_in = self._wording.sentences("lead_in", {}, reply.state.earlier.count("lead_in"))
        # What was not understood may yet be, so there is less reason to wait for more.
        is_asked = any(question.is_asked for question in heard.questions)
        reading = Reading.OPEN if turn.reading is Reading.UNFINISHED else turn.reading
        return replace(
            _after(lead_in, turn),
            reading=Reading.COMPLETE if is_asked else reading,
            revisions=partial(self._revisions, reply, lead_in, is_put_off),
        )

    async def _revisions(
        self, reply: Reply, lead_in: list[Sentence], is_put_off: bool
    ) -> AsyncGenerator[Turn]:
        loop = asyncio.get_running_loop()
        deadline, firm = loop.time() + self._wait_s, 0
        if is_put_off:
            looked_up = await self._lookup(reply.as_heard, reply.before, reply.now.date())
            reply = await self._drafter.again(reply, looked_up)
            yield _after(lead_in, self._drafter.turn(reply))
        if not (self._author and self._author.has_work(reply)):
            return
        async with aclosing(self._author.revisions(reply)) as revisions:
            while True:
                try:
                    async with asyncio.timeout_at(deadline):
                        turn = await anext(revisions, None)
                except TimeoutError:
                    log.warning("llm too slow", sentences=firm)
                    return
                if turn is None:
                    return
                if (turn.firm or 0) > firm:
                    deadline, firm = loop.time() + self._wait_s, turn.firm or 0
                yield _after(lead_in, turn)


def _after(lead_in: list[Sentence], turn: Turn) -> Turn:
    last, state = (*lead_in, *turn.sentences), turn.state
    state = replace(state, last=last, heard=len(last), question_end=state.question_end + len(lead_in))
    return replace(turn, state=state, sentences=last, firm=len(lead_in) + (turn.firm or 0))
