"""The shape of rates.yaml: the only figures of the business's own that the bot may say."""

from datetime import date, timedelta
from typing import Annotated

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

    def is_fresh(self, name: str, today: date) -> bool:
        entry = self.figures[name]
        if self.until and today > self.until:
            return False
        age = abs(today - (entry.dated or self.dated))
        return entry.fresh_days is None or age <= timedelta(days=entry.fresh_days)
