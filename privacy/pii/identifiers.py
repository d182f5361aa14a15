"""Presidio over normalised text, with no language model and no network."""

from collections.abc import Iterator
from typing import cast

from presidio_analyzer import AnalyzerEngine, Pattern, PatternRecognizer, RecognizerRegistry
from presidio_analyzer.nlp_engine import NoOpNlpEngine
from presidio_analyzer.predefined_recognizers import (
    CreditCardRecognizer,
    InAadhaarRecognizer,
    InPanRecognizer,
    InPassportRecognizer,
    InVoterRecognizer,
)

from config.pii import Kind
from privacy.findings import Finding
from privacy.pii.lexicon import Lexicon
from privacy.pii.normaliser import normalise

# Whatever matches is redacted, so a score mostly chooses the label.
_CUED_AND_SHAPED, _SHAPED, _CUED, _LONG, _UNSURE = 1.0, 0.3, 0.05, 0.02, 0.01

_PREFIX = r"(?:[a-z]{1,6} ){0,2}"  # letters that the recogniser wrote as words
_ANY = r"(?: \S+)"
_NO_QUANTITY = r"(?: (?!<quantity>)\S+)"
_NO_TAG = r"(?: [^<\s]+)"
_NO_QUANTITY_BEFORE = rf"(?<!<quantity>{_ANY}{{0,5}} )"
_NO_QUANTITY_AFTER = rf"(?!{_ANY}{{0,3}} <quantity>)"

# No check digit is asked for, as one digit may have been misheard.
_SHAPES: dict[Kind, str] = {
    "email": r"\S+@\S*\.\S*",  # Presidio's own recogniser fetches a list of suffixes
    "upi": r"\S+@[^\s.]+",
    "phone": r"(?:0{0,2}91|0)?[6-9]\d{9}",
    "aadhaar": r"[2-9]\d{11}",
    "card": r"[2-6]\d{15}",
    "pan": r"(?:[a-z] ?){5}_?\d{4} ?[a-z]|[a-z]{3,6}\d{3,5}[a-z]|[a-z]+\d{4}[a-z]",
    "voter_id": r"(?:[a-z] ?){3}\d{7}",
    "passport": r"[a-z]\d{7}",
    "licence": r"[a-z]{2} ?\d{12,14}|[a-z]{2}\d\d?[a-z]{1,2}\d{7,11}",
    "ifsc": r"(?:[a-z] ?){4}0\d{5,7}|[a-z]{4}0\w{6}",
}
# What a cue makes likely, where that is more than the shape.
_EXPECTED: dict[Kind, str] = _SHAPES | {"aadhaar": r"\d{11,13}", "account": r"\d{9,18}", "otp": r"\d{4,8}"}
_OF_NO_KIND = (
    r"\d{8,}",
    r"(?=(?:[a-z]*\d){6})(?=\d*[a-z])[a-z\d]+",
    r"(?=(?:[a-z]*\d){4})[a-z\d]{9,}",
    r"\w+(?= <dictated>)",
    # The parts of a number that the caller broke off in the middle.
    rf"_?\d{{2,}}(?={_NO_TAG}{{0,5}} \d{{,9}} <dictated>)",
    rf"(?<= \d{{,9}} <dictated>{_NO_TAG}{{0,4}} )_?\d{{2,}}",
    rf"{_NO_QUANTITY_BEFORE}\d{{4,}}(?={_NO_TAG}{{0,4}} \d{{4,8}} ){_NO_QUANTITY_AFTER}",
    rf"{_NO_QUANTITY_BEFORE}(?<= \d{{4,8}}{_NO_TAG}{{0,4}} )\d{{4,}}{_NO_QUANTITY_AFTER}",
)
# An OTP with no cue, or an amount with no unit.
_BARE = rf"{_NO_QUANTITY_BEFORE}\d{{6,7}}{_NO_QUANTITY_AFTER}"


def _near(cue: str, shape: str, after: int, before: int = 0, between: str = _ANY) -> str:
    """`shape`, with at most `after` words since the cue or `before` words until it."""
    # A cue that opens a turn, or has a number of its own, says nothing of what went before.
    follows = rf"(?:(?! <turn>){between}){{0,{before}}} <{cue}>(?!{_ANY}{{0,2}} \w*\d{{3}})"
    return rf"(?<=<{cue}>{between}{{0,{after}}} )(?:{shape})|(?:{shape})(?={follows})"


