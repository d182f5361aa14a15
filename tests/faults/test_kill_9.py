"""Each kind of work is killed at seeded moments, again and again on one store. `KILLS=30` kills it more."""

import json
import os
import random
import shutil
from collections import Counter
from unittest import mock

import pytest

from app.backing_up import back_up
from app.records import open_records
from app.restore.choosing import choose
from storage import audit, rotation
from storage.backups.folder import backups_in
from storage.erasure import remains
from storage.schema import _upgrade
from tests.campaigns.office import open_office
from tests.faults.work import A_ROUND, LISTED, acknowledged
from tests.storage.sample import PHONE, sql
from tests.storage.test_upgrade import old_database

KILLS = int(os.environ.get("KILLS", 3))
PUBLISHED = (
    "SELECT count(*) FROM leads JOIN lanes ON lanes.id = lane_id JOIN imports ON imports.id = import_id "
    "WHERE imports.state = 'published'"
)
sqlite_only = pytest.mark.parametrize("database_url", [None])


@pytest.fixture
def killed(child, settings):
    """Runs the work whole, to count its steps, and then gives each time that it has been killed."""

    async def again_and_again(work, settings=settings, prepare=lambda: None):
        chance = random.Random(f"{work} {bool(settings.database_url)}")
        prepare()
        assert child(work, settings, turn=1) == 0
        steps = int((settings.data_dir.parent / "steps").read_text())
        for kill in range(KILLS):
            # One in each part of the work, and some of them inside a statement or a commit.
            moment = {
                "step": int(steps * (kill + chance.random()) / KILLS),
                "delay_s": 0 if kill % 2 else chance.choice([3e-4, 1e-3]),
            }
            prepare()
            assert child(work, settings, turn=kill + 2, **moment) in (0, -9)
            async with open_records(settings) as records:
                await check_promises(records, acknowledged(settings))
            yield kill + 2

    return again_and_again


async def check_promises(records, promises):
    assert not (await audit.check(records.store)).faults
    calls = {call.number: call for call in await records.recent(999)}
    for what, number in promises:
        assert what != "booked" or calls[number].appointment
        assert what != "ended" or calls[number].status == "ended"
        assert what not in ("blocked", "erased") or await records.is_blocked(number)
        assert what != "erased" or await remains(records.store, number)


def logged(settings):
    return Counter(json.loads(line)["event"] for line in (settings.data_dir.parent / "log").open())


async def test_calls(killed, settings):
    async for _ in killed("calls"):
        counted = "SELECT coalesce(sum(number), 0) FROM tallies WHERE measure = 'reached'"
        assert sql(settings, counted) == sql(settings, "SELECT count(ended_at) FROM calls")
    assert sql(settings, "SELECT count(*) FROM calls WHERE ended_at IS NULL") != [(0,)]


@sqlite_only  # tests/campaigns/test_two_dialers.py kills one on PostgreSQL
async def test_dialling(killed, settings, child):
    turns = [turn async for turn in killed("dialling")]
    assert child("dialling", settings, turn=turns[-1] + 1) == 0
    rung = Counter(number for _, number in acknowledged(settings))
    ((dials, ended, people),) = sql(
        settings, "SELECT count(*), count(ended_at), count(DISTINCT person_id) FROM dials"
    )
    assert rung.total() <= dials == ended
    # A retry is due no sooner than this test ends, unless it has been given many more kills.
    assert (max(rung.values()), people) == (1, dials) or KILLS * A_ROUND.seconds > 1800
    assert sql(settings, "SELECT count(*) FROM leads WHERE state IN ('new', 'dialling')") == [(0,)]
    ((unknown,),) = sql(settings, "SELECT count(*) FROM dials WHERE network = 'unknown'")
    assert logged(settings)["dial recovered"] >= unknown > 0


@sqlite_only
async def test_imports(killed, settings, child):
    async for _ in killed("imports"):
        ((leads,),) = sql(settings, PUBLISHED)
        assert leads % LISTED == 0 and leads >= LISTED * len(acknowledged(settings))
    assert child("imports", settings, turn=99) == 0
    assert sql(settings, "SELECT count(key) FROM people") == sql(settings, PUBLISHED)


@sqlite_only
async def test_erasures(killed, settings):
    async for _ in killed("erasures"):
        counts = ("count(*) - count(key) FROM people", "count(*) FROM erasures", "count(*) FROM blocks")
        assert len({sql(settings, f"SELECT {one}")[0] for one in counts}) == 1
        assert sql(settings, "SELECT count(key) FROM people") == sql(
            settings, "SELECT count(*) FROM memories"
        )


@sqlite_only
async def test_rotations(killed, settings, child):
    unfinished = 0
    async for _ in killed("rotations"):
        unfinished += sql(settings, "SELECT count(retired_key) FROM tenants")[0][0]
    assert child("rotations", settings, turn=99) == 0
    assert logged(settings)["key rotation unfinished"] == unfinished > 0
    for retired in settings.data_dir.glob("master.key.*"):
        retired.unlink()
    async with open_records(settings) as records, records.store.database.read() as connection:
        await check_promises(records, acknowledged(settings))
        assert not await rotation.is_unfinished(connection)


@sqlite_only
async def test_migrations(killed, tmp_path):
    with mock.patch("storage.schema._upgrade", _upgrade):
        old = await old_database(tmp_path / "old", None, "0003")
        settings = old.model_copy(update={"data_dir": tmp_path / "data"})

        def prepare():
            shutil.rmtree(settings.data_dir, ignore_errors=True)
            shutil.copytree(old.data_dir, settings.data_dir)

        (tmp_path / "acknowledged").write_text(f"booked {PHONE}\nblocked {PHONE}\n")
        async for _ in killed("migrations", settings, prepare):
            assert sql(settings, "SELECT count(*) FROM leads") == [(1,)]


@sqlite_only
async def test_backups(killed, settings, child):
    folder = settings.data_dir / "backups"
    async for _ in killed("backups"):
        found = {choose(path, settings).backup.path.name for path in backups_in(folder)}
        assert found >= {name for _, name in acknowledged(settings)}
    assert child("backups", settings) == 0
    assert set(folder.iterdir()) == set(backups_in(folder)) and logged(settings)["unfinished backup removed"]


async def test_restores(killed, settings, tmp_path):
    async with open_office(settings) as office:
        await office.add([90])
        await back_up(office.store, "asha", tmp_path / "backup")
    before = 1
    async for _ in killed("restores"):
        ((leads,),) = sql(settings, PUBLISHED)
        assert leads in (1, before + LISTED)
        before = leads
    assert len(list(settings.data_dir.glob("scratch/*"))) <= 1
