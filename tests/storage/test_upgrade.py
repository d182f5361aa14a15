"""Rows written under schema 0003: one lead, rung once, and a caller who booked and opted out."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, insert, text

from app.records import open_records
from campaigns.history import history
from config.pack.loading import load_pack
from config.settings import Settings
from privacy.master_key import MasterKeyError
from storage import audit
from storage.database import StorageError, open_database
from storage.erasure import erase
from storage.packs import pack_versions
from storage.schema import migrate
from tests.campaigns.office import phone
from tests.storage.sample import PHONE, VISIT, sql

ROWS = Path(__file__).with_name("schema_0003.jsonl").read_text().splitlines()
READERS = {bytes: bytes.fromhex, datetime: datetime.fromisoformat, date: date.fromisoformat}


async def old_database(tmp_path, database_url, revision):
    settings = Settings(data_dir=tmp_path, database_url=database_url, master_key="ab" * 32)
    upgrade, schema = command.upgrade, MetaData()
    async with open_database(settings) as database:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(command, "upgrade", lambda config, _: upgrade(config, revision))
            await migrate(database)
        async with database.write() as connection:
            await connection.run_sync(schema.reflect)
            for name, row in map(json.loads, ROWS):
                if (table := schema.tables.get(name)) is not None:
                    for column, value in row.items():
                        if value and (read := READERS.get(table.c[column].type.python_type)):
                            row[column] = read(value)
                    await connection.execute(insert(table), row)
    return settings


@pytest.mark.parametrize("database_url", [None])
async def test_a_database_of_the_first_schema_keeps_its_rows(tmp_path, database_url):
    async with open_records(await old_database(tmp_path, database_url, "0001")) as records:
        (call,) = await records.recent(9)
    assert (call.number, call.blocked, call.appointment.at) == (PHONE, True, VISIT.at)


async def test_old_entries_are_chained_and_old_grounds_outlive_an_erasure(tmp_path, database_url):
    settings = await old_database(tmp_path, database_url, "0003")
    with pytest.raises(MasterKeyError, match="not this database's"):
        async with open_records(Settings(data_dir=tmp_path, database_url=database_url, master_key="cd" * 32)):
            pass
    assert sql(settings, "SELECT version_num FROM alembic_version") == [("0003",)]
    async with open_records(settings) as records:
        store = records.store
        await erase(store, phone(1), "asha")
        found = await audit.check(store)
        assert (found.entries, found.faults) == (4, [])
        (started,) = await audit.entries(store, actions=["start"])
        assert started.details["campaign"] == "spring"
        assert "consent=undated" in next(
            e.details for e in await history(store, phone(1)) if e.event == "dialled"
        )
        with pytest.raises(StorageError):
            async with store.database.write() as connection:
                await connection.execute(text("UPDATE audit SET actor = 'ravi'"))


async def test_old_packs_are_kept_whole_and_new_ones_hold_no_readable_name(tmp_path, database_url):
    settings = await old_database(tmp_path, database_url, "0003")
    (old,) = sql(settings, "SELECT content FROM packs")
    async with open_records(settings) as records:
        await records.keep(pack := load_pack("gold_loan"), VISIT.at)
        assert {one.content for one in await pack_versions(records.store)} == {old[0], pack.content}
    assert "priya" in pack.content
    assert not any(b"priya" in path.read_bytes() for path in tmp_path.iterdir())
