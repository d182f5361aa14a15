import asyncio
from datetime import timedelta

import pytest

from app.sweeping import hourly_sweep, sweep
from campaigns import dnc
from storage import jobs, retention
from storage.erasure import erase, remains
from storage.gaps import add_gaps
from storage.store import open_store
from telephony.pickup import Talk
from tests.campaigns.office import MONDAY, phone
from tests.storage.people import filled, remember, ring_in
from tests.storage.sample import PHONE, SLOTS, sql


async def on_day(office, day):
    office.clock._now = MONDAY + timedelta(days=day, hours=1)
    return await sweep(office.store, "asha")


async def test_each_thing_goes_on_its_day_and_blocks_never(office, settings):
    store, office.usually = office.store, Talk("person", outcome="declined", slots=SLOTS)
    await office.add([1])
    await office.steer()
    await office.run(minutes=1)
    await ring_in(office, PHONE)
    async with store.database.write() as connection:
        await add_gaps(
            connection, store.keyring, "gold_loan", ["do you lend on silver"], store.clock().date()
        )
    for kind in ("episodic", "semantic"):
        await remember(store, PHONE, kind)
    await dnc.block(store, [phone(2)], "asha")
    expected = {
        29: {},
        31: {"unanswered questions": 1},
        179: {},
        180: {"memories": 1, "call-backs": 1, "enquiries": 1, "posts": 1, "details of calls": 3},
        181: {"visits": 1},
        364: {},
        365: {"memories": 1, "lapsed consents": 1, "leads": 1},
        394: {},
        395: {"tallies": 5, "calls": 2, "dials": 1, "people": 1},
        730: {"proofs of consent": 2, "people": 1},
    }
    assert {day: await on_day(office, day) for day in expected} == expected
    assert filled(settings) == {"blocks", "people"} and sql(settings, "SELECT count(key) FROM people") == [
        (1,)
    ]
    assert [number for number, *_ in await dnc.blocked_numbers(store)] == [phone(2)]


async def test_remains_go_at_their_purge_date(office, settings):
    await office.add([1])
    await office.steer()
    await office.run(minutes=1)
    await ring_in(office, phone(1))
    await remember(office.store, phone(1))
    await erase(office.store, phone(1), "asha")
    assert await on_day(office, 364) == {}
    assert await on_day(office, 365) == {"erased people": 1}
    assert (
        filled(settings) - {"people"} == {"blocks"}
        and (await remains(office.store, phone(1))).purge_on is None
    )
    assert (await office.add([1])).held == {"erased": 1}


@pytest.mark.parametrize("database_url", [None])
async def test_a_refusal_outlives_its_lead_and_leads_in_use_stay(office):
    await office.add([f"{phone(1)},Y,Y", f"{phone(2)},N,N", 3, 4])
    await office.add([5], "live")
    await office.steer(name="live")
    await on_day(office, 100)
    await office.add([f"{phone(4)},Y,N,Priya"], heading="Mobile,Consent,DND,Name")
    assert await on_day(office, 365) == {"leads": 3, "people": 1}
    imported = await office.add([1, 2, 3], "autumn")
    assert (imported.held, imported.callable) == ({"on_dnd": 1, "no_consent": 1}, 1)
    assert await on_day(office, 465) == {"leads": 1}


async def test_two_nodes_sweep_at_once_and_leave_other_tenants_alone(office, settings, monkeypatch):
    monkeypatch.setattr(retention, "_PAGE", 70)
    await office.add(range(150))
    async with open_store(settings.model_copy(update={"tenant": "other"}), office.clock) as other:
        await remember(other, PHONE)
    office.clock._now += timedelta(days=400)
    async with open_store(settings, office.clock) as second:
        swept = await asyncio.gather(sweep(office.store, "one"), sweep(second, "two"))
    assert swept[0] + swept[1] == {"leads": 150, "people": 150}
    assert sql(settings, "SELECT tenant FROM memories") == [("other",)]


@pytest.mark.parametrize("database_url", [None])
async def test_a_server_sweeps_again_and_again(office, settings, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_S", 0.01)
    async with jobs.scheduled(office.store, hourly_sweep(office.store)):
        for _ in range(2):
            await remember(office.store, PHONE, "episodic")
            office.clock._now += timedelta(days=181)
            while "memories" in filled(settings):
                office.clock._now += timedelta(hours=1)
                await asyncio.sleep(0.02)
    assert "profiles" in filled(settings)


def test_the_command(run):
    run("dnc", "check", "9876543210")  # makes the database
    assert run("sweep") == "Nothing has expired.\n"
