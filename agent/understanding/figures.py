"""Decides which slot each number in a turn is for, and converts it to the slot's unit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from agent.state import Ask, State
from agent.understanding.clauses import Clause, Span, Word
from config.pack.schema import Kind, Slot
from config.pack.words import Words
from language.numbers import Number
from language.phrases import ends_with, holds, starts_with

# By the language table's names for units. A tola is 10 g to some and 11.66 g to others; weight is only noted.
_UNITS: dict[str, tuple[Kind, float]] = {
    "rupees": ("money", 1),
    "percent": ("rate", 1),
    "grams": ("weight", 1),
    "kilograms": ("weight", 1000),
    "sovereigns": ("weight", 8),
    "tolas": ("weight", 11.66),
}
_MONTHS = 12
_PAISE = 100
_WHOLLY = 100  # "hundred percent correct"
_NEAR_WORDS = 3
# A bare number below this may be the start of an amount whose scale is still to come.
_UNSCALED_BELOW = 1000
# In talk of interest, a sum under this many times the least amount is a payment.
_PAYMENTS_BELOW_LEAST = 8


@dataclass(frozen=True)
class Figure:
    slot: str
    value: int | float
    plausible: bool
    span: Span
    half_said: bool = False


def keyed_figure(name: str, slot: Slot, value: float) -> Figure:
    return _figure(name, slot, _yearly(slot, value, None), (0, 0))


def find_figures(
    numbers: Sequence[Number],
    clauses: Sequence[Clause],
    slots: Mapping[str, Slot],
    state: State,
    words: Words,
) -> list[Figure]:
    """In the order said. A number that is withdrawn, or that fits no slot, gives no figure."""
    figures: list[Figure] = []
    asked = state.slot
    # "Two rupees on a hundred" holds one figure.
    most_monthly = max((slot.monthly_up_to for slot in slots.values()), default=0)
    is_per_hundred = any(one.unit == "rupees" and one.value <= most_monthly for one in numbers)
    knows_amount = any(one.kind == "money" and name in state.slots for name, one in slots.items())
    for index, number in enumerate(numbers):
        span = number.start, number.end
        clause = next((clause for clause in clauses if clause.holds(span)), None)
        if clause is None or ends_with(clause.before(number.start), words.withdrawals):
            continue
        if starts_with(clause.after(number.end), words.withdrawals_after):
            continue
        if number.value == _WHOLLY and (number.unit == "percent" or is_per_hundred):
            continue
        left = numbers[index - 1].end if index else 0
        right = numbers[index + 1].start if index + 1 < len(numbers) else float("inf")
        before = [word.text for word in clause.words if left <= word.start < number.start][-_NEAR_WORDS:]
        after = [word.text for part in clauses for word in part.words if number.end <= word.start < right]
        period = period_in(after[:_NEAR_WORDS], words) or period_in(before, words)
        value = float(number.value)
        if number.unit == "paise":
            # "One rupee fifty paise" is one monthly rate.
            follows_rate = figures and figures[-1].span[1] == left and not before
            value = value / _PAISE + (float(numbers[index - 1].value) if follows_rate else 0)
        has_amount = state.asked is Ask.CHECK or any(
            slots[figure.slot].kind == "money" and figure.plausible for figure in figures
        )
        expected = None if asked and has_amount and slots[asked].kind == "money" else asked
        near = [*before, *(word for word in after[:1] if word not in words.carriers)]
        follows_amount = has_amount or (knows_amount and number.unit == "rupees")
        name = _slot_for(number, value, near, period, slots, expected, follows_amount)
        if name is None:
            continue
        slot = slots[name]
        kind, factor = _UNITS.get(number.unit or "", (slot.kind, 1))
        value = _yearly(slot, value * factor if kind == slot.kind else value, period)
        is_bare = number.unit is None and not number.scaled
        half_said = number.open_ended or (slot.kind == "money" and is_bare and value < _UNSCALED_BELOW)
        is_repaid = slot.kind == "money" and (
            holds(before, words.repayments) or holds(after[:_NEAR_WORDS], words.repayments_after)
        )
        figures.append(
            Figure(name, 0, False, span) if is_repaid else _figure(name, slot, value, span, half_said)
        )
    return figures


def added_up(
    figures: list[Figure], said: Sequence[Word], slots: Mapping[str, Slot], words: Words
) -> list[Figure]:
    """Two sums that are said as an addition are one: "two lakh with a bank and one lakh with a jeweller"."""
    sums = [one for one in figures if slots[one.slot].kind == "money"]
    rates = {one.value for one in figures if slots[one.slot].kind == "rate"}
    if (
        len(sums) != 2
        or len(rates) > 1
        or sums[0].slot != sums[1].slot
        or not all(one.plausible for one in sums)
    ):
        return figures
    first, second = sums
    between = [word.text for word in said if first.span[1] <= word.start < second.span[0]]
    others = [word.text for word in said if not word.within([first.span, second.span])]
    if not ends_with(between, words.additions) or holds(others, words.not_additions | words.negations):
        return figures
    total = _figure(second.slot, slots[second.slot], first.value + second.value, second.span)
    return [total if one is second else one for one in figures]


def _slot_for(
    number: Number,
    value: float,
    near: list[str],
    period: int | None,
    slots: Mapping[str, Slot],
    asked: str | None,
    has_amount: bool,
) -> str | None:
    figures = {name: slot for name, slot in slots.items() if slot.kind != "name"}
    cued = [name for name, slot in figures.items() if holds(near, slot.cues)]

    def of_kind(kind: Kind) -> str | None:
        names = [name for name, slot in figures.items() if slot.kind == kind]
        return next((name for name in (*cued, asked, *names) if name in names), None)

    rate = of_kind("rate")
    is_rate_talk = rate is not None and (rate in (asked, *cued) or period is not None)
    if number.unit in ("rupees", "paise") and rate and value <= slots[rate].monthly_up_to:
        # "Two rupees interest" is two rupees on a hundred, each month.
        return rate if is_rate_talk or has_amount else of_kind("money") if asked else None
    if number.unit == "rupees" or (number.unit is None and (number.scaled or value >= _UNSCALED_BELOW)):
        money = of_kind("money")
        if money is None:
            return None
        if is_rate_talk and money not in cued and value < _PAYMENTS_BELOW_LEAST * slots[money].least:
            # A payment, not the loan: "three thousand a month".
            return rate if rate == asked else None
        is_bare = number.unit is None and not number.scaled
        return money if _fits(slots[money], value) or not is_bare or money == asked else None
    if number.unit in _UNITS:
        return of_kind(_UNITS[number.unit][0])
    if number.unit is not None:
        return next((name for name, slot in figures.items() if slot.unit == number.unit), None)
    if is_rate_talk or (has_amount and rate and _fits(slots[rate], value)):
        return rate
    return asked if asked in figures else next(iter(cued), None)


def _fits(slot: Slot, value: float) -> bool:
    return slot.least <= value <= slot.most


def period_in(near: list[str], words: Words) -> int | None:
    return next((times for word in near for times, names in words.periods.items() if word in names), None)


def _yearly(slot: Slot, value: float, period: int | None) -> float:
    if slot.kind != "rate":
        return value
    return value * (period or (_MONTHS if value <= slot.monthly_up_to else 1))


def _figure(name: str, slot: Slot, value: float, span: Span, half_said: bool = False) -> Figure:
    if not _fits(slot, value):
        return Figure(name, 0, False, span, half_said)
    value = round(value, 0 if slot.kind == "money" else 2)
    return Figure(name, int(value) if value == int(value) else value, True, span, half_said)
