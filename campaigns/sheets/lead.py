"""What a row of a lead file turns out to be, and how two leads with one number become one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, time

from config.errors import TrunkcallError

Hours = tuple[time, time]  # from and until, past midnight if need be; equal times are the whole day
_DAY_MINUTES = 24 * 60


class SheetError(TrunkcallError):
    """A file that cannot be read or written, or that can be read in more than one way."""


@dataclass(frozen=True, slots=True)
class Lead:
    row: int
    phone: str  # E.164
    name: str = ""  # what to greet by
    full_name: str = ""  # as typed
    crm_id: str = ""
    amount: float | None = None
    rate: float | None = None  # percent a year
    consent: bool | None = None  # None where the file has no such column
    consent_on: date | None = None
    consent_until: date | None = None
    dnd: bool | None = None  # likewise
    scrubbed_on: date | None = None
    zone: str | None = None
    quiet_hours: Hours | None = None
    fields: Mapping[str, str] = field(default_factory=dict)

    @property
    def callable(self) -> bool:
        """Whether the file itself shows consent and that the number is not on a DND list."""
        return self.consent is True and self.dnd is False


@dataclass(frozen=True, slots=True)
class Rejected:
    row: int
    reason: str
    cells: Sequence[str]  # under `Sheet.headings`


@dataclass(frozen=True, slots=True)
class Skipped:
    row: int
    kind: str  # title, header, empty or total


def merged(a: Lead, b: Lead) -> Lead:
    """The strictest flags and quiet hours of the two. Anything else is `a`'s, with its gaps filled by `b`."""
    # A name, a loan and an id belong together, and two people may share a phone.
    same_person = not (a.name and b.name) or a.name.casefold() == b.name.casefold()
    other = b if same_person else a
    return replace(
        a,
        name=a.name or other.name,
        full_name=(a.full_name or other.full_name) if a.name or not other.name else other.full_name,
        crm_id=a.crm_id or other.crm_id,
        amount=other.amount if a.amount is None else a.amount,
        rate=other.rate if a.rate is None else a.rate,
        fields={**other.fields, **a.fields},
        consent=min((flag for flag in (a.consent, b.consent) if flag is not None), default=None),
        dnd=max((flag for flag in (a.dnd, b.dnd) if flag is not None), default=None),
        # Each date is evidence of its own, so the later one is how fresh the consent or scrub is.
        consent_on=max(filter(None, (a.consent_on, b.consent_on)), default=None),
        scrubbed_on=max(filter(None, (a.scrubbed_on, b.scrubbed_on)), default=None),
        consent_until=min(filter(None, (a.consent_until, b.consent_until)), default=None),
        zone=a.zone or b.zone,
        quiet_hours=covering(a.quiet_hours, b.quiet_hours),
    )


def covering(a: Hours | None, b: Hours | None) -> Hours | None:
    """The shortest stretch of the day that holds both."""
    if not a or not b:
        return a or b

    def minutes(start: time, end: time) -> int:
        return ((end.hour - start.hour) * 60 + end.minute - start.minute) % _DAY_MINUTES

    def length(hours: Hours) -> int:
        return minutes(*hours) or _DAY_MINUTES

    def holds(outer: Hours, inner: Hours) -> bool:
        return minutes(outer[0], inner[0]) + length(inner) <= length(outer)

    stretches = [(start, end) for start in (a[0], b[0]) for end in (a[1], b[1])]
    return min(
        (hours for hours in stretches if holds(hours, a) and holds(hours, b)),
        key=length,
        default=(time(0), time(0)),
    )
