"""A pack's own tests: the YAML files in its `dialogues` folder."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from config.pack.document import Document
from config.pack.experiments import Variants
from config.pack.loading import Pack
from config.pack.shape import Shape, Text, Texts


class Step(Shape):
    """An event, and what must be true of the reply. With none of the first four keys, the opening."""

    say: Text | None = None
    key: Text | None = None
    silence: bool = False
    draft: Text | None = None

    lines: Texts | None = None
    says: Texts = ()
    never: Texts = ()
    sources: Texts | None = None
    intent: Text | None = None
    stage: Text | None = None
    language: Text | None = None
    segment: Text | None = None
    slots: dict[str, str] = {}
    effects: Texts | None = None
    outcome: Text | None = None
    breaks: Texts = ()

    @model_validator(mode="after")
    def _one_event(self) -> Self:
        if sum(map(bool, (self.say, self.key, self.silence, self.draft))) > 1:
            raise ValueError("a turn takes only one of say, key, silence and draft")
        return self


class Script(Shape):
    after: Text | None = None
    now: AwareDatetime | None = None
    lead: dict[str, str] = {}
    can: tuple[Literal["transfer", "message", "remember", "remind"], ...] = ()
    fails: Texts = ()
    full: tuple[AwareDatetime, ...] = ()
    turns: Annotated[tuple[Step, ...], Field(min_length=1)]


@dataclass(frozen=True)
class Dialogue:
    name: str
    script: Script
    source: Document
    language: str  # in which it opens
    lead_in: tuple[Step, ...]  # the turns of the dialogue that it comes after
    variants: Variants = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name + "".join(f", with {name}.{variant}" for name, variant in self.variants.items())


def load_dialogues(pack: Pack) -> list[Dialogue]:
    folder = pack.edition.folder / "dialogues"
    loaded: dict[str, Dialogue] = {}
    for source in map(Document, sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")])):
        for name, script in source.parse(dict[str, Script]).items():
            if name in loaded:
                raise source.error([name], "another file has a dialogue of this name")
            if script.after and script.after not in loaded:
                raise source.error([name, "after"], "this must name a dialogue above, or in an earlier file")
            before = loaded[script.after] if script.after else None
            loaded[name] = Dialogue(
                name, script, source, pack.language, before.lead_in + before.script.turns if before else ()
            )
    return list(loaded.values())
