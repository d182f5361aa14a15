"""Keeps conversations that are open at once from all being offered the same visit."""

from collections import Counter
from datetime import datetime

from agent.turn import Taken

Seat = tuple[str, datetime]


class Offer:
    """The seat that one conversation has been offered, counted among everyone's `offers`."""

    def __init__(self, offers: Counter[Seat], booked: Taken) -> None:
        self._offers, self._booked = offers, booked
        self._seat: Seat | None = None

    def taken(self, place: str, at: datetime) -> int:
        return self._booked(place, at) + self._offers[place, at] - (self._seat == (place, at))

    def move_to(self, seat: Seat | None) -> None:
        if self._seat:
            self._offers[self._seat] -= 1
            if not self._offers[self._seat]:
                del self._offers[self._seat]
        if seat:
            self._offers[seat] += 1
        self._seat = seat
