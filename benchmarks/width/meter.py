"""What some work costs this process and all that it starts."""

import resource
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

_SAMPLE_EVERY_S = 0.05


@dataclass
class Cost:
    wall_s: float = 0
    cpu_s: float = 0
    peak_mb: float = 0  # above what was held before
    refusal: str = ""  # if it was refused, and so did less than its job

    def __str__(self) -> str:
        return f"{1000 * self.wall_s:7,.0f} ms {1000 * self.cpu_s:7,.0f} CPU ms {self.peak_mb:5,.0f} MB"


@contextmanager
def metered() -> Iterator[Cost]:
    cost, ended = Cost(), threading.Event()
    held_mb, others_s = _held_mb(), _others_cpu_s()

    def sample() -> None:
        while not ended.wait(_SAMPLE_EVERY_S):
            cost.peak_mb = max(cost.peak_mb, _held_mb() - held_mb)
        cost.cpu_s = -time.thread_time()

    (sampling := threading.Thread(target=sample)).start()
    began, own_s = time.monotonic(), time.process_time()
    try:
        yield cost
    finally:
        cost.wall_s = time.monotonic() - began
        ended.set()
        sampling.join()
        cost.cpu_s += time.process_time() - own_s + _others_cpu_s() - others_s


def _held_mb() -> float:
    held, own = 0, psutil.Process()
    for process in (own, *own.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            held += process.memory_info().rss
    return held / 1e6


def _others_cpu_s() -> float:
    """Of the children that have ended, and of those that stay, as the redactor does."""
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    staying = (sum(child.cpu_times()[:4]) for child in psutil.Process().children())
    return ended.ru_utime + ended.ru_stime + sum(staying)
