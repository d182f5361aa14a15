"""Keeps names, prices and blanks from a translator, and refuses what it returns if anything has changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import regex

from agent.translation.figures import have_same_figures
from config.pack.pack import Pack
from config.translation import load_translation
from inference.translator import Translator, TranslatorError
from language.letters import ascii_digits
from language.markup import has_roles
from language.numbers import find_numbers
from language.sentences import split_sentences
from language.table import Table
from language.written import number, rupees

# The mark that IndicTrans2's own toolkit uses. Models space it out, and may spell "ID" in their script.
_MARK = "<ID{}>"
_RETURNED = regex.compile(r"[<\[][^\d<>\[\]]{0,14}(\d{1,2}) ?[>\]]|\bID ?(\d{1,2})\b")
# A line's blank, what redaction left, an address and a code.
_VERBATIM = regex.compile(
    r"\{\w+\}|\[\w+\]|(?a:(?<![\w.+-])[\w.+-]+@[\w.-]+\w|\b(?:https?://|www\.)\S+\w|\b[A-Z]+\d[A-Z\d]*\b)"
)
# Capitals that no sentence's start accounts for.
_CAPITALISED = regex.compile(r"(?<=[\w,] )[A-Z][A-Za-z]+(?: [A-Z][A-Za-z]+)*\b|\b[A-Z]{2,}\b")
_PLAIN_PRICE = regex.compile(r"[^$]*\d[^$]*")
_UNSAYABLE = regex.compile(r"[{}\[\]<>|\\=_@*#`\n\p{Cc}\p{Cs}\p{Emoji_Presentation}\u2047\ufffd]")
_QUESTION_MARKS = "?\N{ARABIC QUESTION MARK}"
_COMMAS = ",\N{ARABIC COMMA}"
_ENGLISH = "en"  # a translation into it is never spoken, and is of speech that may lack its stops
_HELD = "\N{SECTION SIGN}"  # stands for a name while the figures are compared
_LEAST_IN_SCRIPT = 0.6  # of the letters: the rest may be loan words, such as "loan"
_MOST_GROWTH, _SPARE_LETTERS = 3, 20


class Unfaithful(TranslatorError):
    """A translation cannot be trusted. The reason has none of its words, so it is safe to log."""


@dataclass(frozen=True)
class _Kept:
    start: int
    end: int
    becomes: str
    is_figure: bool = False


@dataclass(frozen=True)
class Protected:
    """A translator from one language to another. `names` are as each of the two writes them."""

    translator: Translator
    source: Table
    target: Table
    names: Mapping[str, str]

    async def __call__(self, text: str) -> str:
        """Raises `TranslatorError`. Models learn single sentences, and drop parts of longer texts."""
        return " ".join([await self._sentence(one) for one in split_sentences(text, self.source)])

    async def _sentence(self, sentence: str) -> str:
        kept = self._kept(sentence)
        masked = _replaced(sentence, kept, [_MARK.format(at + 1) for at in range(len(kept))])
        written = await self.translator.translate(masked, self.source.code, self.target.code)
        written = ascii_digits(written).strip(' \n"')
        if not written:
            raise Unfaithful("Nothing came back.")
        if sorted(map(_place, _RETURNED.finditer(written))) != list(range(len(kept))):
            raise Unfaithful("A name, a price or a blank was lost or repeated.")
        self._check_words(_RETURNED.sub("", masked), _RETURNED.sub("", written))
        before = _replaced(
            sentence, kept, [sentence[k.start : k.end] if k.is_figure else _HELD for k in kept]
        )
        after = _filled(written, [one.becomes if one.is_figure else _HELD for one in kept])
        if not have_same_figures(before, self.source, after, self.target):
            raise Unfaithful("A figure was lost, added or changed.")
        whole = self._ended(_filled(written, [one.becomes for one in kept]), like=sentence)
        if self.target.code != _ENGLISH and len(split_sentences(whole, self.target)) > 1:
            raise Unfaithful("One sentence became several.")
        return whole

    def _kept(self, sentence: str) -> list[_Kept]:
        kept: list[_Kept] = []
        for one in self._candidates(sentence):
            if all(one.end <= other.start or other.end <= one.start for other in kept):
                kept.append(one)
        return sorted(kept, key=lambda one: one.start)

    def _candidates(self, sentence: str) -> Iterator[_Kept]:
        """Other figures stay in the text, where the grammar needs them, and are compared afterwards."""
        yield from (_Kept(*found.span(), found[0]) for found in _VERBATIM.finditer(sentence))
        for name in sorted(filter(sentence.__contains__, self.names), key=len, reverse=True):
            for found in regex.finditer(rf"(?<!\w){regex.escape(name)}(?!\w)", sentence):
                yield _Kept(*found.span(), self.names[name])
        for one in find_numbers(sentence, self.source):
            # The grammar is made for transcripts: it would rewrite "$5" as rupees, and "two locks" as lakhs.
            if not _PLAIN_PRICE.fullmatch(sentence, one.start, one.end):
                continue
            if one.unit == "rupees":
                yield _Kept(one.start, one.end, rupees(one.value, self.target), is_figure=True)
            elif one.unit == "percent":
                yield _Kept(one.start, one.end, number(one.value) + "%", is_figure=True)
        calendar = {*self.source.writing.weekdays, *self.source.writing.months}
        for found in _CAPITALISED.finditer(sentence):
            if not calendar.issuperset(word.removesuffix("s") for word in found[0].split()):
                yield _Kept(*found.span(), found[0])

    def _check_words(self, original: str, written: str) -> None:
        if has_roles(written) or set(_UNSAYABLE.findall(written)) - set(original):
            raise Unfaithful("It holds more than words.")
        script = load_translation().languages[self.target.code].script
        given, letters = (len(regex.findall(r"[\pL\pM]", text)) for text in (original, written))
        in_script = len(regex.findall(rf"\p{{Script_Extensions={script}}}(?<=[\pL\pM])", written))
        if in_script < _LEAST_IN_SCRIPT * letters:
            raise Unfaithful("It is not in the language's script.")
        shorter, longer = sorted((given, letters))
        if (given and not letters) or longer > _MOST_GROWTH * shorter + _SPARE_LETTERS:
            raise Unfaithful("It is far longer or shorter than the original.")

    def _ended(self, written: str, like: str) -> str:
        """The caller's answer to a question that nobody meant would be taken for one to the graph's."""
        stops, end = self.target.sentences.stops, like.rstrip("\"')")[-1:]
        is_open = self.target.code == _ENGLISH or end not in self.source.sentences.stops + _COMMAS
        if not is_open and (end in _QUESTION_MARKS) != any(mark in written for mark in _QUESTION_MARKS):
            raise Unfaithful("A question became a statement, or a statement a question.")
        if end in _COMMAS and not is_open:
            return written.rstrip(stops + _COMMAS + " ") + ","
        return written if is_open or written[-1] in stops else written + "."


def names_in(pack: Pack) -> dict[str, str]:
    """The names that a pack knows, each with how its further language writes it."""
    own = (pack.base or pack).plan
    names = {name: pack.texts.get(name, name) for slot in own.slots.values() for name in slot.names}
    return names | {name: pack.plan.facts[fact] for fact, name in own.facts.items()}


def _place(mark: regex.Match[str]) -> int:
    return int(mark[1] or mark[2]) - 1


def _filled(text: str, values: list[str]) -> str:
    return " ".join(_RETURNED.sub(lambda mark: values[_place(mark)], text).split())


def _replaced(text: str, kept: list[_Kept], values: list[str]) -> str:
    for one, value in reversed(list(zip(kept, values, strict=True))):
        text = text[: one.start] + value + text[one.end :]
    return text
