"""Counts by campaign and day, kept as calls end, so that results cost the same however many there were."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import Insert, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell
from storage.keyring import Keyring
from storage.trace_tables import tallies

ANALYTICS = timedelta(days=395)  # 13 months
SOURCE = "source"  # its labels come from lead lists, which are never stored in the clear


class Mark(NamedTuple):
    measure: str
    label: str
    outcome: str = ""


@dataclass(frozen=True)
class Scope:
    since: date | None = None
    until: date | None = None  # the last day that counts
    campaign_id: str | None = None


def row_of(keyring: Keyring, mark: Mark, campaign_id: str | None, day: date) -> dict[str, object]:
    label, sealed = mark.label, None
    if mark.measure == SOURCE and label:
        label = keyring.lookup.digest(f"source {label.casefold()}").hex()[:12]
        sealed = keyring.lookup.encrypt(mark.label.encode(), _cell(keyring, label)).hex()
    return mark._asdict() | {
        "tenant": keyring.tenant,
        "label": label,
        "sealed": sealed,
        "campaign_id": campaign_id or "",
        "day": day,
        "number": 1,
        "expires_at": datetime.combine(day, time(), UTC) + ANALYTICS,
    }


async def count(
    connection: AsyncConnection, keyring: Keyring, marks: Iterable[Mark], campaign_id: str | None, day: date
) -> None:
    # In one order, or two nodes could each wait for a row that the other holds.
    rows = [row_of(keyring, mark, campaign_id, day) for mark in sorted(set(marks))]
    await connection.execute(_adding(connection.dialect.name), rows)


async def totals(connection: AsyncConnection, keyring: Keyring, scope: Scope) -> dict[Mark, int]:
    key = tallies.c.measure, tallies.c.label, tallies.c.outcome
    query = (
        select(*key, func.sum(tallies.c.number), func.max(tallies.c.sealed))
        .where(tallies.c.tenant == keyring.tenant)
        .where(*[tallies.c.day >= scope.since] if scope.since else [])
        .where(*[tallies.c.day <= scope.until] if scope.until else [])
        .where(*[tallies.c.campaign_id == scope.campaign_id] if scope.campaign_id else [])
        .group_by(*key)
    )
    found, names = {}, dict[str, str]()
    for measure, label, outcome, number, sealed in await connection.execute(query):
        if sealed and label not in names:
            names[label] = keyring.lookup.decrypt(bytes.fromhex(sealed), _cell(keyring, label)).decode()
        found[Mark(measure, names[label] if sealed else label, outcome)] = number
    return found


@cache
def _adding(dialect: str) -> Insert:
    new = postgresql.insert(tallies) if dialect == "postgresql" else sqlite.insert(tallies)
    return new.on_conflict_do_update(
        index_elements=list(tallies.primary_key), set_={"number": tallies.c.number + new.excluded.number}
    )


def _cell(keyring: Keyring, label: str) -> Cell:
    return Cell(keyring.tenant, tallies.name, label, "sealed")
