"""How translators name each language, and what an LLM is told when it translates."""

from functools import cache
from pathlib import Path

from config.pack.document import Document
from config.pack.shape import Shape, Text, Texts


class Named(Shape):
    name: Text
    tags: Texts

    @property
    def script(self) -> str:
        """Its ISO 15924 code."""
        return self.tags[0].partition("_")[2]


class Translation(Shape):
    languages: dict[str, Named]
    prompt: Text


@cache
def load_translation() -> Translation:
    return Document(Path(__file__).with_suffix(".yaml")).parse(Translation)
