"""Write a table as CSV, TSV or XLSX, so that a spreadsheet keeps text as text and runs none of it."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from campaigns.sheets.lead import SheetError

Rows = Iterable[Sequence[object]]

SHEET_ROWS = 1_048_576  # all that a worksheet holds; the rest go on to another
_COLUMN_WIDTH_CHARS = 18
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
# What a spreadsheet would run, and digits that it would round or strip of a zero.
_NOT_LEFT_ALONE = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]|[\t\r]|(0\d+|\d{11,})$")
# Where the list separator is a semicolon, a spreadsheet starts a cell there whatever the quotes say.
_INNER_FORMULA = re.compile(r"(?<=;)(?=\s*[-=+@])")


def write_table(path: Path, headings: Sequence[str], rows: Rows) -> None:
    """The file appears whole or not at all, and only its owner may read it."""
    kind = path.suffix.lower()
    if kind != ".xlsx" and kind not in _SEPARATORS:
        raise SheetError(f"{path} cannot be written: give a name that ends in .csv, .tsv or .xlsx.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            draft = Path(folder) / path.name
            draft.touch(0o600)
            if kind == ".xlsx":
                _write_workbook(draft, headings, rows)
            else:
                # The byte-order mark makes Excel read it as UTF-8.
                with draft.open("w", encoding="utf-8-sig", newline="") as file:
                    writer = csv.writer(file, delimiter=_SEPARATORS[kind])
                    writer.writerows(map(_inert, row) for row in chain([headings], rows))
            draft.replace(path)
    except (OSError, FileCreateError) as error:
        cause = getattr(error, "strerror", error)
        raise SheetError(f"{path} cannot be written ({cause}): give another path.") from None


def _plain(value: object) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    return "" if value is None else value.isoformat() if isinstance(value, date) else str(value)


def _inert(value: object) -> str | float:
    cell = _plain(value)
    if not isinstance(cell, str):
        return cell
    return ("'" if _NOT_LEFT_ALONE.match(cell) else "") + _INNER_FORMULA.sub("'", cell)


def _write_workbook(path: Path, headings: Sequence[str], rows: Rows) -> None:
    options = {"constant_memory": True, "tmpdir": path.parent, "nan_inf_to_errors": True}
    with xlsxwriter.Workbook(path, options) as book:
        # The text format keeps a cell text even after someone edits it.
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})

        def new_sheet() -> xlsxwriter.worksheet.Worksheet:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, len(headings) - 1, _COLUMN_WIDTH_CHARS)
            for column, heading in enumerate(headings):
                sheet.write_string(0, column, heading, bold)
            return sheet

        sheet, at = new_sheet(), 1
        for row in rows:
            if at == SHEET_ROWS:
                sheet, at = new_sheet(), 1
            for column, cell in enumerate(map(_plain, row)):
                if not isinstance(cell, str):
                    sheet.write_number(at, column, cell)
                elif cell:
                    # In constant-memory mode the library takes <r>...</r> for markup of its own.
                    sheet.write_string(at, column, f" {cell}" if cell.startswith("<r>") else cell, text)
            at += 1
