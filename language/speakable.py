"""Turn a written sentence into the words the voice is given."""

from collections.abc import Callable, Iterable
from datetime import date, time
from functools import cache, partial

import regex

from language import written
from language.letters import ascii_digits
from language.number_words import say_digits, say_figure, say_integer, say_ordinal
from language.table import Table
from language.tokens import FIGURE, LETTER

_Match = regex.Match[str]
_Say = Callable[[_Match, Table], str]

_WORD_START = rf"(?<!{LETTER})"
_WORD_END = rf"(?!{LETTER})"
_FIGURE_START = r"(?<![0-9])"
_DASH = "[-\N{EN DASH}]"
_YEAR = "(?:19|20)[0-9]{2}(?![0-9])"
_ENDS_IN_WORD = regex.compile(r"[\p{L}\p{M}\p{N}%.]")
_DIGITS = regex.compile("[0-9]+")


def speakable(text: str, table: Table) -> str:
    given = " ".join(ascii_digits(text).split())
    spoken = given
    for pattern, say in _rewrites(table):
        spoken = pattern.sub(partial(_apart, say, table), spoken)
    spoken = " ".join(spoken.split())
    # An abbreviation may have taken the full stop with it, and the voice needs that to fall.
    return f"{spoken}." if given.endswith(".") and not spoken.endswith(".") else spoken


