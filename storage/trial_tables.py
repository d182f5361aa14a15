"""The tables of experiments."""

from typing import Any

from sqlalchemy import Boolean, Column, Double, Integer, PrimaryKeyConstraint, String, Table

from storage.tables import Instant, id_of, metadata, of_tenant, people


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _cohort() -> list[Column[Any]]:
    return [*_needed(String, "pack", "experiment", "version", "only", "variant"), *_needed(Integer, "share")]


rollouts = Table(
    "rollouts",
    metadata,
    of_tenant(),
    *_needed(String, "pack", "experiment", "only", "actor"),
    *_needed(Integer, "share"),
    *_needed(Instant, "at"),
    PrimaryKeyConstraint("tenant", "pack", "experiment"),
)

trial_counts = Table(
    "trial_counts",
    metadata,
    of_tenant(),
    *_cohort(),
    *_needed(Integer, "people", "converted", "opted_out", "sentiments", "delays"),
    *_needed(Double, "sentiment_sum", "sentiment_squares", "delay_sum", "delay_squares"),
    PrimaryKeyConstraint("tenant", "pack", "experiment", "version", "share", "only", "variant"),
)

# So that nobody is counted twice.
trial_people = Table(
    "trial_people",
    metadata,
    of_tenant(),
    id_of(people, "person_id"),
    *_cohort(),
    *_needed(Boolean, "converted", "opted_out"),
    Column("expires_at", Instant, nullable=False, index=True),
    PrimaryKeyConstraint("person_id", "pack", "experiment"),
)
