"""The word table, `config/lead_files.yaml`, and the one spelling in which cells are compared with it."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

import regex
import yaml

_JOINERS = "\u200c\u200d"  # Indic scripts need them, though Python counts them as unprintable
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|\d+s?(?!\p{L})|\d+|[%?\p{Sc}\p{So}]")
_CAMEL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})")


class Unreadable(ValueError):
    """A cell that has no sure meaning. The message says what would have one."""


def tidy(text: str) -> str:
    """One line, without control characters, invisible marks or the apostrophe that marks a cell as text."""
    if not text.isprintable():
        text = "".join(
            char if char.isprintable() or char in _JOINERS else " " * (unicodedata.category(char) != "Cf")
            for char in text
        )
    text = " ".join(text.split()).removeprefix("'")
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """Lower case, with ASCII digits and dashes."""
    if not text.isascii():
        text = "".join(
            "-" if char in "\u2010\u2012\u2013\u2014\u2212" else str(unicodedata.decimal(char, char))
            for char in unicodedata.normalize("NFKC", text)
            if char not in _JOINERS and char != "\ufe0f"
        )
    return text.lower()


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(plain(_CAMEL.sub(" ", text)))


def key(text: str) -> str:
    return "".join(_TOKEN.findall(plain(text)))


def mentions(text: str, *names: str, but_not: tuple[str, ...] = ()) -> bool:
    """Whether a phrase of the named lists stands in the text as whole words, outside any of `but_not`."""
    words, wanted = " ".join(tokens(text)), _phrases(*names)
    return bool(wanted.search(words) and (not but_not or wanted.search(_phrases(*but_not).sub("-", words))))


def starts_with(text: str, name: str) -> bool:
    return _phrases(name).match(" ".join(tokens(text))) is not None


def is_blank(text: str) -> bool:
    return not (found := key(text)) or found in keys("blanks")


@cache
def table() -> dict[str, Any]:
    # The base loaders keep every scalar a string; the others would read "no" as a boolean.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return dict(yaml.load((files("config") / "lead_files.yaml").read_text(encoding="utf-8"), loader))


@cache
def keys(*names: str) -> frozenset[str]:
    return frozenset(key(phrase) for name in names for phrase in table()[name])


@cache
def meanings(name: str) -> dict[str, str]:
    """A section of the form `meaning: [phrases]`, by phrase and in the table's order."""
    return {key(phrase): meaning for meaning, phrases in table()[name].items() for phrase in phrases}


@cache
def units() -> frozenset[str]:
    return keys("unit_links", "money").union(meanings("scales"), meanings("periods"))


@cache
def _phrases(*names: str) -> regex.Pattern[str]:
    phrases = "|".join(regex.escape(" ".join(tokens(phrase))) for name in names for phrase in table()[name])
    return regex.compile(rf"(?<!\S)(?:{phrases})(?!\S)")