@cache
def _rewrites(table: Table) -> list[tuple[regex.Pattern[str], _Say]]:
    """The most specific come first, since each leaves no digits for the next."""
    rules = table.speech
    figure = rf"{_FIGURE_START}(?P<figure>{FIGURE})"
    scales = _any_of([*rules.written_scales, *rules.scales.values(), *rules.scale_words])
    scale = rf"(?: ?(?P<scale>{scales}))?"
    unit = rf"(?:[ -]?(?P<unit>{_any_of(rules.units)}))?"
    meridiem = rf" ?(?P<meridiem>{_any_of(rules.meridiems)})"
    money = _any_of(rules.money_prefixes)
    hour = rf"{_FIGURE_START}(?P<hour>[01]?[0-9]|2[0-3])"
    minute = r"(?P<minute>[0-5][0-9])(?![0-9])"
    cue = rf"(?P<cue>{_any_of(rules.digit_by_digit_after)}:? )"
    numeric_abbreviations = _any_of(key for key in rules.abbreviations if key[0].isdigit())
    clock_word = rf"(?: ?{_any_of(rules.clock_words)})?"
    rewrites: list[tuple[str, _Say]] = [
        (rf"{_FIGURE_START}(?P<day>[0-3]?[0-9])[/-](?P<month>[01]?[0-9])[/-](?P<year>{_YEAR})", _date),
        (
            rf"{_WORD_START}(?P<money>{money}) ?{figure}{scale} ?{_DASH} ?(?:{money} ?)?(?=[0-9])",
            _money_range,
        ),
        (rf"{_WORD_START}{money} ?{figure}{scale}(?:/-)?(?: {_any_of(rules.money)})?", _money),
        (rf"{_WORD_START}{_any_of(rules.before_figure)}(?= ?[0-9])", _looked_up(rules.before_figure)),
        (rf"{_WORD_START}{cue}(?P<digits>[0-9]{{3,}}+)(?![ -]?[0-9]|[,.][0-9])", _code),
        (r"(?<![0-9][.,]?)\+?[0-9](?:[ -]?[0-9]){9,}+", _phone),
        (rf"(?<=[0-9](?:%| ?{_any_of([*rules.meridiems, *rules.half_days])})?) ?{_DASH} ?(?=[0-9])", _range),
        (rf"{hour}(?:[:.]{minute})? ?(?P<half>{_any_of(rules.half_days)}){clock_word}", _own_time),
        (rf"{hour}(?:[:.]{minute})?{meridiem}", _clock),
        (rf"{hour}:{minute}{clock_word}", _clock),
        (rf"{figure}{_any_of(rules.ordinal_suffixes)}", _ordinal),
        (rf"{_FIGURE_START}{numeric_abbreviations}(?![0-9])", _looked_up(rules.abbreviations)),
        (rf"{figure}{scale}{unit}", _quantity),
        (_whole_words(rules.abbreviations), _looked_up(rules.abbreviations)),
        (_whole_words(rules.respellings), _looked_up(rules.respellings)),
    ]
    return [(regex.compile(pattern), say) for pattern, say in rewrites]


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases in either case, never ending inside a word."""
    patterns = [
        "".join(_either_case(character) for character in phrase)
        + (_WORD_END if regex.match(LETTER, phrase[-1]) else "")
        for phrase in sorted(phrases, key=len, reverse=True)
    ]
    return f"(?:{'|'.join(patterns)})" if patterns else "(?!)"


def _either_case(character: str) -> str:
    # IGNORECASE would also match look-alikes, such as the dotted capital I, that are no key of the table.
    return f"[{character}{character.upper()}]" if character.islower() else regex.escape(character)


def _whole_words(phrases: Iterable[str]) -> str:
    words = {phrase for phrase in phrases if phrase[0].isalpha()}
    return f"{_WORD_START}{_any_of(words)}|{_any_of(set(phrases) - words)}"


def _apart(say: _Say, table: Table, match: _Match) -> str:
    """Keep the new words from running into their neighbours, as in "B12"."""
    before = match.string[max(match.start() - 1, 0) : match.start()]
    after = match.string[match.end() : match.end() + 1]
    return " " * bool(_ENDS_IN_WORD.match(before)) + say(match, table) + " " * after.isalnum()


def _counted(figure: str, scale: str | None, unit: tuple[str, ...] | None, table: Table) -> str:
    rules = table.speech
    words = say_figure(figure, table)
    if scale:
        words += f" {rules.scales.get(rules.written_scales.get(scale.casefold(), 0), scale.casefold())}"
    if unit:
        words += f" {unit[0] if words == rules.below_hundred[1] else unit[-1]}"
    for apart, joined in rules.joins.items():
        words = words.replace(apart, joined)
    return words


def _quantity(match: _Match, table: Table) -> str:
    unit = table.speech.units[match["unit"].casefold()] if match["unit"] else None
    return _counted(match["figure"], match["scale"], unit, table)


def _money(match: _Match, table: Table) -> str:
    rules = table.speech
    whole, _, decimals = match["figure"].partition(".")
    if match["scale"] or len(decimals) > 2 or not decimals.strip("0"):
        return _counted(match["figure"], match["scale"], rules.money, table)
    change = _counted(decimals.ljust(2, "0"), None, rules.small_money, table)
    if whole == "0":
        return change
    return rules.money_and_change.format(_counted(whole, None, rules.money, table), change)


def _money_range(match: _Match, table: Table) -> str:
    """Moves the currency to the upper figure, where the next rewrite says it."""
    return f"{_counted(match['figure'], match['scale'], None, table)} {table.speech.range} {match['money']}"


def _code(match: _Match, table: Table) -> str:
    return match["cue"] + say_digits(match["digits"], table)


def _phone(match: _Match, table: Table) -> str:
    groups = _DIGITS.findall(match[0])
    if len(groups) == 1 and len(groups[0]) == 10:
        groups = [groups[0][:5], groups[0][5:]]
    # Commas give the listener time to write each group down.
    separator = ", " if any(len(group) > 1 for group in groups) else " "
    return separator.join(say_digits(group, table) for group in groups)


def _date(match: _Match, table: Table) -> str:
    """Rewritten with the month's name. Later rewrites say its figures."""
    try:
        return written.full_date(date(int(match["year"]), int(match["month"]), int(match["day"])), table)
    except ValueError:
        return match[0]


def _own_time(match: _Match, table: Table) -> str:
    """Rewrites "5 pm" as the language writes it. Later rewrites say its figures."""
    hour = int(match["hour"]) % 12 + table.speech.half_days[match["half"].casefold()]
    return written.clock(time(hour, int(match["minute"] or 0)), table)


def _clock(match: _Match, table: Table) -> str:
    rules = table.speech
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    meridiem = match.groupdict().get("meridiem")
    kinds = (f"{hour}:{minute:02}", f":{minute:02}", "early" if minute < 10 else "other", "other")
    form = "{hour}" if meridiem and not minute else next(filter(None, map(rules.clock.get, kinds)))
    hours, minutes, next_hour = (say_integer(n, table) for n in (hour, minute, hour % 12 + 1))
    words = form.format(hour=hours, minutes=minutes, next=next_hour)
    return f"{words} {rules.meridiems[meridiem.casefold()]}" if meridiem else words


def _ordinal(match: _Match, table: Table) -> str:
    return say_ordinal(match["figure"], table)


def _range(_match: _Match, table: Table) -> str:
    return f" {table.speech.range} "


def _looked_up(spoken_forms: dict[str, str]) -> _Say:
    return lambda match, _table: spoken_forms[match[0].casefold()]
