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
    return f"{words} {table.speech.point} {say_digits(decimals, table)}" if decimals else words


def say_digits(digits: str, table: Table) -> str:
    return " ".join(table.speech.below_hundred[int(digit)] for digit in digits)


def say_integer(n: int, table: Table) -> str:
    rules = table.speech
    for scale, name in rules.scales.items():
        count, rest = divmod(n, scale)
        if not count:
            continue
        words = [say_integer(count, table), name]
        # A bare "two lakh fifty" would be heard as 2,50,000.
        if 0 < rest < 100 and scale in table.numbers.implied_scales:
            words.append(rules.joiner)
        if rest:
            words.append(say_integer(rest, table))
        return " ".join(words)
    return rules.below_hundred.get(n) or f"{rules.below_hundred[n - n % 10]} {rules.below_hundred[n % 10]}"


def say_ordinal(figure: str, table: Table) -> str:
    *words, last = say_figure(figure, table).split()
    return " ".join([*words, table.speech.ordinals.get(last) or table.speech.ordinal.format(last)])
