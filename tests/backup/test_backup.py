import asyncio
import json
import os
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from structlog.testing import capture_logs

from agent.effects import OptOut
from app.backing_up import back_up, nightly_backup
from app.records import open_records
from app.restore.choosing import choose
from config.errors import TrunkcallError
from config.settings import Settings
from privacy.cipher import Key
from storage import audit, jobs
from storage.backups import making
from storage.backups.folder import backups_in, name_at
from storage.backups.sealed import BackupError, Batch, open_backup, seal
from storage.packs import pack_versions
from tests.backup.steps import contents, elsewhere, fill, restore, saved, sqlite_only
from tests.campaigns.office import MONDAY, open_office, phone
from tests.storage.sample import PHONE, start

KEY = Key(bytes(32))


async def test_every_row_comes_back_on_either_database(office, settings, postgres, tmp_path):
    await fill(office)
    path, before = await saved(office), await contents(settings)
    assert path.stat().st_mode & 0o777 == 0o600 and path.parent.stat().st_mode & 0o777 == 0o700
    secrets = office.store.keyring.master.secret, phone(1)[3:].encode(), b"Priya", b"spring", b"asha"
    assert not any(secret in path.read_bytes() for secret in secrets)
    for name, url in (("file", None), ("server", postgres.new_database())):
        other = elsewhere(settings, tmp_path / name, database_url=url)
        assert (await restore(other, path, office)).paused == ["spring"]
        assert await contents(other) == before
        # Serial numbers carry on after the restored ones.
        async with open_office(other) as there:
            assert (await there.add([4])).callable == 1


async def test_it_is_of_one_moment_and_holds_up_no_call(office, settings, monkeypatch, tmp_path):
    await fill(office)
    before, read_rows = await contents(settings), making.read_rows

    async def with_a_call_meanwhile(connection, table):
        if table.name == "people":
            assert await (await start(office.records)).run([OptOut()]) == () and not office.store.doubts
        async for batch in read_rows(connection, table):
            yield batch

    monkeypatch.setattr(making, "read_rows", with_a_call_meanwhile)
    path = (await back_up(office.store, "asha", tmp_path / "one.backup")).path
    await restore(other := elsewhere(settings, tmp_path / "other"), path, office)
    assert await contents(other) == before


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    start, sealer = seal(KEY, MONDAY, "0001")
    frames = [sealer.frame(one) for one in (Batch("a", ["b"], [[1]]), Batch("a", ["b"], [[b"c"]]), None)]
    return tmp_path_factory.mktemp("small") / "file", [start, *frames]


def refusal(path, content):
    path.write_bytes(content)
    with pytest.raises(BackupError) as error:
        open_backup(path, [KEY]).verify()
    return str(error.value)


def test_any_changed_byte_or_cut_is_found_and_not_blamed_on_the_key(small):
    path, parts = small
    path.write_bytes(whole := b"".join(parts))
    assert [one.rows for one in open_backup(path, [KEY]).batches()] == [[[1]], [[b"c"]]]
    for at, byte in enumerate(whole):
        for content in (whole[:at], whole[:at] + bytes([byte ^ 0x40]) + whole[at + 1 :]):
            assert "master key" not in refusal(path, content)
    assert "newer release" in refusal(path, whole.replace(b"backup 1", b"backup 2"))


@given(st.lists(st.integers(1, 3), max_size=5).filter(lambda order: order != [1, 2, 3]))
def test_frames_cannot_be_moved_repeated_or_left_out(small, order):
    path, parts = small
    assert "damaged" in refusal(path, b"".join(parts[at] for at in [0, *order]))


def test_a_backup_of_a_newer_schema_is_refused(tmp_path):
    start, sealer = seal(KEY, MONDAY, "9999")
    (tmp_path / "file").write_bytes(start + sealer.frame(None))
    with pytest.raises(BackupError, match="upgrade trunkcall"):
        choose(tmp_path / "file", Settings(data_dir=tmp_path, master_key=KEY.secret.hex()))


