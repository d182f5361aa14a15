"""Connects the metrics to a running server: its calls, its log, its event loop and any collector of spans."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from app.desk import Server
from app.insight.metrics import PREFIX, Metrics
from app.logs import LOGGER
from config.settings import Settings

LAG_EVERY_S = 0.25
_SNAPSHOT_EVERY = timedelta(minutes=1)
_SNAPSHOTS_AN_HOUR = 60
_COUNTED_ELSEWHERE = "compliance breach"


@dataclass(frozen=True)
class Snapshot:
    at: datetime
    values: dict[tuple[str, ...], float]  # by a sample's name, without the prefix, and then its labels


class Monitor:
    def __init__(self) -> None:
        self.metrics = Metrics()
        self.at_start = self.snapshot()
        self.last_hour = deque([self.at_start], maxlen=_SNAPSHOTS_AN_HOUR + 1)
        self._timer: asyncio.TimerHandle

    def snapshot(self) -> Snapshot:
        samples = (sample for metric in self.metrics.registry.collect() for sample in metric.samples)
        values = {(one.name.removeprefix(PREFIX), *one.labels.values()): one.value for one in samples}
        return Snapshot(datetime.now(UTC), values)

    @asynccontextmanager
    async def watching(self, settings: Settings, server: Server) -> AsyncIterator[None]:
        metrics, faults, observers = self.metrics, _Faults(self.metrics), server.records.tracing.observers
        metrics.calls_live.set_function(lambda: server.bot.admission.calls)
        metrics.calls_limit.set(server.bot.admission.max_calls)
        metrics.pool_lag.set_function(server.engines.pool.lag_s)
        async with AsyncExitStack() as stack:
            stack.callback(observers.clear)
            observers.append(metrics)
            if settings.otlp_url:
                from app.insight.spans import exporting

                observers.append(await stack.enter_async_context(exporting(settings)))
            logging.getLogger(LOGGER).addHandler(faults)
            stack.callback(logging.getLogger(LOGGER).removeHandler, faults)
            self._set_timer()
            stack.callback(lambda: self._timer.cancel())
            yield

    def _set_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(LAG_EVERY_S, self._tick)

    def _tick(self) -> None:
        self.metrics.loop_lag.observe(max(0, asyncio.get_running_loop().time() - self._timer.when()))
        if datetime.now(UTC) - self.last_hour[-1].at >= _SNAPSHOT_EVERY:
            self.last_hour.append(self.snapshot())
        self._set_timer()


class _Faults(logging.Handler):
    """Our own log's messages are constants, so they make a small set of labels."""

    def __init__(self, metrics: Metrics) -> None:
        super().__init__(logging.WARNING)
        self._faults = metrics.faults

    def emit(self, record: logging.LogRecord) -> None:
        if isinstance(record.msg, dict) and record.msg["event"] != _COUNTED_ELSEWHERE:
            self._faults.labels(record.levelname.lower(), record.msg["event"]).inc()
