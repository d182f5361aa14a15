"""One bounded pool of threads for all native inference, most urgent job first."""

import asyncio
import math
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

IDLE = math.inf
"""The due time of work that nobody is waiting for yet."""

_NICENESS = 5
_LAG_WINDOW_S = 5.0


class _Stale(BaseException):
    """Not an `Exception`, so that no fallback takes it for a fault."""


_worker = threading.local()


def drop_if_stale() -> None:
    """For a long job to call between its steps. It ends the job if nobody is waiting for it any more."""
    if (job := getattr(_worker, "job", None)) and job.stale:
        raise _Stale


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    due: Callable[[], float]
    queued_at: float
    future: Future[Any]
    long: bool
    stale: bool = False

    def lateness_s(self, now: float) -> float:
        return now - max(self.due(), self.queued_at)


class Pool:
    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._jobs: list[_Job] = []
        self._started: deque[tuple[float, float]] = deque(maxlen=200)
        self._changed = threading.Condition()
        self._closed = False
        self._idle = workers
        self._room_for_long = max(1, workers - 1)
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    async def run(
        self, work: Callable[[], T], due: float | Callable[[], float] | None = None, long: bool = False
    ) -> T:
        """Run `work`, earliest `due` first. Cancelling drops it if it has not started.

        `due` is in monotonic seconds, and now by default. Pass a function if it may change.
        `long` jobs take seconds, so one worker is kept from them.
        """
        now = time.monotonic()
        future: Future[T] = Future()
        fixed = now if due is None or callable(due) else due
        job = _Job(work, due if callable(due) else lambda: fixed, now, future, long)
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()
        try:
            return await asyncio.wrap_future(future)
        finally:
            job.stale = True

    @property
    def busy(self) -> bool:
        return self._idle < self.workers

    def lag_s(self) -> float:
        """How far past their due time jobs have been starting, on average, over the last few seconds."""
        now = time.monotonic()
        with self._changed:
            late = [lateness for at, lateness in self._started if now - at < _LAG_WINDOW_S]
            late += [job.lateness_s(now) for job in self._jobs if not job.future.cancelled()]
        return sum(max(0.0, lateness) for lateness in late) / max(1, len(late))

    def close(self) -> None:
        """Waits for running jobs: native code that is still at work when Python exits aborts the process."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _take(self) -> _Job | None:
        def startable() -> list[_Job]:
            return self._jobs if self._room_for_long else [job for job in self._jobs if not job.long]

        with self._changed:
            while self._changed.wait_for(lambda: startable() or self._closed) and not self._closed:
                job = min(startable(), key=lambda job: job.due())
                self._jobs.remove(job)
                if job.future.set_running_or_notify_cancel():
                    now = time.monotonic()
                    self._idle -= 1
                    self._room_for_long -= job.long
                    self._started.append((now, job.lateness_s(now)))
                    return job
        return None

    def _serve(self) -> None:
        make_way_for_audio()
        while job := self._take():
            _worker.job = job
            try:
                job.future.set_result(job.work())
            except (Exception, _Stale) as error:  # noqa: BLE001 - raised again in whoever awaits the job
                job.future.set_exception(error)
            _worker.job = None
            with self._changed:
                self._idle += 1
                self._room_for_long += job.long
                if job.long:
                    self._changed.notify()


def make_way_for_audio() -> None:
    """Lower the priority of this thread, and of threads it starts, so that audio moves on a busy CPU."""
    if sys.platform == "linux":  # elsewhere it would apply to the whole process
        os.nice(_NICENESS)
