"""The operator's approvals of drafted languages."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, needed, table

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    table(
        "approvals",
        *(needed(name, sa.String) for name in ("pack", "language", "version", "actor")),
        needed("at", INSTANT),
        sa.PrimaryKeyConstraint("tenant", "pack", "language", "version"),
    )
