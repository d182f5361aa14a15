"""A pack's simulated customer, for the demo."""

from typing import Annotated

from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field

from config.pack.document import Document
from config.pack.loading import Pack
from config.pack.shape import Texts


def _listed(voice: object) -> object:
    return [voice] if isinstance(voice, str) else voice


class Customer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    voice: Annotated[Texts, BeforeValidator(_listed)]  # the first that can be had
    speed: float = Field(default=1, ge=0.5, le=2)
    number: str
    now: AwareDatetime
    answers: dict[str, Texts]
    otherwise: str


def load_customer(pack: Pack) -> Customer:
    return Document(pack.edition.folder / "customer.yaml").parse(Customer)
