"""A file as rows of text, whatever its format, within the limits on size."""

import csv
import marshal
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, TextIO
from zipfile import BadZipFile, ZipFile

from bs4 import UnicodeDammit

from campaigns.sheets import workbook
from campaigns.sheets.header import header_score
from campaigns.sheets.lead import SheetError
from campaigns.sheets.words import tidy

LARGEST_FILE_BYTES = 1 << 30
LARGEST_UNPACKED_BYTES = 2 << 30
MOST_LINES = 2_000_000
LONGEST_LINE_CHARS = 100_000
# Real workbooks pack to a tenth or a thirtieth. Small ones may do better and do no harm.
MOST_PACKING, _HARMLESS_BYTES = 200, 16 << 20
_WORKBOOK_TIME_S = 600
_SAMPLE_BYTES, _SAMPLE_LINES, _HEADER_LINES = 16 << 20, 200, 20
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = "\t;|,"
_TOO_LARGE = re.compile(rb"memory|limit exceeded", re.IGNORECASE)
_RESAVE = "open it in a spreadsheet and save it as XLSX or CSV UTF-8"


@dataclass(frozen=True)
class Tab:
    name: str  # empty for a text file
    rows: Iterator[list[str]]


@contextmanager
def open_tabs(path: Path, sheet: str | None) -> Iterator[list[Tab]]:
    """The content decides the format, as exports often have the wrong ending."""
    try:
        if path.exists() and not path.is_file():
            raise SheetError(f"{path} is not a file: give a CSV, TSV, XLSX, XLS or ODS file.")
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise SheetError(f"{path} is over {LARGEST_FILE_BYTES >> 30} GB: split it.")
        with path.open("rb") as raw:
            is_workbook = raw.peek().startswith((_ZIP, _OLE))
            encoding = None if is_workbook else _encoding(path, raw, sheet)
    except OSError as error:
        raise SheetError(f"{path} cannot be read ({error.strerror}): check its path.") from None
    if is_workbook:
        yield _workbook_tabs(path, sheet)
    else:
        with path.open(encoding=encoding, newline="") as file:
            yield [Tab("", _records(path, _lines(path, file)))]


def _encoding(path: Path, raw: BinaryIO, sheet: str | None) -> str | None:
    if sheet:
        raise SheetError(f"{path} is a text file, which has no sheets: leave out --sheet.")
    sample = raw.read(_SAMPLE_BYTES)
    if not sample:
        raise SheetError(f"{path} is empty: export it again.")
    blocks = chain([sample], iter(partial(raw.read, _SAMPLE_BYTES), b""))
    if sum(block.count(b"\n") for block in blocks) > MOST_LINES:
        raise SheetError(f"{path} has over {MOST_LINES:,} lines: split it.")
    if len(sample) == _SAMPLE_BYTES:
        sample = sample.rstrip(bytes(range(0x80, 0x100)))  # it may end in the middle of a character
    return UnicodeDammit(sample, user_encodings=["utf-8", "windows-1252"]).original_encoding


def _lines(path: Path, file: TextIO) -> Iterator[str]:
    try:
        for line in iter(partial(file.readline, LONGEST_LINE_CHARS), ""):
            if len(line) == LONGEST_LINE_CHARS:
                raise SheetError(f"{path} has a line of over {LONGEST_LINE_CHARS:,} characters: {_RESAVE}.")
            yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise SheetError(f"{path} is not all in one text encoding: {_RESAVE}.") from None


def _records(path: Path, lines: Iterator[str]) -> Iterator[list[str]]:
    head = list(islice(lines, _SAMPLE_LINES))
    if "".join(head).lstrip().startswith(("<", "%PDF", "{")):
        raise SheetError(f"{path} is a web page, XML, JSON or PDF and not a table: {_RESAVE}.")
    separator = max(_SEPARATORS, key=partial(_evidence, head))
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    held: list[str] = []

    def holding(lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            held.append(line)
            yield line

    number = 1
    try:
        for cells in reader(holding(chain(head, lines))):
            if len(held) > 1:
                next(reader(held, strict=True))  # a stray quote would swallow the rows after it
            if len(cells) > workbook.MOST_COLUMNS:
                raise SheetError(
                    f"{path} has over {workbook.MOST_COLUMNS} columns: delete the unneeded ones."
                )
            held.clear()
            number += 1
            yield cells
    except csv.Error:
        raise SheetError(f'Row {number} of {path} opens a quote (") that is not closed: mend it.') from None


def _evidence(head: list[str], separator: str) -> tuple[int, int, int]:
    """Counting alone would not do: amounts and names may hold more commas than a line has separators."""
    lines = [line for line in head if separator in line]
    scores = (header_score(line.split(separator)) for line in lines[:_HEADER_LINES])
    return max([1, *scores]), len(lines), sum(line.count(separator) for line in lines)


def _workbook_tabs(path: Path, sheet: str | None) -> list[Tab]:
    try:
        with ZipFile(path) as archive:
            size = sum(part.file_size for part in archive.infolist())
    except (BadZipFile, NotImplementedError, ValueError):
        size = 0  # XLS, or damage that the reader will report
    if size > min(LARGEST_UNPACKED_BYTES, max(_HARMLESS_BYTES, MOST_PACKING * path.stat().st_size)):
        raise SheetError(f"{path} unpacks to {size >> 20:,} MB, which is too much: save the leads as CSV.")
    command = [sys.executable, "-P", workbook.__file__, str(path), sheet or ""]
    try:
        done = subprocess.run(command, capture_output=True, timeout=_WORKBOOK_TIME_S, check=True)
    except subprocess.SubprocessError as error:
        if isinstance(error, subprocess.CalledProcessError) and not _TOO_LARGE.search(error.stderr):
            raise SheetError(f"{path} is damaged, or is no XLSX, XLS or ODS workbook: {_RESAVE}.") from None
        raise SheetError(
            f"{path} has too many cells: delete stray ones far from the table, or save the leads as CSV."
        ) from None
    sheets = marshal.loads(done.stdout)
    if isinstance(sheets, str):
        raise SheetError(f"{path} {sheets}.")
    return [Tab(tidy(name), workbook.unpacked(batches)) for name, batches in sheets.items()]
