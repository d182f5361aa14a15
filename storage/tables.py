"""The tables. Every change here needs a migration."""

import secrets
import zlib
from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    TypeDecorator,
    UniqueConstraint,
)


class Instant(TypeDecorator[datetime]):
    """An aware time, stored in UTC. SQLite would drop the offset and keep the clock face."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise ValueError("a stored time needs a zone")
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and value.tzinfo is None else value


class Packed(TypeDecorator[str]):
    """Text, compressed. A pack's examples are full of invented names, which would pass for leaked ones."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else zlib.compress(value.encode())

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else zlib.decompress(value).decode()


def new_id() -> str:
    """Random, because a row's id is bound into its ciphertexts before the row exists."""
    return secrets.token_hex(12)


# SQLite alters a table by copying it, and Alembic can then drop only constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def of_tenant() -> Column[str]:
    return Column("tenant", String, ForeignKey("tenants.tenant"), nullable=False)


def id_of(table: Table | str, name: str, *, index: bool = False, key: bool = False) -> Column[str]:
    return Column(name, String, ForeignKey(f"{table}.id"), nullable=False, index=index, primary_key=key)


tenants = Table(
    "tenants",
    metadata,
    Column("tenant", String, primary_key=True),
    Column("lookup_key", LargeBinary, nullable=False),
    Column("retired_key", LargeBinary),  # the last master key, until a rotation has re-wrapped every person's
)

# Erasure empties a person's values and keeps the row, which their calls point to. A row must
# never grow, nor on SQLite be deleted: see `people.discard`.
people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("key", LargeBinary),
    Column("phone_hash", LargeBinary),
    Column("phone", LargeBinary),
    UniqueConstraint("tenant", "phone_hash"),
)

# The hash leads from a complaint to the proof, until `purge_at`.
erasures = Table(
    "erasures",
    metadata,
    id_of(people, "person_id", key=True),
    of_tenant(),
    Column("phone_hash", LargeBinary, index=True),
    Column("at", Instant, nullable=False),
    Column("purge_at", Instant, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("tenant", String, ForeignKey("tenants.tenant"), primary_key=True),
    Column("version", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("content", Packed, nullable=False),
    Column("stored_at", Instant, nullable=False),
)

# `content` is the passages as JSON. Their vectors are a cache, made by the embedder that is named.
documents = Table(
    "documents",
    metadata,
    Column("tenant", String, ForeignKey("tenants.tenant"), primary_key=True),
    Column("pack", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("version", String, nullable=False),
    Column("content", String, nullable=False),
    Column("embedder", String, nullable=False),
    Column("vectors", LargeBinary, nullable=False),
)

# Questions that had no answer. Nothing links one to its call.
gaps = Table(
    "gaps",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("pack", String, nullable=False),
    Column("day", Date, nullable=False, index=True),
    Column("question", LargeBinary, nullable=False),
)

calls = Table(
    "calls",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    Column("channel", String, nullable=False),
    Column("pack", String, nullable=False),
    Column("pack_version", String, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("alive_at", Instant, nullable=False),
    Column("ended_at", Instant),
    Column("outcome", String),
    Column("slots", LargeBinary),
    Column("notice_heard", Boolean),  # the opening notice, to its end
    Column("lines_heard", Integer),  # others, but for a farewell
    Column("campaign_id", String),
    # See `traces.Gist`.
    Column("language", String),
    Column("reached", Integer),
    Column("sentiment", Float),
    Column("reply_ms", Integer),
    Column("rating", Integer),
    Column("variants", String),
    # It holds all that a list is filtered by, so that only the calls which are shown are read.
    Index(
        "ix_calls_listing",
        *("tenant", "started_at", "id", "outcome", "channel", "campaign_id", "language", "reached"),
    ),
)

appointments = Table(
    "appointments",
    metadata,
    Column("call_id", String, ForeignKey("calls.id"), primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    Column("due_at", Instant, nullable=False),
    Column("details", LargeBinary, nullable=False),
    Column("replaced", Boolean, nullable=False),
    Column("place_hash", LargeBinary, nullable=False),
    Column("seat", Integer),  # given up when the visit is replaced
    UniqueConstraint("tenant", "due_at", "place_hash", "seat"),
)

enquiries = Table(
    "enquiries",
    metadata,
    Column("call_id", String, ForeignKey("calls.id"), primary_key=True),
    of_tenant(),
    Column("topic", LargeBinary, nullable=False),
)

call_backs = Table(
    "call_backs",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of("calls", "call_id", index=True),
    Column("due_at", Instant),
    Column("details", LargeBinary, nullable=False),
    Column("done_at", Instant),
)

# No foreign key leads to a person or a call: an entry must outlive both.
blocks = Table(
    "blocks",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("phone_hash", LargeBinary, nullable=False),
    Column("call_id", String, unique=True),
    Column("permanent", Boolean, nullable=False),
    Column("created_at", Instant, nullable=False, index=True),
    Column("erased_at", Instant, index=True),  # no list may then store the number again
    Index(None, "tenant", "phone_hash"),
)
