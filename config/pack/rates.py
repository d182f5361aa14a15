"""The shape of rates.yaml: the only figures of the business's own that the bot may say."""

from datetime import date
from typing import Annotated, Self

from pydantic import Field

from config.pack.schema import Period
from config.pack.shape import Shape, Text


class Entry(Shape):
    value: Annotated[float, Field(ge=0)]
    unit: Text
    per: Period | None = None
    dated: date | None = None
    fresh_days: Annotated[int, Field(ge=0, le=36500)] | None = None


class RateCard(Shape):
    dated: date
    until: date | None = None
    figures: dict[str, Entry]

    def has_ended(self, today: date) -> bool:
        return self.until is not None and today > self.until

    def is_fresh(self, name: str, today: date) -> bool:
        entry = self.figures[name]
        age = abs(today - (entry.dated or self.dated))
        return not self.has_ended(today) and (entry.fresh_days is None or age.days <= entry.fresh_days)

    def all_dated_alike(self) -> Self:
        """With every figure of the card's own date, on which they are then all fresh."""
        figures = {
            name: entry.model_copy(update={"dated": self.dated}) for name, entry in self.figures.items()
        }
        return self.model_copy(update={"figures": figures})
