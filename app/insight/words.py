"""A call's transcript and recording. Each reading is audited before anything is shown."""

import asyncio
import io
import wave
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Desk, NotFound
from app.files import File
from app.insight.calls import OneCall
from config.pack.shape import Shape
from speech.audio import RATE_HZ
from storage import audit, transcripts
from storage.people import Person
from storage.store import Store
from storage.transcripts import Utterance
from telephony.rtp.g711 import PCMU

T = TypeVar("T")


class Transcript(Shape):
    said: list[Utterance]


async def read_transcript(desk: Desk, asked: OneCall) -> Transcript:
    """Read a call's redacted transcript. This is audited."""
    return Transcript(said=await transcript_of(desk.store, desk.actor, asked.call_id))


async def read_recording(desk: Desk, asked: OneCall) -> File:
    """Get a call's recording as WAV, with the caller on the left. It is not redacted, and this is audited."""
    content = await recording_of(desk.store, desk.actor, asked.call_id)
    return File(media_type="audio/wav", content=content, name=f"call-{asked.call_id}.wav")


async def transcript_of(store: Store, actor: str, call: str) -> list[Utterance]:
    async def read(connection: AsyncConnection, person: Person) -> list[Utterance]:
        return (await transcripts.transcripts_of(connection, person, store.clock())).get(call, [])

    return await _audited(store, actor, call, "transcript", read)


async def recording_of(store: Store, actor: str, call: str) -> bytes:
    async def read(connection: AsyncConnection, person: Person) -> bytes:
        return await transcripts.recording_of(connection, person, call, store.clock())

    return await asyncio.to_thread(_as_wav, await _audited(store, actor, call, "recording", read))


def _as_wav(audio: bytes) -> bytes:
    with io.BytesIO() as file:
        with wave.open(file, "wb") as wav:
            wav.setparams((2, 2, RATE_HZ, 0, "NONE", ""))
            wav.writeframes(PCMU.decode(audio))
        return file.getvalue()


async def _audited(
    store: Store, actor: str, call: str, what: str, read: Callable[[AsyncConnection, Person], Awaitable[T]]
) -> T:
    async with store.database.read() as connection:
        person = await transcripts.person_on(connection, store.keyring, call) if call.isalnum() else None
        found = await read(connection, person) if person else None
    if not (person and found):
        raise NotFound(
            f"That call has no {what}: one is kept for {transcripts.KEPT.days} days if "
            f"TRUNKCALL_{what.upper()}S is on, and `trunkcall calls` lists the ids."
        )
    async with store.database.write() as connection:
        await audit.record(connection, store, actor, f"{what} read", person.id, call=call)
    return found
