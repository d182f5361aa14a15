"""A language's simulated callees, for rehearsing a campaign."""

from pathlib import Path

from config.pack.document import Document
from config.pack.shape import Shape


class Persona(Shape):
    share: float
    says: dict[str, str]


class Cast(Shape):
    network: dict[str, float]
    answered_by: dict[str, float]
    everyone: dict[str, str]
    people: tuple[Persona, ...]


def load_cast(language: str) -> Cast:
    return Document(Path(__file__).with_name("languages") / language / "callees.yaml").parse(Cast)
