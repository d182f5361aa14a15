"""A lead file, opened: its mapping at once, and its rows as they are read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise, starmap
from pathlib import Path

from campaigns.sheets.cells import RowReader, rows_from
from campaigns.sheets.columns import map_columns
from campaigns.sheets.figures import scale_in
from campaigns.sheets.header import (
    SEARCHED_ROWS,
    Header,
    Row,
    find_header,
    has_figures,
    header_score,
    without_header,
)
from campaigns.sheets.identity import id_unless_identity, without_identities
from campaigns.sheets.lead import Lead, Rejected, SheetError, Skipped, merged
from campaigns.sheets.phones import is_phone, phones_in
from campaigns.sheets.tabs import Tab, open_tabs
from campaigns.sheets.times import DateOrder
from campaigns.sheets.words import Unreadable, key, keys, starts_with, tidy, tokens
from campaigns.sheets.writing import write_table
from privacy.phone import known_region

SAMPLE_ROWS = 300  # what the columns are judged by
_JUDGED_CHARS = 200


@contextmanager
def open_sheet(
    path: Path,
    region: str,
    overrides: Mapping[str, str] = {},
    sheet: str | None = None,
    dates: DateOrder | None = None,
) -> Iterator["Sheet"]:
    """`overrides` gives a field its heading or column letter; a flag takes several, one a line."""
    region = known_region(region)
    with open_tabs(path, sheet) as tabs:
        heads = [list(islice(tab.rows, SEARCHED_ROWS + SAMPLE_ROWS)) for tab in tabs]
        tidied = [[[tidy(cell[:_JUDGED_CHARS]) for cell in row] for row in head] for head in heads]
        for find in (find_header, without_header):
            headers = (
                find(rows, overrides.get("phone"), partial(is_phone, region=region)) for rows in tidied
            )
            if found := {at: header for at, header in enumerate(headers) if header}:
                break
        else:
            raise SheetError(
                f"{path} has no heading such as Mobile, and no phone number of {region}, in its first "
                f'{SEARCHED_ROWS} rows: check the file, or pass --region or --map phone="HEADING".'
            )
        # A blank form beside the data is no rival to it.
        filled = [at for at, header in found.items() if any(map(any, tidied[at][header.end :]))]
        if len(filled) > 1:
            names = ", ".join(repr(tabs[at].name) for at in filled)
            raise SheetError(f"{path} has leads on several sheets ({names}): choose one with --sheet NAME.")
        at = (filled or list(found))[0]
        tab = Tab(tabs[at].name, chain(heads[at], tabs[at].rows))
        yield Sheet(path, tab, tidied[at], found[at], region, overrides, dates)


class Sheet:
    def __init__(
        self,
        path: Path,
        tab: Tab,
        head: Sequence[Row],
        header: Header,
        region: str,
        overrides: Mapping[str, str],
        dates: DateOrder | None,
    ) -> None:
        self.path, self.name = path, tab.name
        self.refusals: dict[str, Lead] = {}  # of the rejected rows so far, by number
        self._rows, self._header, self._region = tab.rows, header, region
        self._width = len(header.headings)
        body = [row for row in head[header.end :] if any(row) and row != header.headings]
        sample = [[row[at] if at < len(row) else "" for row in body] for at in range(self._width)]
        phone_test = partial(is_phone, region=region)
        columns = map_columns(header.headings, sample, {**header.implied, **overrides}, phone_test)
        self._reader = RowReader(columns, sample, region, dates, _title_scale(head[: header.titles]))
        self._phone, self._further_phones = columns.fields["phone"][0], columns.further_phones
        self._kept = [at for at in range(self._width) if at not in columns.dropped]
        self._ids = columns.fields.get("crm_id", ())

        labels, used = columns.labels, {*chain(*columns.fields.values())}
        self.mapping = {name: ", ".join(labels[at] for at in found) for name, found in columns.fields.items()}
        self.dropped = [labels[at] for at in columns.dropped]
        self.unused = [labels[at] for at in self._kept if at not in used and any(sample[at])]
        self.headings = [labels[at] for at in self._kept]
        self.columns = columns.described(sample)

    @property
    def warnings(self) -> list[str]:
        """What could not be read in the leads so far, and what was done about it."""
        warnings = [str(doubt) for doubt in self._reader.doubts.values()]
        if rows := {lead.row for lead in self.refusals.values()}:
            warnings.append(
                f"Rejected {rows_from(min(rows), len(rows))} may refuse calls, which holds for its numbers "
                "in this file's other rows: mend and import it, so that it holds in every campaign."
            )
        return warnings

    def rows(self) -> Iterator[Lead | Rejected | Skipped]:
        """One item for each row of the file, in order and once only. Duplicates are not merged."""
        return starmap(self._item, enumerate(self._rows, 1))

    def every_number(self) -> Iterator[Lead | Rejected]:
        """In place of `rows`, for a list of numbers not to ring, of which a row may have several."""
        for number, cells in enumerate(self._rows, 1):
            if isinstance(item := self._item(number, cells), Skipped):
                continue
            is_ragged = any(cells[self._width :])
            places = range(len(cells)) if is_ragged else (self._phone, *self._further_phones)
            known = {self._phone: ([item.phone], None)} if isinstance(item, Lead) else {}
            read = [known.get(at) or phones_in(cells[at], self._region) for at in places]
            phones = [phone for found, _ in read for phone in found]
            lead = item if isinstance(item, Lead) else Lead(number, "", dnd=self._reader.flags(cells)[1])
            yield from (replace(lead, phone=phone) for phone in phones)
            if isinstance(item, Rejected) and not phones:
                yield item
            elif fault := next((fault for _, fault in read if fault), None):
                yield Rejected(number, fault, ())

    def _item(self, number: int, cells: list[str]) -> Lead | Rejected | Skipped:
        header, width = self._header, self._width
        if number <= header.end:
            kind = "header" if number > header.titles else "title" if any(map(tidy, cells)) else "empty"
            return Skipped(number, kind)
        cells += [""] * (width - len(cells))
        try:
            if len(cells) > width and any(map(tidy, cells[width:])):
                raise Unreadable("more cells than headings: put quotes round a value that has the separator")
            lead = self._reader.lead(number, cells)
        except Unreadable as fault:
            return self._no_lead(number, [tidy(cell) for cell in cells], str(fault))
        return Skipped(number, "total") if not lead.name and key(lead.full_name) in keys("totals") else lead

    def _keep_refusal(self, number: int, cells: Row) -> None:
        """Where cells have slipped, it is a refusal if it reads as one both as they stand and put back."""
        slip = len(cells) - self._width
        if not any(cells[self._width :]) and has_figures([cells[self._phone]]):
            slip = 0
        found = [phones_in(cell, self._region)[0] for cell in cells[self._phone :][: slip + 1]]
        for phone in chain(*found):
            readings = [self._reader.flags(cells[by:]) for by in (0, slip)]
            if all(consent is False or dnd for consent, dnd in readings):
                is_barred = readings[-1][1]
                lead = Lead(number, phone, dnd=True) if is_barred else Lead(number, phone, consent=False)
                self.refusals[phone] = merged(self.refusals.get(phone, lead), lead)

    def _no_lead(self, number: int, cells: Row, reason: str) -> Rejected | Skipped:
        if not any(map(key, cells)):
            return Skipped(number, "empty")
        if self._is_total(cells):
            return Skipped(number, "total")
        if not has_figures([cells[self._phone]]) and self._is_header(number, cells):
            return Skipped(number, "header")
        self._keep_refusal(number, cells)
        # Where cells have slipped, an Aadhaar number may be under any heading.
        ids = () if any(cells[self._width :]) else self._ids
        kept = ((id_unless_identity if at in ids else without_identities)(cells[at]) for at in self._kept)
        return Rejected(number, reason, (*kept, *map(without_identities, filter(None, cells[self._width :]))))

    def _is_total(self, cells: Row) -> bool:
        if any(key(cell) in keys("totals") for cell in cells):
            return True
        first = next(filter(None, cells))
        return cells[self._phone] in ("", first) and starts_with(first, "totals")

    def _is_header(self, number: int, cells: Row) -> bool:
        """Reports repeat it on each page. Under another, consent might be read from the DND column."""
        pairs = zip(cells, self._header.headings, strict=False)
        if cells[self._phone] and all(key(heading).startswith(key(cell)) for cell, heading in pairs):
            return header_score(cells) > 0 or cells[self._phone] == self._header.headings[self._phone]
        has_values = has_figures(cells) or not keys("yes", "no").isdisjoint(map(key, cells[1:]))
        if header_score(cells) > 1 and not has_values:
            raise SheetError(
                f"Row {number} of {self.path} starts a table with other columns: give it its own file."
            )
        return False


def write_rejects(path: Path, sheet: Sheet, rejected: Iterable[Rejected]) -> None:
    """Each row as it was, after its number and reason, so that the file can be mended and read."""
    if path.exists() and path.samefile(sheet.path):
        raise SheetError(f"{path} is the lead file itself: give the rejects another name.")
    write_table(
        path, ["Row", "Reason", *sheet.headings], ((one.row, one.reason, *one.cells) for one in rejected)
    )


def _title_scale(titles: Sequence[Row]) -> int | None:
    """From a line such as "All amounts in lakhs"."""
    pairs = pairwise(tokens(" ".join(chain(*titles))))
    return scale_in([scale for link, scale in pairs if link in keys("scale_links")])
