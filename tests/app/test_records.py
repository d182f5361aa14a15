import asyncio
import sys
from datetime import timedelta

import pytest
from structlog.testing import capture_logs

from agent.effects import BookVisit, CallBack, CaptureLead, OptOut
from app.records import open_records
from config.settings import Settings
from storage import calls
from storage.database import StorageError, open_database
from storage.packs import pack_versions
from tests.storage.sample import NOW, PACK, PHONE, ROOT, SLOTS, VISIT, environment, sql, start

RING = CallBack(NOW + timedelta(hours=6), "busy")
LATER_VISIT = BookVisit(NOW + timedelta(days=3), "Jayanagar branch")


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(data_dir=tmp_path, database_url=database_url)


@pytest.fixture
async def records(settings):
    async with open_records(settings) as records:
        yield records


# Both use a thread: a retry may hold the write lock, and needs the event loop to release it.
async def refuse(settings, table):
    action = "BEGIN SELECT RAISE(ABORT, 'fault'); END"
    if settings.database_url:
        sql(settings, "CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE $$$$; END'")
        action = "EXECUTE FUNCTION fault()"
    await asyncio.to_thread(sql, settings, f"CREATE TRIGGER fault BEFORE INSERT ON {table} {action}")


async def mend(settings):
    statement = "DROP FUNCTION fault CASCADE" if settings.database_url else "DROP TRIGGER fault"
    await asyncio.to_thread(sql, settings, statement)


async def eventually(settings, query, rows):
    async with asyncio.timeout(60):
        while sql(settings, query) != rows:  # noqa: ASYNC110 - another connection has no event to wait on
            await asyncio.sleep(0.01)


async def test_a_call_is_read_back_after_a_restart(settings):
    async with open_records(settings) as records:
        call = await start(records, "098765 43210")
        assert await call.run([VISIT, RING]) == ()
        await call.finish("booked", SLOTS, NOW + timedelta(minutes=2))
        await call.finish("hung_up", {}, NOW + timedelta(minutes=3))
    async with open_records(settings) as records:
        (stored,) = await records.recent(9)
    assert (stored.id, stored.number, stored.status, stored.outcome) == (call.id, PHONE, "ended", "booked")
    assert (stored.started_at, stored.ended_at, stored.slots) == (NOW, NOW + timedelta(minutes=2), SLOTS)
    assert (stored.appointment.at, stored.appointment.place) == (VISIT.at, VISIT.place)
    assert [(request.at, request.reason) for request in stored.call_backs] == [(RING.at, RING.reason)]


async def test_one_number_is_one_person_and_withheld_callers_are_never_merged(records, settings):
    for number in (PHONE, "9876543210", "100", "100", "anonymous", "anonymous", ""):
        await start(records, number)
    assert sql(settings, "SELECT count(*), count(phone), count(phone_hash) FROM people") == [(5, 2, 2)]


async def test_tenants_see_nothing_of_each_other(records, settings):
    await (await start(records)).run([OptOut()])
    async with open_records(settings.model_copy(update={"tenant": "other"})) as other:
        assert await other.recent(9) == []
        assert not await other.is_blocked(PHONE)
        await start(other)
    assert sql(settings, "SELECT count(DISTINCT phone_hash) FROM people") == [(2,)]


async def test_an_effect_run_twice_is_stored_once(records, settings):
    call, effects = await start(records), [VISIT, RING, OptOut()]
    assert await asyncio.gather(call.run(effects), call.run(effects * 2)) == [(), ()]
    for table in ("appointments", "call_backs", "blocks"):
        assert sql(settings, f"SELECT count(*) FROM {table}") == [(1,)]


async def test_the_last_word_in_a_call_stands(records):
    call = await start(records)
    await call.run([VISIT, LATER_VISIT, VISIT, CallBack(NOW, "busy"), RING, CallBack(None, "human")])
    (stored,) = await records.recent(1)
    assert (stored.appointment.at, stored.appointment.replaced) == (VISIT.at, False)
    assert [(ask.at, ask.reason) for ask in stored.call_backs] == [(None, "human"), (RING.at, "busy")]


