"""Erasures, rotation, the audit log's chain, reminders, and what a call disclosed."""

from datetime import UTC
from typing import Any

import sqlalchemy as sa
from alembic import context, op

from privacy.cipher import Cell, Key
from storage import chain
from storage.keyring import checked_master, tenant_cell
from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0005"
down_revision = "0004"

_COLUMNS: dict[str, dict[str, Any]] = {
    "tenants": {"retired_key": sa.LargeBinary()},
    "blocks": {"erased_at": INSTANT},
    "calls": {"notice_heard": sa.Boolean(), "lines_heard": sa.Integer()},
    "audit": {"serial": sa.Integer(), "link": sa.LargeBinary()},
}
_DIALS = (
    "SELECT d.id, person_id, key, grounds FROM dials d JOIN people p ON p.id = person_id WHERE d.tenant = :t"
)


def upgrade() -> None:
    for name, columns in _COLUMNS.items():
        for column, kind in columns.items():
            op.add_column(name, sa.Column(column, kind))
    op.create_index("ix_blocks_erased_at", "blocks", ["erased_at"])
    op.create_index("ix_audit_tenant_serial", "audit", ["tenant", "serial"], unique=True)
    table("audit_heads", needed("link", sa.LargeBinary), sa.PrimaryKeyConstraint("tenant"))
    table(
        "erasures",
        id_of("people", "person_id", primary_key=True),
        sa.Column("phone_hash", sa.LargeBinary, index=True),
        *(needed(name, INSTANT) for name in ("at", "purge_at")),
    )
    table(
        "objections",
        id_of("people", "person_id", primary_key=True),
        needed("on_dnd", sa.Boolean),
        sa.Column("refused_on", sa.Date),
    )
    table(
        "reminders",
        id_of("people", "person_id", primary_key=True),
        id_of("campaigns", "campaign_id"),
        *(needed(name, INSTANT) for name in ("agreed_at", "due_at", "expires_at")),
        sa.Index("ix_reminders_campaign_id_due_at", "campaign_id", "due_at"),
    )
    bind = op.get_bind()
    if wrapped := {row.tenant: row.lookup_key for row in bind.execute(sa.text("SELECT * FROM tenants"))}:
        master = checked_master(context.config.attributes["settings"], wrapped)
        is_sqlite = bind.dialect.name == "sqlite"
        op.execute("DROP TRIGGER audit_no_update" if is_sqlite else "ALTER TABLE audit DISABLE TRIGGER USER")
        for tenant, key in wrapped.items():
            lookup = master.unwrap(key, tenant_cell(tenant))
            _chain(bind, tenant, master, lookup)
            _move_grounds(bind, tenant, master, lookup)
        op.execute(
            "CREATE TRIGGER audit_no_update BEFORE update ON audit "
            "BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END"
            if is_sqlite
            else "ALTER TABLE audit ENABLE TRIGGER USER"
        )


def _chain(bind: sa.Connection, tenant: str, master: Key, lookup: Key) -> None:
    """Details move under the look-up key, since a rotation could not rewrite them."""
    query = sa.text("SELECT * FROM audit WHERE tenant = :t ORDER BY at, id").columns(at=INSTANT)
    change = sa.text("UPDATE audit SET serial = :serial, details = :details, link = :link WHERE id = :id")
    link = chain.START
    for serial, row in enumerate(bind.execute(query, {"t": tenant}).mappings().all(), 1):
        cell = Cell(tenant, "audit", row.id, "details")
        new = {"serial": serial, "details": lookup.encrypt(master.decrypt(row.details, cell), cell)}
        link = chain.link(lookup, link, {**row, **new, "at": row.at.replace(tzinfo=row.at.tzinfo or UTC)})
        bind.execute(change, new | {"link": link, "id": row.id})
    head = {"t": tenant, "link": lookup.encrypt(link, chain.head_cell(tenant))}
    bind.execute(sa.text("INSERT INTO audit_heads (tenant, link) VALUES (:t, :link)"), head)


def _move_grounds(bind: sa.Connection, tenant: str, master: Key, lookup: Key) -> None:
    """From under the person's key, so that they outlive an erasure."""
    moved = []
    for row in bind.execute(sa.text(_DIALS), {"t": tenant}).all():
        key = master.unwrap(row.key, Cell(tenant, "people", row.person_id, "key"))
        cell = Cell(tenant, "dials", row.id, "grounds")
        moved.append({"id": row.id, "grounds": lookup.encrypt(key.decrypt(row.grounds, cell), cell)})
    if moved:
        bind.execute(sa.text("UPDATE dials SET grounds = :grounds WHERE id = :id"), moved)
