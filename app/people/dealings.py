"""Where a number came from, and every time that it was rung, was refused a dial, or rang."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.desk import Desk
from app.people.export import Rows, blocks_of, of_campaigns
from app.people.finding import About, find
from config.pack.shape import Shape
from storage import audit
from storage.history import CallSummary, calls_of


class Event(Shape):
    at: datetime
    kind: Literal["dialled", "refused", "called", "blocked"]
    result: str
    campaign: str | None = None
    until: datetime | None = None
    call_id: str | None = None


class Dealings(Shape):
    listings: Annotated[
        Rows, Field(description="What each list said, with its `file` and what was `stated`.")
    ]
    leads: Rows
    scrubs: Rows
    events: Annotated[list[Event], Field(description="Newest first.")]


async def dealings(desk: Desk, asked: About) -> Dealings:
    """Show a person's sources and consents to be rung, and every dial, refusal and call."""
    store = desk.store
    async with store.database.read() as connection:
        subject = await find(connection, desk, asked.user_id)
        person = subject.known()
        held = await of_campaigns(connection, desk, person, full_numbers=False)
        if subject.phone:
            held["blocks"] = await blocks_of(connection, desk, store.keyring.lookup.digest(subject.phone))
        calls = await calls_of(connection, store.keyring, person.id, store.clock())
    events = sorted(_events(held, calls), key=lambda event: event.at, reverse=True)
    # A file's name may name someone else.
    lists = [person.id, *(one["import_id"] for one in held["listings"])] * (not desk.own)
    for entry in await audit.entries(store, lists, ["import", "statement"]):
        told = entry.details
        for one in (one for one in held["listings"] if one["import_id"] == told.get("list", entry.subject)):
            one["file"] = told.get("file", "A single call")
            if told.get("consent"):
                one["stated"] = f"{entry.actor} stated: {told['consent']}"
    return Dealings(listings=held["listings"], leads=held["leads"], scrubs=held["scrubs"], events=events)


def _events(held: dict[str, Rows], calls: list[CallSummary]) -> Iterator[Event]:
    for one in held["dials"]:
        result = one["talk"] or one["network"] or "on_the_line"
        yield Event(
            at=one["started_at"],
            kind="dialled",
            result=result,
            campaign=one["campaign"],
            call_id=one["call_id"],
        )
    for one in held["refusals"]:
        yield Event(
            at=one["at"], kind="refused", result=one["reason"], campaign=one["campaign"], until=one["until"]
        )
    first_listed = {one["campaign"]: one["imported_at"] for one in reversed(held["listings"])}
    for one in held["leads"]:
        if (reason := one["held_at_import"]) and (at := first_listed.get(one["campaign"])):
            yield Event(at=at, kind="refused", result=reason, campaign=one["campaign"])
    for one in held.get("blocks", ()):
        result = "opted_out" if one["call_id"] else "for_good"
        yield Event(at=one["created_at"], kind="blocked", result=result, call_id=one["call_id"])
    dialled = {one["call_id"] for one in held["dials"]}
    for call in (call for call in calls if call.id not in dialled):
        yield Event(at=call.started_at, kind="called", result=call.outcome or call.status, call_id=call.id)
