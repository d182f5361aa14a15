import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import text

from agent.effects import OptOut
from app.keeper import on_file
from app.records import open_records
from app.restore import lists, merging, swapping
from campaigns import campaign as campaigns
from campaigns import dnc
from campaigns.dossier import Scrub
from privacy.master_key import MasterKeyError
from storage import audit, members, memories, tokens
from storage.backups.sealed import BackupError
from storage.database import StorageError
from storage.erasure import erase, remains
from storage.every_table import metadata
from storage.rotation import rotate
from telephony.pickup import Talk
from tests.backup.steps import contents, elsewhere, fill, lose_database, restore, saved, sqlite_only
from tests.campaigns.office import open_office, phone
from tests.storage.people import agree, remember, ring_in
from tests.storage.sample import PHONE, VISIT, sql, start
from tests.support.plans import dials_found_by_person


async def numbers(records):
    return {call.number for call in await records.recent(99)}


def test_every_table_about_people_has_a_rule():
    ruled = {*merging.GROWING, *merging.MOVING, *merging.PRESENT, *lists.TABLES}
    about = {name for name, one in metadata.tables.items() if {"person_id", "call_id"} & set(one.c.keys())}
    assert about <= ruled <= metadata.tables.keys()


async def test_later_wishes_stand_and_a_running_server_carries_on(office, settings):
    await fill(office)
    store, now = office.store, office.clock()
    forgetful, again = await remember(store, phone(7)), await remember(store, phone(6))
    await remember(store, phone(5))
    async with store.database.write() as connection:
        token = tokens.Token("t" * 24, store.tenant, "crm", "admin", None, now, now + timedelta(days=9))
        await tokens.add(connection, token)
        await members.add(connection, members.Member("m" * 24, store.tenant, "ravi", "admin", None, now))
    hidden, _ = await ring_in(office, "anonymous", timedelta(days=3))
    path, head = await saved(office), (await audit.check(store)).head

    await (await start(office.records, phone(2), now)).run([OptOut()])
    await (holding := await start(office.records, PHONE, now)).hold_opt_out()
    await dnc.block(store, [phone(50)], "asha")
    await dnc.note_scrubs(store, {phone(3): Scrub(now.date(), True)}, "asha")
    for who in (phone(8), phone(9), hidden._row.person):
        await erase(store, who, "asha")
    await ring_in(office, phone(9), timedelta(days=4))  # as a stranger
    for granted in (False, True):
        await agree(store, phone(6), "general", granted=granted)
    async with store.database.write() as connection:
        await memories.remove(connection, forgetful.id, [(await on_file(store, phone(7))).memories[0].id])
        await tokens.remove(connection, store.tenant, token.id)
        await members.remove(connection, "m" * 24)
    later_head, before = (
        (await audit.check(store)).head,
        await contents(settings, but=["audit", "audit_heads"]),
    )

    done = await restore(settings, path, office)
    assert (done.kept["erased"], done.known_until, done.paused) == (3, None, ["spring"])
    after = await contents(settings)
    # A heartbeat may have stamped the live calls.
    assert {name for name in after if after[name] != before[name]} - {"calls"} == {"leads", "refusals"}
    assert {row[:7] + row[8:] for row in after["calls"]} == {row[:7] + row[8:] for row in before["calls"]}
    assert sql(settings, f"SELECT count(*) FROM memories WHERE person_id = '{again.id}'") == [(0,)]
    assert (await on_file(store, phone(5))).memories
    for known in (head, later_head):
        assert not (await audit.check(store, known)).faults
    with pytest.raises(StorageError):
        async with store.database.write() as connection:
            await connection.execute(text("DELETE FROM audit"))

    await holding.lift_opt_out()
    assert await holding.run([VISIT]) == () and not await office.records.is_blocked(PHONE)
    await office.steer("resume")
    office.rung.clear()
    await office.run(days=3)
    assert office.rung == []


