"""Lead files: read as people type them, and written so that a spreadsheet leaves them alone."""

from campaigns.sheets.lead import Lead, Rejected, SheetError, Skipped, merged
from campaigns.sheets.sheet import Sheet, open_sheet, write_rejects
from campaigns.sheets.tally import Tally
from campaigns.sheets.times import DateOrder

__all__ = [
    "DateOrder",
    "Lead",
    "Rejected",
    "Sheet",
    "SheetError",
    "Skipped",
    "Tally",
    "merged",
    "open_sheet",
    "write_rejects",
]
