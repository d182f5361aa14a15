"""Consents, memories, profiles and recall codes, on each database."""

import asyncio
import random
from datetime import timedelta
from typing import get_args

import numpy as np
import pytest
from pydantic import ValidationError
from sqlalchemy import func, select, update

from config.remembered import CONSENT_LASTS, Domain, Note, Profile, Purpose
from config.settings import Settings
from privacy.cipher import DecryptionError
from storage import audit, consents, holders, memories, memory_tables, people, profiles
from storage.store import open_store
from tests.storage.sample import NOW, PHONE

AXES = np.eye(128, dtype=np.float32)


class Keeper:
    def __init__(self, store, person):
        self.store, self.person = store, person

    def wait(self, time):
        later = self.store.clock() + time
        self.store.clock = lambda: later

    async def do(self, function, *arguments, **options):
        async with self.store.database.write() as connection:
            return await function(connection, *arguments, **options)

    async def answer(self, granted, *domains):
        await self.do(consents.record, self.store, self.person, domains, granted=granted, actor="asha")

    async def keep(self, text, axis=0, embedder="model", **fields):
        notes = [(Note(text=text, **fields), AXES[axis])]
        return (await self.do(memories.keep, self.person, notes, embedder, self.store.clock()))[0]

    async def held(self):
        allowed = await self.do(consents.in_force, self.person.id, self.store.clock())
        return await self.do(memories.of_person, self.person, allowed, self.store.clock())

    async def texts(self):
        return sorted(memory.note.text for memory in await self.held())

    async def rows(self, table):
        return await self.do(lambda connection: connection.scalar(select(func.count()).select_from(table)))

    async def change(self, **changes):
        return await self.do(profiles.change, self.store, self.person, changes, "asha")


@pytest.fixture
async def keeper(tmp_path, database_url):
    async with open_store(Settings(data_dir=tmp_path, database_url=database_url), lambda: NOW) as store:
        async with store.database.write() as connection:
            person = await people.find_or_add(connection, store.keyring, PHONE)
        yield Keeper(store, person)


async def test_no_sequence_of_answers_lapses_and_writes_leaves_a_memory_without_consent(keeper):
    chance, until, expected, verdicts = random.Random(7), {}, {}, set()
    for step in range(150):
        action = chance.choices(["yes", "no", "wait", "write"], [3, 1, 1, 6])[0]
        if action == "wait":
            keeper.wait(timedelta(days=chance.choice([1, 100, 180, 200, 365])))
        now = keeper.store.clock()
        until = {domain: end for domain, end in until.items() if end > now}
        expected = {text: one for text, one in expected.items() if one[0] in until and one[1] > now}
        if action == "write":
            domain, text = chance.choice(get_args(Domain)), f"fact {step}"
            kind, days = chance.choice([("episodic", 180), ("semantic", 365)])
            verdicts.add(verdict := await keeper.keep(text, domain=domain, kind=kind, topic=text))
            assert verdict == ("kept" if domain in until else "no_consent")
            if domain in until:
                expected[text] = domain, now + timedelta(days=days)
        elif action != "wait":
            domains = chance.sample(get_args(Purpose), chance.randint(1, 2))
            await keeper.answer(action == "yes", *domains)
            until = {domain: end for domain, end in until.items() if domain not in domains}
            expected = {text: one for text, one in expected.items() if action == "yes" or one[0] in until}
            until |= dict.fromkeys(domains if action == "yes" else (), now + CONSENT_LASTS)
            stored = await keeper.do(memories.of_person, keeper.person, get_args(Domain), NOW)
            assert {memory.note.domain for memory in stored} <= until.keys()
        assert await keeper.texts() == sorted(expected), step
    assert verdicts == {"kept", "no_consent"}