def _patterns() -> Iterator[tuple[Kind, str, float]]:
    for kind, shape in _SHAPES.items():
        yield kind, shape, _SHAPED
    for kind, shape in _EXPECTED.items():
        yield kind, _near(kind, shape, 10, 4), _CUED_AND_SHAPED
    for shape in _OF_NO_KIND:
        yield "number", shape, _LONG
    yield "number", _BARE, _UNSURE
    # "Can I bring my Aadhaar at ten thirty?" has a cue and a number too, so a short one must follow closely.
    lettered = rf"{_PREFIX}(?=[a-z]*\d)[a-z\d]{{5,}}(?: [a-z])?"
    documents: tuple[Kind, ...] = ("pan", "voter_id", "licence", "passport", "ifsc")
    for kind in documents:
        yield kind, _near(kind, lettered, 6, 3, _NO_QUANTITY), _CUED
        yield kind, _near(kind, rf"{_PREFIX}(?:_\d{{7}}|_\d{{9,}}|\d{{3,}}\w*)", 3, 0, _NO_QUANTITY), _CUED
    yield "ifsc", _near("ifsc", rf"{_PREFIX}[a-z]*_?0[a-z]* [a-z]{{4,6}}", 3), _CUED
    yield "aadhaar", _near("aadhaar", r"\d{4,}", 3, 0, _NO_QUANTITY), _CUED
    everyday: tuple[Kind, ...] = ("aadhaar", "account", "card", "phone", "upi")
    for kind in everyday:
        yield kind, _near(kind, r"_\d{9,}|[a-z\d]*\d{6}[a-z\d]*", 8, 3, _NO_QUANTITY), _CUED
    yield "phone", _near("phone", r"_\d{7,}", 2, 0, _NO_QUANTITY), _CUED
    yield "otp", _near("otp", r"_\d{4,8}", 10, 4, _NO_QUANTITY), _CUED
    yield "card", _near("cvv", r"_?\d{3,4}", 6, 3), _CUED_AND_SHAPED
    yield "address", _near("address", r"_?\d{4,6}", 4, 2), _SHAPED
    yield "number", _near("number", r"_?\d{4,}", 3, 0, _NO_QUANTITY), _LONG


class IdentifierFinder:
    def __init__(self) -> None:
        by_kind: dict[Kind, list[Pattern]] = {}
        for kind, shape, score in _patterns():
            by_kind.setdefault(kind, []).append(Pattern(kind, rf"(?<= )(?:{shape})(?= )", score))
        ours = [PatternRecognizer(kind, name=kind, patterns=own) for kind, own in by_kind.items()]
        theirs = [
            InAadhaarRecognizer(supported_entity="aadhaar"),
            CreditCardRecognizer(supported_entity="card"),
            # Its third pattern takes any word of ten letters that has a figure somewhere after it.
            InPanRecognizer(InPanRecognizer.PATTERNS[:2], supported_entity="pan"),
            InVoterRecognizer(supported_entity="voter_id"),
            InPassportRecognizer(supported_entity="passport"),
        ]
        engine = NoOpNlpEngine([{"lang_code": "en", "model_name": "none"}])
        self._analyzer = AnalyzerEngine(RecognizerRegistry([*ours, *theirs]), engine)

    def find(self, text: str, lexicon: Lexicon, *, keeps_amounts: bool) -> list[Finding]:
        """The surest first. They may overlap."""
        normal = normalise(text, lexicon)
        results = self._analyzer.analyze(normal.text, "en", score_threshold=_LONG if keeps_amounts else 0)
        # One account number in ten has an Aadhaar's check digit, so a cue outweighs a checksum.
        results.sort(
            key=lambda one: (-one.score, one.recognition_metadata["recognizer_name"] != one.entity_type)
        )
        return [
            Finding(
                cast(Kind, one.entity_type),
                *normal.origin(one.start, one.end),
                normal.text[one.start : one.end],
            )
            for one in results
        ]
