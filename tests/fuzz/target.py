"""A parser, inputs to start from, and what must be true of whatever it is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    check: Callable[[bytes], None]
    seeds: Callable[[], Iterable[str | bytes]]
    longest: int  # bytes

    def corpus(self):
        return [seed if isinstance(seed, bytes) else seed.encode() for seed in self.seeds()]


TARGETS: dict[str, Target] = {}


def target(seeds, longest):
    def register(check):
        TARGETS[check.__name__] = Target(check, seeds, longest)
        return check

    return register


def text_of(data):
    return data.decode(errors="ignore")


def headed(data, choices):
    """The choice that the first line names, or else the first choice, and the rest."""
    name, _, rest = data.partition(b"\n")
    return text_of(name) if text_of(name) in choices else next(iter(choices)), rest
