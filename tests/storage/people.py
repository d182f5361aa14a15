"""A person of whom everything is known."""

from datetime import timedelta

import numpy as np

from agent.effects import BookVisit, CallBack, CaptureLead
from config.remembered import Note
from storage import consents, holders, memories, people, profiles
from storage.every_table import metadata
from tests.storage.sample import PACK, SLOTS, sql


async def agree(store, number, *domains, granted=True):
    async with store.database.write() as connection:
        person = await people.find_or_add(connection, store.keyring, number)
        await consents.record(connection, store, person, domains, granted=granted, actor="caller")
    return person


async def remember(store, number, kind="semantic"):
    person = await agree(store, number, "general")
    async with store.database.write() as connection:
        note = Note(text=f"Likes {kind} calls", kind=kind, topic=kind), np.ones(4, np.float32)
        await memories.keep(connection, person, [note], "test", store.clock())
        await profiles.change(connection, store, person, {"name": "Priya"}, "caller")
        await holders.set_code(connection, person, "4821")
    return person


async def ring_in(office, number, visit_in=timedelta(days=1)):
    """Takes the slot's only seat."""
    now = office.clock()
    call = await office.records.start(number, "phone", PACK, now)
    effects = [BookVisit(now + visit_in, "main branch", 1), CallBack(None, "requested"), CaptureLead("gold")]
    failed = await call.run(effects)
    await call.finish("converted", SLOTS, now)
    return call, failed


def filled(settings):
    """The tables that have rows about people."""
    about = [
        one.name for one in metadata.sorted_tables if {"person_id", "call_id", "dial_id"} & set(one.c.keys())
    ]
    found = sql(settings, " UNION ".join(f"SELECT '{name}' FROM {name}" for name in [*about, "people"]))
    return {name for (name,) in found}
