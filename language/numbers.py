"""Find quantities in typed text or in a transcript, by one grammar over a language's table."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from language.lexicon import read_tokens
from language.numerals import read_decimals, read_numeral, read_small
from language.rules import NumberRules
from language.table import Table
from language.tokens import Tokens

_HUNDRED = 100
_THOUSAND = 1000
_CRORE = 10_000_000
# The recogniser writes these wherever the caller draws breath, even inside a number.
_PAUSES = frozenset(",.\u2026\u0964")


@dataclass(frozen=True)
class Number:
    value: Decimal
    start: int
    end: int
    unit: str | None = None
    scaled: bool = False
    open_ended: bool = False


@dataclass(frozen=True)
class _Part:
    """A value read up to the token `end`, with the last scale in it, or 1."""

    value: Decimal
    end: int
    scale: int = 1
    scale_implied: bool = False


def find_numbers(text: str, table: Table) -> list[Number]:
    return numbers_in(read_tokens(text, table), table)


def numbers_in(tokens: Tokens, table: Table) -> list[Number]:
    reader, openers = _Reader(tokens, table.numbers), _openers(table)
    numbers: list[Number] = []
    at = 0
    while at < len(tokens):
        found = reader.number(at) if tokens[at] in openers or tokens.is_figure(at) else None
        if found:
            # Two numbers that were run together in one word would share its span.
            overlaps = numbers and numbers[-1].end > found[0].start
            numbers.append(replace(found[0], start=numbers[-1].end) if overlaps else found[0])
        at = found[1] if found else at + 1
    return numbers


@cache
def _openers(table: Table) -> frozenset[str]:
    """The words that can begin a number. Passing over all others saves most of the time."""
    rules = table.numbers
    counts = (
        rules.small,
        rules.hundreds,
        rules.homophones,
        rules.repeats,
        rules.scales,
        rules.money_prefixes,
    )
    fractions = (rules.fractions, rules.mixed, rules.fraction_prefixes)
    firsts = {words[0] for phrases in (*counts, *fractions) for words, _ in phrases}
    return frozenset({".", *firsts, *rules.point, *rules.articles, *rules.minus})


class _Reader:
    def __init__(self, tokens: Tokens, rules: NumberRules) -> None:
        self.tokens = tokens
        self.rules = rules
        self.words_end = len(tokens)
        while tokens.is_mark(self.words_end - 1):
            self.words_end -= 1

    def number(self, at: int) -> tuple[Number, int] | None:
        is_negative = at == 0 and self.tokens[at] in self.rules.minus
        first = self.rules.money_prefixes.skip(self.tokens, at + is_negative)
        amount = self._amount(first)
        if amount is None:
            return None
        amount = self._with_decimals(amount)
        unit, end = self._unit(amount.end)
        open_ended = unit is None and self._stops_midway(amount)
        if unit is None and first > at + is_negative:
            unit = self.rules.money_unit
        if unit is None and end == at + 1 and not open_ended and self._is_pronoun(at):
            return None
        start, stop = self.tokens.span(at, end)
        value = -amount.value if is_negative else amount.value
        return Number(value, start, stop, unit, amount.scale > 1, open_ended), end

    def _amount(self, at: int) -> _Part | None:
        """Groups in falling order of scale: "one crore", "twenty lakh", "five hundred"."""
        amount = self._group(at)
        while amount and amount.scale > _HUNDRED and not amount.scale_implied:
            if fraction := self.rules.added_fractions.match(self.tokens, amount.end):
                return replace(amount, value=amount.value + fraction[0] * amount.scale, end=fraction[1])
            tail = self._tail(amount)
            if tail is None:
                return self._of_crores(amount) or amount
            amount = replace(tail, value=amount.value + tail.value, scale=max(tail.scale, _HUNDRED))
        return amount

    def _of_crores(self, head: _Part) -> _Part | None:
        """In "two thousand five hundred crore" the last scale multiplies all that went before."""
        last = self._group(head.end)
        if last and last.scale >= _CRORE > head.value and last.value < head.scale * last.scale:
            return replace(last, value=head.value * last.scale + last.value)
        return None

    def _with_decimals(self, amount: _Part) -> _Part:
        """Decimals straight after a scale: "five hundred point two"."""
        if amount.scale == 1 or self.tokens[amount.end] not in self.rules.point:
            return amount
        decimals, end = read_decimals(self.tokens, amount.end + 1, self.rules)
        return _Part(amount.value + Decimal(f"0.{decimals}"), end, amount.scale) if decimals else amount

    def _tail(self, head: _Part) -> _Part | None:
        at = self._after_pause(head.end)
        paused = at > head.end
        joined = self.tokens[at] in self.rules.joiners
        tail = self._group(at + joined)
        if tail is None or not 0 < tail.value < head.scale or int(head.value) % head.scale:
            return None
        implied = self.rules.implied_scales.get(head.scale)
        if self._counts_something_else(tail.end) and (implied or paused or tail.value < _HUNDRED):
            return None
        if tail.scale > 1 or tail.value >= _THOUSAND:
            return tail
        if paused:
            return None
        if implied and not joined and self.rules.least_implied <= tail.value < _HUNDRED:
            # "Three lakh eighteen point five" is an amount and then a rate.
            is_whole = tail.value == int(tail.value)
            return _Part(tail.value * implied, tail.end, implied, scale_implied=True) if is_whole else None
        return tail

    def _group(self, at: int) -> _Part | None:
        if self.tokens[at] in self.rules.scale_first and (first := self._scale(at)):
            count = self._hundreds(first[1]) or _Part(Decimal(1), first[1])
            return _Part(count.value * first[0], count.end, first[0])
        part = self._hundreds(at)
        while part and (scale := self._scale(part.end)) and scale[0] > part.scale:
            part = _Part(part.value * scale[0], scale[1], scale[0])
        return part

    def _hundreds(self, at: int) -> _Part | None:
        fraction, start = self.rules.fraction_prefixes.match(self.tokens, at) or (Decimal(0), at)
        if (fused := self.rules.hundreds.match(self.tokens, start)) and start not in self.tokens.ordinary:
            return self._with_rest(fused[0] + fraction * _HUNDRED, fused[1])
        count = self._count(at)
        if count is None:
            return None
        scale = self._scale(count.end)
        if scale is None or scale[0] != _HUNDRED:
            return self._with_hundred_unsaid(count) or count
        return self._with_rest(count.value * _HUNDRED, scale[1])

    def _with_rest(self, value: Decimal, end: int) -> _Part:
        rest = read_numeral(self.tokens, end + (self.tokens[end] in self.rules.joiners), self.rules)
        if rest and rest[0] < _HUNDRED:
            following = self._scale(rest[1])
            if following is None or following[0] != _HUNDRED:
                value, end = value + rest[0], rest[1]
        return _Part(value, end, _HUNDRED)

    def _with_hundred_unsaid(self, count: _Part) -> _Part | None:
        """As in "one fifty grams" and "two fifty thousand"."""
        tokens = self.tokens
        if count.value not in range(1, 10) or tokens.is_figure(count.end):
            return None
        rest = read_small(tokens, count.end, self.rules)
        if rest is None or rest[0] < 20 or tokens[rest[1]] not in self.rules.hundred_unsaid_before:
            return None
        return _Part(count.value * _HUNDRED + rest[0], rest[1], _HUNDRED)

    def _count(self, at: int) -> _Part | None:
        tokens, rules = self.tokens, self.rules
        fraction = rules.fractions.match(tokens, at)
        if fraction and (self._scale(fraction[1]) or rules.units.starts(tokens, fraction[1])):
            return _Part(*fraction)
        if numeral := read_numeral(tokens, at, rules):
            return _Part(*numeral)
        if (homophone := rules.homophones.match(tokens, at)) and self._is_surely_a_scale(homophone[1]):
            return _Part(Decimal(homophone[0]), homophone[1])
        if tokens[at] in rules.articles and rules.scales.starts(tokens, at + 1):
            return _Part(Decimal(1), at + 1)
        is_bare = rules.scales.starts(tokens, at) and at not in tokens.ordinary
        if is_bare and tokens[at - 1] not in rules.no_bare_scale_after:
            return _Part(Decimal(1), at)
        return None

    def _is_surely_a_scale(self, at: int) -> bool:
        """The "lock" of "to lock" is one only if rupees or the rest of an amount follow."""
        scale = self._scale(at)
        if scale is None or scale[0] <= _HUNDRED:
            return False
        goes_on = self._unit(scale[1])[0] == self.rules.money_unit or self._tail(
            _Part(Decimal(0), *scale[::-1])
        )
        return bool(self.rules.scales.starts(self.tokens, at) or self._is_plural_scale(at) or goes_on)

    def _is_plural_scale(self, at: int) -> bool:
        return self.tokens[at] in self.rules.scale_plurals

    def _scale(self, at: int) -> tuple[int, int] | None:
        tokens, rules = self.tokens, self.rules
        at += tokens[at] == "-"
        resumed = self._after_pause(at)
        if resumed in tokens.ordinary:
            return None
        at = resumed if self._is_plural_scale(resumed) else at
        return rules.scales.match(tokens, resumed) or rules.scales_after_number.match(tokens, at)

    def _unit(self, at: int) -> tuple[str | None, int]:
        tokens = self.tokens
        after_prefix = self.rules.money_prefixes.skip(tokens, at)
        if after_prefix > at and tokens[after_prefix - 1] == "." and tokens.is_figure(after_prefix):
            return None, at
        return self.rules.units.match(tokens, at + (tokens[at] == "-")) or (None, at)

    def _after_pause(self, at: int) -> int:
        while self.tokens[at] in _PAUSES or self.tokens[at] in self.rules.hesitations:
            at += 1
        return at

    def _counts_something_else(self, at: int) -> bool:
        return self._unit(at)[0] not in (None, self.rules.money_unit) or self.tokens[at] in self.rules.counted

    def _stops_midway(self, amount: _Part) -> bool:
        if amount.end >= self.words_end:
            return amount.scale_implied
        return self.rules.unfinished.skip(self.tokens, self._after_pause(amount.end)) >= self.words_end

    def _is_pronoun(self, at: int) -> bool:
        tokens, rules = self.tokens, self.rules
        return tokens[at] in rules.pronouns and (
            tokens[at - 1] in rules.pronoun_after or tokens[at + 1] in rules.pronoun_before
        )
