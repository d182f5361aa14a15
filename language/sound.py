"""Match words by sound, to tie the recogniser's spelling of a name to the real one."""

from functools import cache, lru_cache

import regex
from rapidfuzz.distance import Levenshtein

from language.letters import fold, romanised
from language.table import Table
from language.tokens import LETTER

_WORD = regex.compile(rf"{LETTER}+")
# No name is longer, and edit distance is quadratic.
_MAX_LETTERS = 64
# With fewer consonants than this, too many words share a skeleton for it to prove much.
_TELLING_CONSONANTS = 3
_DOUBT = 0.6


def sound_key(word: str, table: Table) -> str:
    """A spelling by sound, in Latin letters whatever the script.

    Spaces are dropped, because the recogniser breaks up names it does not know.
    """
    key = "".join(_WORD.findall(romanised(word.casefold())))
    for pattern, replacement in _spellings(table):
        key = pattern.sub(replacement, key)
    return key


def sounds_like(a: str, b: str, table: Table) -> float:
    """From 0 to 1; 0.8 and above is the same name."""
    words_a, words_b = (_WORD.findall(fold(text[:_MAX_LETTERS].casefold())) for text in (a, b))
    if not words_a or not words_b:
        return 0.0
    # A shared "finance" says nothing about the name in front of it.
    while words_a and words_b and _is_same(words_a[-1], words_b[-1], table):
        if words_a[:-1] == words_b[:-1]:
            return 1.0
        if len(words_a) == 1 or len(words_b) == 1:
            break
        words_a, words_b = words_a[:-1], words_b[:-1]
    forms_a, forms_b = _forms(" ".join(words_a), table), _forms(" ".join(words_b), table)
    key, consonants, blurred = map(Levenshtein.normalized_similarity, forms_a, forms_b)
    if key == 1:
        return 1.0
    if min(len(forms_a[1]), len(forms_b[1])) < _TELLING_CONSONANTS:
        return key * _DOUBT
    score = 0.2 * key + 0.15 * consonants + 0.65 * blurred
    is_ordinary = table.sound.ordinary.issuperset
    return score * _DOUBT if is_ordinary(words_a) or is_ordinary(words_b) else score


def blurred(key: str, table: Table) -> str:
    """A key as a telephone line leaves it."""
    return key.translate(_translations(table)[1])


def _is_same(a: str, b: str, table: Table) -> bool:
    return a == b or (not (a + b).isascii() and _forms(a, table) == _forms(b, table))


@cache
def _spellings(table: Table) -> list[tuple[regex.Pattern[str], str]]:
    return [(regex.compile(pattern), replacement) for pattern, replacement in table.sound.spellings]


@lru_cache(maxsize=1024)  # every name in a pack is compared with each strange word
def _forms(letters: str, table: Table) -> tuple[str, str, str]:
    """The key, its consonants alone, and the key as a telephone line leaves it."""
    key = sound_key(letters, table)
    return key, key.translate(_translations(table)[0]), blurred(key, table)


@cache
def _translations(table: Table) -> tuple[dict[int, None], dict[int, str]]:
    rules = table.sound
    blur = {ord(letter): group[0] for group in (rules.vowels, *rules.confusable) for letter in group}
    return dict.fromkeys(map(ord, rules.vowels)), blur
