"""Experiments' shares, and their counts. Those name nobody, so an erasure takes no opt-out out of them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.races import insert_if_new
from storage.trial_tables import rollouts, trial_counts, trial_people

Measure = Literal["conversion", "opt_out", "sentiment", "delay_ms"]

_ROLLOUTS = select(rollouts).filter_by(tenant=bindparam("tenant"), pack=bindparam("pack"))


class Rollout(NamedTuple):
    share: int
    only: str = ""  # the one variant that takes the whole share


class Cohort(NamedTuple):
    """People who are counted together."""

    experiment: str
    version: str
    share: int
    only: str
    variant: str


class Sums(NamedTuple):
    size: int
    total: float
    squares: float


@dataclass(frozen=True)
class Tally:
    people: int = 0
    converted: int = 0
    opted_out: int = 0
    sentiments: int = 0
    sentiment_sum: float = 0
    sentiment_squares: float = 0
    delays: int = 0
    delay_sum: float = 0
    delay_squares: float = 0

    def sums(self, measure: Measure) -> Sums:
        if measure == "sentiment":
            return Sums(self.sentiments, self.sentiment_sum, self.sentiment_squares)
        if measure == "delay_ms":
            return Sums(self.delays, self.delay_sum, self.delay_squares)
        events = self.converted if measure == "conversion" else self.opted_out
        return Sums(self.people, events, events)


@dataclass(frozen=True)
class Place:
    """Where a person was counted, and as what."""

    cohort: Cohort
    converted: bool = False
    opted_out: bool = False


@dataclass(frozen=True)
class Change:
    rollout: Rollout
    actor: str
    at: datetime


async def changes(connection: AsyncConnection, tenant: str, pack: str) -> dict[str, Change]:
    """The last of each experiment."""
    rows = await connection.execute(_ROLLOUTS, {"tenant": tenant, "pack": pack})
    return {row.experiment: Change(Rollout(row.share, row.only), row.actor, row.at) for row in rows}


async def roll_out(connection: AsyncConnection, tenant: str, pack: str, name: str, change: Change) -> None:
    key = {"tenant": tenant, "pack": pack, "experiment": name}
    await connection.execute(delete(rollouts).filter_by(**key))
    row = {**key, **change.rollout._asdict(), "actor": change.actor, "at": change.at}
    await connection.execute(insert(rollouts), row)


async def places_of(connection: AsyncConnection, pack: str, person_id: str) -> dict[str, Place]:
    """By experiment."""
    rows = await connection.execute(select(trial_people).filter_by(person_id=person_id, pack=pack))
    return {row.experiment: Place(_cohort(row._mapping), row.converted, row.opted_out) for row in rows}


async def keep_place(
    connection: AsyncConnection, tenant: str, pack: str, person_id: str, place: Place, until: datetime
) -> None:
    key = {"person_id": person_id, "pack": pack, "experiment": place.cohort.experiment}
    await connection.execute(delete(trial_people).filter_by(**key))
    row = key | place.cohort._asdict() | {"converted": place.converted, "opted_out": place.opted_out}
    await connection.execute(insert(trial_people), row | {"tenant": tenant, "expires_at": until})


async def count(connection: AsyncConnection, tenant: str, pack: str, cohort: Cohort, more: Tally) -> None:
    key = {"tenant": tenant, "pack": pack, **cohort._asdict()}
    await connection.execute(insert_if_new(connection, trial_counts), key | asdict(Tally()))
    sums = {name: trial_counts.c[name] + value for name, value in asdict(more).items()}
    await connection.execute(update(trial_counts).filter_by(**key).values(sums))


async def tallies(connection: AsyncConnection, tenant: str, pack: str) -> dict[Cohort, Tally]:
    rows = (await connection.execute(select(trial_counts).filter_by(tenant=tenant, pack=pack))).mappings()
    return {_cohort(row): Tally(*(row[one.name] for one in fields(Tally))) for row in rows}


def _cohort(row: Mapping[Any, Any]) -> Cohort:
    return Cohort(*(row[name] for name in Cohort._fields))
