"""Sums the costs up: the slowest of each interface, and what grew faster than its job."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median

from benchmarks.width.meter import Cost
from benchmarks.width.sizes import SMALL, TENFOLD, USUAL

Costs = Mapping[str, Mapping[str, Cost]]  # by size, and by the command's line or the door's name

_SLOWEST = 5
_NOISE_S, _NOISE_SHARE = 0.05, 0.5


def summary(interface: str, costs: Costs, is_growing: Callable[[str], bool]) -> Iterator[str]:
    for size in (SMALL.name, TENFOLD.name):
        if timed := costs.get(size):
            wall_ms, cpu_ms = (
                1000 * median(getattr(one, figure) for one in timed.values())
                for figure in ("wall_s", "cpu_s")
            )
            yield f"{len(timed)} {interface}, {size}: median {wall_ms:,.0f} ms, {cpu_ms:,.0f} CPU ms"
            slowest = sorted(timed, key=lambda name: -timed[name].cpu_s)[:_SLOWEST]
            yield from (f"  {timed[name]}  {name}" for name in slowest)
    small, usual, tenfold = (costs.get(size.name, {}) for size in (SMALL, USUAL, TENFOLD))
    for name in (name for name in tenfold if name in small and (name in usual or not is_growing(name))):
        least_s = small[name].cpu_s
        # With a job that grows, what is over the cost of starting may be ten times the usual.
        needed_s = least_s + (10 * max(usual[name].cpu_s - least_s, 0.1 * least_s) if name in usual else 0)
        if tenfold[name].cpu_s > (1 + _NOISE_SHARE) * needed_s + _NOISE_S:
            figures = (f"{1000 * one[name].cpu_s:,.0f}" for one in (small, usual, tenfold) if name in one)
            yield f"  grows too fast: {name} ({', '.join(figures)} CPU ms)"
    refusals = {name: one.refusal for timed in costs.values() for name, one in timed.items() if one.refusal}
    yield from (f"  refused or failed: {name} ({why[:70]})" for name, why in refusals.items())
