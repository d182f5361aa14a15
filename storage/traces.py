"""What each turn did and what the call came to. A caller's words and figures are never among it."""

import hashlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import tallies
from storage.keyring import Keyring
from storage.people import Person, is_kept
from storage.races import insert_if_new
from storage.tables import calls
from storage.tallies import Mark
from storage.trace_tables import traces, wordings

PERSONAL = ("language", "sentiment", "rating")
"""The columns of `calls` that tell of the caller, and go when they are erased."""

_THIS = update(calls).where(calls.c.id == bindparam("call"))
_SUM_UP = _THIS.where(calls.c.reached.is_(None)).returning(calls.c.campaign_id)


class Reached(IntEnum):
    """How far a call came. Each step counts as all those before it."""

    NOBODY = 0
    PERSON = 1
    DETAILS = 2
    OFFER = 3
    BOOKING = 4


@dataclass(frozen=True)
class Gist:
    """Of a call that has ended."""

    outcome: str
    began: datetime  # in the pack's zone
    reached: Reached
    language: str | None = None
    source: str = ""
    objections: Collection[str] = ()
    sentiment: float | None = None  # the mean over the caller's turns
    reply_ms: int | None = None  # the median over replies to speech
    rating: int | None = None
    variants: str | None = None

    def columns(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in (*PERSONAL, "reached", "reply_ms", "variants")}

    def marks(self) -> Iterator[Mark]:
        yield Mark("hour", f"{self.began:%H}", self.outcome)
        yield Mark("reached", str(self.reached))
        if self.language:
            yield Mark("language", self.language, self.outcome)
            yield Mark(tallies.SOURCE, self.source, self.outcome)
        yield from (Mark("objection", one, self.outcome) for one in self.objections)
        if self.rating:
            yield Mark("rating", str(self.rating))


async def sum_up(
    connection: AsyncConnection, keyring: Keyring, person: Person, call: str, gist: Gist
) -> None:
    """The first stands, so a call is counted once."""
    columns = gist.columns() | ({} if await is_kept(connection, person.id) else dict.fromkeys(PERSONAL))
    if row := (await connection.execute(_SUM_UP, {"call": call, **columns})).first():
        await tallies.count(connection, keyring, gist.marks(), row.campaign_id, gist.began.date())


def row_of(person: Person, call: str, first: int, turns: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """Named by its last turn, so that a write which overtakes another of fewer turns loses none."""
    last = first + len(turns) - 1
    content = person.encrypt(turns, traces.c.content, f"{call}/{last}")
    return {"call_id": call, "turn": last, "tenant": person.tenant, "content": content}


async def add_turns(
    connection: AsyncConnection, person: Person, call: str, first: int, turns: Sequence[Mapping[str, object]]
) -> None:
    """`first` is the number of the first of them. Nothing is stored for someone who has been erased."""
    if await is_kept(connection, person.id):
        await connection.execute(insert_if_new(connection, traces), row_of(person, call, first, turns))
        if first == 1:  # so that a live call can be found by its language
            await connection.execute(_THIS, {"call": call, "language": turns[-1]["language"]})


async def turns_of(connection: AsyncConnection, person: Person, call: str) -> list[dict[str, Any]]:
    """With each wording in place of its id."""
    rows = await connection.execute(select(traces).where(traces.c.call_id == call).order_by(traces.c.turn))
    by_number: dict[int, dict[str, Any]] = {}  # rows may overlap
    for row in rows:
        turns = person.decrypt(row.content, traces.c.content, f"{call}/{row.turn}")
        by_number.update(enumerate(turns, row.turn - len(turns) + 1))
    played = [one for turn in by_number.values() for one in turn.get("played", ()) if "wording" in one]
    query = select(wordings).where(
        wordings.c.tenant == person.tenant, wordings.c.id.in_({one["wording"] for one in played})
    )
    texts = {row.id: row.text for row in await connection.execute(query)}
    for one in played:
        one["wording"] = texts.get(one["wording"], "")
    return list(by_number.values())


def wording_id(text: str) -> str:
    return text and hashlib.sha256(text.encode()).hexdigest()[:12]


async def keep_wordings(connection: AsyncConnection, tenant: str, texts: Collection[str]) -> None:
    if rows := [{"tenant": tenant, "id": wording_id(text), "text": text} for text in sorted(texts)]:
        await connection.execute(insert_if_new(connection, wordings), rows)
