"""The tables of what is remembered of people, and on what consent. Every change here needs a migration."""

from sqlalchemy import Boolean, Column, Integer, LargeBinary, String, Table

from storage.tables import Instant, id_of, metadata, of_tenant

# Every yes and no, and the last for a domain counts. It is not encrypted: proof must outlive an erasure.
consents = Table(
    "consents",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    Column("domain", String, nullable=False),
    Column("granted", Boolean, nullable=False),
    Column("serial", Integer, nullable=False),  # among the person's, since two can have one time
    Column("at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False, index=True),
    Column("actor", String, nullable=False),
    Column("call_id", String),
    Column("wording", String),  # the line that asked, and the version of its pack
)

memories = Table(
    "memories",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    id_of(consents, "consent_id", index=True),
    Column("created_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False, index=True),
    Column("content", LargeBinary, nullable=False),
    Column("vector", LargeBinary, nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    id_of("people", "person_id", key=True),
    Column("version", Integer, primary_key=True),
    of_tenant(),
    Column("at", Instant, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# Whoever on a phone has been remembered: their recall code, and what limits tries and suggestions.
holders = Table(
    "holders",
    metadata,
    id_of("people", "person_id", key=True),
    of_tenant(),
    Column("code", LargeBinary, nullable=False),
    Column("misses", Integer, nullable=False),  # since the last match
    Column("missed_at", Instant),
    Column("quiet_until", Instant),
)
