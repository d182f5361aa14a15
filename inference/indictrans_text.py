"""Text as IndicTrans2 was trained on it: marks stand apart, and Brahmic scripts become Devanagari."""

import unicodedata

import regex

# Unicode lays these scripts out alike, so a letter keeps its place in the block.
_BLOCKS = {
    "Beng": 0x980,
    "Guru": 0xA00,
    "Gujr": 0xA80,
    "Orya": 0xB00,
    "Taml": 0xB80,
    "Telu": 0xC00,
    "Knda": 0xC80,
    "Mlym": 0xD00,
}
_DEVANAGARI = 0x900
_ALIKE = [place for place in range(0x70) if place not in (0x64, 0x65)]  # all share Devanagari's two dandas
# Tamil has one letter for a row of stops.
_TAMIL = str.maketrans("खगघछझठडढथदधफबभश", "कककचचटटटतततपपपष")
# What the model writes in place of an Odia and a Kashmiri letter.
_MENDED = {"\u0b2f\u0b3c": "\u0b5f", "\u066e\u06ea": "\u0620"}

_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--", "\u00ad\u200b\u200c\u200d\ufeff")
_MARK = r"(?!(?<=\d)[,.:/]\d)[\p{P}\p{S}]"
_INDIC_MARK = regex.compile(_MARK)
_ENGLISH_MARK = regex.compile(rf"(?!-|(?<=\pL)'\pL|\.\w|\. \p{{Ll}}){_MARK}")
_CLITIC = regex.compile(r"(?<=\pL) ?'(?=\pL)")
_LOOSE = regex.compile(r" (?=[!%),.:;?\]\u0964\u0965\u060c\u061f\u06d4\u1c7e\uabeb])|(?<=[(\[]) ")
_LOOSE_JOIN = regex.compile(r" ([-/]) |(?<=\d) ([,.:]) (?=\d)")


def for_model(text: str, script: str) -> str:
    text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    if script == "Latn":
        return " ".join(_CLITIC.sub(" '", _ENGLISH_MARK.sub(r" \g<0> ", text)).split())
    text = " ".join(_INDIC_MARK.sub(r" \g<0> ", text).split())
    return _moved(text, _BLOCKS.get(script, _DEVANAGARI), _DEVANAGARI)


def from_model(text: str, script: str) -> str:
    text = _LOOSE.sub("", _LOOSE_JOIN.sub(r"\1\2", " ".join(text.split())))
    if script == "Latn":
        return _CLITIC.sub("'", text)
    text = text.translate(_TAMIL) if script == "Taml" else text
    text = _moved(text, _DEVANAGARI, _BLOCKS.get(script, _DEVANAGARI))
    for written, meant in _MENDED.items():
        text = text.replace(written, meant)
    return unicodedata.normalize("NFC", text)


def _moved(text: str, block: int, to: int) -> str:
    return text.translate({block + place: to + place for place in _ALIKE})
