"""Warnings that the network can provoke at any rate, and that must not be able to fill the log."""

import math
import time

import structlog

log = structlog.get_logger()

INTERVAL_S = 60.0

# For each message: when it was last logged, and how often it has been held back since.
_history: dict[str, tuple[float, int]] = {}


def complain(message: str, **fields: object) -> None:
    """`message` is a constant. It is logged at most once an interval, with a count of its occasions."""
    logged_at, held_back = _history.get(message, (-math.inf, 0))
    if (now := time.monotonic()) - logged_at < INTERVAL_S:
        _history[message] = logged_at, held_back + 1
    else:
        _history[message] = now, 0
        log.warning(message, times=held_back + 1, **fields)
