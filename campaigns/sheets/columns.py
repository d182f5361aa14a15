"""Which column holds which field: by its heading, unless the operator says otherwise."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from campaigns.sheets.flags import SENSES, seems_to_refuse
from campaigns.sheets.identity import holds_identities, without_identities
from campaigns.sheets.lead import SheetError
from campaigns.sheets.words import is_blank, key, keys, meanings, mentions, table, tokens, units

IGNORE = "ignore"
FLAGS = ("consent", *SENSES)  # every column of these kinds is heeded, not only the best
_LOOSE = 10_000  # the rank of a heading that merely has a telling word in it
_MOST_HEADING_WORDS = 10


class Column(NamedTuple):
    letter: str
    heading: str
    field: str | None
    dropped: bool
    example: str


@dataclass(frozen=True)
class Columns:
    labels: Sequence[str]  # the headings, or the letter of a column that has none
    fields: Mapping[str, Sequence[int]]
    dropped: Sequence[int]
    further_phones: Sequence[int]  # those that may hold more numbers of the same person

    def described(self, sample: Sequence[Sequence[str]]) -> list[Column]:
        """Leaves out those with neither a use nor a value."""
        uses = {at: name for name, found in self.fields.items() for at in found}
        examples = [without_identities(next(filter(None, cells), "")) for cells in sample]
        return [
            Column(
                xl_col_to_name(at),
                label,
                uses.get(at),
                at in self.dropped,
                example * (at not in self.dropped),
            )
            for at, (label, example) in enumerate(zip(self.labels, examples, strict=True))
            if at in uses or example
        ]


@lru_cache(maxsize=4096)
def recognised(heading: str) -> tuple[str, tuple[int, int]] | None:
    """The field that a heading names, and a rank that is lower the surer it is."""
    words = [word for word in tokens(heading) if word != "?"]
    if not 0 < len(words) <= _MOST_HEADING_WORDS:
        return None
    usual = meanings("headings")
    spans = [
        (start + len(words) - end, "".join(words[start:end]))
        for start in range(len(words))
        if (units() | keys("before")).issuperset(words[:start])
        for end in range(start + 1, len(words) + 1)
        if (units() | keys("after")).issuperset(words[end:])
    ]
    # The longest name wins: "Customer Name" is a name and not a "Customer".
    for trimmed, core in sorted(spans, key=lambda span: (span[0], -len(span[1]))):
        if core in usual:
            # "DND (1 = no)" gives its own meanings to the values.
            if usual[core] in FLAGS and "=" in heading:
                return "scrub_result", (_LOOSE, 0)
            return usual[core], (list(usual).index(core), trimmed)
    for telling, field in (("barring_words", "scrub_result"), ("consent_words", "other_consent")):
        if mentions(heading, telling):
            return None if _is_about_something_else(heading) else (field, (_LOOSE, 0))
    if mentions(heading, "phone_words") and not mentions(heading, "other_people", "further_phones"):
        return "phone", (_LOOSE, 0)
    return None


def _is_about_something_else(heading: str) -> bool:
    return mentions(heading, "other_channels") and not mentions(heading, "call_words")


def named(wanted: str, headings: Sequence[str]) -> list[int]:
    """The columns with this heading, spelt exactly if there are such."""
    exact = [at for at, heading in enumerate(headings) if heading == wanted]
    return exact or [at for at, heading in enumerate(headings) if heading and key(heading) == key(wanted)]


def map_columns(
    headings: Sequence[str],
    sample: Sequence[Sequence[str]],
    overrides: Mapping[str, str],
    is_phone: Callable[[str], bool],
) -> Columns:
    """`sample` has the first cells of each column. An override with no heading leaves its field out."""
    labels = [heading or f"column {xl_col_to_name(at)}" for at, heading in enumerate(headings)]
    dropped = [at for at, heading in enumerate(headings) if holds_identities(heading, sample[at])]
    chosen = {field: _chosen(field, wanted, headings, dropped) for field, wanted in overrides.items()}
    taken = {*dropped, *(at for columns in chosen.values() for at in columns)}

    candidates: dict[str, list[tuple[tuple[int, ...], int]]] = {}
    for at, heading in enumerate(headings):
        found = recognised(heading)
        # Whatever a column is called, "do not call" in it is heeded.
        if not found and not _is_about_something_else(heading) and any(map(seems_to_refuse, {*sample[at]})):
            found = "remarks", (_LOOSE, 0)
        if at in taken or not found:
            continue
        field, rank = found
        # Naming one flag column must not silence another.
        if field not in chosen or (field in FLAGS and chosen[field]):
            is_useful = (
                any(map(is_phone, sample[at])) if field == "phone" else not all(map(is_blank, sample[at]))
            )
            candidates.setdefault(field, []).append(((not is_useful, *rank), at))

    fields = dict(chosen)
    for field, ranked in candidates.items():
        ranked.sort()
        fields[field] = chosen.get(field, []) + [at for _, at in (ranked if field in FLAGS else ranked[:1])]
        rivals = [at for rank, at in ranked if rank == ranked[0][0]]
        if field == "phone" and len({tuple(sample[at]) for at in rivals}) > 1:
            raise SheetError(
                f"{_listed(headings, rivals)} could each be the number to ring: "
                f"choose one, as in --map phone={xl_col_to_name(rivals[0])}."
            )
    if not fields.get("phone"):
        raise SheetError('No column is left for the phone number: name one with --map phone="HEADING".')
    used = taken.union(*fields.values())
    further = [at for at, heading in enumerate(headings) if at not in used and _may_hold_own_phone(heading)]
    ordered = {name: fields[name] for name in table()["headings"] if fields.get(name)}
    return Columns(labels, ordered, dropped, further)


def _may_hold_own_phone(heading: str) -> bool:
    if found := recognised(heading):
        return found[0] == "phone"
    is_about_phones = not heading or mentions(heading, "phone_words", "further_phones")
    return is_about_phones and not mentions(heading, "other_people")


def _lettered(wanted: str, width: int) -> list[int]:
    return [at for at in range(width) if xl_col_to_name(at) == wanted]


def _chosen(field: str, wanted: str, headings: Sequence[str], dropped: Sequence[int]) -> list[int]:
    if field != IGNORE and field not in table()["headings"]:
        raise SheetError(f"--map has no field {field!r}: use {', '.join(table()['headings'])} or {IGNORE}.")
    columns: list[int] = []
    for one in filter(None, map(str.strip, wanted.split("\n"))):
        found = named(one, headings) or _lettered(one, len(headings))
        if not found:
            known = _listed(headings, [at for at, heading in enumerate(headings) if heading])
            raise SheetError(
                f"No column is headed {one!r}: give --map a heading or a letter, of {known or 'A'}."
            )
        columns += found
    if field == IGNORE:
        return columns
    if len(columns) > 1 and field not in FLAGS:
        raise SheetError(
            f"{field} takes one column, not {_listed(headings, columns)}: give --map its letter."
        )
    if not set(columns).isdisjoint(dropped):
        raise SheetError(
            f"{wanted!r} holds Aadhaar or PAN numbers, which are never read: --map another column."
        )
    return columns


def _listed(headings: Sequence[str], columns: Sequence[int]) -> str:
    return ", ".join(f"{headings[at]!r} ({xl_col_to_name(at)})" for at in columns)