@sqlite_only
async def test_lists_go_back_but_not_their_refusals_nor_the_dials(office, settings):
    await office.add([1, 2, 3, 4])
    path = await saved(office)
    await office.add([5, f"{phone(3)},N,N"])
    await office.add([6, f"{phone(4)},Y,Y"], "summer")
    await office.add([7], "a mistake")
    office.script[phone(1)] = [Talk("person", outcome="not_interested")]
    for name in ("spring", "summer"):
        await office.steer(name=name)
    await office.run(minutes=5)
    rung, before = list(office.rung), await office.leads()
    assert len(rung) == 4

    done = await restore(settings, path, office)
    assert done.kept["dials"] == 4 and not await campaigns.find(office.store, "a mistake")
    after = await office.leads()
    assert list(after) == [phone(serial) for serial in (1, 2, 3, 4)] and not await office.leads("summer")
    assert [after[phone(serial)] for serial in (1, 2)] == [before[phone(serial)] for serial in (1, 2)]
    await office.run(minutes=5)
    await office.add([5, 6], "autumn")
    for name in ("spring", "autumn"):
        await office.steer(name=name)
    await office.run(minutes=20)
    assert office.rung == rung
    assert (await office.states())[2:] == [("held", "no_consent"), ("held", "on_dnd")]

    # What was there before is a backup too, so the restore can be undone.
    await restore(settings, done.before, office)
    assert await office.leads() == before and await office.leads("a mistake")


async def test_leads_are_held_and_released_by_what_was_learnt_since(office, settings):
    await office.add([1, 2, 3, 4])
    today = office.clock().date()
    await dnc.note_scrubs(office.store, {phone(3): Scrub(today - timedelta(days=1), True)}, "asha")
    path = await saved(office)
    await dnc.block(office.store, [phone(1)], "asha")
    await dnc.note_scrubs(office.store, {phone(2): Scrub(today, True), phone(3): Scrub(today, False)}, "asha")
    before = await office.states()
    assert [state for state, _ in before] == ["held", "held", "new", "new"]
    await restore(settings, path, office)
    assert await office.states() == before


@sqlite_only
async def test_damaged_rows_are_mended_and_altered_entries_are_not_vouched_for(office, settings):
    await fill(office)
    path, before = await saved(office), await contents(settings)
    sql(settings, "DROP TRIGGER audit_no_update")
    for statement in (
        "UPDATE audit SET actor = 'ravi'",
        "UPDATE people SET key = x'00'",
        "DELETE FROM appointments",
        "DELETE FROM leads",
    ):
        sql(settings, statement)
    assert (await restore(settings, path, office)).kept["altered entries"] == 1
    assert await contents(settings) == before


@sqlite_only
async def test_a_newer_backup_over_an_older_database_revives_nothing(office, settings, tmp_path):
    await fill(office)
    older = (await saved(office)).rename(tmp_path / "older")
    await restore(other := elsewhere(settings, tmp_path / "other"), older, office)
    await erase(office.store, phone(8), "asha")
    await agree(office.store, phone(9), "general", granted=False)
    await restore(other, await saved(office), office)
    assert await contents(other) == await contents(settings)


@sqlite_only
async def test_a_lost_database_gets_the_newest_backups_calls_and_the_trails_opt_outs(settings):
    async with open_office(settings) as office:
        await fill(office)
        hidden, _ = await ring_in(office, "anonymous", timedelta(days=3))
        path = await saved(office)
        await ring_in(office, phone(20), timedelta(days=20))
        newest = await saved(office)
        await (await start(office.records, phone(2), office.clock())).run([OptOut()])
        await dnc.block(office.store, [phone(21)], "asha")
        for who in (phone(8), hidden._row.person):
            await erase(office.store, who, "asha")
        lose_database(settings)
        with pytest.raises(BackupError, match="stop every one"):
            await restore(settings, path, office)
    assert not any(b"9800100" in one.read_bytes() for one in newest.parent.iterdir())
    for _ in range(2):
        await restore(settings, path, office)
        async with open_records(settings) as records:
            assert all([await records.is_blocked(phone(serial)) for serial in (2, 8, 21)])
            assert await remains(records.store, phone(8))
            assert await numbers(records) == {None, phone(1), phone(9), phone(20)}
        assert sql(settings, "SELECT count(*) FROM erasures UNION ALL SELECT count(*) FROM blocks") == [
            (2,),
            (3,),
        ]


@sqlite_only
@pytest.mark.parametrize("ruined", ["calls", "sqlite_master"])
async def test_a_damaged_file_is_put_aside_and_gives_what_it_can(settings, tmp_path, ruined):
    async with open_office(settings) as office:
        await fill(office)
        path = await saved(office)
        await erase(office.store, phone(8), "asha")
        await agree(office.store, phone(9), "general", granted=False)
    if ruined == "calls":
        next(path.parent.glob("*.trail")).unlink()
    with closing(sqlite3.connect(file := settings.data_dir / "trunkcall.db")) as connection:
        pages = dict(connection.execute("SELECT name, rootpage FROM sqlite_master"))
    with file.open("r+b") as opened:
        opened.seek(4096 * (pages.get(ruined, 1) - 1))
        opened.write(b"x" * 4096)
    ruin = file.read_bytes()
    done = await restore(settings, path, office)
    assert (
        done.damaged == {"calls" if ruined == "calls" else "every table"} and done.before.read_bytes() == ruin
    )
    assert file.stat().st_mode & 0o777 == 0o600
    async with open_records(settings) as records:
        assert await numbers(records) == {None, phone(1), phone(9)} and await records.is_blocked(phone(8))
        assert bool((await on_file(records.store, phone(9))).memories) == (ruined != "calls")


