"""The tables of outbound campaigns. Every change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    UniqueConstraint,
    literal_column,
)

from storage.tables import Instant, id_of, metadata, of_tenant

# `policy` is a copy of the file as it was at the last start, so that every dialer follows the same one.
campaigns = Table(
    "campaigns",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("name", String, nullable=False),
    Column("pack", String, nullable=False),
    Column("policy_source", String, nullable=False),
    Column("policy", String, nullable=False),
    Column("caller_id", String, nullable=False),
    Column("at_once", Integer, nullable=False),
    Column("per_second", Float, nullable=False),
    Column("ring_s", Integer, nullable=False),
    Column("state", String, nullable=False),
    Column("note", String, nullable=False),
    Column("faults", Integer, nullable=False),
    Column("next_dial_at", Instant, nullable=False),
    Column("narrowing", String, nullable=False, server_default="{}"),  # which `policy` has in it
    UniqueConstraint("tenant", "name"),
)

# What an import wrote counts only once its state is `published`.
imports = Table(
    "imports",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of(campaigns, "campaign_id", index=True),
    Column("state", String, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("listed_on", Date, nullable=False),  # in the policy's zone
)

# The leads of one import in the same time zones. A lane that is unpublished or out of hours is passed
# over whole, however many leads it has.
lanes = Table(
    "lanes",
    metadata,
    Column("id", Integer, primary_key=True),
    of_tenant(),
    id_of(imports, "import_id", index=True),
    Column("zones", String, nullable=False),
)

# Written out, since a planner uses a partial index only for a condition with no parameter in it.
IS_HELD = literal_column("state") == literal_column("'held'")

leads = Table(
    "leads",
    metadata,
    Column("id", Integer, primary_key=True),
    of_tenant(),
    id_of("people", "person_id"),
    id_of(campaigns, "campaign_id"),
    Column("lane_id", Integer, ForeignKey("lanes.id"), nullable=False),
    Column("details", LargeBinary, nullable=False),
    Column("held_at_import", String),
    Column("state", String, nullable=False),
    Column("reason", String),
    Column("due_at", Instant),
    UniqueConstraint("person_id", "campaign_id"),
    Index(None, "lane_id", "state", "due_at", "id"),
    Index("ix_leads_held", "lane_id", "reason", sqlite_where=IS_HELD, postgresql_where=IS_HELD),
)

# What a later import said of a lead that was already there.
amendments = Table(
    "amendments",
    metadata,
    Column("id", Integer, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    id_of(imports, "import_id", index=True),
    Column("details", LargeBinary, nullable=False),
)

scrubs = Table(
    "scrubs",
    metadata,
    id_of("people", "person_id", key=True),
    Column("scrubbed_on", Date, primary_key=True),
    Column("listed", Boolean, primary_key=True),
    of_tenant(),
)

# A list's refusal outlives the lead that it came with.
objections = Table(
    "objections",
    metadata,
    id_of("people", "person_id", key=True),
    of_tenant(),
    Column("on_dnd", Boolean, nullable=False),
    Column("refused_on", Date),
)

# `ringing` is the person's id until the dial ends, so no process can ring a number that is being rung.
dials = Table(
    "dials",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    id_of(campaigns, "campaign_id"),
    Column("ringing", String, unique=True),
    Column("kind", String, nullable=False),
    Column("caller_id", String, nullable=False),
    Column("policy_version", String, nullable=False),
    Column("grounds", LargeBinary, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("leased_until", Instant, index=True),
    Column("ended_at", Instant),
    Column("network", String),
    Column("talk", String),
    Column("next", String),
    Column("next_at", Instant),
    Column("call_id", String),
    Column("stage", String),
    Column("slots", LargeBinary),
    Index(None, "campaign_id", "ended_at"),
)

refusals = Table(
    "refusals",
    metadata,
    Column("id", Integer, primary_key=True),
    of_tenant(),
    id_of("people", "person_id", index=True),
    id_of(campaigns, "campaign_id"),
    Column("at", Instant, nullable=False),
    Column("reason", String, nullable=False),
    Column("until", Instant),
)

# `expires_at` is the time of the visit.
reminders = Table(
    "reminders",
    metadata,
    id_of("people", "person_id", key=True),
    of_tenant(),
    id_of(campaigns, "campaign_id"),
    Column("agreed_at", Instant, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Index(None, "campaign_id", "due_at"),
)

# Beside a condition on the person. Given the bare column, SQLite reads all the campaign's dials for each.
dialled_for = dials.c.campaign_id + ""

dialers = Table(
    "dialers",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("pack", String, nullable=False),
    Column("full", Boolean, nullable=False),
    Column("alive_at", Instant, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    id_of(dials, "dial_id", key=True),
    of_tenant(),
    Column("payload", LargeBinary, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("due_at", Instant, nullable=False, index=True),
)

# Triggers refuse to change or remove a row.
audit = Table(
    "audit",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("at", Instant, nullable=False),
    Column("actor", String, nullable=False),
    Column("action", String, nullable=False),
    Column("subject", String, index=True),
    Column("details", LargeBinary, nullable=False),
    Column("serial", Integer),
    Column("link", LargeBinary),
    Index(None, "tenant", "serial", unique=True),
)

# The last link of each tenant's chain, encrypted, so that entries cannot be cut from its end unseen.
audit_heads = Table(
    "audit_heads",
    metadata,
    Column("tenant", String, ForeignKey("tenants.tenant"), primary_key=True),
    Column("link", LargeBinary, nullable=False),
)
