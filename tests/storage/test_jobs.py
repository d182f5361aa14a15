"""Two nodes share a schedule."""

import asyncio
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from config.settings import Settings
from storage import jobs
from storage.block_list import Block, set_block
from storage.calls import ABANDONED_AFTER, Call, find_or_add_call, mark_alive
from storage.holds import settling_of_holds
from storage.jobs import Job, run_if_due
from storage.store import open_store
from storage.tables import blocks
from tests.storage.sample import PHONE
from tests.support.switchboard import eventually

DAY = timedelta(days=1)


@pytest.fixture
async def site(tmp_path, database_url):
    settings = Settings(data_dir=tmp_path, database_url=database_url, master_key="ab" * 32)
    site = SimpleNamespace(now=datetime(2027, 3, 1, tzinfo=UTC), runs=0)

    async def count():
        site.runs += 1

    async def runs_after(time):
        site.now += time
        await asyncio.gather(*(run_if_due(node, daily(count)) for node in site.nodes * 3))
        return site.runs

    async with open_store(settings, lambda: site.now) as one, open_store(settings, lambda: site.now) as two:
        site.nodes, site.runs_after = [one, two], runs_after
        assert await runs_after(0 * DAY) == 0
        yield site


def daily(run):
    return Job("daily", run, lambda last: last + DAY)


async def test_a_job_runs_once_when_due_and_once_for_all_missed_times(site):
    assert [await site.runs_after(days * DAY) for days in (0.9, 0.1, 0.9, 0.1, 9, 0)] == [0, 1, 1, 2, 3, 3]


async def test_a_long_job_keeps_its_turn_and_a_dead_nodes_is_run_again(site, monkeypatch):
    async def lease():
        async with site.nodes[1].database.read() as connection:
            return (await connection.execute(jobs.jobs.select())).one().not_before - site.now == jobs.LEASE

    monkeypatch.setattr(jobs, "POLL_S", 0.01)
    site.now += DAY
    async with jobs.scheduled(site.nodes[0], daily(asyncio.Event().wait)):
        for _ in range(3):
            await eventually(lease)
            assert await site.runs_after(0.9 * jobs.LEASE) == 0
    assert await site.runs_after(jobs.LEASE) == 1


async def test_a_job_that_fails_is_logged_and_tried_again_later(site):
    async def fail():
        raise ZeroDivisionError

    site.now += DAY
    with capture_logs() as logged:
        await run_if_due(site.nodes[0], daily(fail))
    assert [(line["event"], line["job"]) for line in logged] == [("job failed", "daily")]
    assert [await site.runs_after(jobs.AFTER_A_FAULT / 2) for _ in range(2)] == [0, 1]


async def test_only_a_dead_nodes_hold_is_made_permanent(site):
    store = site.nodes[0]
    async with store.database.write() as connection:
        for name in ("dead", "live", "unrecorded"):
            await set_block(connection, store.keyring, PHONE, name, Block.HELD, site.now)
        for name in ("dead", "live"):
            await find_or_add_call(
                connection, store.keyring, Call(name, "phone", "", "", site.now), PHONE, site.now
            )

    async def permanent_after(time):
        site.now += time
        async with store.database.write() as connection:
            await mark_alive(connection, ["live"], site.now)
        await run_if_due(site.nodes[1], settling_of_holds(site.nodes[1]))
        async with store.database.read() as connection:
            return {row.call_id for row in await connection.execute(blocks.select()) if row.permanent}

    assert await permanent_after(ABANDONED_AFTER / 2) == set()
    assert await permanent_after(2 * ABANDONED_AFTER) == {"dead", "unrecorded"}