async def test_a_database_that_a_server_made_anew_is_taken_in(office, settings, tmp_path, request):
    await fill(office)
    path = await saved(office)
    url = settings.database_url and request.getfixturevalue("postgres").new_database()
    other = elsewhere(settings, tmp_path / "other", database_url=url)
    async with open_office(other) as there:
        await there.add([2, 30])
        await there.steer()
        await there.run(minutes=1)
        await ring_in(there, phone(3), timedelta(days=3))
        for serial in (1, 31):
            await (await start(there.records, phone(serial), there.clock())).run([OptOut()])
        for serial in (8, 32):
            await erase(there.store, phone(serial), "asha")
        await there.store.database.probe()
        with pytest.raises(BackupError, match="stop every one"):
            await restore(other, path, office)
    done = await restore(other, path, office)
    assert (done.kept["lost blocks"], done.kept["dials"], done.kept["erased"]) == (1, 2, 1)
    async with open_records(other) as records:
        assert all([await records.is_blocked(phone(serial)) for serial in (1, 8, 31)])
        (booked,) = (call for call in await records.recent(99) if call.number == phone(3))
        assert booked.appointment.place == "main branch" and booked.enquiry == "gold" and booked.call_backs
        assert (await on_file(records.store, phone(9))).memories
        assert len(await audit.entries(records.store, actions=["create"])) == 2


@sqlite_only
async def test_a_backup_from_before_a_rotation_comes_back_under_the_new_key(office, settings, tmp_path):
    await fill(office)
    path, old = await saved(office), office.store.keyring.master
    await rotate(office.store, "asha")
    await ring_in(office, PHONE)
    await restore(settings, path, office)
    retired = next(settings.data_dir.glob("master.key.retired-*")).rename(tmp_path / "old.key")
    with pytest.raises(BackupError, match="--key-file"):
        await restore(settings, path, office)
    await restore(settings, path, office, retired)
    async with open_records(settings) as records:
        assert await numbers(records) == {PHONE, phone(1), phone(8), phone(9)}
    # The old key opens the file, but is not the live database's.
    with pytest.raises(MasterKeyError, match="not this database's"):
        await restore(elsewhere(settings, settings.data_dir, master_key=old.secret.hex()), path, office)


@sqlite_only
async def test_each_tenant_goes_back_and_a_later_one_keeps_all(office, settings):
    theirs, newcomer = (settings.model_copy(update={"tenant": name}) for name in ("other", "new"))
    async with open_office(theirs) as other:
        await other.add([1, 2])
        path = await saved(office)
        await other.add([3])
        await erase(other.store, phone(1), "asha")
        async with open_office(newcomer) as new:
            await fill(new)
            leads = await new.leads()
            await restore(settings, path, new)
            assert await new.leads() == leads and not (await audit.check(new.store)).faults
        assert await other.states() == [("new", None)]
        assert not (await audit.check(other.store)).faults and not await office.records.is_blocked(phone(1))


async def test_an_opt_out_heard_during_it_is_kept_and_a_fault_in_it_changes_nothing(
    office, settings, monkeypatch
):
    await fill(office)
    path, write_rows = await saved(office), swapping.write_rows
    await office.add([4])
    before = await contents(settings, but=())

    async def failing(live, batch):
        await write_rows(live, batch._replace(rows=batch.rows * 2) if batch.table == "leads" else batch)

    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(swapping, "write_rows", failing)
        await restore(settings, path, office)
    assert await contents(settings, but=()) == before

    call, opting_out = await start(office.records, phone(2), office.clock()), []

    async def with_an_opt_out(live, batch):
        opting_out[:] = opting_out or [asyncio.create_task(call.run([OptOut()]))]
        await write_rows(live, batch)

    monkeypatch.setattr(swapping, "write_rows", with_an_opt_out)
    await restore(settings, path, office)
    assert await opting_out[0] == () and await office.records.is_blocked(phone(2))


@sqlite_only
async def test_a_restore_finds_each_leads_dials_by_its_person(office, settings):
    await fill(office)
    path = await saved(office)
    async with dials_found_by_person(office.store, least=1):
        await restore(settings, path, office)
