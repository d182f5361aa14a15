"""Results and lists of calls as CSV or XLSX. A long one is written in a process of its own."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import Select

from app.apart import apart, last_of
from app.desk import Desk
from app.files import File
from app.insight import follow_ups
from app.insight.calls import Filters, ListedCall, described, matching
from app.insight.period import campaign_names
from app.insight.results import Results, questions_of, results_of
from app.outbound.saving import Saving, saved
from campaigns.exports import Cells, export
from config.settings import Settings
from storage.store import Store, open_store
from storage.tables import gaps

BATCH = 200  # calls that are read together, and the most that the server's own process exports
_FINDERS = {"hot_leads": follow_ups.hot, "appointments": follow_ups.visits, "call_backs": follow_ups.owed}
_OF_A_CALL = (
    *("started", "seconds", "name", "phone", "blocked", "channel", "campaign", "language", "outcome"),
    *("details", "visit", "place", "enquiry", "rating", "call"),
)
_HEADINGS = {
    "summary": ("section", "measure", "outcome", "count"),
    "questions": ("question", "times"),
    "call_backs": ("due", "reason", "overdue", *_OF_A_CALL),
}


class Export(Saving, Filters):
    """Only the report `calls` takes filters besides the campaign and the days."""

    report: Literal["summary", "calls", "hot_leads", "appointments", "call_backs", "questions"] = "summary"


async def export_report(desk: Desk, asked: Export) -> File:
    """Export a report as CSV or XLSX. This is audited."""
    store, job = desk.store, (desk.zone, asked, desk.actor)
    async with store.database.read() as connection:
        query = _query(store, desk.zone, asked, await campaign_names(connection, store.tenant))
        is_long = (
            asked.report != "summary" and (await connection.execute(query.offset(BATCH).limit(1))).first()
        )

    async def write(path: Path) -> None:
        await (
            last_of(apart(_write_apart, desk.settings, path, *job)) if is_long else _write(store, path, *job)
        )

    return saved(
        desk, asked, f"{asked.report.replace('_', '-')}-{store.clock().astimezone(desk.zone):%F}", write
    )


async def _write_apart(
    settings: Settings, path: Path, zone: tzinfo, asked: Export, actor: str
) -> AsyncGenerator[None]:
    async with open_store(settings) as store:
        await _write(store, path, zone, asked, actor)
    yield


async def _write(store: Store, path: Path, zone: tzinfo, asked: Export, actor: str) -> None:
    rows: Iterable[Cells] | AsyncIterator[Cells]
    if asked.report == "summary":
        rows = _summary(await results_of(store, asked))
    elif asked.report == "questions":
        rows = await questions_of(store, asked, None)
    else:
        rows = _of_calls(store, zone, asked)
    details = asked.model_dump(exclude_none=True, exclude={"format"})
    await export(store, path, _HEADINGS.get(asked.report, _OF_A_CALL), rows, actor, **details)


def _query(store: Store, zone: tzinfo, asked: Export, names: dict[str, str]) -> Select[Any]:
    if asked.report == "questions":
        return gaps.select().where(gaps.c.tenant == store.tenant)
    finder = _FINDERS.get(asked.report)
    return finder(store, zone, asked, names) if finder else matching(store, zone, asked, names)


def _summary(found: Results) -> Iterator[Cells]:
    for section in ("funnel", "outcomes", "dials", "ratings"):
        yield from ((section, name, None, number) for name, number in getattr(found, section).items())
    for section in ("by_hour", "by_language", "by_source", "objections"):
        for split in getattr(found, section):
            label = f"{split.label}:00" if section == "by_hour" else split.label
            yield from ((section.replace("_", " "), label, *pair) for pair in split.outcomes.items())


async def _of_calls(store: Store, zone: tzinfo, asked: Export) -> AsyncIterator[Cells]:
    async with store.database.read() as connection:
        names = await campaign_names(connection, store.tenant)
        rows = list(await connection.execute(_query(store, zone, asked, names)))
    for batch in (rows[first : first + BATCH] for first in range(0, len(rows), BATCH)):
        async with store.database.read() as connection:
            found = await described(
                connection, store, [row[0] for row in batch], names, in_full=asked.full_numbers
            )
        by_id = {call.id: call for call in found}
        for call, row in ((by_id[row[0]], row) for row in batch if row[0] in by_id):
            if asked.report != "call_backs":
                yield _cells(call, zone)
            elif one := follow_ups.owed_of(call, row.request, store.clock()):
                yield (_local(one.at, zone), one.reason, one.overdue, *_cells(call, zone))


def _cells(call: ListedCall, zone: tzinfo) -> Cells:
    visit = call.appointment if call.appointment and not call.appointment.replaced else None
    return (
        _local(call.started_at, zone),
        call.ended_at and round((call.ended_at - call.started_at).total_seconds()),
        *(call.name, call.number, call.blocked, call.channel, call.campaign, call.language),
        call.outcome or call.status,
        ", ".join(f"{name}={value}" for name, value in call.slots.items()),
        *((_local(visit.at, zone), visit.place) if visit else (None, None)),
        *(call.enquiry, call.rating, call.id),
    )


def _local(at: datetime | None, zone: tzinfo) -> str:
    return f"{at.astimezone(zone):%Y-%m-%d %H:%M %Z}" if at else ""
