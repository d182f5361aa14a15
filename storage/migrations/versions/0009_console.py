"""Members of staff and their sessions, and a campaign's own hours and retries."""

import sqlalchemy as sa
from alembic import op

from storage.migrations.columns import INSTANT, needed, table

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("campaigns", needed("narrowing", sa.String, server_default="{}"))
    op.create_index(op.f("ix_blocks_created_at"), "blocks", ["created_at"])
    table(
        "members",
        needed("id", sa.String, primary_key=True),
        *(needed(name, sa.String) for name in ("name", "role")),
        sa.Column("password", sa.LargeBinary),
        needed("created_at", INSTANT),
        sa.UniqueConstraint("tenant", "name"),
    )
    table(
        "passes",
        needed("digest", sa.LargeBinary, primary_key=True),
        needed("kind", sa.String),
        sa.Column("member_id", sa.String, sa.ForeignKey("members.id", ondelete="CASCADE"), index=True),
        sa.Column("token_id", sa.String, sa.ForeignKey("tokens.id", ondelete="CASCADE"), index=True),
        needed("expires_at", INSTANT),
    )
