"""Changes to a pack, and the documents that they replaced."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    table(
        "revisions",
        sa.Column("id", sa.String, primary_key=True),
        *(needed(name, sa.String) for name in ("pack", "actor", "summary", "report")),
        needed("names", sa.JSON),
        needed("at", INSTANT),
        needed("alive_at", INSTANT),
        sa.Column("serial", sa.Integer),
        sa.Column("edits", sa.String),
        sa.Column("version", sa.String),
        sa.Column("expires_at", INSTANT),
        sa.UniqueConstraint("tenant", "pack", "serial"),
    )
    table(
        "former_documents",
        id_of("revisions", "revision_id", primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        *(sa.Column(name, sa.String) for name in ("version", "content", "embedder")),
        sa.Column("vectors", sa.LargeBinary),
        needed("expires_at", INSTANT),
    )
