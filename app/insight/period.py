"""Which days and which campaign a list or a result is about."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Annotated, Self

from pydantic import Field, model_validator
from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import NotFound
from config.pack.shape import Shape
from storage.campaign_tables import campaigns

Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]


class Period(Shape):
    """Days are those of the pack's time zone."""

    campaign: str | None = Field(default=None, max_length=64, description="Its name. By default, all calls.")
    since: Day | None = Field(default=None, description="The first day that counts.")
    until: Day | None = Field(default=None, description="The last day that counts.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError("the first day comes after the last")
        return self

    def holds(self, at: ColumnElement[datetime], zone: tzinfo) -> list[ColumnElement[bool]]:
        bounds = [at >= datetime.combine(self.since, time(), zone)] if self.since else []
        if self.until:
            bounds.append(at < datetime.combine(self.until + timedelta(days=1), time(), zone))
        return bounds

    def campaign_id(self, names: dict[str, str]) -> str | None:
        if self.campaign is None:
            return None
        for campaign_id in (one for one, name in names.items() if name == self.campaign):
            return campaign_id
        raise NotFound("There is no campaign of that name: check it, or leave it out.")


async def campaign_names(connection: AsyncConnection, tenant: str) -> dict[str, str]:
    """By id, in the order of the names."""
    query = select(campaigns).where(campaigns.c.tenant == tenant).order_by(campaigns.c.name)
    return {row.id: row.name for row in await connection.execute(query)}
