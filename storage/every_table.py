"""The metadata, with the tables of every module in it."""

from storage import approvals, campaign_tables, members, memory_tables, tokens, transcript_tables  # noqa: F401
from storage.tables import metadata as metadata
