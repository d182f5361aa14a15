"""One bounded pool of threads for all native inference, most urgent job first."""

import asyncio
import itertools
import math
import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")

IDLE = math.inf
"""The due time of work that nobody is waiting for yet."""

_NICENESS = 5


class Pool:
    def __init__(self, workers: int) -> None:
        self._jobs: queue.PriorityQueue[tuple[float, int, Callable[[], Any] | None, Future[Any]]]
        self._jobs = queue.PriorityQueue()
        self._order = itertools.count()
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    async def run(self, job: Callable[[], T], due: float | None = None) -> T:
        """Run `job`, earliest `due` (monotonic seconds, now by default) first. Cancel to drop it unstarted."""
        future: Future[T] = Future()
        self._jobs.put((time.monotonic() if due is None else due, next(self._order), job, future))
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        for _ in self._threads:
            self._jobs.put((-math.inf, next(self._order), None, Future()))
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        if sys.platform == "linux":
            # Audio must leave on time even when every core is busy with a model.
            os.nice(_NICENESS)
        while True:
            _, _, job, future = self._jobs.get()
            if job is None:
                return
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:  # noqa: BLE001 - raised again in whoever awaits the job
                    future.set_exception(error)
