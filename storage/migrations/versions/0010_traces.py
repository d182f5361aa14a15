"""Traces of turns, what each call came to, and the counts behind the results."""

import json
from collections import Counter
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

from storage.migrations.columns import INSTANT, id_of, needed, table

revision = "0010"
down_revision = "0009"

_KEY = ("tenant", "measure", "label", "outcome", "campaign_id", "day")


def upgrade() -> None:
    table(
        "traces",
        id_of("calls", "call_id", primary_key=True),
        needed("turn", sa.Integer, primary_key=True),
        needed("content", sa.LargeBinary),
    )
    table(
        "wordings",
        needed("id", sa.String),
        needed("text", sa.String),
        sa.PrimaryKeyConstraint("tenant", "id"),
    )
    tallies = op.create_table(
        "tallies",
        needed("tenant", sa.String, sa.ForeignKey("tenants.tenant")),
        *(needed(name, sa.String) for name in _KEY[1:-1]),
        needed("day", sa.Date),
        needed("number", sa.Integer),
        sa.Column("sealed", sa.String),
        needed("expires_at", INSTANT),
        sa.PrimaryKeyConstraint(*_KEY),
        sqlite_with_rowid=False,
    )
    for name in ("campaign_id", "language", "variants"):
        op.add_column("calls", sa.Column(name, sa.String))
    for name in ("reached", "reply_ms", "rating"):
        op.add_column("calls", sa.Column(name, sa.Integer))
    op.add_column("calls", sa.Column("sentiment", sa.Float))
    op.add_column("call_backs", sa.Column("done_at", INSTANT))
    held = sa.text("state = 'held'")
    op.create_index("ix_leads_held", "leads", ["lane_id", "reason"], sqlite_where=held, postgresql_where=held)
    op.drop_index("ix_calls_tenant_started_at", "calls")
    listed_by = ["tenant", "started_at", "id", "outcome", "channel", "campaign_id", "language", "reached"]
    op.create_index("ix_calls_listing", "calls", listed_by)
    op.execute("UPDATE calls SET campaign_id = dials.campaign_id FROM dials WHERE dials.call_id = calls.id")
    op.execute(
        "UPDATE calls SET reached = CASE WHEN outcome = 'converted' THEN 4 "
        "WHEN outcome IN ('voicemail', 'announcement', 'screener', 'nobody') THEN 0 "
        "WHEN id IN (SELECT call_id FROM dials WHERE slots IS NOT NULL) THEN 2 ELSE 1 END "
        "WHERE outcome IS NOT NULL"
    )
    op.bulk_insert(tallies, _earlier_counts(op.get_bind()))


def _earlier_counts(connection: sa.Connection) -> list[dict[str, object]]:
    packs = connection.execute(sa.text("SELECT tenant, content FROM packs ORDER BY stored_at"))
    zones = {tenant: ZoneInfo(json.loads(pack).get("pack", {}).get("zone", "UTC")) for tenant, pack in packs}
    counts = Counter[tuple[object, ...]]()
    for name, ending, step in (("calls", "outcome", "reached"), ("dials", "network", "0")):
        query = f"SELECT tenant, campaign_id, started_at, {ending}, {step} FROM {name} WHERE {ending} <> ''"
        for tenant, campaign, at, ended, reached in connection.execute(
            sa.text(query).columns(started_at=INSTANT)
        ):
            local = at.replace(tzinfo=at.tzinfo or UTC).astimezone(zones.get(tenant, UTC))
            of_call = [("hour", f"{local:%H}", ended), ("reached", str(reached), "")]
            for mark in of_call if name == "calls" else [("dial", ended, "")]:
                counts[tenant, *mark, campaign or "", local.date()] += 1
    rows = [dict(zip(_KEY, key, strict=True), number=number) for key, number in counts.items()]
    return [
        row | {"expires_at": datetime.combine(row["day"], time(), UTC) + timedelta(days=395)}  # type: ignore[arg-type]
        for row in rows
    ]
