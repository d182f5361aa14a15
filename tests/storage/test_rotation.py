import itertools
import os
from pathlib import Path

import pytest
from pydantic import SecretStr

from agent.effects import OptOut
from app.records import open_records
from campaigns.dialer import Dialer
from campaigns.staging import Stage
from config.errors import TrunkcallError
from config.settings import Settings
from privacy.master_key import MasterKeyError
from storage import audit, people, rotation
from storage.database import Database
from storage.erasure import erase
from storage.store import open_store
from telephony.sip import SipTrunk
from tests.campaigns.office import open_office, phone
from tests.storage.sample import PACK, PHONE, VISIT, sql, start
from tests.support.callees import Callee

OLD, NEW = "ab" * 32, "cd" * 32


class Killed(BaseException):
    pass


async def rotate(settings):
    async with open_store(settings) as store:
        return await rotation.rotate(store, "asha")


async def numbers(settings):
    async with open_records(settings) as records:
        assert not (await audit.check(records.store)).faults
        return {call.number for call in await records.recent(99)}


def but(settings, **changes):
    return Settings(**dict(settings) | changes)


@pytest.mark.parametrize("source", ["default", "named", "variable"])
async def test_it_can_die_before_any_commit_or_change_to_a_file(tmp_path, monkeypatch, source):
    settings = Settings(data_dir=tmp_path / "data")
    if source == "named":
        (tmp_path / "secret").write_text(OLD)
        (tmp_path / "link").symlink_to("secret")
        settings = but(settings, master_key_file=tmp_path / "link")
    elif source == "variable":
        settings = but(settings, master_key=OLD, new_master_key=NEW)
    other = but(settings, tenant="other")
    for one, serials in ((settings, (1, 2)), (other, (3,))):
        async with open_records(one) as records:
            old = records.store.keyring.master
            for serial in serials:
                await start(records, phone(serial))
    hashes = sql(settings, "SELECT phone_hash FROM people ORDER BY id")
    monkeypatch.setattr(rotation, "_BATCH", 2)

    def mortal(step):
        def run(*arguments):
            if not next(steps_left):
                raise Killed
            return step(*arguments)

        return run

    for last in itertools.count():
        steps_left = itertools.count(last, -1)
        with monkeypatch.context() as patch:
            for owner, name in (
                (os, "link"),
                (os, "fsync"),
                (Path, "replace"),
                (Database, "write"),
                (audit, "new_id"),
            ):
                patch.setattr(owner, name, mortal(getattr(owner, name)))
            try:
                await rotate(settings)
                break
            except Killed:
                pass
        assert (await numbers(settings), await numbers(other)) == ({phone(1), phone(2)}, {phone(3)})
    assert last > 4 and sql(settings, "SELECT phone_hash FROM people ORDER BY id") == hashes
    assert sql(settings, "SELECT retired_key FROM tenants") == [(None,)] * 2
    with pytest.raises(MasterKeyError, match="not this database's"):
        await numbers(but(settings, master_key=old.secret.hex(), new_master_key=None))
    if source == "variable":
        other = but(other, master_key=NEW, new_master_key=None)
    assert await numbers(other) == {phone(3)}
    if source == "named":
        assert (tmp_path / "link").is_symlink()
        assert {path.read_text() for path in tmp_path.glob("secret.retired-*")} == {OLD}


async def test_a_running_server_and_import_follow(office, settings, monkeypatch):
    write, rotations = Stage._write, [settings]

    async def rotate_and_write(stage, batch):
        while rotations:
            await rotate(rotations.pop())
        await write(stage, batch)

    await start(office.records)
    monkeypatch.setattr(Stage, "_write", rotate_and_write)
    await office.add([1])
    await rotate(settings)
    assert list(await office.leads()) == [phone(1)]
    await start(office.records, phone(2))
    async with open_store(settings) as store, store.database.read() as connection:
        for number in (PHONE, phone(1), phone(2)):
            assert await people.find(connection, store.keyring, number)


@pytest.mark.parametrize("database_url", [None])
async def test_a_server_that_lacks_the_new_key_stores_only_opt_outs(settings):
    settings = but(settings, master_key=OLD)
    async with open_records(settings) as records:
        with pytest.raises(MasterKeyError, match="NEW_MASTER_KEY"):
            await rotate(settings)
        await rotate(but(settings, new_master_key=NEW))
        assert await (await start(records)).run([VISIT, OptOut()]) == (VISIT,)
        with pytest.raises(TrunkcallError, match="rotated"):
            await records.check()
    async with open_records(settings.model_copy(update={"master_key": SecretStr(NEW)})) as records:
        assert await records.is_blocked(PHONE) and sql(settings, "SELECT * FROM people") == []


@pytest.mark.parametrize("database_url", [None])
async def test_opt_out_erase_rotate_import_and_no_invite_is_sent(settings):
    async with open_office(settings) as office:
        await office.add([1, 2])
        for serial in (1, 2):
            await (await start(office.records, phone(serial), office.clock())).run([OptOut()])
        await erase(office.store, phone(1), "asha")
    await rotate(settings)
    async with open_office(settings) as office:
        assert (await office.add([1, 2, 3], "autumn")).held == {"erased": 1, "blocked": 1}
        await office.steer(name="autumn")
        async with Callee(lambda _: 486, ring_s=0, talk_s=0) as callee:
            office.dialer = Dialer(office.store, PACK.name, SipTrunk("127.0.0.1", callee.port), office)
            await office.run(minutes=9)
        assert [call.number for call in callee.calls] == [phone(3)]


def test_the_command(run, tmp_path):
    with pytest.raises(TrunkcallError, match="no database"):
        run("keys", "rotate")
    run("dnc", "add", PHONE)
    assert "1 people's keys" in run("keys", "rotate")
    assert run("dnc", "check", PHONE) == "blocked\n"
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "data").glob("master.key*")} == {0o600}
