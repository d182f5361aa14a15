import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from pydantic import SecretStr
from sqlalchemy import insert, text

from agent.effects import OptOut
from app.records import open_records
from config.settings import Settings
from privacy.master_key import MasterKeyError
from storage import audit
from storage.database import StorageError, open_database
from storage.every_table import metadata
from storage.schema import MIGRATIONS, migrate, revisions
from storage.store import open_store
from storage.tables import people
from tests.storage.sample import sql, start, trunkcall

sqlite_only = pytest.mark.parametrize("database_url", [None])


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(data_dir=tmp_path / "my 100% data?", database_url=database_url)


async def open_and_check(settings):
    async with open_records(settings) as records:
        await records.check()


async def test_migrations_build_exactly_the_tables(settings):
    async with open_database(settings) as database:
        await migrate(database)
        async with database.read() as connection:
            differences = await connection.run_sync(
                lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
            )
    assert differences == []


async def test_the_audit_log_cannot_be_changed(settings):
    async with open_store(settings) as store:
        async with store.database.write() as connection:
            await audit.record(connection, store, "asha", "export", None, rows=3)
        for statement in ("UPDATE audit SET actor = 'ravi'", "DELETE FROM audit"):
            with pytest.raises(StorageError):
                async with store.database.write() as connection:
                    await connection.execute(text(statement))
        assert [(one.actor, one.details) for one in await audit.entries(store)] == [("asha", {"rows": 3})]


async def test_postgresql_faults_are_one_sentence_and_a_restart_is_outlived(postgres, tmp_path):
    url = postgres.new_database()
    for wrong in (url + "_absent", url.replace("trunkcall@", "me:hunter2@"), url + "?sslmode=require"):
        with pytest.raises(StorageError, match="check TRUNKCALL_DATABASE_URL") as error:
            await open_and_check(Settings(data_dir=tmp_path, database_url=wrong))
        assert "hunter2" not in str(error.value)
    async with open_records(Settings(data_dir=tmp_path, database_url=url + "?sslmode=disable")) as records:
        postgres.stop()
        await asyncio.to_thread(postgres.start)
        assert await (await start(records)).run([OptOut()]) == ()


def test_file_names_give_the_order_of_revisions():
    newest_first = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    assert revisions() == newest_first[::-1]


async def test_a_current_database_opens_without_alembic_or_the_write_lock(settings, monkeypatch):
    await open_and_check(settings)
    monkeypatch.setitem(sys.modules, "alembic", None)
    async with open_database(settings) as other, other.write(), open_records(settings) as records:
        assert await records.recent(1) == []


def test_processes_opening_a_new_database_at_once_share_it(settings):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: trunkcall(settings, "dnc", "check", "9876543210"), range(4)))
    assert [result.stdout for result in results] == ["clear\n"] * 4
    assert all(line.startswith("Made a new database") for one in results for line in one.stderr.splitlines())
    assert sql(settings, "SELECT count(*) FROM tenants") == [(1,)]


@sqlite_only
async def test_commits_are_durable_and_files_private(settings):
    async with open_database(settings) as database:
        await migrate(database)
        async with database.read() as connection:
            assert await connection.scalar(text("PRAGMA journal_mode")) == "wal"
            assert await connection.scalar(text("PRAGMA synchronous")) == 2
        assert {path.stat().st_mode & 0o777 for path in settings.data_dir.iterdir()} == {0o600}
    assert settings.data_dir.stat().st_mode & 0o777 == 0o700


async def test_foreign_keys_hold_and_errors_show_no_values(settings):
    async with open_database(settings) as database:
        await migrate(database)
        with pytest.raises(StorageError, match=r"FOREIGN KEY|ForeignKey|Integrity") as error:
            async with database.write() as connection:
                await connection.execute(insert(people), {"id": "priya", "tenant": "absent"})
    assert "priya" not in f"{error.value} {error.value.__context__}"


async def test_a_database_from_a_newer_release_is_refused(settings):
    await open_and_check(settings)
    sql(settings, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer release"):
        await open_and_check(settings)


@pytest.mark.parametrize("tenant", ["default", "new"])
async def test_a_wrong_master_key_is_refused(settings, tenant):
    await open_and_check(settings)
    with pytest.raises(MasterKeyError, match="not this database's"):
        await open_and_check(
            settings.model_copy(update={"master_key": SecretStr("ab" * 32), "tenant": tenant})
        )


async def test_a_lost_master_key_is_not_replaced(settings):
    await open_and_check(settings)
    (settings.data_dir / "master.key").unlink()
    with pytest.raises(MasterKeyError, match="restore it"):
        await open_and_check(settings)
    assert not (settings.data_dir / "master.key").exists()


@sqlite_only
@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("hunter2", "not usable"),
        ("sqlite://", "not usable"),
        ("sqlite:///:memory:", "not usable"),
        ("sqlite://me:hunter2@localhost/calls.db", "not usable"),
        ("mysql://me:hunter2@localhost/calls", "not usable"),
        ("postgresql://me:hunter2@localhost:port/calls", "not usable"),
        ("postgresql://me:hunter2@localhost/calls?colour=red", "not usable"),
        ("postgresql://me:hunter2@127.0.0.1:1/calls", "cannot be used"),
    ],
)
async def test_a_bad_url_is_explained_without_its_password(settings, url, message):
    with pytest.raises(StorageError, match=message) as error:
        await open_and_check(Settings(data_dir=settings.data_dir, database_url=url))
    assert "hunter2" not in str(error.value)


@sqlite_only
async def test_a_plain_sqlite_url_works(settings, tmp_path):
    await open_and_check(Settings(data_dir=settings.data_dir, database_url=f"sqlite:///{tmp_path}/a/b.db"))
    assert (tmp_path / "a/b.db").stat().st_size > 0


async def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match=r"cannot be made in .*file/data"):
        await open_and_check(Settings(data_dir=tmp_path / "file/data"))


@sqlite_only
@pytest.mark.parametrize("intact_bytes", [0, 100, 4096])
async def test_a_corrupt_database_is_one_sentence(settings, intact_bytes):
    await open_and_check(settings)
    path = settings.data_dir / "trunkcall.db"
    content = path.read_bytes()
    path.write_bytes(content[:intact_bytes].ljust(len(content), b"x"))
    result = trunkcall(settings, "dnc", "check", "9876543210")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "restore it from a backup" in result.stderr
