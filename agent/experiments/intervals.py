"""Confidence sequences: intervals that hold at every look at once, and not only at one planned look."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from storage.trials import Sums

Floats = NDArray[np.float64]

# Logs of the ratio of two rates, from 1/250 to 250, and closest together near the middle one, which is 0.
_LOG_RATIOS = 0.05 * np.sinh(np.arange(-270, 271) / 50)
# The mixture is Cauchy. Its width, a change of about a fifth, sets only which lifts are found soonest.
_MIXTURE = np.gradient(_LOG_RATIOS) / (1 + (_LOG_RATIOS / 0.2) ** 2)
_MIXTURE /= _MIXTURE.sum()
_RHO = 126.0  # makes a mean's interval tightest at about 1,000 people
FEWEST_FOR_A_MEAN = 30


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float


def log_evidence(chances: ArrayLike, in_variant: ArrayLike, in_control: ArrayLike) -> Floats:
    """Against equal rates. If they are equal, it ever reaches `-log(risk)` with at most that risk.

    The arguments have a value for each phase: the chance that a person in either group is in the variant,
    and the events in each group. With equal rates, an event falls in the variant with just that chance,
    however the rates drift. So the likelihood ratio is a martingale, and Ville's inequality bounds it.
    The counts may have a row for each of many looks.
    """
    return _mixed(_log_likelihoods(chances, in_variant, in_control))


def ratio_bounds(
    chances: ArrayLike, in_variant: ArrayLike, in_control: ArrayLike, risk: float
) -> tuple[float, float]:
    """The ratios of the variant's rate to the control's that the same test does not reject."""
    likelihoods = _log_likelihoods(chances, in_variant, in_control)
    kept = np.flatnonzero(_mixed(likelihoods) - likelihoods < -math.log(risk))
    low, high = map(math.exp, _LOG_RATIOS[kept[[0, -1]]])
    return low if kept[0] else 0.0, high if kept[-1] < len(_LOG_RATIOS) - 1 else math.inf


def rate(phases: Sequence[tuple[float, Sums]], risk: float) -> Interval | None:
    """Of noughts and ones, by Wilson's form. Each phase comes with its weight."""
    value, people = _weighted(phases)
    if not people:
        return None
    reach = _errors(people, risk) ** 2 / people
    middle, half = value + reach / 2, math.sqrt(reach * max(0, value * (1 - value)) + reach**2 / 4)
    low, high = (middle - half) / (1 + reach), (middle + half) / (1 + reach)
    return Interval(value, max(0, min(low, value)), min(1, max(high, value)))


def mean(phases: Sequence[tuple[float, Sums]], least_variance: float, risk: float) -> Interval | None:
    """A small group can happen to vary little, so `least_variance` should be that of all the groups."""
    value, people = _weighted(phases)
    if people < FEWEST_FOR_A_MEAN - 1e-9:
        return None
    spread = max(least_variance, variance([sums for _, sums in phases]))
    half = _errors(people, risk) * math.sqrt(spread / people)
    return Interval(value, value - half, value + half)


def variance(groups: Sequence[Sums]) -> float:
    """Within the groups."""
    groups = [one for one in groups if one.size]
    squares = sum(one.squares - one.total**2 / one.size for one in groups)
    return max(0, squares) / max(1, sum(one.size - 1 for one in groups))


def difference(one: Interval, other: Interval) -> Interval:
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    return Interval(value, value - below, value + math.hypot(one.high - one.value, other.value - other.low))


def _log_likelihoods(chances: ArrayLike, in_variant: ArrayLike, in_control: ArrayLike) -> Floats:
    """Of each ratio, against a ratio of 1."""
    chance, ours, theirs = np.asarray(chances)[:, None], np.asarray(in_variant), np.asarray(in_control)
    scale = np.log1p(chance * np.expm1(_LOG_RATIOS))
    likelihoods: Floats = ours @ (_LOG_RATIOS - scale) - theirs @ scale
    return likelihoods


def _mixed(likelihoods: Floats) -> Floats:
    most = likelihoods.max(axis=-1)
    mixed: Floats = most + np.log(np.exp(likelihoods - most[..., None]) @ _MIXTURE)
    return mixed


def _errors(people: float, risk: float) -> float:
    """The half-width in standard errors, by the two-sided normal mixture."""
    return math.sqrt((1 + _RHO / people) * (math.log1p(people / _RHO) - 2 * math.log(risk)))


def _weighted(phases: Sequence[tuple[float, Sums]]) -> tuple[float, float]:
    """The mean, and how many people an unweighted mean of the same precision would have."""
    phases = [(weight, sums) for weight, sums in phases if weight and sums.size]
    if not phases:
        return 0, 0
    whole = sum(weight for weight, _ in phases)
    value = sum(weight * sums.total / sums.size for weight, sums in phases) / whole
    return value, whole**2 / sum(weight**2 / sums.size for weight, sums in phases)
