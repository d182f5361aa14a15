"""Whether there is room for one more call."""

import structlog

from config.settings import Settings
from inference.pool import Pool

log = structlog.get_logger()

CALLS_PER_WORKER = 22
# When jobs start this late on average, another call would slow the live ones.
_MAX_LAG_S = 0.15


class Admission:
    """A call holds its room from before it rings until it has been cleaned up, even once transferred."""

    def __init__(self, settings: Settings, pool: Pool) -> None:
        self._pool = pool
        self.max_calls = (
            CALLS_PER_WORKER * settings.workers if settings.max_calls is None else settings.max_calls
        )
        self.calls = 0
        self.is_open = True  # until the server drains

    def reserve(self) -> bool:
        lag_s = self._pool.lag_s()
        if not self.is_open or self.calls >= self.max_calls or (self.calls and lag_s > _MAX_LAG_S):
            log.warning(
                "call refused", calls=self.calls, lag_ms=round(1000 * lag_s), draining=not self.is_open
            )
            return False
        self.calls += 1
        return True

    def release(self) -> None:
        self.calls -= 1
