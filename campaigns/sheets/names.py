"""The name to greet someone by. No name is better than a wrong one."""

import re
from functools import cache, lru_cache

import regex

from campaigns.sheets.words import key, keys, table

_MOST_WORDS = 6
_LONGEST_WORD_CHARS = 30
_INITIALS_CHARS = 2
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u200c\u200d]*(?:[-'][\p{L}\p{M}]+)*\.?")
_BRACKETS = re.compile(r"\(.*?\)")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]{1,4}")


def greeting_name(typed: str) -> str:
    text = typed.replace("\u2019", "'").replace('"', "")
    text = _relation().sub("", _BRACKETS.sub("", text) if "(" in text else text)
    if text.count(",") == 1:
        family, _, given = text.partition(",")
        text = f"{family} {given}" if key(given) in keys("honorifics") else f"{given} {family}"
    is_mixed_case = not text.isupper()
    kept: list[str] = []
    for word in text.replace(".", ". ").split():
        spoken = _spoken(word, not kept, is_mixed_case)
        if spoken is None:
            return ""
        if spoken:
            kept.append(spoken)
    return " ".join(kept) if len(kept) <= _MOST_WORDS else ""


@lru_cache(maxsize=65536)
def _spoken(word: str, is_first: bool, among_mixed_case: bool) -> str | None:
    """The word as it is said: empty for a title or initials, and None if it is no part of a name."""
    found, bare = key(word), word.removesuffix(".")
    if bare in ("", "-") or (is_first and word[0].isalpha() and found in keys("titles", "blanks")):
        return ""
    if not _WORD.fullmatch(word) or len(word) > _LONGEST_WORD_CHARS or found in keys("junk_names"):
        return None
    is_initials = (
        (len(bare) == 1 and bare.upper() != bare.lower())
        or _NO_VOWEL.fullmatch(found)
        or (len(bare) <= _INITIALS_CHARS and (word != bare or (among_mixed_case and bare.isupper())))
    )
    if is_initials or found in keys("honorifics"):
        return ""
    return bare.title() if bare.isupper() or bare.islower() else bare


@cache
def _relation() -> re.Pattern[str]:
    return re.compile(rf"[ ,](?i:{'|'.join(map(re.escape, table()['relations']))})[ .:].*")
