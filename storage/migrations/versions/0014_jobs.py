"""When each scheduled job last ran, and when it may next."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, needed, table

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    table(
        "jobs",
        needed("name", sa.String),
        sa.Column("done_at", INSTANT),
        needed("not_before", INSTANT),
        sa.PrimaryKeyConstraint("tenant", "name"),
    )
