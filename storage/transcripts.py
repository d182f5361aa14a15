"""Transcripts and recordings, under the key of the person who was on the call."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell
from storage.calls import caller_of
from storage.keyring import Keyring
from storage.people import Person
from storage.transcript_tables import recordings, transcripts

KEPT = timedelta(days=30)


@dataclass(frozen=True)
class Utterance:
    speaker: Literal["caller", "bot"]
    text: str


async def person_on(connection: AsyncConnection, keyring: Keyring, call_id: str) -> Person | None:
    """None if there is no such call, or its person has been erased."""
    person = await caller_of(connection, keyring, call_id)
    return person if person and person.key.secret else None


async def add_transcript(
    connection: AsyncConnection, person: Person, call_id: str, said: Sequence[Utterance], began: datetime
) -> None:
    """`said` must be redacted already."""
    content = person.encrypt([vars(one) for one in said], transcripts.c.content, call_id)
    await connection.execute(insert(transcripts), _row(person, call_id, began) | {"content": content})


async def add_recording(
    connection: AsyncConnection, person: Person, call_id: str, part: int, audio: bytes, began: datetime
) -> None:
    sealed = person.key.encrypt(audio, _audio_cell(person, call_id, part))
    await connection.execute(
        insert(recordings), _row(person, call_id, began) | {"part": part, "audio": sealed}
    )


async def transcripts_of(
    connection: AsyncConnection, person: Person, now: datetime
) -> dict[str, list[Utterance]]:
    """By call id, oldest first."""
    query = select(transcripts).where(transcripts.c.person_id == person.id, transcripts.c.expires_at > now)
    return {
        row.call_id: [
            Utterance(**one) for one in person.decrypt(row.content, transcripts.c.content, row.call_id)
        ]
        for row in await connection.execute(query.order_by(transcripts.c.expires_at))
    }


async def recorded_calls(connection: AsyncConnection, person: Person, now: datetime) -> dict[str, datetime]:
    """When the recording of each call expires."""
    query = select(recordings.c.call_id, recordings.c.expires_at).distinct()
    rows = await connection.execute(
        query.where(recordings.c.person_id == person.id, recordings.c.expires_at > now)
    )
    return {row.call_id: row.expires_at for row in rows}


async def recording_of(connection: AsyncConnection, person: Person, call_id: str, now: datetime) -> bytes:
    """8 kHz mu-law, the caller's and the bot's samples by turns. Empty if there is none."""
    query = select(recordings).where(recordings.c.call_id == call_id, recordings.c.expires_at > now)
    return b"".join(
        person.key.decrypt(row.audio, _audio_cell(person, call_id, row.part))
        for row in await connection.execute(query.order_by(recordings.c.part))
    )


def _row(person: Person, call_id: str, began: datetime) -> dict[str, object]:
    return {"call_id": call_id, "tenant": person.tenant, "person_id": person.id, "expires_at": began + KEPT}


def _audio_cell(person: Person, call_id: str, part: int) -> Cell:
    return Cell(person.tenant, recordings.name, f"{call_id}/{part}", recordings.c.audio.name)
