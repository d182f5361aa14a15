"""A pack's simulated customer, for the demo."""

from pydantic import AwareDatetime, BaseModel, ConfigDict

from config.pack.document import Document
from config.pack.loading import Pack
from config.pack.shape import Texts


class Customer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    voice: str
    number: str
    now: AwareDatetime
    answers: dict[str, Texts]
    otherwise: str


def load_customer(pack: Pack) -> Customer:
    return Document(pack.edition.folder / "customer.yaml").parse(Customer)
