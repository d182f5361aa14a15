"""Documents, and the questions that they did not answer."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "documents",
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), primary_key=True),
        sa.Column("pack", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("content", sa.String, nullable=False),
        sa.Column("embedder", sa.String, nullable=False),
        sa.Column("vectors", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "gaps",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tenant", sa.String, sa.ForeignKey("tenants.tenant"), nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("day", sa.Date, nullable=False, index=True),
        sa.Column("question", sa.LargeBinary, nullable=False),
    )
