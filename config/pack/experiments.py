"""The shape of experiments.yaml: what a variant may change. docs/experiments.md explains each key."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from config.pack.document import Document, Place
from config.pack.knowledge import Confidence, Passages, Stage
from config.pack.memory import Relevance
from config.pack.prompts import Count
from config.pack.schema import Line
from config.pack.shape import Shape, Text

CONTROL = "control"
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$"
MOST_VARIANTS = 5

Share = Annotated[int, Field(ge=0, le=100, description="The percentage of people who get a variant.")]
Variants = Mapping[str, str]
"""What one call has of each running experiment: a variant's name, or `control`."""


def _refuse(_: object) -> object:
    raise ValueError(
        "this cannot be varied: disclosure, consent and opt-out, with their prompts and thresholds, "
        "are the same for everyone, and docs/experiments.md lists what can"
    )


class _Changes(Shape, extra="allow"):
    __pydantic_extra__: dict[str, Annotated[object, BeforeValidator(_refuse)]] = Field(init=False)


class VoiceChange(Shape):
    """`speed` and `pitch` multiply the usual ones."""

    name: Text | None = None
    speed: Annotated[float, Field(ge=0.7, le=1.3)] = 1
    pitch: Annotated[float, Field(ge=0.8, le=1.2)] = 1


class JobChanges(_Changes):
    answer: Text | None = None
    unclear: Text | None = None
    phrase: Text | None = None
    rewrite: Text | None = None


class PromptChanges(_Changes):
    jobs: JobChanges = JobChanges()
    goals: dict[Stage, Text] = {}
    generative: tuple[Stage, ...] | None = None
    window_turns: Count | None = None


class Retrieval(Shape):
    timing: Literal["prefetch", "sequential", "lead_in"] | None = None
    k: Passages | None = None


class Thresholds(_Changes):
    answer_confidence: Confidence | None = None
    grounding: Annotated[float, Field(ge=0.5, le=1)] | None = None
    suggestion_relevance: Relevance | None = None
    complete_wait_ms: Annotated[int, Field(ge=100, le=2000)] | None = None
    brief_wait_ms: Annotated[int, Field(ge=100, le=2000)] | None = None
    open_wait_ms: Annotated[int, Field(ge=500, le=5000)] | None = None
    unfinished_wait_ms: Annotated[int, Field(ge=1000, le=8000)] | None = None
    silence_wait_ms: Annotated[int, Field(ge=3000, le=30_000)] | None = None


class Variant(_Changes):
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    lines: dict[str, Line] = {}
    voice: VoiceChange | None = None
    prompts: PromptChanges = PromptChanges()
    retrieval: Retrieval = Retrieval()
    thresholds: Thresholds = Thresholds()

    @cached_property
    def waits(self) -> dict[str, int]:
        """By the names of their settings."""
        return {name: value for name, value in self.thresholds if name.endswith("_wait_ms") and value}

    @cached_property
    def settings(self) -> dict[Place, object]:
        """All that it changes but lines."""
        return dict(_leaves(self.model_dump(exclude={"weight", "lines"}, exclude_defaults=True), ()))

    @cached_property
    def reasoning(self) -> list[Place]:
        """The settings by which a reply is worked out, and which so bear on typed calls too."""
        return [place for place in self.settings if place[0] != "voice" and place[-1] not in self.waits]


class Experiment(Shape):
    about: Text | None = None
    language: Text | None = None
    share: Share = 0
    variants: Annotated[dict[str, Variant], Field(min_length=1, max_length=MOST_VARIANTS)]

    @cached_property
    def lines(self) -> frozenset[str]:
        return frozenset(line for variant in self.variants.values() for line in variant.lines)


def read_experiments(source: Document, language: str) -> dict[str, Experiment]:
    """Each is by default in `language`."""
    experiments = source.parse(dict[str, Experiment])
    for name, experiment in experiments.items():
        for place in ((name,), *((name, "variants", variant) for variant in experiment.variants)):
            if place[-1].lower() == CONTROL:
                raise source.error(place, "the control is the pack as it stands, so leave it out")
            if not re.fullmatch(NAME_PATTERN, place[-1]):
                raise source.error(place, "a name has up to 40 letters, digits, underscores and hyphens")
    return {
        name: one.model_copy(update={"language": one.language or language})
        for name, one in experiments.items()
    }


def _leaves(value: object, place: Place) -> Iterator[tuple[Place, object]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*place, key))
    else:
        yield place, value
