"""Packs are stored compressed."""

import zlib

import sqlalchemy as sa
from alembic import op

from storage.migrations.columns import INSTANT, needed, table

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    connection = op.get_bind()

    def packs() -> sa.Table:
        return sa.Table("packs", sa.MetaData(), autoload_with=connection)

    rows = connection.execute(packs().select()).mappings().all()
    op.drop_table("packs")
    table(
        "packs",
        *(needed(name, sa.String) for name in ("version", "name")),
        needed("content", sa.LargeBinary),
        needed("stored_at", INSTANT),
        sa.PrimaryKeyConstraint("tenant", "version"),
    )
    op.bulk_insert(packs(), [{**row, "content": zlib.compress(row["content"].encode())} for row in rows])
