"""What holds for the letters of every script: one spelling for comparing, scripts, and romanising."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable

import regex

_OTHER_DIGIT = regex.compile(r"[^\P{Nd}0-9]")
_DIGIT_BY_VALUE = regex.compile("|".join(rf"(\p{{Numeric_Value={value}}})" for value in range(10)))
_FIGURE_MARKS = str.maketrans("\u066a\u066b\u066c", "%.,")  # Arabic script's
# Nuktas, joiners and other unseen characters, and the optional vowel marks and stretching of Arabic script.
_OPTIONAL = regex.compile(r"[\p{InSC=Nukta}\p{Cf}\u064b-\u0652\u0670\u0640]")
_SAME = str.maketrans(
    {
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{DEVANAGARI SIGN CANDRABINDU}": "\N{DEVANAGARI SIGN ANUSVARA}",
        "\N{ARABIC COMMA}": ",",
        "\N{ARABIC QUESTION MARK}": "?",
        # The double danda, and the Urdu, Ol Chiki and Meetei stops.
        **dict.fromkeys("\u0965\u06d4\u1c7e\u1c7f\uabeb", "\N{DEVANAGARI DANDA}"),
        # Arabic keyboards' yeh, kaf and heh, as Urdu writes them.
        **dict(zip("\u064a\u0649\u0643\u0647", "\u06cc\u06cc\u06a9\u06c1", strict=True)),
        # Malayalam's chillus, which are also typed as a consonant, a virama and a joiner.
        **{chr(0xD7A + at): f"{letter}\u0d4d" for at, letter in enumerate("ണനരലളക")},
    }
)
_NOT_ASCII_GRAPHEME = regex.compile(r"(?![\0-\x7f])\X")
# Tokenisers that were trained mostly on English spend about this on each Indian syllable.
_TOKENS_A_GRAPHEME = 2

# Unicode lays out these nine scripts alike, so one table serves them all.
_AS_DEVANAGARI: dict[int, int | str] = {code: 0x900 + code % 0x80 for code in range(0x980, 0xD80)}
_AS_DEVANAGARI |= {
    0x9CE: "त्",
    0x9F0: "र",
    0x9F1: "व",
    0xA5C: "ड",
    0xA70: "ं",
    0xA71: "",
    0xB5F: "य",
    0xB71: "व",
}
_VIRAMA = 0x94D
_SIGNS_AS_VOWELS = {sign: sign - 0x38 for sign in range(0x93E, _VIRAMA)} | {_VIRAMA: None}
_BARE_CONSONANT = regex.compile(r"[\u0915-\u0939](?![\u093e-\u094d])")
INHERENT_VOWEL = "\N{DEVANAGARI LETTER A}"
VOWELS = frozenset(map(chr, range(0x905, 0x915)))
_SILENT_VOWEL = regex.compile(rf"(?<=\p{{L}}){INHERENT_VOWEL}\b")
_URDU_OPENING = regex.compile(r"\b(?:\u0627(?=[\u06cc\u0648\u06d2])|(\u0648)|(\u06cc))")
_LATIN = str.maketrans(
    dict(
        regex.findall(
            r"(\S)=([a-z]*)",
            "ँ=n ं=n \u0903=h अ=a आ=aa इ=i ई=ee उ=u ऊ=oo ऋ=ri ऍ=e ऎ=e ए=e ऐ=ai ऑ=o ऒ=o ओ=o औ=au "
            "क=k ख=kh ग=g घ=gh "
            "ङ=n च=ch छ=chh ज=j झ=jh ञ=n ट=t ठ=th ड=d ढ=dh ण=n त=t थ=th द=d ध=dh न=n ऩ=n प=p फ=ph ब=b भ=bh "
            "म=m य=y र=r ऱ=r ल=l ळ=l ऴ=l व=v श=sh ष=sh स=s ह=h "
            "\u0627=a آ=aa ب=b پ=p ت=t ٹ=t ث=s ج=j چ=ch ح=h خ=kh د=d ڈ=d ذ=z ر=r ڑ=d ز=z ژ=z س=s ش=sh ص=s "
            "ض=z ط=t ظ=z ع=a غ=g ف=f ق=k ک=k گ=g ل=l م=m ن=n ں=n و=o ؤ=o \u06c1=h \u06be=h ء= ئ= ی=i ے=e",
        )
    )
)


def ascii_digits(text: str) -> str:
    """Replace the digits of any script one for one, so that character spans hold."""
    return text if text.isascii() else _OTHER_DIGIT.sub(_ascii_digit, text).translate(_FIGURE_MARKS)


def _ascii_digit(digit: regex.Match[str]) -> str:
    # int() knows only the Unicode version Python was built with, which is older than regex's.
    found = _DIGIT_BY_VALUE.match(digit[0])
    return str(found.lastindex - 1) if found and found.lastindex else " "


def fold(text: str) -> str:
    """One spelling for what is typed in several ways. It may be shorter, and is not for showing or saying."""
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFD", ascii_digits(text))
    return unicodedata.normalize("NFC", _OPTIONAL.sub("", apart)).translate(_SAME)


def script_of(text: str, scripts: Iterable[str]) -> str | None:
    """Which of these Unicode scripts has the most letters in it. Digits and stops are shared, so say nothing.

    A script is not a language: eight of India's share Devanagari, and any may be typed in Latin.
    """
    letters = Counter(
        {name: len(regex.findall(rf"(?=\p{{L}})\p{{Script={name}}}", text)) for name in scripts}
    )
    return next((name for name, count in letters.most_common(1) if count), None)


def estimated_tokens(text: str, bytes_a_token: float) -> int:
    """What a text may cost a language model. It errs on the high side."""
    rest, graphemes = (text, 0) if text.isascii() else _NOT_ASCII_GRAPHEME.subn("", text)
    by_grapheme = len(rest) / bytes_a_token + graphemes * _TOKENS_A_GRAPHEME
    # One grapheme can hold any number of marks.
    return math.ceil(max(by_grapheme, len(text.encode(errors="replace")) / bytes_a_token))


def spelt_out(word: str) -> str:
    """A word of an Indian script as Devanagari consonants and whole vowels, so it can be cut at any sound."""
    voiced = _BARE_CONSONANT.sub(rf"\g<0>{INHERENT_VOWEL}", word.translate(_AS_DEVANAGARI))
    return voiced.translate(_SIGNS_AS_VOWELS)


def romanised(text: str) -> str:
    """Roughly as people type Indian languages in Latin letters. Other scripts stay as they are."""
    if text.isascii():
        return text
    opened = _URDU_OPENING.sub(lambda first: ("", "v", "y")[first.lastindex or 0], fold(text))
    return _SILENT_VOWEL.sub("", spelt_out(opened)).translate(_LATIN)
