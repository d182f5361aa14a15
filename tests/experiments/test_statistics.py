import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.experiments import intervals
from agent.experiments.assignment import chances
from agent.experiments.judging import RISK, Phase, judge
from app.experiments.telling import headline, verdict
from config.pack.experiments import CONTROL
from storage.trials import Rollout, Sums, Tally
from tests.support.trials import first_winner, plain


def phase(share, control, variant):
    return Phase(chances(plain(1), Rollout(share)), {CONTROL: Tally(*control), "v0": Tally(*variant)})


@st.composite
def phases(draw):
    def counts():
        people = draw(st.integers(0, 50_000))
        return people, draw(st.integers(0, people)), draw(st.integers(0, people))

    shares = draw(st.lists(st.sampled_from([1, 5, 25, 50, 99, 100]), unique=True, max_size=3))
    return [phase(share, counts(), counts()) for share in shares]


@pytest.mark.parametrize(
    ("shares", "rates", "variants"),
    [
        ((50,), (0.02,), 1),
        ((50,), (0.25,), 1),
        ((5,), (0.02,), 1),
        ((5,), (0.2,), 1),
        ((25,), (0.1,), 1),
        ((5, 25, 50), (0.02, 0.1, 0.2), 1),
        ((75,), (0.08,), 3),
    ],
)
def test_with_no_difference_a_look_after_every_booking_seldom_finds_a_winner(shares, rates, variants):
    chance = np.random.default_rng(1)
    winners = [first_winner(chance, shares, 3000, rates, variants=variants)[0] for _ in range(200)]
    assert sum(map(bool, winners)) <= RISK * len(winners)


def test_a_real_lift_is_found_and_a_real_fall_too():
    chance = np.random.default_rng(1)
    for lift, winner in ((0.6, "v0"), (-0.5, CONTROL)):
        assert {first_winner(chance, (50,), 6000, (0.1,), lift=lift)[0] for _ in range(10)} == {winner}


@given(st.floats(0.01, 0.99), st.integers(0, 200), st.integers(0, 200))
def test_the_evidence_is_a_martingale_that_starts_at_one(chance, ours, theirs):
    def evidence(*counts):
        return float(intervals.log_evidence([chance], *([one] for one in counts)))

    now = evidence(ours, theirs)
    after = [math.exp(evidence(*counts) - now) for counts in ((ours + 1, theirs), (ours, theirs + 1))]
    assert chance * after[0] + (1 - chance) * after[1] == pytest.approx(1)
    assert evidence(0, 0) == pytest.approx(0, abs=1e-9)


@given(phases())
def test_any_counts_give_ordered_intervals_and_a_winner_only_with_the_evidence(phases):
    judgement = judge(["v0"], phases)
    for group in judgement.groups.values():
        for one in filter(None, (*group.measures.values(), *group.changes.values())):
            assert one.low <= one.value <= one.high
        assert verdict(group).endswith(".") and "inf" not in verdict(group)
    assert headline(judgement, 50)
    if judgement.winner:
        compared = [one for one in phases if one.chances[CONTROL]]
        booked = ([one.tally(name).converted for one in compared] for name in ("v0", CONTROL))
        assert intervals.log_evidence([one.chances["v0"] for one in compared], *booked) >= -math.log(RISK)


def test_a_good_week_at_a_high_share_does_not_flatter_the_variant():
    judgement = judge(["v0"], [phase(5, (19_000, 950), (1000, 50)), phase(50, (5000, 1000), (5000, 1000))])
    control, variant = (one.measures["conversion"].value for one in judgement.groups.values())
    assert judgement.winner is None and control == pytest.approx(variant)


@pytest.mark.parametrize(
    ("control", "variant", "standing", "winner"),
    [
        ((3000, 300, 90), (3000, 450, 90), "better", "v0"),
        ((3000, 300, 90), (3000, 450, 115), "held", None),
        ((300, 30, 9), (300, 90, 9), "held", None),  # too few to rule out twice the opt-outs
        ((3000, 300, 90), (3000, 450, 200), "harmful", None),
        ((3000, 450, 90), (3000, 300, 90), "worse", CONTROL),
        ((3000, 300, 90), (3000, 350, 90), "open", None),  # which one planned look would call a win
        ((60, 0, 0), (60, 60, 0), "open", None),
    ],
)
def test_standings(control, variant, standing, winner):
    judgement = judge(["v0"], [phase(50, control, variant)])
    assert (judgement.groups["v0"].standing, judgement.winner) == (standing, winner)


def test_a_skewed_mean_and_a_rare_rate_stay_in_their_intervals_at_every_look():
    chance, looks, missed = np.random.default_rng(1), range(30, 2000, 40), np.zeros(2)
    for _ in range(100):
        delays, booked = chance.lognormal(6, 0.6, 2000), (chance.random(2000) < 0.03).cumsum()
        totals, squares = delays.cumsum(), (delays**2).cumsum()
        means = [intervals.mean([(1, Sums(n, totals[n - 1], squares[n - 1]))], 0, RISK) for n in looks]
        rates = [intervals.rate([(1, Sums(n, booked[n - 1], booked[n - 1]))], RISK) for n in looks]
        truths = ((means, math.exp(6 + 0.6**2 / 2)), (rates, 0.03))
        missed += [any(not one.low <= truth <= one.high for one in found) for found, truth in truths]
    assert missed.max() <= 100 * RISK
