"""Tell a number from an everyday word of the same spelling, by the words around it: "do lakh", "bata do"."""

from language.table import Table
from language.tokens import Tokens

_SHORTEST_DICTATION = 3


class Company:
    def __init__(self, tokens: Tokens, table: Table) -> None:
        self._tokens, self._rules, self._dates = tokens, table.numbers, table.dates
        said = [at for at, word in enumerate(tokens.words) if not tokens.is_mark(at)]
        self._is_alone = sum(tokens[at] not in self._rules.hesitations for at in said) == 1

    def mark_ordinary(self) -> None:
        tokens, rules = self._tokens, self._rules
        idiomatic = {
            at for start in range(len(tokens)) for at in range(start, rules.idioms.skip(tokens, start))
        }
        for at in reversed(range(len(tokens))):
            if tokens[at] in rules.native_scales and at not in idiomatic:
                is_number = self.is_scale(at)
            elif at in idiomatic and not rules.scales.starts(tokens, at):
                # No idiom hides an amount, a rate or the minutes of a time: "ghata kar do pratishat".
                is_number = self._is_measured(at) or self._dates.clock_suffixes.starts(tokens, at - 1)
            elif tokens[at] in rules.doubtful or (tokens[at] in rules.seldom_last and self._ends_clause(at)):
                is_number = self.vouches_for(at, tokens[at])
            else:
                continue
            if not is_number:
                tokens.ordinary.add(at)

    def vouches_for(self, at: int, word: str) -> bool:
        """Whether `word` would be a number here."""
        tokens, rules, dates = self._tokens, self._rules, self._dates
        after = at + 1
        counted = (dates.clock_suffixes, dates.delay_minutes, dates.months, rules.added_fractions)
        if self._is_measured(at) or any(words.starts(tokens, after) for words in counted):
            return True
        if rules.fraction_prefixes.starts(Tokens(word), 0):
            return self.is_numeric(after)
        return (
            self._is_alone
            or tokens[after] in dates.day_words
            or (tokens[after] in dates.range_links and self._is_count(after + 1))
            or self._is_led_into(at)
            or 1 + self._counts_from(at, -1) + self._counts_from(at, 1) >= _SHORTEST_DICTATION
        )

    def is_scale(self, at: int) -> bool:
        tokens, rules = self._tokens, self._rules
        if tokens[at] in rules.native_scales and tokens[at - 1] not in rules.native:
            return rules.mixed.starts(tokens, at - 1) or rules.fraction_prefixes.starts(tokens, at - 1)
        is_listed = rules.scales.starts(tokens, at) or rules.scales_after_number.starts(tokens, at)
        return is_listed and at not in tokens.ordinary

    def wants_count(self, at: int) -> bool:
        """Whether the word here seldom comes after anything but a number."""
        tokens = self._tokens
        unit = self._rules.units.match(tokens, at)
        is_measure = unit is not None and unit[0] in self._rules.seldom_uncounted
        return is_measure or self.is_scale(at) or self._dates.clock_suffixes.starts(tokens, at)

    def is_numeric(self, at: int) -> bool:
        lists = (self._rules.hundreds, self._rules.fractions, self._rules.added_fractions)
        return self._is_count(at) or self.is_scale(at) or any(one.starts(self._tokens, at) for one in lists)

    def _is_count(self, at: int) -> bool:
        rules = self._rules
        lists = (rules.small, rules.mixed, rules.fraction_prefixes, rules.repeats)
        return self._tokens.is_figure(at) or any(words.starts(self._tokens, at) for words in lists)

    def _is_measured(self, at: int) -> bool:
        tokens, rules = self._tokens, self._rules
        after = at + 1 + (tokens[at + 1] == "-")
        has_decimals = tokens[after] in rules.point and self._is_count(after + 1)
        has_unit = rules.units.starts(tokens, after) and after not in tokens.ordinary
        return self.is_scale(after) or has_unit or has_decimals

    def _is_led_into(self, at: int) -> bool:
        tokens, rules = self._tokens, self._rules
        before = at - 1
        leads = (rules.fraction_prefixes, rules.repeats)
        if tokens[before] in rules.point | rules.scale_first or any(
            one.starts(tokens, before) for one in leads
        ):
            return True
        if self._dates.day_parts.starts(tokens, before) and self._is_count(at + 1):
            return True
        tens = rules.small.match(tokens, before)
        if tens and tens[0] >= 20 and tens[0] % 10 == 0 and tokens[before] not in rules.whole_tens:
            return True
        before -= tokens[before] in rules.joiners
        ends_amount = self._ends_clause(at) or tokens[at + 1] in rules.after_amount
        is_scaled = self.is_scale(before) or rules.hundreds.starts(tokens, before)
        return ends_amount and (is_scaled or tokens[before] in rules.before_amount)

    def _counts_from(self, at: int, step: int) -> int:
        """How many number words are next to this one on that side, up to what a dictation needs."""
        count = 0
        while count < _SHORTEST_DICTATION:
            at += step * (1 + (self._tokens[at + step] == ","))
            if not (self._is_count(at) or self._tokens[at] in self._rules.point):
                break
            count += 1
        return count

    def _ends_clause(self, at: int) -> bool:
        return not self._tokens[at + 1] or self._tokens.is_mark(at + 1)
