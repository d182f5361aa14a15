"""A store with something of everything in it, and ways to back it up, restore it and compare it."""

from datetime import timedelta

import pytest

from app.backing_up import back_up
from app.restore.choosing import choose
from app.restore.restoring import Restore
from campaigns.breaches import find_breaches
from config.settings import Settings
from storage import audit
from storage.backups.rows import read_rows
from storage.every_table import metadata
from storage.store import open_store
from telephony.pickup import Talk
from tests.campaigns.office import phone
from tests.storage.people import remember, ring_in
from tests.storage.sample import PACK

sqlite_only = pytest.mark.parametrize("database_url", [None])


async def fill(office):
    """Leads 1 to 3, of whom 1 has booked, and callers 8 and 9, who are remembered."""
    await office.records.keep(PACK, office.clock())
    await office.add([1, 2, 3])
    office.script[phone(1)] = [Talk("person", outcome="converted", slots={"amount": 5})]
    await office.steer()
    await office.run(minutes=5)
    for serial in (8, 9):
        await remember(office.store, phone(serial))
        await ring_in(office, phone(serial), timedelta(days=serial))


async def saved(office):
    await office.run(seconds=1)
    made = await back_up(office.store, "asha")
    await office.run(seconds=1)
    return made.path


async def restore(settings, path, office=None, key_file=None):
    clock = {"clock": office.clock} if office else {}
    if office:
        office.clock._now += timedelta(seconds=1)
    done = await Restore(settings, choose(path, settings, key_file), "asha", **clock).run()
    async with open_store(settings, **clock) as store:
        assert not (await audit.check(store)).faults
        assert not any((await find_breaches(store)).values())
    return done


async def contents(settings, but=("audit", "audit_heads", "campaigns")):
    """Every row of every table."""
    found = {}
    async with open_store(settings) as store, store.database.read() as connection:
        for table in (one for one in metadata.sorted_tables if one.name not in but):
            found[table.name] = {row async for batch in read_rows(connection, table) for row in batch.rows}
    return found


def elsewhere(settings, folder, **changes):
    """Another machine, which has been given the key."""
    key = (settings.data_dir / "master.key").read_text()
    return Settings(**{"data_dir": folder, "master_key": key} | changes)


def lose_database(settings):
    for path in settings.data_dir.glob("trunkcall.db*"):
        path.unlink()
