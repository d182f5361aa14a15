"""One spelling for each phone number and caller id, so that equal callers hash alike."""

import re
import unicodedata
from functools import cache
from urllib.parse import unquote

import phonenumbers

from config.errors import TrunkcallError
from language.dictation import find_digits
from language.registry import written_like
from language.table import load_table

MAX_ID_CHARS = 128
NATIONAL_DIGITS = 10  # anything shorter that is not a valid number is taken for an extension
SHOWN_CHARS = 4

# What networks send in place of a number. 266696687 is "anonymous" on a keypad, and Asterisk gives
# its own name when it has no caller id.
_WITHHELD = re.compile(
    r"|\+?0+|\+?266696687|asterisk|nocallerid"
    r"|(anonymous|blocked|private|restricted|unavailable|unknown|withheld)(caller|number)?"
)
_URI = re.compile(r"(?:^|<)(?:sips?|tel):([^@;>]*)")
_DIALLABLE = re.compile(r"\+?[0-9]+")
_NO_SUBSCRIBER = {
    phonenumbers.PhoneNumberType.UNKNOWN,
    phonenumbers.PhoneNumberType.TOLL_FREE,
    phonenumbers.PhoneNumberType.PREMIUM_RATE,
    phonenumbers.PhoneNumberType.SHARED_COST,
    phonenumbers.PhoneNumberType.UAN,
    phonenumbers.PhoneNumberType.VOICEMAIL,
}


class PhoneError(TrunkcallError):
    """A number or region that cannot be read."""


def known_region(region: str) -> str:
    if region.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise PhoneError(f"{region!r} is not a region: give a two-letter country code such as IN or US.")
    return region.upper()


def typed_number(text: str, region: str) -> str:
    """A valid number in E.164, from the way a person typed it, in any script's digits or in words."""
    number = _parse(_from_words(text) or _without_punctuation(_plain(text)), known_region(region))
    if number is None or not phonenumbers.is_valid_number(number):
        raise PhoneError(
            f"{text!r} is not a valid phone number in {region.upper()}: "
            "check its digits, or begin with + and the country code."
        )
    return _e164(number)


def subscriber_number(text: str, region: str) -> str | None:
    """`typed_number` for long lists: None where it is not valid, or is a toll-free or like service."""
    usual, country = _usual_numbers(region)
    if match := usual.fullmatch(text.replace(" ", "").replace("-", "")):
        return country + match["national"]
    number = _parse(_without_punctuation(_plain(text)), known_region(region))
    return _e164(number) if number and phonenumbers.number_type(number) not in _NO_SUBSCRIBER else None


@cache
def _usual_numbers(region: str) -> tuple[re.Pattern[str], str]:
    """The region's own mobiles and landlines as one pattern, many times quicker than the library's parser.

    It is built from the library's tables, and leaves to the parser whatever that might read another way.
    """
    rules = phonenumbers.PhoneMetadata.metadata_for_region(known_region(region))
    assert rules

    def either(*kinds: phonenumbers.PhoneNumberDesc | None) -> str:
        patterns = (
            rf"(?=(?:{'|'.join(f'.{{{size}}}' for size in kind.possible_length) or '.*'})$)"
            rf"(?:{kind.national_number_pattern})$"
            for kind in kinds
            if kind and kind.national_number_pattern
        )
        return f"(?:{'|'.join(patterns) or '(?!)'})"

    country, trunk = rules.country_code, rules.national_prefix_for_parsing or "(?!)"
    prefix = f"{country}|{trunk}" if trunk.isdigit() else country
    general = f"(?:{rules.general_desc and rules.general_desc.national_number_pattern})$"
    services = either(rules.toll_free, rules.premium_rate, rules.shared_cost, rules.uan, rules.voicemail)
    pattern = (
        rf"(?:\+{country}|(?!{rules.international_prefix})(?:|(?!{general})(?:{prefix})))"
        rf"(?!{trunk})(?={general})(?!{services})(?P<national>{either(rules.mobile, rules.fixed_line)})"
    )
    return re.compile(pattern, re.ASCII), f"+{country}"


def caller_identity(caller_id: str, region: str) -> str | None:
    """E.164 for a number, a stable spelling for an extension or SIP user, and None when withheld."""
    name = _plain(caller_id)
    if uri := _URI.search(name):
        name = _plain(unquote(uri[1]))
    name = name.partition("@")[0]
    digits = _without_punctuation(name)
    if _WITHHELD.fullmatch(digits.strip("<>")):
        return None
    if not _DIALLABLE.fullmatch(digits):
        return name[:MAX_ID_CHARS]

    local = _parse(digits, region.upper())
    # Some trunks send international numbers without the plus.
    foreign = _parse(f"+{digits}", None) if len(digits) > NATIONAL_DIGITS else None
    for number in (local, foreign):
        if number and phonenumbers.is_valid_number(number):
            return _e164(number)
    # A range newer than the library's tables must keep its identity once the library learns of it.
    if local and len(digits) >= NATIONAL_DIGITS and phonenumbers.is_possible_number(local):
        return _e164(local)
    return digits[:MAX_ID_CHARS]


def masked(identity: str) -> str:
    """The last four characters, or fewer where four would be most of it."""
    hidden = len(identity) - min(SHOWN_CHARS, len(identity) // 2)
    return "*" * hidden + identity[hidden:]


def _plain(text: str) -> str:
    """Lower case with ASCII digits, and without the invisible marks that come with pasted text."""
    visible = (char for char in unicodedata.normalize("NFKC", text) if char.isprintable())
    return "".join(str(unicodedata.decimal(char, char)) for char in visible).strip().lower()


def _from_words(text: str) -> str | None:
    """The digits of a text that is nothing but a number in words."""
    words = text.strip().removeprefix("+").strip()
    if len(words) > MAX_ID_CHARS or any(map(str.isdigit, words)):
        return None
    for code in written_like(words):
        for run in find_digits(words, load_table(code)):
            if run.end - run.start == len(words):
                return "+" * ("+" in text) + run.digits
    return None


def _without_punctuation(text: str) -> str:
    return re.sub(r"[ ().\-\u2010-\u2015\u2212]", "", text)


def _parse(digits: str, region: str | None) -> phonenumbers.PhoneNumber | None:
    # The library would read letters as keypad digits, and pick a number out of any other text.
    if not _DIALLABLE.fullmatch(digits):
        return None
    try:
        return phonenumbers.parse(digits, region)
    except phonenumbers.NumberParseException:
        return None


def _e164(number: phonenumbers.PhoneNumber) -> str:
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
