"""Experiments' shares and counts, and who has been counted."""

from typing import Any

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0013"
down_revision = "0012"


def _cohort() -> list[sa.Column[Any]]:
    names = ("pack", "experiment", "version", "only", "variant")
    return [*(needed(name, sa.String) for name in names), needed("share", sa.Integer)]


def upgrade() -> None:
    table(
        "rollouts",
        *(needed(name, sa.String) for name in ("pack", "experiment", "only", "actor")),
        needed("share", sa.Integer),
        needed("at", INSTANT),
        sa.PrimaryKeyConstraint("tenant", "pack", "experiment"),
    )
    table(
        "trial_counts",
        *_cohort(),
        *(needed(name, sa.Integer) for name in ("people", "converted", "opted_out", "sentiments", "delays")),
        *(
            needed(f"{name}_{part}", sa.Double)
            for name in ("sentiment", "delay")
            for part in ("sum", "squares")
        ),
        sa.PrimaryKeyConstraint("tenant", "pack", "experiment", "version", "share", "only", "variant"),
    )
    table(
        "trial_people",
        id_of("people", "person_id"),
        *_cohort(),
        *(needed(name, sa.Boolean) for name in ("converted", "opted_out")),
        needed("expires_at", INSTANT, index=True),
        sa.PrimaryKeyConstraint("person_id", "pack", "experiment"),
    )
