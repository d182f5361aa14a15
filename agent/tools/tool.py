"""What a tool is, and what its figures mean."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import BaseModel, Field, GetJsonSchemaHandler

from config.pack.schema import Period, Result
from config.pack.shape import Shape


@dataclass(frozen=True)
class Means:
    """Marks a field as a figure that may be spoken."""

    unit: str | None
    per: Period | None = None
    theirs: bool = False  # it is about what the caller has now, and must never sound like an offer

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Tells an LLM or an MCP client the unit."""
        return {**handler(schema), "description": "/".join(filter(None, (self.unit, self.per)))}


@dataclass(frozen=True)
class Fact:
    name: str
    value: float
    means: Means


Money = Annotated[float, Means("rupees"), Field(ge=0)]
YearlyMoney = Annotated[float, Means("rupees", "year"), Field(ge=0)]
Percent = Annotated[float, Means("percent"), Field(ge=0, le=100)]
YearlyRate = Annotated[float, Means("percent", "year"), Field(ge=0, le=100)]
Grams = Annotated[float, Means("grams"), Field(gt=0)]


class Verdict(Shape):
    """A tool's result. `verdict` picks the pack's lines, and the other fields fill them."""

    verdict: str


S = TypeVar("S", bound=BaseModel)
A = TypeVar("A", bound=BaseModel)
R = TypeVar("R", bound=Verdict)


@dataclass(frozen=True)
class Tool(Generic[S, A, R]):
    """Settings come from the pack and its rate card, and inputs from the caller."""

    settings: type[S]
    inputs: type[A]
    result: type[R]
    run: Callable[[S, A], R] | None  # none for a tool that the operator serves

    @property
    def about(self) -> str:
        return (self.run or self.result).__doc__ or ""

    @property
    def verdicts(self) -> tuple[str, ...]:
        return get_args(self.result.model_fields["verdict"].annotation)


def meanings(shape: type[BaseModel]) -> dict[str, Means]:
    """The fields of `shape` that are figures."""
    return {
        name: mark
        for name, one in shape.model_fields.items()
        for mark in one.metadata
        if isinstance(mark, Means)
    }


@dataclass(frozen=True)
class Finding:
    reaction: Result
    facts: tuple[Fact, ...] = ()
    texts: Mapping[str, str] = field(default_factory=dict)
