"""A limit on how often each client may ask."""

from collections.abc import Hashable

_MOST_CLIENTS = 10_000  # the one that has been quiet longest is forgotten


class RateLimit:
    """A steady rate, of which `burst_s` seconds' worth may be spent at once."""

    def __init__(self, a_minute: int, burst_s: float) -> None:
        self._cost_s, self._burst_s = 60 / a_minute, burst_s
        self._paid_off_at: dict[Hashable, float] = {}

    def knows(self, client: Hashable) -> bool:
        return client in self._paid_off_at

    def wait_s(self, client: Hashable, now: float) -> float:
        """Until the client may ask again."""
        return max(0, self._paid_off_at.get(client, now) - now - self._burst_s)

    def charge(self, client: Hashable, now: float, share: float = 1) -> None:
        self._paid_off_at[client] = max(self._paid_off_at.pop(client, now), now) + share * self._cost_s
        if len(self._paid_off_at) > _MOST_CLIENTS:
            del self._paid_off_at[next(iter(self._paid_off_at))]

    def refund(self, client: Hashable) -> None:
        if client in self._paid_off_at:
            self._paid_off_at[client] -= self._cost_s
