"""How often an experiment names a false winner, and how many people it needs to name a true one."""

from collections.abc import Iterator

import numpy as np

from benchmarks.calls import Figures
from config.pack.experiments import CONTROL
from tests.support.trials import first_winner

_RUNS, _PEOPLE = 300, 10_000
_LIFT_RUNS = 40
# The shares, the base rates and the number of variants.
_SAME = [
    *((shares, (rate,), 1) for rate in (0.02, 0.1, 0.3) for shares in ((5,), (25,), (50,))),
    ((5, 25, 50), (0.03, 0.1, 0.2), 1),
    ((75,), (0.1,), 3),
]
# The share, the base rate, the lift, and the most people to wait for.
_LIFTS = [
    (50, 0.1, 0.5, 12_000),
    (50, 0.1, 0.2, 50_000),
    (50, 0.1, 0.1, 180_000),
    (50, 0.03, 0.5, 40_000),
    (25, 0.1, 0.5, 16_000),
    (5, 0.1, 0.5, 60_000),
]


def experiments(seed: int) -> Iterator[tuple[str, Figures]]:
    chance = np.random.default_rng(seed)
    for shares, rates, variants in _SAME:
        runs = [first_winner(chance, shares, _PEOPLE, rates, variants=variants)[0] for _ in range(_RUNS)]
        yield (
            f"A/A, shares {shares}, rates {rates}, {variants} variants",
            {
                "false_winners_percent": 100 * sum(map(bool, runs)) / _RUNS,
                "of_them_the_control_percent": 100 * runs.count(CONTROL) / _RUNS,
            },
        )
    for share, rate, lift, most in _LIFTS:
        runs = [first_winner(chance, (share,), most, (rate,), lift=lift) for _ in range(_LIFT_RUNS)]
        needed = [people if winner == "v0" else np.inf for winner, people in runs]
        half, most_runs = np.quantile(needed, (0.5, 0.8), method="higher")
        yield f"A/B, share {share}, rate {rate}, lift {lift}", {"people_p50": half, "people_p80": most_runs}
    runs = [
        first_winner(chance, (50,), 6000, (0.1,), lift=0.5, opt_outs=(0.03, 0.06))[0]
        for _ in range(_LIFT_RUNS)
    ]
    yield "A/B, lift 0.5 with twice the opt-outs", {"named_percent": 100 * runs.count("v0") / len(runs)}
