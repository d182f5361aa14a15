"""Places the calls that live campaigns have due, while the bot has room for them."""

import asyncio
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol

import structlog
from sqlalchemy import delete, insert, or_, update

from agent.turn import SlotValues
from campaigns import claims, settling
from campaigns.campaign import Campaign, all_campaigns
from campaigns.claims import Dial
from campaigns.dispositions import Result
from campaigns.queue import Idle, look
from campaigns.terms import ANSWERED, UNKNOWN, Phase
from storage.campaign_tables import dialers, dials
from storage.store import Store
from storage.tables import new_id
from storage.writes import Writes
from telephony import calls
from telephony.line import Line
from telephony.pickup import Talk
from telephony.trunk import Trunk, Unanswered

log = structlog.get_logger()

_ROOM_POLL = timedelta(seconds=2)  # the bot logs each refusal


class Speaker(Protocol):
    """The bot, as the dialer needs it."""

    def reserve(self) -> bool: ...
    def release(self) -> None: ...
    async def call_out(
        self, line: Line, lead: Mapping[str, str], slots: SlotValues, *, resuming: bool
    ) -> Talk: ...


class Dialer:
    """It keeps no time: `schedule` runs it on the real clock, and a rehearsal on a simulated one."""

    def __init__(self, store: Store, pack: str, trunk: Trunk, bot: Speaker, *, posting: bool = False) -> None:
        self._store, self._pack, self._trunk, self._bot, self._posting = store, pack, trunk, bot, posting
        self._id, self._writes = new_id(), Writes()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._lines: dict[str, Line] = {}
        self._full_until: datetime | None = None

    @property
    def has_dials(self) -> bool:
        return bool(self._tasks)

    async def step(self) -> datetime | None:
        """Give each campaign one turn. Returns when another is worth taking, unless a call ends first."""
        store = self._store
        if store.doubts:
            return None
        async with store.database.read() as connection:
            every = await all_campaigns(connection, store.tenant)
        ours = [one for one in every if one.state is Phase.LIVE and one.pack == self._pack]
        # Whichever has waited longest goes first, as there may be room for only one.
        ours.sort(key=lambda campaign: campaign.next_dial_at)
        return min(filter(None, [await self._turn(campaign) for campaign in ours]), default=None)

    async def beat(self) -> None:
        """Show that this dialer and its dials are alive, and settle those of any that is not."""
        store, now = self._store, self._store.clock()
        lease = timedelta(seconds=claims.LEASE_S)
        row = {"id": self._id, "tenant": store.tenant, "pack": self._pack, "alive_at": now}
        ours = update(dials).where(dials.c.id.in_(list(self._tasks)), dials.c.leased_until < now + lease)
        async with store.database.write() as connection:
            await connection.execute(ours, {"leased_until": now + lease})
            await connection.execute(
                delete(dialers).where(or_(dialers.c.id == self._id, dialers.c.alive_at < now - lease))
            )
            await connection.execute(insert(dialers), {**row, "full": self._is_full()})
        # After an outage every lease has lapsed, and the other dialers may be about to renew theirs.
        if not store.doubts:
            await settling.recover(store, posting=self._posting)

    async def close(self) -> None:
        """Hang up, so that last words are still heard, and store how each dial ended."""
        for dial_id, task in list(self._tasks.items()):
            if line := self._lines.get(dial_id):
                await line.hang_up()
            else:
                task.cancel()
        await calls.finish(self._tasks.values())
        await self._writes.once(self._leave, "dialer", self._id)
        await self._writes.close()

    async def _leave(self) -> None:
        async with self._store.database.write() as connection:
            await connection.execute(delete(dialers).where(dialers.c.id == self._id))

    def _is_full(self) -> bool:
        return bool(self._full_until and self._store.clock() < self._full_until + _ROOM_POLL)

    async def _turn(self, campaign: Campaign) -> datetime | None:
        store = self._store
        if self._full_until and store.clock() < self._full_until:
            return self._full_until
        async with store.database.read() as connection:
            found = await look(connection, campaign, store.clock())
        if isinstance(found, Idle):
            return found.until
        if not self._bot.reserve():
            self._full_until = store.clock() + _ROOM_POLL
            return self._full_until
        dial, self._full_until = None, None
        try:
            dial = await claims.claim(store, campaign.id, found)
        finally:
            if dial is None:
                self._bot.release()
        if dial:
            self._tasks[dial.id] = asyncio.create_task(self._place(dial), name="dial")
        return store.clock()

    async def _place(self, dial: Dial) -> None:
        result, campaign = Result(UNKNOWN), dial.campaign
        structlog.contextvars.bind_contextvars(dial=dial.id, campaign=campaign.id)
        try:
            async with self._trunk.dial(dial.phone, campaign.caller_id, campaign.ring_s) as line:
                result, self._lines[dial.id] = Result(ANSWERED), line
                result = Result.of(
                    await self._bot.call_out(line, dial.lead, dial.slots, resuming=dial.is_call_back)
                )
        except Unanswered as error:
            result = Result(error.network, fault=str(error))
        except Exception:
            log.exception("dial failed")
            if result.network == UNKNOWN:
                result = Result(UNKNOWN, fault="Dialling fails: see the log.")
        finally:
            log.info("dial ended", network=result.network, talk=result.talk)
            try:
                settle = partial(settling.settle, self._store, dial.id, result, posting=self._posting)
                await self._writes.until_stored(settle, "dial", dial.id)
            finally:
                self._lines.pop(dial.id, None)
                del self._tasks[dial.id]
                self._full_until = None
                self._bot.release()
