"""Tenants, people, packs, calls, appointments, enquiries, call-backs and the block list."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    instant = sa.DateTime(timezone=True)
    op.create_table(
        "tenants",
        sa.Column("tenant", sa.String, primary_key=True),
        sa.Column("lookup_key", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "people",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("key", sa.LargeBinary),
        sa.Column("phone_hash", sa.LargeBinary),
        sa.Column("phone", sa.LargeBinary),
        sa.UniqueConstraint("tenant", "phone_hash"),
    )
    op.create_table(
        "packs",
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), primary_key=True),
        sa.Column("version", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("content", sa.String, nullable=False),
        sa.Column("stored_at", instant, nullable=False),
    )
    op.create_table(
        "calls",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), nullable=False, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("pack_version", sa.String, nullable=False),
        sa.Column("started_at", instant, nullable=False),
        sa.Column("alive_at", instant, nullable=False),
        sa.Column("ended_at", instant),
        sa.Column("outcome", sa.String),
        sa.Column("slots", sa.LargeBinary),
        sa.Index("ix_calls_tenant_started_at", "tenant", "started_at"),
    )
    op.create_table(
        "appointments",
        sa.Column("call_id", sa.String, sa.ForeignKey("calls.id"), primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), nullable=False, index=True),
        sa.Column("due_at", instant, nullable=False),
        sa.Column("details", sa.LargeBinary, nullable=False),
        sa.Column("replaced", sa.Boolean, nullable=False),
        sa.Column("place_hash", sa.LargeBinary, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.UniqueConstraint("tenant", "due_at", "place_hash", "seat"),
    )
    op.create_table(
        "enquiries",
        sa.Column("call_id", sa.String, sa.ForeignKey("calls.id"), primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("topic", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "call_backs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("call_id", sa.String, sa.ForeignKey("calls.id"), nullable=False, index=True),
        sa.Column("due_at", instant),
        sa.Column("details", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("phone_hash", sa.LargeBinary, nullable=False),
        sa.Column("call_id", sa.String, unique=True),
        sa.Column("permanent", sa.Boolean, nullable=False),
        sa.Column("created_at", instant, nullable=False),
        sa.Index("ix_blocks_tenant_phone_hash", "tenant", "phone_hash"),
    )
