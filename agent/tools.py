"""The calculations that a pack can name. Each is declared once, with typed settings, inputs and result."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from pydantic import BaseModel, Field

from config.pack.schema import Kind, Shape

Money = Annotated[float, "money", Field(ge=0)]
Rate = Annotated[float, "rate", Field(ge=0, le=100)]


class Verdict(Shape):
    """A tool's result. `verdict` picks the pack's lines, and the other fields fill them."""

    verdict: str


S = TypeVar("S", bound=Shape)
A = TypeVar("A", bound=Shape)
R = TypeVar("R", bound=Verdict)


@dataclass(frozen=True)
class Tool(Generic[S, A, R]):
    settings: type[S]
    inputs: type[A]
    result: type[R]
    run: Callable[[S, A], R]

    @property
    def verdicts(self) -> tuple[str, ...]:
        return get_args(self.result.model_fields["verdict"].annotation)


def figure_kinds(shape: type[BaseModel]) -> dict[str, Kind]:
    """The fields of `shape` that a line may quote, and how each is written."""
    return {
        name: kind
        for name, field in shape.model_fields.items()
        for kind in get_args(Kind)
        if kind in field.metadata
    }


class Terms(Shape):
    our_rate: Rate
    fee_percent: Rate
    least_fee: Money
    round_to: Annotated[int, Field(ge=1)] = 1


class Loan(Shape):
    amount: Money
    rate: Rate


class Saving(Verdict):
    verdict: Literal["saves", "fees_outweigh", "pays_less"]
    saving: Money
    fee: Money


def savings(terms: Terms, loan: Loan) -> Saving:
    """A year's simple interest saved by moving a loan, less the fee, rounded down so as not to overstate."""
    fee = max(loan.amount * terms.fee_percent / 100, terms.least_fee)
    net = round(loan.amount * (loan.rate - terms.our_rate) / 100 - fee, 2)
    saving = max(net // terms.round_to * terms.round_to, 0)
    if loan.rate <= terms.our_rate:
        return Saving(verdict="pays_less", saving=0, fee=fee)
    return Saving(verdict="saves" if saving else "fees_outweigh", saving=saving, fee=fee)


TOOLS: dict[str, Tool[Any, Any, Any]] = {"savings": Tool(Terms, Loan, Saving, savings)}
