"""A pack's simulated customer, for the demo."""

from typing import Annotated

from pydantic import AwareDatetime

from config.pack.document import Document
from config.pack.loading import Pack
from config.pack.shape import OneOrMore, Shape, Texts


class StandIn(Shape):
    """Speaks in place of eSpeak NG, which a recogniser hardly understands."""

    voice: str  # of Piper, in any language
    sounds: dict[str, str]  # each answer in that voice's phonemes


class Customer(Shape):
    voice: Annotated[Texts, OneOrMore]  # the first that can be had
    stand_in: StandIn | None = None
    number: str
    now: AwareDatetime
    answers: dict[str, Texts]
    otherwise: str


def load_customer(pack: Pack) -> Customer:
    return Document(pack.edition.folder / "customer.yaml").parse(Customer)
