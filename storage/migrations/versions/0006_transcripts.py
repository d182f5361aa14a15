"""Transcripts and recordings."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name, parts in (
        ("transcripts", [needed("content", sa.LargeBinary)]),
        ("recordings", [needed("part", sa.Integer, primary_key=True), needed("audio", sa.LargeBinary)]),
    ):
        table(
            name,
            id_of("calls", "call_id", primary_key=True),
            id_of("people", "person_id", index=True),
            needed("expires_at", INSTANT, index=True),
            *parts,
        )
