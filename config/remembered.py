"""What may be remembered of a person: the kinds, the domains that they consent to, and their profile."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from config.pack.shape import Shape, zone_named

Kind = Literal["episodic", "semantic", "procedural", "summary"]
Domain = Literal["general", "finance", "health", "children"]
Purpose = Literal[Domain, "suggestions"]
"""What consent is given for. The profile rests on `general`."""
Sensitivity = Literal["normal", "sensitive"]
Style = Literal["brief", "formal", "slower"]

KEPT: dict[Kind, timedelta] = {
    "episodic": timedelta(days=180),
    "summary": timedelta(days=180),
    "semantic": timedelta(days=365),
    "procedural": timedelta(days=365),
}
CONSENT_LASTS = timedelta(days=365)
CODE_DIGITS = 4
NOTE_CHARS, PHRASE_CHARS, MOST_PHRASES = 500, 80, 30

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=PHRASE_CHARS)]
Phrases = Annotated[tuple[Phrase, ...], Field(max_length=MOST_PHRASES)]


class Profile(Shape):
    name: Phrase | None = None
    languages: Annotated[tuple[Annotated[str, Field(pattern=r"^[a-z]{2,3}$")], ...], Field(max_length=5)] = ()
    zone: Annotated[Phrase, AfterValidator(lambda name: zone_named(name).key)] | None = None
    style: frozenset[Style] = frozenset()
    interests: Phrases = ()
    proactivity: Annotated[int, Field(ge=0, le=2)] = 0
    avoid: Phrases = ()  # topics
    muted: Phrases = ()  # suggestions, by their names in the pack


class Note(Shape):
    """Something to remember. It takes the place of any other on its `topic`."""

    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NOTE_CHARS)]
    kind: Kind = "semantic"
    domain: Domain = "general"
    sensitivity: Sensitivity = "normal"
    topic: Phrase | None = None
    value: Phrase | int | float | None = None  # a slot's, for a call to go on from
    source: Phrase = "operator"
    trace: Phrase | None = None