async def test_what_is_known_trivial_or_outdated_is_not_kept_twice(keeper):
    await keeper.answer(True, "general", "finance")
    assert await keeper.keep("Likes morning calls") == "kept"
    assert await keeper.keep("likes MORNING calls") == "known"
    assert await keeper.keep("Okay", 1) == "trivial"
    assert await keeper.keep("Likes evening calls") == "replaced"
    assert await keeper.keep("Lives near the lake", embedder="another") == "kept"
    assert await keeper.keep("Pays 18 percent", 2, domain="finance", topic="rate") == "kept"
    assert await keeper.keep("Pays 21 percent", 3, domain="finance", topic="rate") == "replaced"
    assert await keeper.texts() == ["Likes evening calls", "Lives near the lake", "Pays 21 percent"]
    [rate] = [memory for memory in await keeper.held() if memory.note.topic]
    allowed = await keeper.do(consents.in_force, keeper.person.id, NOW)
    assert (rate.note.sensitivity, rate.consent_id) == ("sensitive", allowed["finance"].id)
    assert rate.vector.tolist() == AXES[3].tolist()


async def test_the_oldest_memory_gives_way(keeper, monkeypatch):
    monkeypatch.setattr(memories, "MOST_MEMORIES", 3)
    await keeper.answer(True, "general")
    for serial in range(5):
        await keeper.keep(f"fact {serial}", serial)
        keeper.wait(timedelta(seconds=1))
    assert await keeper.texts() == ["fact 2", "fact 3", "fact 4"]


async def test_a_write_that_races_a_withdrawal_leaves_nothing(keeper):
    for serial in range(5):
        await keeper.answer(True, "general")
        await asyncio.gather(keeper.keep(f"fact {serial}"), keeper.answer(False, "general"))
        assert await keeper.rows(memory_tables.memories) == 0


async def test_a_memory_cannot_be_removed_or_read_as_another_persons(keeper):
    await keeper.answer(True, "general")
    await keeper.keep("Likes morning calls")
    [memory], other = await keeper.held(), await keeper.do(people.find_or_add, keeper.store.keyring, None)
    assert await keeper.do(memories.remove, other.id, [memory.id]) == 0
    await keeper.do(lambda one: one.execute(update(memory_tables.memories).values(person_id=other.id)))
    with pytest.raises(DecryptionError):
        await keeper.do(memories.of_person, other, ["general"], NOW)


async def test_a_profile_is_versioned_audited_and_goes_with_its_consent(keeper):
    with pytest.raises(profiles.NoConsent):
        await keeper.change(name="Priya")
    await keeper.answer(True, "general")
    await keeper.change(name="Priya", style=["brief"])
    await keeper.change(name="Priya")
    assert await keeper.change(proactivity=1) == Profile(name="Priya", style={"brief"}, proactivity=1)
    with pytest.raises(ValidationError):
        await keeper.change(zone="Mars/Olympus")
    assert [one.number for one in await keeper.do(profiles.versions, keeper.person)] == [2, 1]
    entries = [one.details for one in await audit.entries(keeper.store) if one.action == "profile changed"]
    assert sorted(one["fields"] for one in entries) == [["name", "style"], ["proactivity"]]
    keeper.wait(CONSENT_LASTS)
    await keeper.answer(True, "general")
    assert await keeper.do(profiles.current, keeper.person) == Profile()


async def test_wrong_codes_lock_for_longer_and_the_code_goes_with_the_last_consent(keeper):
    person = keeper.person
    await keeper.answer(True, "general", "finance")
    await keeper.do(holders.set_code, person, "0421")
    holder = await keeper.do(holders.find, person)
    assert [holder.matches(code) for code in ("0421", "421", "04210", "")] == [True, False, False, False]
    locks = []
    for _ in range(4):
        await keeper.do(holders.note_misses, person, 2, NOW)
        locks.append((await keeper.do(holders.find, person)).locked_until)
    assert locks == [None, None, NOW + timedelta(days=1), NOW + timedelta(days=3)]
    await keeper.do(holders.note_match, person, None)
    await keeper.answer(False, "general")
    assert (await keeper.do(holders.find, person)).locked_until is None
    await keeper.answer(False, "finance")
    assert await keeper.do(holders.find, person) is None
