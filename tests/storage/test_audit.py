import asyncio
import json
from dataclasses import replace
from datetime import timedelta

import pytest

from agent.state import State
from agent.turn import Expecting, Sentence, Turn
from campaigns import dnc, gate
from campaigns.breaches import find_breaches
from campaigns.hours import Window
from config.settings import Settings
from language.reading import Reading
from storage import audit, consents
from storage.erasure import erase
from storage.store import open_store
from tests.campaigns.office import phone
from tests.storage.people import agree, remember
from tests.storage.sample import PHONE, sql, start

sqlite_only = pytest.mark.parametrize("database_url", [None])


async def add(store, count):
    for _ in range(count):
        async with store.database.write() as connection:
            await audit.record(connection, store, "asha", "export", None)


def tamper(settings, *statements):
    for statement in ("DROP TRIGGER audit_no_update", "DROP TRIGGER audit_no_delete", *statements):
        sql(settings, statement)


async def counts(store):
    return {kind: len(ids) for kind, ids in (await find_breaches(store)).items() if ids}


async def test_writers_at_once_make_one_chain(settings):
    async with open_store(settings) as one, open_store(settings) as other:
        await asyncio.gather(*(add(store, 5) for store in (one, other, one, other)))
        found = await audit.check(one)
    assert (found.entries, found.faults) == (20, [])


@sqlite_only
@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        (["UPDATE audit SET actor = 'ravi' WHERE serial = 2"], "Entry 2 was altered"),
        (["UPDATE audit SET at = '2020-01-01 00:00:00' WHERE serial = 3"], "Entry 3 was altered"),
        (["UPDATE audit SET details = 'text' WHERE serial = 1"], "Entry 1 was altered"),
        (["UPDATE audit SET serial = NULL WHERE serial = 2"], "outside the chain"),
        (["DELETE FROM audit WHERE serial = 1"], "Entries 1 to 1 are missing"),
        (["DELETE FROM audit WHERE serial = 3"], "Entries after 2 are missing"),
        (["DELETE FROM audit", "DELETE FROM audit_heads"], "Entries after 0 are missing"),
    ],
)
async def test_tampering_shows_and_later_entries_do_not_heal_it(office, settings, statements, fault):
    await add(store := office.store, 3)
    tamper(settings, *statements)
    assert fault in " ".join((await audit.check(store)).faults)
    await add(store, 2)
    assert (await audit.check(store)).faults


def test_the_command_and_a_log_put_back(run, tmp_path):
    settings = Settings(data_dir=tmp_path / "data")
    run("dnc", "add", PHONE)
    ((older,),) = sql(settings, "SELECT link FROM audit_heads")
    run("dnc", "add", phone(1))
    found = json.loads(run("audit", "verify", "--json"))
    assert (found["ok"], found["entries"], set(found["counts"].values())) == (True, 2, {0})
    assert "is intact" in run("audit", "verify", "--head", found["head"])
    tamper(settings, "DELETE FROM audit WHERE serial = 2", f"UPDATE audit_heads SET link = x'{older.hex()}'")
    assert "older copy" in run("audit", "verify", "--head", found["head"], status=1)


async def test_a_faulty_gate_is_found_out_even_after_an_erasure(office, monkeypatch):
    store = office.store
    await office.add([1])
    await office.steer()
    await office.run(minutes=1)
    # What is learnt later does not make that dial wrong.
    await office.add([f"{phone(1)},N,N"])
    await dnc.block(store, [phone(1), phone(3)], "asha")
    await office.run(minutes=1)
    assert (len(office.rung), await counts(store)) == (1, {})
    with monkeypatch.context() as patch:
        patch.setattr(gate, "standing_refusal", lambda *_: None)
        patch.setattr(Window, "closed", lambda *_: None)
        await office.add([f"{phone(2)},N,N", 3])
        await office.run(minutes=1)
        await office.steer("pause")
        await office.run(hours=10)
        await office.add([4], "night")
        await office.steer(name="night")
        await office.run(minutes=1)
    wrong = {"calls_out_of_hours": 1, "calls_to_blocked_numbers": 1, "calls_without_consent": 1}
    assert await counts(store) == wrong
    for serial in range(1, 5):
        await erase(store, phone(serial), "asha")
    assert await counts(store) == wrong


@sqlite_only
async def test_talk_without_the_notice_counts_and_a_hang_up_does_not(office):
    notice, pitch = (Sentence(line, "", "") for line in ("opening", "pitch"))
    cut = State(last=(notice, pitch), heard=0)
    for states, expected in (
        ([replace(cut, heard=2)], {}),
        ([cut], {}),
        ([cut, State(last=(pitch,), heard=1, outcome="opted_out")], {}),
        ([cut, State(last=(pitch,), heard=1)], {"calls_without_disclosure": 1}),
    ):
        record = await start(office.records)
        for state in states:
            record.note(Turn(state, state.last, (), Reading.COMPLETE, Expecting("")))
        await record.finish("hung_up", {}, office.clock())
        assert await counts(office.store) == expected


@sqlite_only
async def test_a_memory_that_outlives_its_consent_counts(office, monkeypatch):
    async def keep_all(*_):
        pass

    for serial in (1, 2):
        await remember(office.store, phone(serial))
    await agree(office.store, phone(1), "general")
    assert await counts(office.store) == {}
    monkeypatch.setattr(consents, "drop_unconsented", keep_all)
    await agree(office.store, phone(1), "general", granted=False)
    assert await counts(office.store) == {"memories_without_consent": 1}
    office.clock._now += timedelta(days=367)
    assert await counts(office.store) == {"memories_without_consent": 2}
