"""Experiments: where each stands, and its roll-out."""

import math
from collections.abc import Sequence

from aiohttp import web

from app.api import experiment_routes as operations
from app.console.page import Form, Page, Visit
from app.experiments.results import Estimate
from app.experiments.telling import MEASURES, figure

_HERE = "/console/experiments"
_SHARES = (0, 5, 25, 50, 100)
_MARGIN = 3  # percent of a bar's width, so that a dot at either end is whole


async def listing(visit: Visit) -> web.Response:
    found = await visit.ask(operations.list_experiments)
    return await visit.show("experiments/list.html", experiments=found.experiments)


async def page(visit: Visit) -> web.Response:
    found = await visit.ask(operations.show_experiment)
    bars = {key: _bars([one.measures[key] for one in found.variants]) for key in MEASURES}
    values = {"measures": MEASURES, "figure": figure, "bars": bars, "shares": _SHARES}
    return await visit.show("experiments/one.html", found=found, **values)


async def roll_out(visit: Visit) -> web.Response:
    found = await visit.ask(operations.roll_out)
    who = f"{found.share}% of people get {found.only or 'a variant'}"
    return visit.go(
        f"{_HERE}/{found.name}",
        f"From the next call, {who if found.share else 'everyone gets the usual script'}.",
    )


def _bars(estimates: Sequence[Estimate | None]) -> list[list[float] | None]:
    """Each one's low end, value and high end, as percentages of one scale."""
    points = [one and (one.low, one.value or 0, one.high or 0) for one in estimates]
    known = [point for each in points for point in each or ()]
    least = min(known, default=0)
    span = (max(known, default=0) - least) or math.inf
    return [
        [round(_MARGIN + (100 - 2 * _MARGIN) * (point - least) / span, 1) for point in each] if each else None
        for each in points
    ]


PAGES = (
    Page(_HERE, listing),
    Page(_HERE + "/{experiment}", page),
    Form(_HERE + "/{experiment}/share", roll_out, shown_on=page),
)
