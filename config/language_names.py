"""What languages are called."""

from collections.abc import Mapping, Sequence
from functools import cache

from config.pack.document import Document
from config.pack.editions import GENERAL
from config.pack.shape import Folded, Shape, Texts
from language.phrases import words_of


@cache
def names() -> Mapping[str, Texts]:
    """By code: its English name, its own, and any others."""
    return Document(GENERAL / "names.yaml").parse(dict[str, Texts])


def name_of(code: str) -> str:
    return names().get(code, (code,))[0]


@cache
def codes() -> Mapping[str, str]:
    """By each name, as it is heard."""
    return {" ".join(words_of(name)): code for code, called in names().items() for name in called}


class Requests(Shape):
    """requests.yaml"""

    speaking: frozenset[Folded]
    other_talk: frozenset[Folded]
    refusing_next: frozenset[Folded]
    refusing_last: frozenset[Folded]
    addressing: frozenset[Folded]


@cache
def requests() -> Requests:
    return Document(GENERAL / "requests.yaml").parse(Requests)


def code_of(text: str) -> str | None:
    """The language that a lead or an option means by `hi`, `hi-IN`, `Hindi` or `हिंदी`."""
    words = words_of(text)
    return next((word for word in words[:1] if word in names()), None) or codes().get(" ".join(words))


def listing(languages: Sequence[str], present: str, either: str) -> str:
    """The present one goes by its own name, and the others by their English ones, which any voice can say."""
    called = [
        names()[code][1] if code == present and code in names() else name_of(code) for code in languages
    ]
    return f"{', '.join(called[:-1])} {either} {called[-1]}" if len(called) > 1 else "".join(called)
