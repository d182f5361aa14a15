"""What a node must do while its database is away, whatever the cause. The waits are shortened."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from unittest import mock

import pytest
from structlog.testing import capture_logs

from agent.effects import Erase, OptOut
from app.records import open_records
from campaigns.dialer import Dialer
from storage.database import StorageError
from storage.erasure import remains
from storage.store import open_store
from storage.watch import watching
from tests.campaigns.office import open_office, phone
from tests.storage.sample import NOW, PACK, SLOTS, VISIT, sql, start

_SHORT = {"watch.PROBE_S": 0.1, "watch.GRACE_S": 3, "sqlite.PATIENCE_S": 1.5}


def shortened():
    stack = ExitStack()
    for name, value in _SHORT.items():
        stack.enter_context(mock.patch(f"storage.{name}", value))
    return stack


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def outage(settings, away, postgres=None):
    """Lead 1 opts out on this node during it, and both nodes' dialers are asked for a dial all along."""
    with shortened(), capture_logs() as logs:
        async with open_office(settings) as office, open_store(settings, office.clock) as other:
            records, store = office.records, office.store
            await office.add([1, 2])
            await office.steer()
            live = await start(records, phone(3))
            async with watching(store), watching(other):
                async with away(settings, postgres):
                    opting_out = await start(records, phone(1))
                    await opting_out.hold_opt_out()
                    assert await live.run([VISIT]) == (VISIT,)
                    assert await opting_out.run([OptOut()]) == ()
                    await opting_out.finish("opted_out", SLOTS, NOW)
                    await until(lambda: store.fault and other.fault)
                    with pytest.raises(StorageError):
                        await records.check()
                # The other node cannot know of the opt-out, and may see the database before this one does.
                dialers = office.dialer, Dialer(other, PACK.name, office, office)
                async with asyncio.timeout(120):
                    while not office.calls:
                        await dialers[1].step()
                        await dialers[0].step()
                        await asyncio.sleep(0.05)
                await office.run(minutes=5)
                await until(lambda: not (store.doubts or other.doubts))
                await records.check()
                await dialers[1].close()
            assert [number for number, _ in office.rung] == [phone(2)]
            assert sql(settings, "SELECT count(*) FROM appointments") == [(0,)]
            assert await live.run([VISIT]) == ()
            stored = {call.number: call for call in await records.recent(9)}[phone(1)]
            assert (stored.blocked, stored.outcome, stored.slots) == (True, "opted_out", SLOTS)
    assert {one["event"] for one in logs} >= {
        *("database away, dialling stopped", "database back", "dialling may resume"),
        *("write kept in the journal", "write stored on retry"),
    }
    assert not any(path.read_bytes().strip(b"\0") for path in settings.data_dir.glob("journal-*"))


async def stop_in_outage(settings, away, postgres=None):
    """The process is stopped before the database is back."""
    with shortened():
        async with AsyncExitStack() as running:
            records = await running.enter_async_context(open_records(settings, watched=True))
            known, hidden = await start(records, phone(11)), await start(records, "anonymous")
            async with away(settings, postgres):
                await until(lambda: records.store.fault)
                held, lifted, ended = [await start(records, phone(serial)) for serial in (12, 13, 14)]
                for call in (held, lifted):
                    await call.hold_opt_out()
                await lifted.lift_opt_out()
                for call in (known, hidden):
                    assert await call.run([Erase()]) == ()
                    await call.finish("erased", SLOTS, NOW)
                await ended.finish("wrong_number", SLOTS, NOW)
                await running.aclose()
        assert not any(b"98001000" in path.read_bytes() for path in settings.data_dir.glob("journal-*"))
        async with open_records(settings) as records:
            await records.check()
            blocked = [await records.is_blocked(phone(serial)) for serial in (11, 12, 13, 14)]
            assert blocked == [True, True, False, False] and await remains(records.store, phone(11))
            calls = {call.id: call for call in await records.recent(9)}
            assert [calls[call.id].erased for call in (known, hidden, held)] == [True, True, False]
            assert (calls[ended.id].outcome, calls[ended.id].slots) == ("wrong_number", SLOTS)
    assert not any(path.read_bytes().strip(b"\0") for path in settings.data_dir.glob("journal-*"))
