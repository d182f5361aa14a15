"""The sections of a language's table. `tables/en.yaml` explains each key."""

from dataclasses import dataclass
from datetime import time
from decimal import Decimal

from language.tokens import Phrases

Words = frozenset[str]
Cues = Phrases[None]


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
    native: Words
    whole_tens: Words
    hundreds: Phrases[int]
    homophones: Phrases[int]
    zero_in_digits: Words
    repeats: Phrases[int]
    point: Words
    minus: Words
    joiners: Words
    articles: Words
    fractions: Phrases[Decimal]
    added_fractions: Phrases[Decimal]
    mixed: Phrases[Decimal]
    fraction_prefixes: Phrases[Decimal]
    unfinished: Cues
    scales: Phrases[int]
    scales_after_number: Phrases[int]
    scale_plurals: Words
    implied_scales: dict[int, int]
    least_implied: int
    scale_first: Words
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
    doubtful: Words
    seldom_last: Words
    seldom_uncounted: Words
    native_scales: Words
    idioms: Cues
    before_amount: Words
    after_amount: Words
    endings: Words


@dataclass(frozen=True)
class SpeechRules:
    below_hundred: dict[int, str]
    scales: dict[int, str]
    wholes: dict[int, str]
    linking: dict[str, str]
    joins: dict[str, str]
    halves: dict[str, str]
    point: str
    joiner: str
    ordinal_suffixes: Words
    ordinals: dict[str, str]
    ordinal: str
    money_prefixes: Words
    money: tuple[str, ...]
    small_money: tuple[str, ...]
    money_and_change: str
    written_scales: dict[str, int]
    scale_words: Words
    units: dict[str, tuple[str, ...]]
    meridiems: dict[str, str]
    half_days: dict[str, int]
    clock_words: Words
    clock: dict[str, str]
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
    times: dict[int, str]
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
    day_words: Words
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
    postpositions: Words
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
