"""Consents, memories, profiles and recall codes."""

import sqlalchemy as sa

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    table(
        "consents",
        needed("id", sa.String, primary_key=True),
        id_of("people", "person_id", index=True),
        needed("domain", sa.String),
        needed("granted", sa.Boolean),
        needed("serial", sa.Integer),
        needed("at", INSTANT),
        needed("expires_at", INSTANT, index=True),
        needed("actor", sa.String),
        *(sa.Column(name, sa.String) for name in ("call_id", "wording")),
    )
    table(
        "memories",
        needed("id", sa.String, primary_key=True),
        id_of("people", "person_id", index=True),
        id_of("consents", "consent_id", index=True),
        needed("created_at", INSTANT),
        needed("expires_at", INSTANT, index=True),
        *(needed(name, sa.LargeBinary) for name in ("content", "vector")),
    )
    table(
        "profiles",
        id_of("people", "person_id", primary_key=True),
        needed("version", sa.Integer, primary_key=True),
        needed("at", INSTANT),
        needed("content", sa.LargeBinary),
    )
    table(
        "holders",
        id_of("people", "person_id", primary_key=True),
        needed("code", sa.LargeBinary),
        needed("misses", sa.Integer),
        *(sa.Column(name, INSTANT) for name in ("missed_at", "quiet_until")),
    )
