"""How this server is doing: its metrics as Prometheus reads them, and as a manager does."""

import asyncio
import math
from collections import Counter
from datetime import datetime
from itertools import pairwise
from typing import Literal

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from pydantic import Field

from app.apart import apart, last_of
from app.desk import Desk
from app.files import File
from app.insight.metrics import TYPED, Block
from app.insight.monitor import Monitor
from app.insight.trace import STEPS
from app.insight.verifying import Verified, verify
from config.errors import TrunkcallError
from config.pack.shape import Shape

_Values = dict[tuple[str, ...], float]


class Window(Shape):
    window: Literal["hour", "all"] = Field(default="all", description="The last hour, or since the start.")


class Spread(Shape):
    """The percentiles are estimated from the histogram's buckets, as Prometheus does."""

    count: int
    mean_ms: float
    p50_ms: float
    p95_ms: float


class Load(Shape):
    calls: int
    most_calls: int
    pool_lag_ms: float
    loop_lag: Spread | None
    cpu_cores: float = Field(description="In use, on average.")
    memory_mb: float


class Checks(Shape):
    running: bool
    last: Verified | None


class Health(Shape):
    since: datetime
    calls_ended: int
    turns: int
    reply: Spread | None
    steps: dict[str, Spread]
    load: Load
    errors: dict[str, int]
    warnings: dict[str, int]
    safety_blocks: dict[str, int]
    latest_blocks: list[Block]
    unsafe_requests: dict[str, int]
    suggestions: dict[str, int]
    answers: dict[str, int]
    corrections: dict[str, int]
    tools: dict[str, int]
    checks: Checks


class _Checking:
    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self.last: Verified | None = None

    @property
    def state(self) -> Checks:
        return Checks(running=bool(self.task and not self.task.done()), last=self.last)

    async def run(self, desk: Desk) -> None:
        try:
            self.last = await last_of(apart(verify, desk.settings))
        except TrunkcallError as error:
            self.last = Verified(at=desk.store.clock(), faults=[str(error)])


async def metrics(desk: Desk, _: Shape) -> File:
    """Get this server's metrics, in Prometheus's text format."""
    content = await asyncio.to_thread(generate_latest, _monitor(desk).metrics.registry)
    return File(media_type=CONTENT_TYPE_PLAIN_0_0_4, content=content)


async def health(desk: Desk, asked: Window) -> Health:
    """Get this server's delay by stage, load, errors, safety blocks and suggestions."""
    monitor = _monitor(desk)
    then, now = monitor.last_hour[0] if asked.window == "hour" else monitor.at_start, monitor.snapshot()
    grown = {key: value - then.values.get(key, 0) for key, value in now.values.items()}
    steps = {step: _spread(grown, "step_seconds", step) for step in (*STEPS, TYPED)}
    return Health(
        since=then.at,
        calls_ended=sum(_counts(grown, "calls").values()),
        turns=sum(_counts(grown, "turns").values()),
        reply=_spread(grown, "reply_seconds"),
        steps={step: spread for step, spread in steps.items() if spread},
        load=Load(
            calls=int(now.values["calls_live",]),
            most_calls=int(now.values["calls_limit",]),
            pool_lag_ms=round(1000 * now.values["pool_lag_seconds",], 1),
            loop_lag=_spread(grown, "loop_lag_seconds"),
            cpu_cores=round(
                grown.get(("process_cpu_seconds_total",), 0) / max(1, (now.at - then.at).total_seconds()), 2
            ),
            memory_mb=round(now.values.get(("process_resident_memory_bytes",), 0) / 1e6),
        ),
        errors=_counts(grown, "faults", "error"),
        warnings=_counts(grown, "faults", "warning"),
        safety_blocks=_counts(grown, "safety_blocks"),
        latest_blocks=[one for one in monitor.metrics.latest_blocks if one.at >= then.at],
        unsafe_requests=_counts(grown, "unsafe_requests"),
        suggestions=_counts(grown, "suggestions"),
        answers=_counts(grown, "answers"),
        corrections=_counts(grown, "corrections"),
        tools=_counts(grown, "tool_uses"),
        checks=desk.chores.the(_Checking).state,
    )


async def start_checks(desk: Desk, _: Shape) -> Checks:
    """Start what `trunkcall audit verify` does, unless it is running. The summary then gives its counts."""
    desk.serving()
    checking = desk.chores.the(_Checking)
    if not checking.state.running:
        checking.task = desk.chores.start(checking.run(desk))
    return checking.state


def _monitor(desk: Desk) -> Monitor:
    desk.serving()  # its counts are of the server's own tenant
    return desk.chores.the(Monitor)


def _under(values: _Values, *key: str) -> list[tuple[str, float]]:
    """The samples that begin with `key`, each with its next label."""
    return [(one[len(key)], value) for one, value in values.items() if one[: len(key)] == key]


def _counts(values: _Values, name: str, *labels: str) -> dict[str, int]:
    counts = Counter[str]()
    for label, value in _under(values, f"{name}_total", *labels):
        counts[label] += int(value)
    return dict((+counts).most_common())


def _spread(values: _Values, name: str, *labels: str) -> Spread | None:
    if not (count := values[f"{name}_count", *labels]):
        return None
    buckets = [
        (0.0, 0.0),
        *((float(bound), seen) for bound, seen in _under(values, f"{name}_bucket", *labels)),
    ]

    def percentile_ms(share: float) -> float:
        (low, below), (high, within) = next(pair for pair in pairwise(buckets) if pair[1][1] >= share * count)
        part = (share * count - below) / (within - below)
        return round(1000 * (low if math.isinf(high) else low + part * (high - low)), 1)

    mean_ms = round(1000 * values[f"{name}_sum", *labels] / count, 1)
    return Spread(count=int(count), mean_ms=mean_ms, p50_ms=percentile_ms(0.5), p95_ms=percentile_ms(0.95))
