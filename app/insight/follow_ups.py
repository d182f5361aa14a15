"""Who needs someone's attention: hot leads, appointments, and call-backs that are owed."""

from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo
from typing import Any

from pydantic import Field
from sqlalchemy import Select, and_, exists, func, or_, select, update

from app.desk import Desk, Id, NotFound
from app.insight.calls import PAGE_ROWS, Filters, Limit, ListedCall, described, matching
from app.insight.period import Period, campaign_names
from campaigns.dispositions import CUT_SHORT
from config.pack.shape import Shape
from storage import audit
from storage.store import Store
from storage.tables import appointments, blocks, call_backs, calls, people
from storage.traces import Reached

SOON = timedelta(hours=1)  # after which a call-back that was promised "as soon as possible" is overdue

Finder = Callable[[Store, tzinfo, Period, dict[str, str]], Select[Any]]
"""Gives a query whose first column is the id of a call, in the order to show."""

_AWAITING = ("converted", "follow_up", "escalated")
_LATER = calls.alias("later")
_TALKED_SINCE = exists().where(
    _LATER.c.person_id == calls.c.person_id,
    _LATER.c.started_at > calls.c.started_at,
    _LATER.c.reached >= Reached.PERSON,
)
# Nobody should be handed a number that must not be rung.
_MAY_BE_RUNG = exists().where(
    people.c.id == calls.c.person_id,
    people.c.phone_hash.is_not(None),
    ~exists().where(blocks.c.tenant == people.c.tenant, blocks.c.phone_hash == people.c.phone_hash),
)


class Paged(Period):
    after: int = Field(default=0, ge=0, le=10**7, description="The `next` of the page before.")
    limit: Limit = PAGE_ROWS


class FollowUps(Shape):
    calls: list[ListedCall]
    next: int | None = None


class Owed(Shape):
    id: str
    at: datetime | None = Field(description="None for as soon as possible.")
    reason: str
    overdue: bool
    call: ListedCall


class CallBacks(Shape):
    call_backs: list[Owed]
    next: int | None = None


class Marking(Shape):
    call_back_id: Id
    done: bool = True


async def hot_leads(desk: Desk, asked: Paged) -> FollowUps:
    """List people whose last talk booked, left them awaiting a call, or was cut short after details."""
    _, found, more = await _page(desk, asked, hot)
    return FollowUps(calls=found, next=more)


async def list_appointments(desk: Desk, asked: Paged) -> FollowUps:
    """List the calls whose visits fall in the period, soonest first."""
    _, found, more = await _page(desk, asked, visits)
    return FollowUps(calls=found, next=more)


async def list_call_backs(desk: Desk, asked: Paged) -> CallBacks:
    """List the call-backs that are still owed, longest waiting first. The period is that of the call."""
    rows, found, more = await _page(desk, asked, owed)
    by_id, now = {call.id: call for call in found}, desk.store.clock()
    listed = (owed_of(by_id[call_id], one, now) for call_id, one in rows if call_id in by_id)
    return CallBacks(call_backs=list(filter(None, listed)), next=more)


async def mark_call_back(desk: Desk, asked: Marking) -> Marking:
    """Mark a call-back as made, or with `done` false as owed again. The dialer's own queue is not changed."""
    store = desk.store
    this = update(call_backs).where(
        call_backs.c.id == asked.call_back_id, call_backs.c.tenant == store.tenant
    )
    async with store.database.write() as connection:
        change = {"done_at": store.clock() if asked.done else None}
        if not (call_id := await connection.scalar(this.returning(call_backs.c.call_id), change)):
            raise NotFound("No call-back has that id: check it against the list.")
        person_id = await connection.scalar(select(calls.c.person_id).where(calls.c.id == call_id))
        action = "call-back made" if asked.done else "call-back reopened"
        await audit.record(connection, store, desk.actor, action, person_id, call=call_id)
    return asked


def hot(store: Store, zone: tzinfo, asked: Period, names: dict[str, str]) -> Select[Any]:
    is_warm = calls.c.outcome.in_(CUT_SHORT) & (calls.c.reached >= Reached.DETAILS)
    query = matching(store, zone, Filters(**asked.model_dump(include=set(Period.model_fields))), names)
    return query.where(or_(calls.c.outcome.in_(_AWAITING), is_warm), _MAY_BE_RUNG, ~_TALKED_SINCE)


def visits(store: Store, zone: tzinfo, asked: Period, names: dict[str, str]) -> Select[Any]:
    visit = appointments.c
    query = select(visit.call_id).where(
        visit.tenant == store.tenant, ~visit.replaced, *asked.holds(visit.due_at, zone)
    )
    if campaign_id := asked.campaign_id(names):
        query = query.where(exists().where(calls.c.id == visit.call_id, calls.c.campaign_id == campaign_id))
    return query.order_by(visit.due_at, visit.place_hash, visit.seat)


def owed(store: Store, zone: tzinfo, asked: Period, names: dict[str, str]) -> Select[Any]:
    """One for a set time is also met when the dialer next reaches that person."""
    was_met = and_(call_backs.c.due_at.is_not(None), _TALKED_SINCE.where(_LATER.c.channel == "outbound"))
    query = (
        select(calls.c.id, call_backs.c.id.label("request"))
        .select_from(call_backs.join(calls))
        .where(call_backs.c.tenant == store.tenant, call_backs.c.done_at.is_(None))
        .where(*asked.holds(calls.c.started_at, zone), ~was_met, _MAY_BE_RUNG)
    )
    if campaign_id := asked.campaign_id(names):
        query = query.where(calls.c.campaign_id == campaign_id)
    return query.order_by(func.coalesce(call_backs.c.due_at, calls.c.started_at), call_backs.c.id)


def owed_of(call: ListedCall, request_id: str, now: datetime) -> Owed | None:
    """None if the caller has just moved it."""
    for one in (one for one in call.call_backs if one.id == request_id):
        is_overdue = (one.at or call.started_at + SOON) < now
        return Owed(id=one.id, at=one.at, reason=one.reason, overdue=is_overdue, call=call)
    return None


async def _page(desk: Desk, asked: Paged, finder: Finder) -> tuple[list[Any], list[ListedCall], int | None]:
    store = desk.store
    async with store.database.read() as connection:
        names = await campaign_names(connection, store.tenant)
        query = finder(store, desk.zone, asked, names).offset(asked.after).limit(asked.limit + 1)
        rows = list(await connection.execute(query))
        found = await described(connection, store, [row[0] for row in rows[: asked.limit]], names)
    return rows[: asked.limit], found, asked.after + asked.limit if len(rows) > asked.limit else None