async def test_a_new_visit_replaces_only_that_persons_future_one(records):
    past = NOW - timedelta(days=9)
    await (await start(records, now=past)).run([BookVisit(past + timedelta(days=1), "past")])
    await (await start(records, "9876500000")).run([BookVisit(VISIT.at, "another person's")])
    await (await start(records)).run([VISIT])
    await (await start(records)).run([LATER_VISIT])
    assert [call.appointment.place for call in await records.recent(9) if call.appointment.replaced] == [
        VISIT.place
    ]


async def test_a_withheld_caller_can_book_but_cannot_be_rung_or_blocked(records):
    call = await start(records, "anonymous")
    await call.hold_opt_out()
    assert await call.run([RING, VISIT, OptOut()]) == (RING, OptOut())


async def test_a_hold_blocks_until_it_is_lifted(records):
    call = await start(records)
    await call.hold_opt_out()
    assert await records.is_blocked(PHONE)
    await call.lift_opt_out()
    await call.finish("call_back", {}, NOW)
    assert not await records.is_blocked(PHONE)


async def test_lifting_leaves_another_calls_hold(records):
    first, second = await start(records), await start(records)
    await first.hold_opt_out()
    await second.hold_opt_out()
    await second.lift_opt_out()
    assert await records.is_blocked(PHONE)


@pytest.mark.parametrize(
    "settle", [lambda call: call.run([OptOut()]), lambda call: call.finish("x", {}, NOW)]
)
async def test_a_settled_opt_out_cannot_be_lifted(records, settings, settle):
    call = await start(records)
    await call.hold_opt_out()
    await settle(call)
    for lifter in (call, await start(records)):
        await lifter.hold_opt_out()
        await lifter.lift_opt_out()
    assert sql(settings, "SELECT permanent FROM blocks") == [(1,)]


async def test_a_block_outlives_the_person(records, settings):
    await (await start(records)).run([OptOut()])
    sql(settings, "DELETE FROM calls")
    sql(settings, "DELETE FROM people")
    assert await records.is_blocked(PHONE)


async def test_a_hang_up_does_not_cancel_an_opt_out(settings):
    async with open_records(settings) as records:
        turn = asyncio.create_task((await start(records)).run([VISIT, OptOut()]))
        await asyncio.sleep(0)
        turn.cancel()
    assert turn.cancelled()
    assert sql(settings, "SELECT permanent FROM blocks") == [(1,)]


CRASHING = """
import asyncio
from app.records import open_records
from config.settings import Settings
from tests.storage.sample import start

async def main():
    async with open_records(Settings()) as records:
        call = await start(records)
        await call.hold_opt_out()
        print(call.id, flush=True)
        await asyncio.sleep(120)

asyncio.run(main())
"""


async def test_kill_9_leaves_the_hold_and_an_interrupted_call(settings):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", CRASHING, env=environment(settings), cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    crashed = (await process.stdout.readline()).decode().strip()
    process.kill()
    await process.wait()
    async with open_records(settings, clock=lambda: NOW.replace(year=2999)) as records:
        call = await start(records)
        await call.hold_opt_out()
        await call.lift_opt_out()
        assert await records.is_blocked(PHONE)
        assert {c.id: c.status for c in await records.recent(9)} == {crashed: "interrupted", call.id: "live"}


async def test_a_long_call_stays_live_for_other_processes(settings, monkeypatch):
    monkeypatch.setattr(calls, "HEARTBEAT_S", 0.01)
    now = NOW
    async with open_records(settings, lambda: now) as records, open_records(settings, lambda: now) as other:
        call = await start(records)
        now += timedelta(days=1)
        await eventually(settings, f"SELECT count(*) FROM calls WHERE alive_at > '{now.date()}'", [(1,)])
        assert [(seen.id, seen.status) for seen in await other.recent(9)] == [(call.id, "live")]


