"""A tool that a pack writes itself, as arithmetic over its slots and its rate card."""

import ast
import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model, field_validator
from simpleeval import InvalidExpression, SimpleEval

from agent.tools.tool import Means, Tool, Verdict
from config.pack.rates import RateCard
from config.pack.schema import Period, Slot
from config.pack.shape import Shape, Text

_MOST_PARTS = 300  # many more, nested, would overflow the stack
_FUNCTIONS = {
    "min": min,
    "max": max,
    # As a float, since a whole number can take hours to round to enough places.
    "round": lambda figure, places=0: round(float(figure), places),
    "floor": math.floor,
    "ceil": math.ceil,
}
_ARITHMETIC = (
    *(ast.Expression, ast.Name, ast.Load, ast.Constant, ast.Call, ast.IfExp, ast.Compare, ast.cmpop),
    *(ast.BoolOp, ast.boolop, ast.UnaryOp, ast.unaryop, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div),
)


def names_in(expression: str) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(expression, mode="eval")))
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"{expression} is not a formula") from None
    if not all(isinstance(node, _ARITHMETIC) for node in nodes):
        raise ValueError(f"a formula takes + - * /, comparisons, if and else, and {', '.join(_FUNCTIONS)}")
    if len(nodes) > _MOST_PARTS:
        raise ValueError("this formula is too long; work part of it out as a figure of its own")
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    if called != {node for node in nodes if isinstance(node, ast.Name) and node.id in _FUNCTIONS}:
        raise ValueError(
            f"brackets must follow {', '.join(_FUNCTIONS)}, and nothing else; write * to multiply"
        )
    return {node.id for node in nodes if isinstance(node, ast.Name)} - _FUNCTIONS.keys()


class Figure(Shape):
    unit: Text
    per: Period | None = None


class Step(Figure):
    value: Text

    @field_validator("value")
    @classmethod
    def _parses(cls, expression: str) -> str:
        names_in(expression)
        return expression


class Formulas(Shape):
    about: Text
    figures: dict[str, Step]
    verdicts: Annotated[dict[str, Text], Field(min_length=1)]  # the first that is true wins

    @field_validator("verdicts")
    @classmethod
    def _parse(cls, conditions: dict[str, str]) -> dict[str, str]:
        for condition in conditions.values():
            names_in(condition)
        return conditions

    def outside_names(self) -> set[str]:
        """What the formulas use before they have worked it out."""
        needed, known = set[str](), set[str]()
        for name, step in self.figures.items():
            needed |= names_in(step.value) - known
            known.add(name)
        return needed.union(*map(names_in, self.verdicts.values())) - (known - needed)


def _field(unit: str | None, per: Period | None) -> Any:
    return Annotated[float, Means(unit, per), Field(ge=0, allow_inf_nan=False)], ...


def inputs_shape(inputs: Mapping[str, Slot]) -> type[BaseModel]:
    given: dict[str, Any] = {
        name: (str, ...) if slot.kind == "name" else _field(slot.unit, None) for name, slot in inputs.items()
    }
    return create_model("Inputs", **given)


def result_shape(verdicts: Iterable[str], figures: Mapping[str, Figure], **others: Any) -> type[Verdict]:
    outputs: dict[str, Any] = {name: _field(figure.unit, figure.per) for name, figure in figures.items()}
    verdict: Any = Literal[tuple(verdicts)]
    return create_model("Result", __base__=Verdict, verdict=(verdict, ...), **outputs, **others)


def formula_tool(formulas: Formulas, inputs: Mapping[str, Slot], card: RateCard) -> Tool[Any, Any, Any]:
    drawn = {name: card.figures[name] for name in sorted(formulas.outside_names() & card.figures.keys())}
    settings: dict[str, Any] = {name: _field(entry.unit, entry.per) for name, entry in drawn.items()}
    result = result_shape(formulas.verdicts, formulas.figures)

    def run(card_figures: BaseModel, said: BaseModel) -> Verdict:
        names = card_figures.model_dump() | said.model_dump()
        evaluate = SimpleEval(functions=_FUNCTIONS, names=names).eval
        try:
            for name, step in formulas.figures.items():
                names[name] = round(evaluate(step.value), 0 if step.unit == "rupees" else 2)
            true = next((name for name, condition in formulas.verdicts.items() if evaluate(condition)), None)
        except InvalidExpression as error:  # such as a name times an amount
            raise ValueError("a formula cannot be worked out") from error
        return result.model_validate({"verdict": true, **{name: names[name] for name in formulas.figures}})

    run.__doc__ = formulas.about
    return Tool(create_model("Settings", **settings), inputs_shape(inputs), result, run)
