"""`trunkcall transcript` and `trunkcall recording`. Each reading is audited before anything is shown."""

import json
import os
import wave
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from app.terminal import inert, operator, with_store
from config.errors import TrunkcallError
from config.settings import Settings
from speech.audio import RATE_HZ
from storage import audit, transcripts
from storage.people import Person
from storage.store import Store
from telephony.rtp.g711 import PCMU

T = TypeVar("T")


class ArchiveError(TrunkcallError):
    """A transcript or a recording cannot be given."""


def show_transcript(call: str, *, as_json: bool) -> None:
    async def read(connection: AsyncConnection, store: Store, person: Person) -> list[transcripts.Utterance]:
        return (await transcripts.transcripts_of(connection, person, store.clock())).get(call, [])

    for one in _audited(call, "transcript", read):
        print(json.dumps(vars(one)) if as_json else inert(f"{one.speaker + ':':7} {one.text}"))


def save_recording(call: str, file: Path) -> None:
    async def read(connection: AsyncConnection, store: Store, person: Person) -> bytes:
        return await transcripts.recording_of(connection, person, call, store.clock())

    audio = _audited(call, "recording", read)
    try:
        with open(file, "xb", opener=partial(os.open, mode=0o600)) as out, wave.open(out, "wb") as wav:
            wav.setparams((2, 2, RATE_HZ, 0, "NONE", ""))
            wav.writeframes(PCMU.decode(audio))
    except OSError as error:
        raise ArchiveError(f"{file} cannot be written ({error.strerror}): name another file.") from None
    print(inert(f"Saved {len(audio) / 2 / RATE_HZ:.0f} s to {file}. It is neither encrypted nor redacted."))


def _audited(call: str, what: str, read: Callable[[AsyncConnection, Store, Person], Awaitable[T]]) -> T:
    async def work(store: Store, settings: Settings) -> T:
        async with store.database.write() as connection:
            person = await transcripts.person_on(connection, store.keyring, call) if call.isalnum() else None
            if not (person and (found := await read(connection, store, person))):
                raise ArchiveError(
                    f"Call {inert(call)} has no {what}: one is kept for {transcripts.KEPT.days} days if "
                    f"TRUNKCALL_{what.upper()}S is on, and `trunkcall calls` lists the ids."
                )
            await audit.record(connection, store, operator(), f"{what} read", person.id, call=call)
        return found

    return with_store(work)
