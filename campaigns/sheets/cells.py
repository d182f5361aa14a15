"""One row's cells to a lead."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from campaigns.sheets.columns import Columns
from campaigns.sheets.figures import periods_in, read_amount, read_rate, scale_in
from campaigns.sheets.flags import DND_STATUS, SENSES, Verdict, read_consent, read_verdict
from campaigns.sheets.identity import id_unless_identity, without_identities
from campaigns.sheets.lead import Lead
from campaigns.sheets.names import greeting_name
from campaigns.sheets.phones import read_phone
from campaigns.sheets.times import DateOrder, date_order, read_date, read_hours, read_zone
from campaigns.sheets.words import Unreadable, is_blank, tidy, tokens

FREE_FIELDS = ("lender", "segment", "source", "occupation", "language", "town")
LONGEST_TEXT_CHARS = 200
_REMEMBERED_CELLS = 8192  # of each column; most columns have few different values
_QUOTED_CHARS = 40
_TIMING: dict[str, Callable[[str], object]] = {"zone": read_zone, "quiet_hours": read_hours}
# The flag that each date belongs to, and the value in which it allows a call.
_DATED = {"consent_on": ("consent", True), "consent_until": ("consent", True), "scrubbed_on": ("dnd", False)}


def rows_from(first: int, count: int) -> str:
    return f"row {first}" + (f" and {count - 1:,} more" if count > 1 else "")


@dataclass
class Doubt:
    """Cells of one column that could not be read, in leads that were kept."""

    heading: str
    result: str
    advice: str
    row: int  # the first
    value: str
    count: int = 0

    def __str__(self) -> str:
        rows = rows_from(self.row, self.count)
        return f'{self.heading}: "{self.value}" in {rows}, {self.result}: {self.advice}.'


@dataclass(frozen=True)
class _Unread:
    advice: str


@dataclass(frozen=True)
class _Column:
    field: str
    at: int
    read: Callable[[str], Any]
    otherwise: object = None  # what an unreadable cell counts as; only flags have one

    def value(self, cell: str) -> Any:
        text = tidy(cell)
        try:
            if len(text) > LONGEST_TEXT_CHARS and self.otherwise is None:
                raise Unreadable(f"it is over {LONGEST_TEXT_CHARS} characters")
            return self.read(text)
        except Unreadable as fault:
            return None if is_blank(text) else _Unread(str(fault))


class RowReader:
    def __init__(
        self,
        columns: Columns,
        sample: Sequence[Sequence[str]],
        region: str,
        dates: DateOrder | None,
        title_scale: int | None,
    ) -> None:
        self.doubts: dict[tuple[int, str], Doubt] = {}
        self._labels, self._region = columns.labels, region
        first = {field: found[0] for field, found in columns.fields.items()}
        self._phone, self._id = first["phone"], first.get("crm_id")
        # "Name" beside "Surname" alone is a first name.
        parts = ("name",) if {"name", "first_name"} <= first.keys() else ("name", "first_name", "last_name")
        self._names = [first[field] for field in parts if field in first]

        def column(field: str, at: int) -> _Column | None:
            units = tokens(columns.labels[at])
            if field == "consent":
                return _Column(field, at, read_consent, False)
            if field in SENSES:
                return _Column("dnd", at, partial(read_verdict, kind=field), Verdict.BARRED)
            if field == "amount":
                return _Column(field, at, partial(read_amount, scale=scale_in(units) or title_scale or 1))
            if field == "rate":
                return _Column(field, at, partial(read_rate, periods=periods_in(units)))
            if field in _DATED:
                return _Column(field, at, partial(read_date, order=dates or date_order(sample[at], region)))
            read = _free_text if field in FREE_FIELDS else _TIMING.get(field)
            return _Column(field, at, read) if read else None

        self._columns = [
            found for field, places in columns.fields.items() for at in places if (found := column(field, at))
        ]
        self._readers = [(one.at, lru_cache(_REMEMBERED_CELLS)(one.value)) for one in self._columns]
        self._fields = [sys.intern(one.field) for one in self._columns]  # quicker as keywords
        self._free = [field for field in FREE_FIELDS if field in first]
        self._consents, self._verdicts = (
            [at for at, field in enumerate(self._fields) if field == flag] for flag in ("consent", "dnd")
        )

    def lead(self, row: int, cells: Sequence[str]) -> Lead:
        """Raises `Unreadable`, with the reason to reject the row."""
        phone = read_phone(cells[self._phone], self._region)
        values, faults = self._values(cells)
        if faults:
            self._note(faults, row, cells, bool(values.get("dnd")) or values.get("consent") is False)
        free = {field: text for field in self._free if (text := values.pop(field))}
        typed = self._typed_name(cells)
        crm_id = "" if self._id is None else id_unless_identity(tidy(cells[self._id])[:LONGEST_TEXT_CHARS])
        return Lead(row, phone, greeting_name(typed), typed, crm_id, fields=free, **values)

    def flags(self, cells: Sequence[str]) -> tuple[bool | None, bool | None]:
        """Consent and DND, whatever else is wrong with the row."""
        values, _ = self._values(cells)
        return values.get("consent"), values.get("dnd")

    def _values(self, cells: Sequence[str]) -> tuple[dict[str, Any], Sequence[tuple[_Column, str]]]:
        found = [value(cells[at]) for at, value in self._readers]
        faults = self._replace_unread(found) if _Unread in map(type, found) else ()
        values = dict(zip(self._fields, found, strict=True))
        if self._consents:
            values["consent"] = all(map(found.__getitem__, self._consents))
        if self._verdicts:
            values["dnd"] = DND_STATUS.get(max(map(found.__getitem__, self._verdicts)))
        # With its date merely left out, an old consent or scrub would pass for today's.
        for flag, allowing in (_DATED[column.field] for column, _ in faults if column.field in _DATED):
            if values.get(flag) is allowing:
                values[flag] = None
        return values, faults

    def _replace_unread(self, found: list[Any]) -> list[tuple[_Column, str]]:
        faults = []
        for at, column in enumerate(self._columns):
            if isinstance(found[at], _Unread):
                faults.append((column, found[at].advice))
                found[at] = column.otherwise
        return faults

    def _typed_name(self, cells: Sequence[str]) -> str:
        name = ""
        for at in self._names:
            part = tidy(cells[at].strip().replace("\n", " - "))  # a second line is a note
            if not name:
                name = part
            elif not is_blank(part) and not name.casefold().endswith(f" {part.casefold()}"):
                name += f" {part}"
        return without_identities(name)[:LONGEST_TEXT_CHARS]

    def _note(
        self, faults: Sequence[tuple[_Column, str]], row: int, cells: Sequence[str], refuses: bool
    ) -> None:
        for column, advice in faults:
            # Without these the call might come at a forbidden hour. But a refusal is kept whatever
            # else is wrong, as another row may have the same number.
            if column.field in _TIMING and not refuses:
                raise Unreadable(f"{self._labels[column.at]} cannot be read: {advice}")
        for column, advice in faults:
            if (column.at, advice) not in self.doubts:
                shown = without_identities(tidy(cells[column.at]))[:_QUOTED_CHARS]
                is_harmless = column.otherwise is None and column.field not in _DATED
                result = "left empty" if is_harmless else "not callable"
                self.doubts[column.at, advice] = Doubt(self._labels[column.at], result, advice, row, shown)
            self.doubts[column.at, advice].count += 1


def _free_text(text: str) -> str:
    return "" if is_blank(text) else without_identities(text)
