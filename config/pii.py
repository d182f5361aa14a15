"""The kinds of personal data, their settings, and the words by which a language gives them away."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from config.pack.document import Document
from config.pack.shape import Shape, Texts

Kind = Literal[
    "aadhaar",
    "pan",
    "voter_id",
    "licence",
    "passport",
    "account",
    "ifsc",
    "upi",
    "card",
    "otp",
    "phone",
    "email",
    "number",  # an identifier of no known kind
    "name",
    "address",
]
Cue = Kind | Literal["cvv", "quantity"]
Strategy = Literal["mask", "label", "last_four", "remove", "synthetic"]

_LANGUAGES = Path(__file__).with_name("languages")
# Callers mix these into any language.
_ALWAYS = ("en", "hi")


class PiiSettings(BaseModel):
    redaction: Strategy = "label"
    ner_model: str = "dslim/bert-base-NER"
    transcripts: bool = False
    recordings: bool = False


class PiiWords(Shape):
    """`languages/en/privacy.yaml` explains each key."""

    cues: dict[Cue, Texts] = {}
    digits: dict[int, Texts] = {}
    doubtful_digits: dict[int, Texts] = {}
    repeats: dict[int, Texts] = {}
    letters: dict[str, Texts] = {}
    as_in: Texts = ()
    pauses: Texts = ()
    at: Texts = ()
    at_sign: Texts = ()
    dot: Texts = ()
    connectors: Texts = ()
    endings: Texts = ()
    mail_hosts: Texts = ()
    upi_handles: Texts = ()
    bank_handles: Texts = ()
    name_before: Texts = ()
    maybe_name_before: Texts = ()
    name_after: Texts = ()
    address_before: Texts = ()
    address_words: Texts = ()
    address_links: Texts = ()
    stand_in_names: Texts = ()
    stand_in_address: str = ""
    links: str = ""
    ordinary: str = ""


def heard_with(language: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((language, *_ALWAYS)))


@cache
def load_pii_words(language: str) -> tuple[PiiWords, ...]:
    """The language's own first, if it has any."""
    paths = (_LANGUAGES / code / "privacy.yaml" for code in heard_with(language))
    return tuple(Document(path).parse(PiiWords) for path in paths if path.is_file())
