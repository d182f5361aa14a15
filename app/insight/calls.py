"""Lists calls, live and past, and shows one turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Select, exists, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Desk, Id, NotFound
from app.insight.period import Period, campaign_names
from app.insight.trace import Trace
from app.people.finding import UserId, find
from campaigns import dossiers
from config.pack.shape import Shape
from privacy.phone import masked
from storage import traces
from storage.calls import ABANDONED_AFTER
from storage.history import CallSummary, calls_by_id
from storage.store import Store
from storage.tables import calls
from storage.transcript_tables import recordings, transcripts
from storage.transcripts import person_on

Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_.-]{0,39}$")]
Limit = Annotated[int, Field(ge=1, le=200)]

PAGE_ROWS = 25
_LONGEST_CALL = timedelta(days=1)


class Filters(Period):
    status: Literal["live", "past"] | None = None
    outcome: Word | None = None
    channel: Word | None = Field(default=None, description="phone, outbound or chat.")
    language: Word | None = Field(default=None, description="Its code, such as hi.")
    person_id: Id | None = None


class Listing(Filters):
    after: Id | None = Field(default=None, description="The `next` of the page before.")
    limit: Limit = PAGE_ROWS


class ByNumber(Listing):
    number: UserId


class OneCall(Shape):
    call_id: Id


@dataclass(frozen=True)
class ListedCall(CallSummary):
    name: str  # as the latest lead list has it
    campaign: str | None


class Calls(Shape):
    calls: list[ListedCall]
    next: str | None = None


class WholeCall(Shape):
    call: ListedCall
    turns: list[Trace]
    has_transcript: bool
    has_recording: bool


async def list_calls(desk: Desk, asked: Listing) -> Calls:
    """List calls, newest first. Numbers are masked."""
    store = desk.store
    async with store.database.read() as connection:
        names = await campaign_names(connection, store.tenant)
        query = matching(store, desk.zone, asked, names)
        if asked.after:
            last = select(calls.c.started_at).where(calls.c.id == asked.after, calls.c.tenant == store.tenant)
            if (at := await connection.scalar(last)) is None:
                raise NotFound("The call that the last page ended on is gone: start from the first page.")
            query = query.where(tuple_(calls.c.started_at, calls.c.id) < (at, asked.after))
        ids = list(await connection.scalars(query.limit(asked.limit + 1)))
        found = await described(connection, store, ids[: asked.limit], names)
    return Calls(calls=found, next=ids[-2] if len(ids) > asked.limit else None)


async def find_calls(desk: Desk, asked: ByNumber) -> Calls:
    """List the calls of one number, which is sent in the body so that no address holds it."""
    async with desk.store.database.read() as connection:
        person = (await find(connection, desk, asked.number)).person
    return (
        await list_calls(desk, asked.model_copy(update={"person_id": person.id}))
        if person
        else Calls(calls=[])
    )


async def show_call(desk: Desk, asked: OneCall) -> WholeCall:
    """Show a call with each turn: what was played, why, and how long each step took."""
    store, call_id = desk.store, asked.call_id
    kept = (
        exists().where(table.c.call_id == call_id, table.c.expires_at > store.clock())
        for table in (transcripts, recordings)
    )
    ours = select(*kept).where(calls.c.id == call_id, calls.c.tenant + "" == store.tenant)
    async with store.database.read() as connection:
        if not (has := (await connection.execute(ours)).first()):
            raise NotFound("No call has that id: check it against the list of calls.")
        (call,) = await described(
            connection, store, [call_id], await campaign_names(connection, store.tenant)
        )
        person = await person_on(connection, store.keyring, call_id)
        turns = await traces.turns_of(connection, person, call_id) if person else []
    return WholeCall(
        call=call, turns=list(map(Trace.model_validate, turns)), has_transcript=has[0], has_recording=has[1]
    )


def matching(store: Store, zone: tzinfo, asked: Filters, names: dict[str, str]) -> Select[Any]:
    """The ids, newest first."""
    wanted = asked.model_dump(include={"outcome", "channel", "language", "person_id"})
    wanted["campaign_id"] = asked.campaign_id(names)
    # Adding nothing keeps the planner on the index of a person's calls.
    tenant = calls.c.tenant + "" if asked.person_id else calls.c.tenant
    query = select(calls.c.id).where(tenant == store.tenant, *asked.holds(calls.c.started_at, zone))
    if asked.status:
        query = query.where(_is_live(store.clock()) if asked.status == "live" else ~_is_live(store.clock()))
    query = query.where(*(calls.c[name] == value for name, value in wanted.items() if value))
    return query.order_by(calls.c.started_at.desc(), calls.c.id.desc())


async def described(
    connection: AsyncConnection,
    store: Store,
    ids: Sequence[str],
    names: dict[str, str],
    *,
    in_full: bool = False,
) -> list[ListedCall]:
    """In the order of `ids`, which must be the tenant's. With `in_full`, numbers are not masked."""
    found = await calls_by_id(connection, store.keyring, ids, store.clock())
    known = await dossiers.load(
        connection, store, {one.person_id for one in found.values() if one.campaign_id}
    )
    called = {
        one: dossier.listings[-1].lead.full_name for one, (_, dossier) in known.items() if dossier.listings
    }
    return [
        ListedCall(
            **vars(one if in_full else replace(one, number=one.number and masked(one.number))),
            name=called.get(one.person_id, ""),
            campaign=names.get(one.campaign_id or ""),
        )
        for one in filter(None, map(found.get, ids))
    ]


def _is_live(now: datetime) -> ColumnElement[bool]:
    is_open = (calls.c.started_at > now - _LONGEST_CALL) & calls.c.outcome.is_(None)
    return is_open & (calls.c.alive_at >= now - ABANDONED_AFTER)
