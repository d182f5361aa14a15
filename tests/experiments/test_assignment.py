from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.experiments.assignment import assigned, chances, drawn, in_force
from config.pack.experiments import CONTROL
from storage.trials import Rollout
from tests.support.trials import digest, plain

weights = st.lists(st.integers(1, 100), min_size=1, max_size=5)
shares = st.integers(0, 100)
PEOPLE = [f"+9198{serial:08}" for serial in range(10_000)]


@given(weights, shares, shares, st.integers())
def test_a_higher_share_never_takes_anyone_off_their_variant(weights, one, other, who):
    experiment = plain(*weights)
    low, high = (assigned("x", experiment, Rollout(share), who, digest) for share in sorted((one, other)))
    assert low in (CONTROL, high)
    assert assigned("x", experiment, Rollout(0), who, digest) == CONTROL
    assert assigned("x", experiment, Rollout(100), who, digest) != CONTROL


@given(weights, shares, st.integers())
def test_naming_one_variant_or_reordering_the_file_moves_nobody_to_the_control(weights, share, who):
    experiment = plain(*weights)
    reordered = experiment.model_copy(update={"variants": dict(reversed(experiment.variants.items()))})
    usual = assigned("x", experiment, Rollout(share), who, digest)
    assert assigned("x", reordered, Rollout(share), who, digest) == usual
    assert assigned("x", experiment, Rollout(share, "v0"), who, digest) == (
        CONTROL if usual == CONTROL else "v0"
    )


@pytest.mark.parametrize("share", [5, 25, 50, 100])
def test_people_are_split_by_the_chances_that_the_statistics_assume(share):
    experiment, rollout = plain(1, 3), Rollout(share)
    counts = Counter(assigned("x", experiment, rollout, who, digest) for who in PEOPLE)
    for name, chance in chances(experiment, rollout).items():
        assert abs(counts[name] - chance * len(PEOPLE)) <= 4 * (len(PEOPLE) * chance * (1 - chance)) ** 0.5


def test_experiments_are_independent():
    experiments, rollouts = {"x": plain(1), "y": plain(1)}, {"x": Rollout(50), "y": Rollout(50)}
    pairs = Counter(tuple(drawn(experiments, rollouts, who, digest).values()) for who in PEOPLE)
    assert len(pairs) == 4 and all(abs(count - 2500) < 175 for count in pairs.values())


def test_a_roll_out_of_a_variant_that_has_gone_gives_nobody_another():
    assert in_force({"x": plain(1, 1)}, {"x": Rollout(100, "gone")}) == {"x": Rollout(0)}
