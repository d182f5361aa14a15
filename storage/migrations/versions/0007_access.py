"""Tokens for the API."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, needed, table

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    table(
        "tokens",
        needed("id", sa.String, primary_key=True),
        needed("digest", sa.LargeBinary, unique=True),
        *(needed(name, sa.String) for name in ("name", "role")),
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), index=True),
        *(needed(name, INSTANT) for name in ("created_at", "expires_at")),
    )
