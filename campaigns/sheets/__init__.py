"""Lead files: read as people type them, and written so that a spreadsheet leaves them alone."""

from campaigns.sheets.lead import Lead, Rejected, SheetError, Skipped, merged

__all__ = ["Lead", "Rejected", "SheetError", "Skipped", "merged"]
