"""Long-term memories. They and their vectors are under the person's key, and none is kept without consent."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json
from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.remembered import KEPT, Note, Purpose
from privacy.cipher import Cell
from storage.consents import hold, in_force
from storage.memory_tables import memories
from storage.people import Person
from storage.tables import new_id

Vector = NDArray[np.float32]
Verdict = Literal["kept", "replaced", "known", "trivial", "no_consent"]

MOST_MEMORIES = 100  # of one person; the oldest gives way
FEWEST_WORDS = 2
_SAME_SUBJECT = 0.92  # cosine

_OF_PERSON = (
    select(*memories.c["id", "consent_id", "created_at", "expires_at", "content", "vector"])
    .where(memories.c.person_id == bindparam("person"), memories.c.expires_at > bindparam("now"))
    .order_by(memories.c.created_at)
)


@dataclass(frozen=True)
class Memory:
    id: str
    note: Note
    consent_id: str
    created_at: datetime
    expires_at: datetime
    embedder: str
    vector: Vector = field(compare=False, repr=False)


async def of_person(
    connection: AsyncConnection, person: Person, domains: Collection[Purpose], now: datetime
) -> list[Memory]:
    """Oldest first. `domains` are those for which a consent is in force."""
    found = []
    rows = await connection.execute(_OF_PERSON, {"person": person.id, "now": now})
    for row_id, consent_id, created_at, expires_at, sealed, sealed_vector in rows.all():
        content = from_json(person.key.decrypt(sealed, _cell(person, row_id, "content")))
        if content["note"]["domain"] in domains:
            vector = np.frombuffer(
                person.key.decrypt(sealed_vector, _cell(person, row_id, "vector")), np.float16
            )
            note, embedder = Note.model_construct(**content["note"]), content["embedder"]
            found.append(
                Memory(row_id, note, consent_id, created_at, expires_at, embedder, vector.astype(np.float32))
            )
    return found


async def keep(
    connection: AsyncConnection,
    person: Person,
    notes: Sequence[tuple[Note, Vector]],
    embedder: str,
    now: datetime,
) -> list[Verdict]:
    """What became of each note. Its text must be redacted already."""
    await hold(connection, person)
    allowed = await in_force(connection, person.id, now)
    held = await of_person(connection, person, allowed, now)
    verdicts: list[Verdict] = []
    for note, vector in notes:
        rivals = [one for one in held if _is_same_subject(one, note, vector, embedder)]
        if note.domain not in allowed:
            verdicts.append("no_consent")
        elif len(note.text.split()) < FEWEST_WORDS:
            verdicts.append("trivial")
        elif any(one.note.text.casefold() == note.text.casefold() for one in rivals):
            verdicts.append("known")
        else:
            verdicts.append("replaced" if rivals else "kept")
            gone = rivals or held[: max(0, len(held) + 1 - MOST_MEMORIES)]
            await remove(connection, person.id, [one.id for one in gone])
            if note.domain != "general":
                note = note.model_copy(update={"sensitivity": "sensitive"})
            memory = Memory(
                new_id(), note, allowed[note.domain].id, now, now + KEPT[note.kind], embedder, vector
            )
            await connection.execute(insert(memories), row_of(person, memory))
            held = [*(one for one in held if one not in gone), memory]
    return verdicts


async def remove(connection: AsyncConnection, person_id: str, ids: Collection[str]) -> int:
    if not ids:
        return 0
    statement = delete(memories).where(memories.c.person_id == person_id, memories.c.id.in_(ids))
    return (await connection.execute(statement)).rowcount


def _is_same_subject(memory: Memory, note: Note, vector: Vector, embedder: str) -> bool:
    if note.topic or memory.note.topic:
        return note.topic == memory.note.topic
    is_comparable = memory.embedder == embedder and memory.note.domain == note.domain
    return is_comparable and bool(memory.vector @ vector >= _SAME_SUBJECT)


def row_of(person: Person, memory: Memory) -> dict[str, object]:
    content = {"note": memory.note.model_dump(), "embedder": memory.embedder}
    vector = memory.vector.astype(np.float16).tobytes()
    return {name: getattr(memory, name) for name in ("id", "consent_id", "created_at", "expires_at")} | {
        "tenant": person.tenant,
        "person_id": person.id,
        "content": person.encrypt(content, memories.c.content, memory.id),
        "vector": person.key.encrypt(vector, _cell(person, memory.id, "vector")),
    }


def _cell(person: Person, row: str, column: str) -> Cell:
    return Cell(person.tenant, memories.name, row, column)
