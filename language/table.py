"""Everything that differs between languages, loaded from `tables/<code>.yaml`.

A table is laid over `tables/indic.yaml`, and that over English. Words that are read add up, since callers mix
languages; everything else is replaced.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from datetime import time
from decimal import Decimal
from functools import cache
from itertools import product
from typing import Any, get_origin

from language.letters import fold
from language.registry import languages, read_data
from language.rules import (
    DateRules,
    NumberRules,
    SentenceRules,
    SoundRules,
    SpeechRules,
    Words,
    WritingRules,
)
from language.tokens import Phrases

BASE = "en"
_SHARED = "indic"

_Layer = dict[str, Any]


class UnknownLanguageError(LookupError):
    """No table exists for the language asked for."""


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    code: str
    stems: Words  # words that may take any ending
    sentences: SentenceRules
    numbers: NumberRules
    speech: SpeechRules
    writing: WritingRules
    dates: DateRules
    sound: SoundRules


_MEANINGS: dict[object, Callable[[str], object]] = {
    Phrases[int]: int,
    Phrases[str]: str,
    Phrases[Decimal]: Decimal,
    Phrases[time]: time.fromisoformat,
}
_READERS: dict[object, Callable[[Any], object]] = {
    str: str,
    int: int,
    tuple[str, ...]: tuple,
    tuple[tuple[str, ...], ...]: lambda raw: tuple(map(tuple, raw)),
    dict[str, str]: dict,
    dict[str, int]: lambda raw: {key: int(value) for key, value in raw.items()},
    dict[int, str]: lambda raw: {int(key): value for key, value in raw.items()},
    dict[int, int]: lambda raw: {int(key): int(value) for key, value in raw.items()},
    dict[str, tuple[str, ...]]: lambda raw: {key: tuple(value) for key, value in raw.items()},
}


@cache
def load_table(code: str) -> Table:
    if code not in languages():
        raise UnknownLanguageError(
            f"There is no table for the language {code!r}; choose from: {', '.join(sorted(languages()))}."
        )
    stack = _Stack([_layer(name) for name in ([BASE] if code == BASE else [BASE, _SHARED, code])])
    sections = {field.name: stack.section(field.name, field.type) for field in fields(Table)[2:]}
    return Table(code, frozenset(stack.stems), **sections)


def _layer(name: str) -> _Layer:
    """A file, with its `counting` and `hundreds` handed to the sections that read and say them."""
    layer: _Layer = read_data(f"tables/{name}")
    numbers, speech = layer.setdefault("numbers", {}), layer.setdefault("speech", {})
    counting = {
        int(first) + at: entry.split("/")
        for first, row in layer.get("counting", {}).items()
        for at, entry in enumerate(row)
    }
    for value, words in counting.items():
        speech.setdefault("below_hundred", {})[value] = words[0]
        numbers.setdefault("small", {}).setdefault(str(value), []).extend(words)
        numbers.setdefault("native", []).extend(words)
        if value % 10 == 0 and value + 1 in counting:
            numbers.setdefault("whole_tens", []).extend(words)
    for count, entry in enumerate(layer.get("hundreds", ()), 1):
        speech.setdefault("wholes", {})[count * 100] = entry.split("/")[0]
        numbers.setdefault("hundreds", {})[count * 100] = entry.split("/")
    return layer


class _Stack:
    def __init__(self, layers: list[_Layer]) -> None:
        self._layers = layers
        self._read = [*layers, *map(_layer, layers[-1].get("also_reads", ()))]
        self._dropped = {word for layer in self._read for word in layer.get("drops", ())}
        self.stems: set[str] = set()

    def section(self, name: str, rules: Any) -> Any:
        return rules(**{field.name: self._value(name, field.name, field.type) for field in fields(rules)})

    def _value(self, section: str, key: str, kind: Any) -> object:
        if kind != Words and get_origin(kind) is not Phrases:
            given = [layer[section][key] for layer in self._layers if key in layer.get(section, ())]
            return _READERS[kind](given[-1])
        by_meaning: dict[object, list[str]] = {}
        for layer in self._read:
            raw = layer.get(section, {}).get(key) or {}
            for meaning, phrases in raw.items() if isinstance(raw, dict) else [(None, raw)]:
                kept = [one for one in phrases if layer is not self._read[0] or one not in self._dropped]
                read = None if meaning is None else _MEANINGS[kind](meaning)
                by_meaning.setdefault(read, []).extend(self._spelt(kept))
        if kind == Words:
            # Sentences are said as they are written, so what is looked for in them is not folded.
            return frozenset(word if section == "speech" else fold(word) for word in by_meaning.get(None, ()))
        return Phrases(by_meaning)

    def _spelt(self, phrases: Iterable[str]) -> Iterable[str]:
        """Each spelling of "a|b c*", where "|" gives a choice of words and "*" allows any ending."""
        for phrase in phrases:
            for words in product(*(choice.split("|") for choice in phrase.split())):
                self.stems.update(fold(word[:-1]) for word in words if word.endswith("*"))
                yield " ".join(words).replace("*", "")
