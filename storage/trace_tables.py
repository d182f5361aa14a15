"""The tables of what calls did. None holds a caller's words. Every change here needs a migration."""

from sqlalchemy import Column, Date, Integer, LargeBinary, PrimaryKeyConstraint, String, Table

from storage.tables import Instant, id_of, metadata, of_tenant

# Each row holds the turns up to `turn` that were written together. They go with their call.
traces = Table(
    "traces",
    metadata,
    id_of("calls", "call_id", key=True),
    Column("turn", Integer, primary_key=True),
    of_tenant(),
    Column("content", LargeBinary, nullable=False),
)

# Each sentence of a pack that has been played, with its blanks left as blanks. A trace names it by its hash.
wordings = Table(
    "wordings",
    metadata,
    of_tenant(),
    Column("id", String, nullable=False),
    Column("text", String, nullable=False),
    PrimaryKeyConstraint("tenant", "id"),
)

# Counts that name no call. The key's order is the one that they are added up in, so nothing is sorted.
tallies = Table(
    "tallies",
    metadata,
    of_tenant(),
    Column("measure", String, nullable=False),
    Column("label", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("campaign_id", String, nullable=False),
    Column("day", Date, nullable=False),
    Column("number", Integer, nullable=False),
    Column("sealed", String),  # what a lead list said, whose keyed hash is then the label
    Column("expires_at", Instant, nullable=False),
    PrimaryKeyConstraint("tenant", "measure", "label", "outcome", "campaign_id", "day"),
    sqlite_with_rowid=False,
)
