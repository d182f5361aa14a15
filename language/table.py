"""Everything that differs between languages, loaded from `tables/<code>.yaml`, which explains each key."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import time
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from language.tokens import Phrases

_FOLDER = Path(__file__).with_name("tables")
# The base loaders keep every scalar a string; the others would read "no" and "on" as booleans.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

Words = frozenset[str]
Cues = Phrases[None]


class UnknownLanguageError(LookupError):
    """No table exists for the language asked for."""


@dataclass(frozen=True)
class SentenceRules:
    stops: str
    never_final: Words
    before_figure: Words
    maybe_final: Words
    capitalised_anywhere: Words
    not_initials: Words


@dataclass(frozen=True)
class NumberRules:
    small: Phrases[int]
    homophones: Phrases[int]
    zero_in_digits: Words
    repeats: Phrases[int]
    point: Words
    joiners: Words
    articles: Words
    fractions: Phrases[Decimal]
    added_fractions: Phrases[Decimal]
    unfinished: Cues
    scales: Phrases[int]
    scales_after_number: Phrases[int]
    scale_plurals: Words
    implied_scales: dict[int, int]
    no_bare_scale_after: Words
    hundred_unsaid_before: Words
    hesitations: Words
    units: Phrases[str]
    money_unit: str
    money_prefixes: Cues
    counted: Words
    pronouns: Words
    pronoun_after: Words
    pronoun_before: Words


@dataclass(frozen=True)
class SpeechRules:
    below_hundred: dict[int, str]
    scales: dict[int, str]
    point: str
    joiner: str
    ordinal_suffixes: Words
    ordinals: dict[str, str]
    ordinal: str
    money_prefixes: Words
    money: tuple[str, ...]
    small_money: tuple[str, ...]
    money_and_change: str
    written_scales: dict[str, str]
    units: dict[str, tuple[str, ...]]
    meridiems: dict[str, str]
    whole_hour: str
    early_minutes: str
    range: str
    digit_by_digit_after: Words
    abbreviations: dict[str, str]
    before_figure: dict[str, str]
    respellings: dict[str, str]


@dataclass(frozen=True)
class WritingRules:
    rupees: str
    near_days: dict[int, str]
    weekday: str
    date: str
    date_with_year: str
    full_date: str
    day_and_time: str
    before_noon: str
    after_noon: str
    weekdays: tuple[str, ...]
    months: tuple[str, ...]
    ordinal: str
    ordinals: dict[int, str]


@dataclass(frozen=True)
class DateRules:
    relative_days: Phrases[int]
    weekdays: Phrases[int]
    weeks: Phrases[int]
    weekday_prefixes: Phrases[int]
    weekend: Cues
    months: Phrases[int]
    doubtful_months: Words
    relative_months: Phrases[int]
    ordinals: Phrases[int]
    ordinal_suffixes: Words
    date_cues: Cues
    date_links: Words
    not_date_before: Words
    delay_before: Cues
    delay_after: Cues
    delay_counts: Phrases[Decimal]
    delay_minutes: Phrases[int]
    past: Words
    day_parts: Phrases[time]
    exact_times: Phrases[time]
    clock_cues: Cues
    clock_suffixes: Cues
    meridiems: Phrases[int]
    clock_offsets: Phrases[int]
    first_morning_hour: int
    fillers: Words
    alternatives: Words
    corrections: Cues
    closing_refusals: Words
    range_links: Words
    signals: Phrases[str]


@dataclass(frozen=True)
class SoundRules:
    spellings: tuple[tuple[str, ...], ...]
    vowels: str
    confusable: tuple[str, ...]
    ordinary: Words


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    code: str
    sentences: SentenceRules
    numbers: NumberRules
    speech: SpeechRules
    writing: WritingRules
    dates: DateRules
    sound: SoundRules


def _phrases(meaning: Callable[[str], object]) -> Callable[[Any], object]:
    return lambda raw: Phrases({meaning(key): phrases for key, phrases in raw.items()})


_READERS: dict[object, Callable[[Any], object]] = {
    str: str,
    int: int,
    Words: frozenset,
    Cues: lambda raw: Phrases({None: raw}),
    Phrases[int]: _phrases(int),
    Phrases[str]: _phrases(str),
    Phrases[Decimal]: _phrases(Decimal),
    Phrases[time]: _phrases(time.fromisoformat),
    tuple[str, ...]: tuple,
    tuple[tuple[str, ...], ...]: lambda raw: tuple(map(tuple, raw)),
    dict[str, str]: dict,
    dict[int, str]: lambda raw: {int(key): value for key, value in raw.items()},
    dict[int, int]: lambda raw: {int(key): int(value) for key, value in raw.items()},
    dict[str, tuple[str, ...]]: lambda raw: {key: tuple(value) for key, value in raw.items()},
}


def _section(rules: Any, raw: dict[str, Any]) -> Any:
    return rules(**{field.name: _READERS[field.type](raw[field.name]) for field in fields(rules)})


@cache
def load_table(code: str) -> Table:
    paths = {path.stem: path for path in _FOLDER.glob("*.yaml")}
    if code not in paths:
        raise UnknownLanguageError(
            f"There is no table for the language {code!r}; choose from: {', '.join(sorted(paths))}."
        )
    raw = yaml.load(paths[code].read_text(encoding="utf-8"), Loader=_LOADER)
    sections = {field.name: _section(field.type, raw[field.name]) for field in fields(Table)[1:]}
    return Table(code, **sections)
