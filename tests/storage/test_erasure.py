import asyncio
import random
import subprocess
from datetime import date

import pytest

from agent.effects import CaptureLead
from campaigns import campaign as campaigns
from campaigns import dnc, reports
from campaigns.breaches import find_breaches
from campaigns.dossier import Scrub
from campaigns.history import history
from campaigns.rehearsal.copy import scratch_copy
from campaigns.staging import Stage
from storage import people, tables
from storage.bulk import insert_rows
from storage.erasure import erase, remains
from telephony.pickup import Talk
from tests.campaigns.office import phone
from tests.storage.people import filled, remember, ring_in
from tests.storage.sample import PHONE, SLOTS, VISIT, sql, start

ONE = phone(1)
PROOF = {"blocks", "calls", "consents", "dials", "erasures", "leads", "people"}


def on_disk(settings):
    # By another process, as closing the file here would drop SQLite's locks.
    return subprocess.check_output(["cat", *settings.data_dir.iterdir()])


async def test_only_proof_remains_and_every_reader_copes(office, settings):
    store, office.script[ONE] = office.store, [Talk("person", outcome="converted", slots=SLOTS)]
    await office.add([1])
    await office.add([f"{ONE},Y,N,Priya"], heading="Mobile,Consent,DND,Name")
    await office.steer()
    await office.run(minutes=1)
    await dnc.note_scrubs(store, {ONE: Scrub(date(2027, 1, 30), False)}, "asha")
    await ring_in(office, ONE)
    await remember(store, ONE)
    assert filled(settings) >= {"amendments", "outbox", "scrubs", "memories", "holders", "enquiries"}

    left = await erase(store, ONE, "asha")
    assert (left.purge_on, left.consents, left.calls, left.dials) == (date(2028, 2, 1), 1, 2, 1)
    assert left == await erase(store, ONE, "asha") == await remains(store, ONE)
    assert filled(settings) == PROOF and await office.records.is_blocked(ONE)
    assert sql(settings, "SELECT key, phone, phone_hash FROM people") == [(None, None, None)]
    assert sql(settings, "SELECT slots FROM dials UNION ALL SELECT details FROM leads") == [(b"",)] * 2
    assert [(call.number, call.slots, call.erased) for call in await office.records.recent(9)] == [
        (None, {}, True)
    ] * 2
    events = {one.event: one.details for one in await history(store, ONE)}
    assert "consent=undated" in events["dialled"] and events["erased"] == "purge_on=2028-02-01"
    assert [(number, source) for number, _, source in await dnc.blocked_numbers(store)] == [("", "erased")]
    assert (await office.leads(), (await office.status()).held) == ({}, {"erased": 1})
    campaign = await campaigns.named(store, "spring")
    assert [share.number for share in await reports.funnel(store, campaign)][:7] == [1] * 7
    async with scratch_copy(store, settings, campaign, 9) as copied:
        assert sql(copied, "SELECT count(*) FROM leads") == [(0,)]
    assert not any((await find_breaches(store)).values())
    assert (await ring_in(office, PHONE))[1] == ()  # the seat is free


@pytest.mark.parametrize("database_url", [None])
async def test_no_list_brings_them_back_but_they_can_ring_in(office, settings):
    store = office.store
    assert await remains(store, ONE) is None
    assert (await erase(store, ONE, "asha")).purge_on is None
    assert await dnc.block(store, [ONE], "asha") == 0
    await dnc.note_scrubs(store, {ONE: Scrub(date(2027, 1, 30), False)}, "asha")
    assert (await office.add([1])).held == {"erased": 1} and filled(settings) == {"blocks"}
    assert (await ring_in(office, ONE))[1] == ()
    imported = await office.add([1, 2], "autumn")
    assert (imported.held, imported.callable, imported.known) == ({"erased": 1}, 1, 0)
    await office.steer(name="autumn")
    await office.run(hours=6)
    assert {number for number, _ in office.rung} == {phone(2)}
    assert (await erase(store, ONE, "asha")).calls == 1


async def test_during_a_call_a_dial_and_an_import(office, settings, monkeypatch):
    store, write = office.store, Stage._write
    call, withheld = await start(office.records), await start(office.records, "anonymous")
    await erase(store, PHONE, "caller")
    await erase(store, withheld._row.person, "caller")
    assert len(await call.run([VISIT, CaptureLead("gold")])) == 2
    for one in (call, withheld):
        await one.finish("hung_up", SLOTS, office.clock())
    assert sql(settings, "SELECT outcome, slots FROM calls") == [("hung_up", None)] * 2

    await office.add([1])
    await office.steer()
    await office.dialer.step()
    await erase(store, ONE, "asha")
    await office.run(days=3)
    assert len(office.rung) == 1 and "outbox" not in filled(settings)

    async def erase_and_write(stage, batch):
        await erase(store, phone(2), "asha")
        await write(stage, batch)

    monkeypatch.setattr(Stage, "_write", erase_and_write)
    assert (await office.add([2, 3])).held == {"erased": 1}
    assert list(await office.leads()) == [phone(3)]


async def test_writers_that_race_an_erasure_leave_nothing(office, settings):
    calls = [await start(office.records, phone(n)) for n in range(6)]
    writes = [
        (erase(office.store, one.phone, "asha"), one.run([CaptureLead("gold"), VISIT])) for one in calls
    ]
    await asyncio.gather(*(write for pair in writes for write in pair))
    assert filled(settings) == {"blocks", "calls", "erasures", "people"}


@pytest.mark.parametrize("database_url", [None])
async def test_the_key_is_gone_from_the_file_and_its_journal(office, settings):
    await office.add(range(300))
    person = await remember(office.store, phone(150))
    (secrets,) = sql(settings, f"SELECT key, phone FROM people WHERE id = '{person.id}'")
    assert all(secret in on_disk(settings) for secret in secrets)
    await erase(office.store, phone(150), "asha")
    assert not any(secret in on_disk(settings) for secret in secrets)


@pytest.mark.parametrize("database_url", [None])
async def test_no_copy_of_a_key_is_left_where_others_were_swept(office, settings):
    """Deleting the rows in this order makes SQLite leave some."""
    chance, store, mark = random.Random(2), office.store, b"a person's key: "
    rows = [
        {
            "id": f"{n:024}",
            "tenant": store.tenant,
            "key": mark.ljust(61),
            "phone": bytes(chance.choice((0, 76, 76))),
        }
        for n in range(400)
    ]
    async with store.database.write() as connection:
        await insert_rows(connection, tables.people, rows)
        for row in chance.sample(rows, 300):
            await people.discard(connection, tables.people.c.id == row["id"])
        await people.destroy_keys(connection, tables.people.c.key.is_not(None))
    assert await store.database.scrub() and mark not in on_disk(settings)
