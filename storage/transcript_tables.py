"""The tables of what was said on calls. Every change here needs a migration."""

from sqlalchemy import Column, Integer, LargeBinary, Table

from storage.tables import Instant, id_of, metadata, of_tenant

transcripts = Table(
    "transcripts",
    metadata,
    id_of("calls", "call_id", key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    Column("expires_at", Instant, nullable=False, index=True),
    Column("content", LargeBinary, nullable=False),
)

# In parts, so that a long call is never held in memory whole.
recordings = Table(
    "recordings",
    metadata,
    id_of("calls", "call_id", key=True),
    Column("part", Integer, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    Column("expires_at", Instant, nullable=False, index=True),
    Column("audio", LargeBinary, nullable=False),
)
