"""Campaigns, their leads and dials, scrub results, the outbox and the audit log."""

import sqlalchemy as sa
from alembic import op

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    table(
        "campaigns",
        needed("id", sa.String, primary_key=True),
        *(needed(name, sa.String) for name in ("name", "pack", "policy_source", "policy", "caller_id")),
        needed("at_once", sa.Integer),
        needed("per_second", sa.Float),
        needed("ring_s", sa.Integer),
        needed("state", sa.String),
        needed("note", sa.String),
        needed("faults", sa.Integer),
        needed("next_dial_at", INSTANT),
        sa.UniqueConstraint("tenant", "name"),
    )
    table(
        "imports",
        needed("id", sa.String, primary_key=True),
        id_of("campaigns", "campaign_id", index=True),
        needed("state", sa.String),
        needed("started_at", INSTANT),
        needed("listed_on", sa.Date),
    )
    table(
        "lanes",
        needed("id", sa.Integer, primary_key=True),
        id_of("imports", "import_id", index=True),
        needed("zones", sa.String),
    )
    table(
        "leads",
        needed("id", sa.Integer, primary_key=True),
        id_of("people", "person_id"),
        id_of("campaigns", "campaign_id"),
        needed("lane_id", sa.Integer, sa.ForeignKey("lanes.id")),
        needed("details", sa.LargeBinary),
        sa.Column("held_at_import", sa.String),
        needed("state", sa.String),
        sa.Column("reason", sa.String),
        sa.Column("due_at", INSTANT),
        sa.UniqueConstraint("person_id", "campaign_id"),
        sa.Index("ix_leads_lane_id_state_due_at_id", "lane_id", "state", "due_at", "id"),
    )
    table(
        "amendments",
        needed("id", sa.Integer, primary_key=True),
        id_of("people", "person_id", index=True),
        id_of("imports", "import_id", index=True),
        needed("details", sa.LargeBinary),
    )
    table(
        "scrubs",
        id_of("people", "person_id", primary_key=True),
        needed("scrubbed_on", sa.Date, primary_key=True),
        needed("listed", sa.Boolean, primary_key=True),
    )
    table(
        "dials",
        needed("id", sa.String, primary_key=True),
        id_of("people", "person_id", index=True),
        id_of("campaigns", "campaign_id"),
        sa.Column("ringing", sa.String, unique=True),
        *(needed(name, sa.String) for name in ("kind", "caller_id", "policy_version")),
        needed("grounds", sa.LargeBinary),
        needed("started_at", INSTANT),
        sa.Column("leased_until", INSTANT, index=True),
        *(sa.Column(name, INSTANT) for name in ("ended_at", "next_at")),
        *(sa.Column(name, sa.String) for name in ("network", "talk", "next", "call_id", "stage")),
        sa.Column("slots", sa.LargeBinary),
        sa.Index("ix_dials_campaign_id_ended_at", "campaign_id", "ended_at"),
    )
    table(
        "refusals",
        needed("id", sa.Integer, primary_key=True),
        id_of("people", "person_id", index=True),
        id_of("campaigns", "campaign_id"),
        needed("at", INSTANT),
        needed("reason", sa.String),
        sa.Column("until", INSTANT),
    )
    table(
        "dialers",
        needed("id", sa.String, primary_key=True),
        needed("pack", sa.String),
        needed("full", sa.Boolean),
        needed("alive_at", INSTANT),
    )
    table(
        "outbox",
        id_of("dials", "dial_id", primary_key=True),
        needed("payload", sa.LargeBinary),
        needed("tries", sa.Integer),
        needed("due_at", INSTANT, index=True),
    )
    table(
        "audit",
        needed("id", sa.String, primary_key=True),
        needed("at", INSTANT),
        needed("actor", sa.String),
        needed("action", sa.String),
        sa.Column("subject", sa.String, index=True),
        needed("details", sa.LargeBinary),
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
