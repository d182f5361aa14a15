"""Read one numeral that has no scale: "42", "twenty-two", "18 point 5", "nine double zero"."""

from decimal import Decimal

import regex

from language.rules import NumberRules
from language.tokens import Tokens

# Anything longer is noise rather than a quantity, and would make arithmetic slow.
_MAX_DIGITS = 24
# Two digits in a row are more often a range or a stammer: "two three lakh".
_SHORTEST_DICTATION = 3
# The recogniser may write 2,50,000 as "2, 50,000" or "2,50000". Two digits in front may be a rate.
_LAKH_REMAINDER = regex.compile("[0-9]{2},?[0-9]{3}")


def read_numeral(tokens: Tokens, at: int, rules: NumberRules) -> tuple[Decimal, int] | None:
    """The value of the numeral that starts here, and the position after it."""
    whole = _read_whole(tokens, at, rules)
    if whole is None:
        if mixed := read_mixed(tokens, at, rules):
            return mixed
        if tokens[at] not in rules.point and not _is_leading_point(tokens, at):
            return None
        decimals, end = read_decimals(tokens, at + 1, rules)
        # Among other words and without a unit, "point five" may be an item on a list.
        is_all = tokens[at] in rules.point and at == 0 and end + tokens.is_mark(end) == len(tokens)
        is_number = decimals and (is_all or rules.units.starts(tokens, end))
        return (Decimal(f"0.{decimals}"), end) if is_number else None
    digits, end = whole
    if tokens[end] in rules.point and "." not in digits:
        decimals, after = read_decimals(tokens, end + 1 + (tokens[end + 1] in (",", ".")), rules)
        if decimals:
            return Decimal(f"{digits}.{decimals}"), after
    if fraction := rules.added_fractions.match(tokens, end):
        return Decimal(digits) + fraction[0], fraction[1]
    return Decimal(digits), end


def read_mixed(tokens: Tokens, at: int, rules: NumberRules) -> tuple[Decimal, int] | None:
    """A word such as "dedh", or a fraction and the number that it adjusts: "paune do"."""
    prefix = rules.fraction_prefixes.match(tokens, at)
    whole = prefix and read_small(tokens, prefix[1], rules)
    if prefix and whole and whole[0]:
        return whole[0] + prefix[0], whole[1]
    return rules.mixed.match(tokens, at)


def read_small(tokens: Tokens, at: int, rules: NumberRules) -> tuple[int, int] | None:
    """A whole number below a hundred, in words or digits."""
    if tokens.is_figure(at):
        return (int(tokens[at]), at + 1) if len(tokens[at]) <= 2 else None
    found = rules.small.match(tokens, at)
    if found is None or at in tokens.ordinary:
        return None
    if found[0] >= 20 and found[0] % 10 == 0 and tokens[at] not in rules.whole_tens:
        ones = rules.small.match(tokens, found[1])
        if ones and 0 < ones[0] < 10 and found[1] not in tokens.ordinary:
            return found[0] + ones[0], ones[1]
    return found


def _is_leading_point(tokens: Tokens, at: int) -> bool:
    """The stop of ".5%", which touches the figure after it and nothing before it."""
    if tokens[at] != "." or not tokens.is_figure(at + 1):
        return False
    return tokens.touches_next(at) and (at == 0 or not tokens.touches_next(at - 1))


def _read_whole(tokens: Tokens, at: int, rules: NumberRules) -> tuple[str, int] | None:
    if tokens[at] not in rules.zero_in_digits:
        digits, end = _read_dictated(tokens, at, rules)
        if len(digits) >= _SHORTEST_DICTATION or (digits and rules.repeats.starts(tokens, at)):
            return digits, end
    if tokens.is_figure(at):
        digits = tokens[at].replace(",", "")
        if len(digits) == 1 and tokens[at + 1] == "," and _LAKH_REMAINDER.fullmatch(tokens[at + 2]):
            return digits + tokens[at + 2].replace(",", ""), at + 3
        return (digits, at + 1) if len(digits) <= _MAX_DIGITS else None
    small = read_small(tokens, at, rules)
    return (str(small[0]), small[1]) if small else None


def read_decimals(tokens: Tokens, at: int, rules: NumberRules) -> tuple[str, int]:
    digits, end = _read_dictated(tokens, at, rules)
    if digits:
        return digits, end
    if tokens[at].isdecimal() and len(tokens[at]) <= _MAX_DIGITS:
        return tokens[at], at + 1
    small = read_small(tokens, at, rules)
    return (str(small[0]), small[1]) if small else ("", at)


def _read_dictated(tokens: Tokens, at: int, rules: NumberRules) -> tuple[str, int]:
    digits = ""
    while len(digits) < _MAX_DIGITS:
        times, start = rules.repeats.match(tokens, at) or (1, at)
        digit = (0, start + 1) if tokens[start] in rules.zero_in_digits else read_small(tokens, start, rules)
        if digit is None or digit[0] > 9 or (tokens.is_figure(start) and len(tokens[start]) > 1):
            break
        digits += str(digit[0]) * times
        at = digit[1]
    return digits, at
