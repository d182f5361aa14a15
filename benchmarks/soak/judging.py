"""Whether each call went as it should, and whether the server is level. No I/O."""

import statistics
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from benchmarks.soak.callers import SURGE
from benchmarks.soak.conversations import Typist
from benchmarks.soak.phones import Rung

Records = Mapping[str, Mapping[str, Any]]
"""Calls as `trunkcall calls --json` gives them, by number."""

# SQLite keeps a closed connection's descriptor for the next. The pool's 15 have two each, and share one.
_MOST_ON_THE_DATABASE = 31

ANSWERED, CANCELLED, NO_CODEC, FULL = 200, 487, 488, 503


class Level(NamedTuple):
    """What is held while no call is up. The first five count the server's children too."""

    memory_mb: float
    threads: int
    descriptors: int  # but for those of the database
    on_the_database: int
    processes: int
    lines: int  # that the bot takes to be in use
    in_asterisk: int  # channels and bridges


class Figure(NamedTuple):
    name: str
    value: float
    least: float | None = None
    most: float | None = None

    @property
    def is_missed(self) -> bool:
        is_under = self.least is not None and self.value < self.least
        return is_under or (self.most is not None and self.value > self.most)

    def __str__(self) -> str:
        bounds = (("at least", self.least), ("at most", self.most))
        limit = ", ".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)
        return f"{self.name:<52}{round(self.value, 2):>9g}   {limit:<16}{'MISSED' * self.is_missed}".rstrip()


def fault_of(rung: Rung, records: Records) -> str:
    """Empty for a call that went as it should, whether it was answered or refused."""
    caller, record = rung.caller, records.get(rung.caller.number)
    refusals = {"has_no_codec": (NO_CODEC,), "cancels": (CANCELLED, FULL)}.get(caller.manner, (FULL,))
    if rung.fault:
        return f"SIPp: {rung.fault}"
    if rung.status not in refusals and (rung.status != ANSWERED or caller.manner == "has_no_codec"):
        return f"the INVITE got {rung.status}"
    if rung.status in (NO_CODEC, FULL):
        return "it was refused, but stored" if record else ""
    return _unlike(record, caller.outcomes, caller.keyed)


def fault_in_text(typist: Typist, records: Records) -> str:
    return typist.fault or _unlike(records.get(typist.number), (typist.outcome,), typist.slots)


def _unlike(
    record: Mapping[str, Any] | None, outcomes: Sequence[str | None], slots: Mapping[str, float]
) -> str:
    if record is None:
        return "" if None in outcomes else "it was not stored"
    if (outcome := record["outcome"] or "never ended") not in outcomes:
        return f"its outcome is {outcome}"
    if record["blocked"] != (outcome == "opted_out"):
        return f"blocked is {record['blocked']}"
    if bool(record["appointment"]) != (outcome == "converted"):
        return f"its visit is {record['appointment']}"
    return "" if slots.items() <= record["slots"].items() else f"its slots are {record['slots']}"


def of_calls(rungs: Sequence[Rung], records: Records) -> list[Figure]:
    refused = [one for one in rungs if one.status in (NO_CODEC, FULL)]
    admitted = [one for one in rungs if one.status not in (NO_CODEC, FULL)]
    steady = [one for one in rungs if one.caller.kind != SURGE]
    heard = [
        one.caller.spoken.items() <= records.get(one.caller.number, {"slots": {}})["slots"].items()
        for one in admitted
        if one.caller.spoken
    ]
    return [
        Figure("calls", len(rungs)),
        Figure("admitted through Asterisk", sum(one.caller.through_asterisk for one in admitted), least=1),
        Figure("admitted directly", sum(not one.caller.through_asterisk for one in admitted), least=1),
        Figure("admitted calls completed, %", _share([not fault_of(one, records) for one in admitted]), 99.9),
        Figure("spoken figures stored as said, %", _share(heard), least=90),
        Figure("refused for their codec", sum(one.status == NO_CODEC for one in refused), least=1),
        Figure("refused in surges", sum(one.caller.kind == SURGE for one in refused), least=1),
        # A server that refused nearly everyone would complete the rest with ease.
        Figure("refused outside surges, %", _share([one.status == FULL for one in steady]), most=10),
        Figure("refusals that went wrong", sum(bool(fault_of(one, records)) for one in refused), most=0),
    ]


def of_levels(levels: Sequence[Level]) -> list[Figure]:
    """One after each round. The first round fills the caches and the pools, so growth is counted from it."""
    first, last = levels[0], levels[-1]
    return [
        Figure("memory after the first round, MB", first.memory_mb),
        Figure("memory gained since, %", 100 * (last.memory_mb / first.memory_mb - 1), most=5),
        # A pool may gain a thread or a connection in a later surge.
        Figure("threads gained", last.threads - first.threads, most=4),
        Figure("descriptors gained", last.descriptors - first.descriptors, most=4),
        Figure("descriptors on the database", last.on_the_database, most=_MOST_ON_THE_DATABASE),
        Figure("processes gained", last.processes - first.processes, most=0),
        Figure("lines still in use after a round", max(one.lines for one in levels), most=0),
        Figure("channels and bridges left in Asterisk", max(one.in_asterisk for one in levels), most=0),
    ]


def of_conversations(
    typists: Sequence[Typist], records: Records, before: Level, after: Level, peak_mb: float
) -> list[Figure]:
    delays_s = [delay_s for one in typists for delay_s in one.delays_s]
    percentiles = statistics.quantiles(delays_s or [0, 0], n=100, method="inclusive")
    astray = [one for one in typists if not one.fault and fault_in_text(one, records)]
    return [
        Figure("text conversations at once", len(typists)),
        Figure("requests answered", len(delays_s)),
        Figure("errors", sum(bool(one.fault) for one in typists), most=0),
        Figure("conversations stored wrongly", len(astray), most=0),
        Figure("wait for an answer, with all asking at once, p50 s", percentiles[49]),
        Figure("p99 s", percentiles[98]),
        Figure("memory gained at the peak, MB", peak_mb - before.memory_mb),
        Figure("descriptors gained by the end", after.descriptors - before.descriptors, most=4),
        Figure("descriptors on the database by the end", after.on_the_database, most=_MOST_ON_THE_DATABASE),
    ]


def _share(verdicts: Sequence[bool]) -> float:
    return 100 * sum(verdicts) / max(1, len(verdicts))
