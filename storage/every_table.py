"""The metadata, with the tables of every module in it."""

from storage import (  # noqa: F401
    approvals,
    campaign_tables,
    jobs,
    members,
    memory_tables,
    revisions,
    tokens,
    trace_tables,
    transcript_tables,
    trial_tables,
)
from storage.tables import metadata as metadata
