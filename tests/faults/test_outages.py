import os

import pytest
from structlog.testing import capture_logs

from agent.effects import OptOut
from app.records import open_records
from config.settings import Settings
from storage import journal
from tests.app.test_records import mend, refuse
from tests.campaigns.office import phone
from tests.faults import living_through, outages
from tests.storage.sample import NOW, PHONE, sql, start

sqlite_only = pytest.mark.parametrize("database_url", [None])


@pytest.mark.parametrize("away", [outages.stopped, outages.frozen, outages.locked])
async def test_nothing_is_lost_while_the_database_is_away(away, tmp_path, request):
    postgres = None if away is outages.locked else request.getfixturevalue("postgres")
    settings = Settings(data_dir=tmp_path / "data", database_url=postgres and postgres.new_database())
    await living_through.outage(settings, away, postgres)
    with capture_logs() as logs:
        await living_through.stop_in_outage(settings, away, postgres)
    left, stored = (
        sorted(one["write"] for one in logs if one["event"] == f"write {event} the journal")
        for event in ("left in", "stored from")
    )
    assert left == stored == ["end"] * 3 + ["erase"] * 2 + ["opt_out"]


@sqlite_only
def test_nothing_is_lost_while_the_disk_is_full(child, settings):
    if (status := child("full_disk", settings)) == outages.NO_NAMESPACE and not os.environ.get("CI"):
        pytest.skip("this system allows no mount namespace")
    assert status == 0


@sqlite_only
async def test_ends_leave_room_for_opt_outs_and_a_full_journal_is_owned_up_to(settings, monkeypatch):
    monkeypatch.setattr(journal, "SLOTS", 4)
    with capture_logs() as logs:
        async with open_records(settings) as records:
            for table in ("calls", "blocks"):
                sql(
                    settings,
                    f"CREATE TRIGGER no_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, ''); END",
                )
            calls = [await start(records, phone(serial)) for serial in range(3)]
            for call in calls:
                await call.finish("hung_up", {"lender": "x" * 2000}, NOW)
            assert [await call.run([OptOut()]) for call in calls] == [(), (), (OptOut(),)]
    assert sorted(one["write"] for one in logs if one["event"] == "write lost at shutdown") == [
        "end",
        "opt_out",
    ]


@sqlite_only
async def test_a_start_that_cannot_store_what_was_left_dials_nobody_and_other_tenants_leave_it(settings):
    async with open_records(settings) as records:
        await refuse(settings, "blocks")
        await (await start(records)).run([OptOut()])
    async with open_records(settings.model_copy(update={"tenant": "other"})) as other:
        assert not other.store.doubts and not await other.is_blocked(PHONE)
    async with open_records(settings) as records:
        assert records.store.doubts and await records.is_blocked(PHONE)
    await mend(settings)
    async with open_records(settings) as records:
        assert not records.store.doubts and sql(settings, "SELECT permanent FROM blocks") == [(1,)]
