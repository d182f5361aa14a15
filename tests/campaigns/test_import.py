import asyncio
import sys
from datetime import timedelta

import pytest

from agent.effects import OptOut
from campaigns import dnc, importing
from campaigns.importing import Statement
from campaigns.sheets import open_sheet
from campaigns.terms import CampaignError
from storage import audit
from storage.bulk import insert_rows
from storage.database import Conflict
from storage.people import new_person
from storage.tables import people
from tests.campaigns.office import MONDAY, phone, write_list
from tests.storage.sample import ROOT, environment, sql, start

TODAY = MONDAY.date()
NEW = ("new", None)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 3)


async def test_the_counts_add_up_and_the_strictest_flag_wins_across_batches(office):
    await dnc.block(office.store, [phone(5)], "asha")
    rows = [1, 2, f"{phone(3)},,N", "12345,Y,N", ",,", 4, 5, f"{phone(1)},Y,Y", 3, 4]
    found = await office.add(rows)
    assert (found.rows, found.callable, found.duplicates, found.skipped, found.known) == (11, 2, 3, 2, 0)
    assert found.held == {"on_dnd": 1, "no_consent": 1, "blocked": 1}
    assert [one.row for one in found.rejected] == [5]
    assert await office.refusals(phone(1)) == ["on_dnd"]


async def test_importing_again_resets_nothing(office, settings):
    rows = [1, f"{phone(2)},N,N", f"{phone(3)},Y,Y"]
    await office.add(rows)
    await office.steer()
    await office.run(minutes=5)
    before = await office.leads()
    assert (await office.add(rows)).known == 3
    assert sql(settings, "SELECT count(*) FROM amendments") == [(0,)]
    again = await office.add([1, 2, 3, 4])
    assert (again.known, again.callable) == (3, 1)
    assert {number: (await office.leads())[number] for number in before} == before


async def test_a_stricter_flag_reaches_every_campaign(office):
    await office.add([1, 2, 3])
    await office.add([f"{phone(1)},Y,Y", f"{phone(2)},N,N"], "summer")
    assert await office.states() == [("held", "on_dnd"), ("held", "no_consent"), NEW]


async def test_a_statement_is_audited_and_overrides_no_row(office):
    stated = Statement("web form", TODAY - timedelta(days=3), TODAY)
    assert (await office.add([phone(1)], heading="Mobile")).held == {"no_consent": 1}
    await office.add([phone(1)], statement=stated, heading="Mobile")
    await office.add([f"{phone(2)},,N", f"{phone(3)},Y,Y", f"{phone(4)},Y,"], statement=stated)
    assert await office.states() == [
        NEW,
        ("held", "no_consent"),
        ("held", "on_dnd"),
        ("held", "not_scrubbed"),
    ]
    entry = next(one for one in await audit.entries(office.store) if one.action == "statement")
    assert (entry.actor, entry.details["consent"], entry.details["scrubbed_on"]) == (
        "asha",
        "web form",
        f"{TODAY}",
    )
    for wrong in (Statement("web form"), Statement(scrubbed_on=TODAY + timedelta(days=1))):
        with pytest.raises(CampaignError, match="statement"):
            await office.add([9], statement=wrong)


async def test_scrub_results_hold_and_release_leads(office, tmp_path):
    await office.add([f"{phone(serial)},Y" for serial in (1, 2, 3)], heading="Mobile,Consent")
    results = write_list(
        tmp_path / "scrub.csv", [f"{phone(1)},N", f"{phone(2)},Y", f"{phone(3)},"], "Mobile,DND"
    )
    with open_sheet(results, "IN") as sheet, pytest.raises(CampaignError, match="--scrubbed-on"):
        await dnc.import_sheet(office.store, sheet, None, "asha")
    with open_sheet(results, "IN") as sheet:
        counts, rejected = await dnc.import_sheet(office.store, sheet, TODAY, "asha")
    assert (counts, [one.row for one in rejected]) == ({"on DND": 1, "clear": 1}, [4])
    assert await office.states() == [NEW, ("held", "on_dnd"), ("held", "not_scrubbed")]


async def test_a_failed_import_leaves_nothing(office, settings):
    def fail(rows):
        if rows > 3:
            raise OSError

    await office.add([1])
    with pytest.raises(OSError):
        await office.add([f"{phone(1)},N,Y", *range(2, 9)], progress=fail)
    assert await office.states() == [NEW]
    for table, rows in {"people": 1, "leads": 1, "amendments": 0}.items():
        assert sql(settings, f"SELECT count({'key' if table == 'people' else '*'}) FROM {table}") == [(rows,)]


STALLING = """
import sys
from app.commands import leads_import
from app.cli import main
from campaigns import staging

add = staging.Stage.add

async def add_and_wait(stage, found):
    await add(stage, found)
    print("staged", file=sys.stderr, flush=True)
    sys.stdin.readline()

staging.Stage.add = add_and_wait
main()
"""


@pytest.mark.parametrize("killed", [True, False])
async def test_an_unfinished_import_shows_nothing_and_keeps_no_opt_out_waiting(
    office, settings, tmp_path, killed
):
    await office.add([])
    await office.steer()
    arguments = "leads", "import", write_list(tmp_path / "big.csv", range(1, 9)), "--campaign", "spring"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", STALLING, *arguments, env=environment(settings), cwd=ROOT, **pipes
    )
    assert await process.stderr.readline() == b"staged\n"
    assert await (await start(office.records, phone(2), MONDAY)).run([OptOut()]) == ()
    if killed:
        process.kill()
    await office.run(minutes=5)
    assert (office.rung, await office.states(), (await office.status()).leads) == ([], [], {})
    again = await office.add([1, 2, 3])
    assert (again.callable, again.held, again.known) == (2, {"blocked": 1}, 0)
    _, errors = await process.communicate(None if killed else b"\n" * 9)
    assert killed or b"Another import" in errors
    assert sql(settings, "SELECT count(key) FROM people") == [(3,)]


async def test_a_batch_that_clashes_is_a_conflict_and_is_not_stored(office, settings):
    """An import then reads the batch again, as a call may have added one of its people."""
    store = office.store
    rows = [new_person(store.keyring, name, None, b"one number")[1] for name in ("first", "second")]
    with pytest.raises(Conflict):
        async with store.database.write() as connection:
            for row in rows:
                await insert_rows(connection, people, [row])
    assert sql(settings, "SELECT id FROM people") == []
