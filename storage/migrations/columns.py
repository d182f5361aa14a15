"""Short ways to write a migration's tables. Old migrations use them, so what they make must not change."""

from typing import Any

import sqlalchemy as sa
from alembic import op

INSTANT = sa.DateTime(timezone=True)


def table(name: str, *parts: Any) -> None:
    op.create_table(name, needed("tenant", sa.String, sa.ForeignKey("tenants.tenant")), *parts)


def needed(name: str, *parts: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *parts, nullable=False, **options)


def id_of(table: str, name: str, **options: Any) -> sa.Column[Any]:
    return needed(name, sa.String, sa.ForeignKey(f"{table}.id"), **options)
