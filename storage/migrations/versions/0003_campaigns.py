"""Campaigns, their leads and dials, scrub results, the outbox and the audit log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_INSTANT = sa.DateTime(timezone=True)


def _table(name: str, *parts: Any) -> None:
    op.create_table(name, _needed("tenant", sa.String, sa.ForeignKey("tenants.tenant")), *parts)


def _needed(name: str, *parts: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *parts, nullable=False, **options)


def _id_of(table: str, name: str, **options: Any) -> sa.Column[Any]:
    return _needed(name, sa.String, sa.ForeignKey(f"{table}.id"), **options)


def upgrade() -> None:
    _table(
        "campaigns",
        _needed("id", sa.String, primary_key=True),
        *(_needed(name, sa.String) for name in ("name", "pack", "policy_source", "policy", "caller_id")),
        _needed("at_once", sa.Integer),
        _needed("per_second", sa.Float),
        _needed("ring_s", sa.Integer),
        _needed("state", sa.String),
        _needed("note", sa.String),
        _needed("faults", sa.Integer),
        _needed("next_dial_at", _INSTANT),
        sa.UniqueConstraint("tenant", "name"),
    )
    _table(
        "imports",
        _needed("id", sa.String, primary_key=True),
        _id_of("campaigns", "campaign_id", index=True),
        _needed("state", sa.String),
        _needed("started_at", _INSTANT),
        _needed("listed_on", sa.Date),
    )
    _table(
        "lanes",
        _needed("id", sa.Integer, primary_key=True),
        _id_of("imports", "import_id", index=True),
        _needed("zones", sa.String),
    )
    _table(
        "leads",
        _needed("id", sa.Integer, primary_key=True),
        _id_of("people", "person_id"),
        _id_of("campaigns", "campaign_id"),
        _needed("lane_id", sa.Integer, sa.ForeignKey("lanes.id")),
        _needed("details", sa.LargeBinary),
        sa.Column("held_at_import", sa.String),
        _needed("state", sa.String),
        sa.Column("reason", sa.String),
        sa.Column("due_at", _INSTANT),
        sa.UniqueConstraint("person_id", "campaign_id"),
        sa.Index("ix_leads_lane_id_state_due_at_id", "lane_id", "state", "due_at", "id"),
    )
    _table(
        "amendments",
        _needed("id", sa.Integer, primary_key=True),
        _id_of("people", "person_id", index=True),
        _id_of("imports", "import_id", index=True),
        _needed("details", sa.LargeBinary),
    )
    _table(
        "scrubs",
        _id_of("people", "person_id", primary_key=True),
        _needed("scrubbed_on", sa.Date, primary_key=True),
        _needed("listed", sa.Boolean, primary_key=True),
    )
    _table(
        "dials",
        _needed("id", sa.String, primary_key=True),
        _id_of("people", "person_id", index=True),
        _id_of("campaigns", "campaign_id"),
        sa.Column("ringing", sa.String, unique=True),
        *(_needed(name, sa.String) for name in ("kind", "caller_id", "policy_version")),
        _needed("grounds", sa.LargeBinary),
        _needed("started_at", _INSTANT),
        sa.Column("leased_until", _INSTANT, index=True),
        *(sa.Column(name, _INSTANT) for name in ("ended_at", "next_at")),
        *(sa.Column(name, sa.String) for name in ("network", "talk", "next", "call_id", "stage")),
        sa.Column("slots", sa.LargeBinary),
        sa.Index("ix_dials_campaign_id_ended_at", "campaign_id", "ended_at"),
    )
    _table(
        "refusals",
        _needed("id", sa.Integer, primary_key=True),
        _id_of("people", "person_id", index=True),
        _id_of("campaigns", "campaign_id"),
        _needed("at", _INSTANT),
        _needed("reason", sa.String),
        sa.Column("until", _INSTANT),
    )
    _table(
        "dialers",
        _needed("id", sa.String, primary_key=True),
        _needed("pack", sa.String),
        _needed("full", sa.Boolean),
        _needed("alive_at", _INSTANT),
    )
    _table(
        "outbox",
        _id_of("dials", "dial_id", primary_key=True),
        _needed("payload", sa.LargeBinary),
        _needed("tries", sa.Integer),
        _needed("due_at", _INSTANT, index=True),
    )
    _table(
        "audit",
        _needed("id", sa.String, primary_key=True),
        _needed("at", _INSTANT),
        _needed("actor", sa.String),
        _needed("action", sa.String),
        sa.Column("subject", sa.String, index=True),
        _needed("details", sa.LargeBinary),
    )
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER audit_no_{change} BEFORE {change} ON audit "
                "BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE 'the audit log is append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit "
            "EXECUTE FUNCTION audit_refuse()"
        )
