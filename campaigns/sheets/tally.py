"""The counts of a file's rows, which add up to the rows that it has."""

from collections import Counter
from collections.abc import Iterator

from campaigns.sheets.lead import Lead, Rejected, Skipped, merged
from campaigns.sheets.sheet import Sheet

SHOWN_ROWS = 10

_CONSENTED, _REFUSED, _CLEAR, _LISTED = 1, 2, 4, 8
_CONSENT = {True: _CONSENTED, False: _REFUSED, None: 0}
_DND = {True: _LISTED, False: _CLEAR, None: 0}


class Tally:
    def __init__(self) -> None:
        self.rows = self.duplicates = 0
        self.rejected: Counter[str] = Counter()  # by reason
        self.skipped: Counter[str] = Counter()  # by kind
        self.first_leads: dict[str, Lead] = {}
        self.first_rejected: list[Rejected] = []
        # All that is kept of each number is what its rows said of consent and DND.
        self._said: dict[int, int] = {}

    def counting(self, sheet: Sheet) -> Iterator[Lead | Rejected | Skipped]:
        """The sheet's rows, counted on the way.

        Then, as duplicates that are not counted again, what rejected rows refused for a lead's number.
        """
        for item in sheet.rows():
            self.rows += 1
            if isinstance(item, Lead):
                self._add(item)
            elif isinstance(item, Skipped):
                self.skipped[item.kind] += 1
            else:
                self.rejected[item.reason] += 1
                if len(self.first_rejected) < SHOWN_ROWS:
                    self.first_rejected.append(item)
            yield item
        for refusal in sheet.refusals.values():
            if int(refusal.phone) in self._said:
                self._merge(refusal)
                yield refusal

    @property
    def leads(self) -> int:
        return len(self._said)

    def standings(self) -> Counter[str]:
        """How many leads are callable on the file's own showing, and why the others are not."""
        counts: Counter[str] = Counter()
        for said, count in Counter(self._said.values()).items():
            consent = False if said & _REFUSED else bool(said & _CONSENTED) or None
            dnd = True if said & _LISTED else False if said & _CLEAR else None
            counts[standing(consent, dnd)] += count
        return counts

    def _add(self, lead: Lead) -> None:
        if int(lead.phone) in self._said:
            self.duplicates += 1
        elif len(self.first_leads) < SHOWN_ROWS:
            self.first_leads[lead.phone] = lead
        self._merge(lead)

    def _merge(self, lead: Lead) -> None:
        number = int(lead.phone)
        self._said[number] = self._said.get(number, 0) | _CONSENT[lead.consent] | _DND[lead.dnd]
        if first := self.first_leads.get(lead.phone):
            self.first_leads[lead.phone] = merged(first, lead)


def standing(consent: bool | None, dnd: bool | None) -> str:
    if dnd:
        return "do not call"
    if not consent:
        return "consent not shown" if consent is None else "no consent"
    return "DND status not shown" if dnd is None else "callable"
