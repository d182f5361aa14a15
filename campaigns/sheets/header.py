"""Where a table starts, among title rows, and what its headings are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from xlsxwriter.utility import xl_col_to_name

from campaigns.sheets.columns import named, recognised
from campaigns.sheets.identity import without_identities
from campaigns.sheets.lead import SheetError
from campaigns.sheets.words import tokens, units

SEARCHED_ROWS = 100
Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    titles: int  # how many rows are above it
    end: int  # and how many are above the data
    headings: Row
    implied: Mapping[str, str] = field(default_factory=dict)  # what a table of one column needs no --map for


def find_header(rows: Sequence[Row], phone: str | None, is_phone: Callable[[str], bool]) -> Header | None:
    """`phone` is the heading that the operator gave for the phone column, if any."""
    scores: list[int] = []
    for row in rows[:SEARCHED_ROWS]:
        has_phone = any(map(is_phone, row))
        # Below a table that has begun, a better header is another table's.
        if has_phone and max(scores, default=0) > 1:
            break
        scores.append(0 if has_phone else header_score(row, phone))
    if not any(scores):
        return None
    at = scores.index(max(scores))
    # A header that is repeated further down is not in the way, but a row of group names is.
    if scores[at + 1 : at + 2] == [scores[at]]:
        at += 1
    # A lone "Mobile" over nothing but words is a line on a sheet of notes.
    below = [cell for row in rows[at + 1 :] for cell in row if cell]
    if (
        scores[at] == 1
        and below
        and not any(cell.lstrip("+(")[:1].isdigit() or is_phone(cell) for cell in below)
    ):
        return None
    return _spread(rows, at)


def header_score(row: Row, phone: str | None = None) -> int:
    """How many fields the row names, if the phone is one of them."""
    fields = {found[0] for cell in row if (found := recognised(cell))}
    if phone and named(phone, row):
        return len(fields | {"phone"}) + 1
    return len(fields) if "phone" in fields or (phone and len(fields) > 1) else 0


def without_header(rows: Sequence[Row], phone: str | None, is_phone: Callable[[str], bool]) -> Header | None:
    """For a bare list of numbers, or headings that mean nothing to us."""
    first = next((at for at, row in enumerate(rows[:SEARCHED_ROWS]) if any(map(is_phone, row))), None)
    if first is None:
        return None
    width = max(map(len, rows))
    filled = {at for row in rows[first:] for at, cell in enumerate(row) if cell}
    wordy = (at for at in reversed(range(first)) if any(rows[at]) and not has_figures(rows[at]))
    above = next(wordy, None)
    header = Header(0, 0, [""] * width)
    if above is not None:
        header = Header(above, above + 1, [*rows[above], *[""] * (width - len(rows[above]))])
    column = next(at for at, cell in enumerate(rows[first]) if is_phone(cell))
    if phone or len(filled) == 1:
        return replace(header, implied={"phone": xl_col_to_name(column)})
    heading = without_identities(header.headings[column])
    raise SheetError(
        "No heading says which column holds the phone number: name it, as in "
        + (f'--map phone="{heading}".' if heading else f"--map phone={xl_col_to_name(column)}.")
    )


def _spread(rows: Sequence[Row], at: int) -> Header:
    """Headings may be merged down from a row of group names, and have a row of units below them."""
    headings, end = list(rows[at]), at + 1
    if at and sum(map(bool, rows[at - 1])) > 1:
        group = ""
        headings += [""] * (len(rows[at - 1]) - len(headings))
        for column, (above, own) in enumerate(zip_longest(rows[at - 1], rows[at], fillvalue="")):
            group = above or group
            both = f"{group} {own}"
            if not own and recognised(above):
                headings[column] = above
            elif own and recognised(group) and _is_flag_or_its_date(both):
                headings[column] = both
    below = rows[end] if end < len(rows) else []
    words = [word for cell in below for word in tokens(cell)]
    if any(below) and units().issuperset(words) and not has_figures(below):
        pairs = zip_longest(headings, below, fillvalue="")
        headings = [f"{heading} ({unit})" if tokens(unit) else heading for heading, unit in pairs]
        end += 1
    return Header(at, end, headings)


def _is_flag_or_its_date(heading: str) -> bool:
    """Under the group "Consent", a plain "Status" or "Date" means more than it says."""
    found = recognised(heading)
    return found is not None and found[0] in ("consent", "consent_on", "dnd", "scrubbed_on")


def has_figures(row: Row) -> bool:
    return any(sum(map(str.isdigit, cell)) > 2 for cell in row)
