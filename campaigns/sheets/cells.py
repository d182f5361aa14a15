"""One row's cells to a lead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from campaigns.sheets.columns import Columns
from campaigns.sheets.figures import periods_in, read_amount, read_rate, scale_in
from campaigns.sheets.flags import DND_STATUS, SENSES, Verdict, read_consent, read_verdict
from campaigns.sheets.identity import without_identities
from campaigns.sheets.lead import Lead
from campaigns.sheets.names import greeting_name
from campaigns.sheets.phones import read_phone
from campaigns.sheets.times import DateOrder, date_order, read_date, read_hours, read_zone
from campaigns.sheets.words import Unreadable, is_blank, tidy, tokens

FREE_FIELDS = ("lender", "segment", "source", "occupation", "language", "town")
LONGEST_TEXT_CHARS = 200
_REMEMBERED_CELLS = 8192  # of each column; most columns have few different values
_QUOTED_CHARS = 40
_EMPTY = "left empty"
_NO_CALL = "not callable"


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
        others = f" and {self.count - 1:,} more" if self.count > 1 else ""
        return f'{self.heading}: "{self.value}" in row {self.row}{others}, {self.result}: {self.advice}.'


@dataclass(frozen=True)
class _Unread:
    advice: str


class _Column:
    def __init__(self, at: int, read: Callable[[str], Any], otherwise: object = None, result: str = _EMPTY):
        @lru_cache(maxsize=_REMEMBERED_CELLS)
        def value(cell: str) -> Any:
            text = tidy(cell)
            try:
                if len(text) > LONGEST_TEXT_CHARS and result == _EMPTY:
                    raise Unreadable(f"it is over {LONGEST_TEXT_CHARS} characters")
                return read(text[:LONGEST_TEXT_CHARS])
            except Unreadable as fault:
                return None if is_blank(text) else _Unread(str(fault))

        self.at, self.value, self.otherwise, self.result = at, value, otherwise, result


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
        fields = columns.fields
        first = {field: found[0] for field, found in fields.items()}
        self._phone = first["phone"]
        self._names = [first[field] for field in ("first_name", "last_name") if field in first]
        # "Name" beside "Surname" is a first name.
        if "name" in first:
            surname = self._names if "first_name" not in first else []
            self._names = [first["name"], *surname]
        self._id = first.get("crm_id")

        readers: dict[str, Callable[[str], Any]] = dict.fromkeys(FREE_FIELDS, _free_text)
        for field, at in first.items():
            units = tokens(columns.labels[at])
            if field == "amount":
                readers[field] = partial(read_amount, scale=scale_in(units) or title_scale or 1)
            elif field == "rate":
                readers[field] = partial(read_rate, periods=periods_in(units))
            elif field in ("consent_on", "scrubbed_on"):
                readers[field] = partial(read_date, order=dates or date_order(sample[at], region))
        found = {field: _Column(at, readers[field]) for field, at in first.items() if field in readers}
        self._free = [(field, found.pop(field)) for field in FREE_FIELDS if field in found]
        self._values = list(found.items())
        self._timing = [
            (field, _Column(first[field], read))
            for field, read in (("zone", read_zone), ("quiet_hours", read_hours))
            if field in first
        ]
        self._consents = [_Column(at, read_consent, False, _NO_CALL) for at in fields.get("consent", ())]
        self._verdicts = [
            _Column(at, partial(read_verdict, kind=kind), Verdict.BARRED, _NO_CALL)
            for kind in SENSES
            for at in fields.get(kind, ())
        ]

    def lead(self, row: int, cells: Sequence[str]) -> Lead:
        """Raises `Unreadable`, with the reason to reject the row."""
        phone = read_phone(cells[self._phone], self._region)
        read = self._read
        consent = all([read(column, row, cells) for column in self._consents]) if self._consents else None  # noqa: C419
        dnd = DND_STATUS.get(max([read(column, row, cells) for column in self._verdicts], default=0))
        values = {}
        for field, column in self._timing:
            value = column.value(cells[column.at])
            # A refusal is kept whatever else is wrong, as another row may have the same number.
            if isinstance(value, _Unread) and not dnd and consent is not False:
                raise Unreadable(f"{self._labels[column.at]} cannot be read: {value.advice}")
            values[field] = read(column, row, cells)
        for field, column in self._values:
            values[field] = read(column, row, cells)
        typed = self._typed_name(cells)
        return Lead(
            row,
            phone,
            name=greeting_name(typed),
            full_name=typed,
            crm_id="" if self._id is None else _crm_id(cells[self._id]),
            consent=consent,
            dnd=dnd,
            fields={field: text for field, column in self._free if (text := read(column, row, cells))},
            **values,
        )

    def _typed_name(self, cells: Sequence[str]) -> str:
        name = ""
        for at in self._names:
            part = tidy(cells[at])[:LONGEST_TEXT_CHARS]
            if not name:
                name = part
            elif not is_blank(part) and not name.casefold().endswith(f" {part.casefold()}"):
                name += f" {part}"
        return without_identities(name)

    def _read(self, column: _Column, row: int, cells: Sequence[str]) -> Any:
        value = column.value(cells[column.at])
        if type(value) is not _Unread:
            return value
        about = column.at, value.advice
        if about not in self.doubts:
            shown = without_identities(tidy(cells[column.at]))[:_QUOTED_CHARS]
            self.doubts[about] = Doubt(self._labels[column.at], column.result, value.advice, row, shown)
        self.doubts[about].count += 1
        return column.otherwise


def _free_text(text: str) -> str:
    return "" if is_blank(text) else without_identities(text)


def _crm_id(cell: str) -> str:
    return without_identities(tidy(cell)[:LONGEST_TEXT_CHARS], may_be_an_account=True)
