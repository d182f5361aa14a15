"""A program of its own, which turns a workbook's cells into packed text on its standard output.

The library holds a whole sheet in memory, and aborts where it cannot have that: a few bytes can
describe millions of cells. Here that ends only this process, and its memory is given back either way.
It imports nothing of the project's, so as to start quickly.
"""

import marshal
import re
import resource
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from shutil import copyfileobj
from xml.etree.ElementTree import fromstring
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MEMORY_BYTES = 900 << 20
MOST_COLUMNS = 1000
SLICE_BYTES = 80 << 20  # of a sheet's XML, which takes about twice that once it is read
_BLOCK_BYTES = 1 << 16
_BATCH_ROWS = 2000
_EXACT_BELOW = 1e15  # a larger number has lost digits, and must not look whole


class Refused(Exception):
    """The end of a sentence that starts with the file's name."""


def packed_sheets(path: Path, wanted: str, slice_bytes: int = SLICE_BYTES) -> dict[str, list[bytes]]:
    """The visible sheets, or the one wanted, each as batches of rows."""
    large = _large_sheets(path, slice_bytes)
    rest = _without(path, large.values()) if large else path.read_bytes()
    with CalamineWorkbook.from_filelike(BytesIO(rest)) as book:
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if wanted:
            names = [sheet.name for sheet in sheets if sheet.name.strip().lower() == wanted.strip().lower()]
            if not names:
                known = ", ".join(repr(sheet.name) for sheet in sheets)
                raise Refused(f"has no sheet {wanted!r}: give --sheet one of {known}")
        packed = {name: _packed([_sheet(book, name)]) for name in names if name not in large}
    for name in large.keys() & names:
        packed[name] = _packed(_slices(path, rest, name, large[name], slice_bytes))
    return {name: packed[name] for name in names}


def unpacked(batches: Iterable[bytes]) -> Iterator[list[str]]:
    for batch in batches:
        yield from marshal.loads(zlib.decompress(batch))


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _packed(slices: Iterable[CalamineSheet]) -> list[bytes]:
    batches, done, width = [], 0, 0
    for sheet in slices:
        if sheet.start and sheet.end:
            (top, left), right = sheet.start, sheet.end[1]
            if right >= MOST_COLUMNS:
                raise Refused(f"has over {MOST_COLUMNS} columns in {sheet.name!r}: delete the unneeded ones")
            width = width or right + 1
            margin = [""] * left
            # A slice whose rows are numbered comes with empty rows in place of those before it.
            rows = islice(sheet.iter_rows(), done if top >= done else 0, None)
            while batch := [(margin + _texts(row))[:width] for row in islice(rows, _BATCH_ROWS)]:
                batches.append(zlib.compress(marshal.dumps(batch), 1))
                done += len(batch)
            del rows
        del sheet  # before the next is read
    return batches


def _texts(row: Iterable[object]) -> list[str]:
    return [cell if type(cell) is str else _text(cell) for cell in row]


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    return str(int(cell)) if cell.is_integer() and abs(cell) < _EXACT_BELOW else f"{cell:.15g}"


def _large_sheets(path: Path, slice_bytes: int) -> dict[str, str]:
    """The part that holds each XLSX sheet that is too large to read at once."""
    if not is_zipfile(path):
        return {}
    with ZipFile(path) as archive:
        large = {part.filename for part in archive.infolist() if part.file_size > slice_bytes}
        if not large or "xl/workbook.xml" not in archive.namelist():
            return {}
        parts = {
            link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/").removeprefix("xl/")
            for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        }
        return {
            sheet.attrib["name"]: parts[value]
            for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            for attribute, value in sheet.attrib.items()
            if attribute.endswith("}id") and parts[value] in large
        }


def _without(path: Path, parts: Collection[str]) -> bytes:
    rest = BytesIO()
    with ZipFile(path) as archive, ZipFile(rest, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for part in set(archive.namelist()).difference(parts):
            with archive.open(part) as source, copy.open(part, "w") as target:
                copyfileobj(source, target)
    return rest.getvalue()


def _slices(path: Path, rest: bytes, name: str, part: str, slice_bytes: int) -> Iterator[CalamineSheet]:
    """The sheet, read from copies of the workbook that each have only some of its rows."""
    with ZipFile(path) as archive, archive.open(part) as source:
        block = source.read(_BLOCK_BYTES)
        start = re.search(rb"<(\w+:|)sheetData>", block)
        if not start:
            raise ValueError("the sheet has no rows where they should start")
        opening, held = block[: start.end()], block[start.end() :]
        row_end, closing = b"</%brow>" % start[1], b"</%bsheetData></%bworksheet>" % (start[1], start[1])
        while block:
            copy = BytesIO(rest)
            with ZipFile(copy, "a", ZIP_DEFLATED, compresslevel=1) as book, book.open(part, "w") as target:
                size = target.write(opening)
                while size < slice_bytes and (block := source.read(_BLOCK_BYTES)):
                    rows, end, held = (held + block).rpartition(row_end)
                    size += target.write(rows + end)
                target.write(closing if block else held)
            copy.seek(0)
            yield _sheet(CalamineWorkbook.from_filelike(copy), name)


def main(path: str, wanted: str) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold the leads
    with suppress(ValueError):  # the limit is lower already, or the system has none
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    result: object
    try:
        result = packed_sheets(Path(path), wanted)
    except Refused as refusal:
        result = str(refusal)
    except PasswordError:
        result = "has a password: save a copy without one"
    marshal.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    main(*sys.argv[1:])
