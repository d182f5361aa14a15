"""Say a figure in words."""

from language.table import Table

# Nobody says a longer figure as a quantity.
_MAX_QUANTITY_DIGITS = 12


def say_figure(figure: str, table: Table) -> str:
    """Say ASCII digits with optional commas and decimals, such as "2,50,000" or "9.5"."""
    whole, _, decimals = figure.replace(",", "").partition(".")
    is_code = len(whole) > _MAX_QUANTITY_DIGITS or (len(whole) > 2 and whole.startswith("0"))
    words = say_digits(whole, table) if is_code else say_integer(int(whole), table)
    decimals = decimals.rstrip("0")
    halves = table.speech.halves
    if decimals == "5" and len(whole) <= 2 and (half := halves.get(whole, halves.get("other"))):
        return half.format(words)
    return f"{words} {table.speech.point} {say_digits(decimals, table)}" if decimals else words


def say_digits(digits: str, table: Table) -> str:
    return " ".join(table.speech.below_hundred[int(digit)] for digit in digits)


def say_integer(n: int, table: Table) -> str:
    rules, numbers = table.speech, table.numbers
    for scale, name in rules.scales.items():
        count, rest = divmod(n, scale)
        if not count:
            continue
        words = [say_integer(count, table), name]
        head = rules.wholes.get(count * scale) or " ".join(words[:: -1 if name in numbers.scale_first else 1])
        if not rest:
            return head
        # A bare "two lakh fifty" would be heard as 2,50,000.
        is_joined = numbers.scale_first or (rest < 100 and scale in numbers.implied_scales)
        return f"{f'{head} {rules.joiner}' if is_joined else _linked(head, table)} {say_integer(rest, table)}"
    small = rules.below_hundred
    return small.get(n) or f"{_linked(small[n - n % 10], table)} {small[n % 10]}"


def _linked(words: str, table: Table) -> str:
    """The form that they take when more of the number follows."""
    for ending, linking in table.speech.linking.items():
        if words.endswith(ending):
            return words.removesuffix(ending) + linking
    return words


def say_ordinal(figure: str, table: Table) -> str:
    *words, last = say_figure(figure, table).split()
    return " ".join([*words, table.speech.ordinals.get(last) or table.speech.ordinal.format(last)])