async def test_a_failed_booking_is_reported_and_keeps_the_earlier_one(records, settings):
    call = await start(records)
    await call.run([VISIT])
    await refuse(settings, "appointments")
    with capture_logs() as logs:
        assert await call.run([LATER_VISIT, RING]) == (LATER_VISIT,)
    assert [(entry["log_level"], entry["write"], entry["call"]) for entry in logs] == [
        ("error", "book_visit", call.id)
    ]
    assert (await records.recent(1))[0].appointment.at == VISIT.at


async def test_a_failed_opt_out_is_retried_and_fails_the_health_check(records, settings):
    call = await start(records)
    await refuse(settings, "blocks")
    await call.hold_opt_out()
    assert await call.run([OptOut()]) == () and records.store.doubts
    with pytest.raises(StorageError, match="refusing writes"):
        await records.check()
    await mend(settings)
    await eventually(settings, "SELECT permanent FROM blocks", [(1,)])
    await records._writes.close()
    await records.check()


async def test_a_retry_does_not_bring_back_a_lifted_hold(settings):
    async with open_records(settings) as records:
        call = await start(records)
        await refuse(settings, "blocks")
        await call.hold_opt_out()
        await call.lift_opt_out()
        await mend(settings)
    assert sql(settings, "SELECT * FROM blocks") == []


async def test_a_call_that_could_not_be_stored_at_first_is_stored_later(records, settings):
    await refuse(settings, "calls")
    call = await start(records)
    assert await call.run([VISIT, OptOut()]) == (VISIT,)
    await call.finish("opt_out", SLOTS, NOW)
    await mend(settings)
    await eventually(settings, "SELECT id, outcome FROM calls", [(call.id, "opt_out")])


async def test_a_call_starts_while_another_process_holds_the_database(records, settings):
    async with open_database(settings) as other, other.write():
        call = await start(records)
    assert await call.run([VISIT]) == ()
    assert [stored.id for stored in await records.recent(9)] == [call.id]


async def test_forty_calls_at_once_on_each_of_two_connections(records, settings):
    async def talk(node, index):
        call = await start(node, f"98765000{index:02}")
        await call.hold_opt_out()
        await call.lift_opt_out()
        assert await call.run([VISIT, RING]) == ()
        await call.finish("booked", SLOTS, NOW)

    with capture_logs() as logs:
        async with open_records(settings) as other:
            await asyncio.gather(*(talk(node, index) for index in range(40) for node in (records, other)))
    assert logs == []
    assert sql(settings, "SELECT count(outcome), count(DISTINCT person_id) FROM calls") == [(80, 40)]
    assert sql(settings, "SELECT count(*) FROM appointments WHERE NOT replaced") == [(40,)]


async def test_a_seat_is_booked_once_whichever_process_asks(records, settings):
    visit = BookVisit(VISIT.at, VISIT.place, seats=2)

    async def books(node, index):
        return not await (await start(node, f"98765000{index:02}")).run([visit])

    async with open_records(settings) as other:
        booked = await asyncio.gather(*(books((records, other)[index % 2], index) for index in range(10)))
    assert sum(booked) == records.booked(visit.place, visit.at) == 2
    assert records.booked("another branch", visit.at) == 0


async def test_a_moved_visit_frees_its_seat_and_a_refused_move_keeps_it(records):
    first, second = (BookVisit(NOW + timedelta(days=day), "branch") for day in (1, 2))
    await (await start(records, "9876500000")).run([second])
    call = await start(records)
    await call.run([first])
    assert await call.run([second]) == (second,)
    assert records.booked("branch", first.at) == 1
    await (await start(records)).run([LATER_VISIT])
    assert await (await start(records, "9876500001")).run([first]) == ()


async def test_a_pack_is_stored_once_and_an_enquiry_is_read_back(records):
    for _ in range(2):
        await records.keep(PACK, NOW)
    await (await start(records)).run([CaptureLead("new_loan")])
    (call,), (stored,) = await records.recent(9), await pack_versions(records.store)
    assert (stored.version, stored.content, call.enquiry) == (call.pack_version, PACK.content, "new_loan")