async def test_a_backup_of_an_earlier_release_opens(tmp_path, database_url):
    """The file holds the rows of `tests/storage/test_upgrade.py`. It must never be made again."""
    settings = Settings(data_dir=tmp_path, database_url=database_url, master_key="ab" * 32)
    await restore(settings, Path(__file__).with_name("schema_0003.backup"))
    async with open_records(settings) as records:
        assert PHONE in {call.number for call in await records.recent(9)} and await records.is_blocked(PHONE)
        assert await pack_versions(records.store)


@sqlite_only
async def test_old_ones_go_only_after_a_good_one_and_nothing_else_goes(office, settings, monkeypatch):
    first, folder = await saved(office), settings.data_dir / "backups"
    own = Path(shutil.copy2(first, folder / "before the audit.backup"))
    copied = Path(shutil.copy(first, folder / name_at(MONDAY - timedelta(days=2))))
    os.utime(copied, (MONDAY.timestamp() + 1e7,) * 2)
    await office.run(days=29)
    second = await saved(office)
    assert list(backups_in(folder)) == [first, second]
    await office.run(days=2)
    with monkeypatch.context() as patch, pytest.raises(BackupError, match="would fill the disk"):
        patch.setattr("config.disk.has_room", lambda *_: False)
        await saved(office)
    assert set(folder.iterdir()) == {own, first, second}
    third = await saved(office)
    assert set(folder.iterdir()) == {own, second, third}


@sqlite_only
async def test_one_node_takes_it_each_night_in_a_process_of_its_own(office, settings):
    job = nightly_backup(office.store)
    due = job.due_after(MONDAY)
    assert f"{due.astimezone():%H:%M}" == "02:00" and job.due_after(due).date() - due.date() == timedelta(1)
    await jobs.run_if_due(office.store, job)
    await office.run(days=1)
    with capture_logs() as logs:
        await asyncio.gather(*(jobs.run_if_due(office.store, job) for _ in range(2)))
    (path,) = backups_in(settings.data_dir / "backups")
    assert [(one["event"], one["file"]) for one in logs] == [("backup made", path.name)]
    assert [one.actor for one in await audit.entries(office.store, actions=["backup"])] == ["server"]


def test_the_commands(run, tmp_path, monkeypatch):
    with pytest.raises(TrunkcallError, match="no database"):
        run("backup")
    run("dnc", "add", PHONE)
    assert json.loads(run("backup", "mine", "--json"))["rows"]["blocks"] == 1
    with pytest.raises(BackupError, match="exists already"):
        run("backup", tmp_path / "data/master.key")
    for unmounted in ("disk/", "disk/mine"):
        with pytest.raises(BackupError, match="no folder disk"):
            run("backup", unmounted)
    assert not (tmp_path / "disk").exists()
    assert "is whole" in run("restore", "mine", "--check")
    run("dnc", "add", phone(1))
    assert "Kept from since then: blocks 1," in run("restore", "mine")
    assert run("dnc", "check", phone(1)) == "blocked\n"

    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(tmp_path / "new"))
    with pytest.raises(TrunkcallError, match=r"master\.key is missing"):
        run("restore", "mine")
    with monkeypatch.context() as patch, pytest.raises(BackupError, match="another master key"):
        patch.setenv("TRUNKCALL_MASTER_KEY", "cd" * 32)
        run("restore", "mine")
    for wrong, fault in (
        ("absent", "cannot be read"),
        ("data", "not a file"),
        ("data/master.key", "not a backup"),
    ):
        with pytest.raises(BackupError, match=fault):
            run("restore", wrong, "--key-file", "data/master.key")
    assert not (tmp_path / "new").exists()
    assert "may be missing" in run("restore", "mine", "--key-file", "data/master.key")
    assert run("dnc", "check", PHONE) == "blocked\n"
