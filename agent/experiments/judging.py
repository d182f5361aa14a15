"""What an experiment's counts show, however often they are looked at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from agent.experiments import intervals
from agent.experiments.intervals import Interval
from config.pack.experiments import CONTROL
from storage.trials import Measure, Tally

RISK = 0.05  # of ever naming a false winner, shared between the variants
FEWEST_PEOPLE = 100  # on each side, before either is called better
RATES: tuple[Measure, ...] = ("conversion", "opt_out")
# Opt-outs that are up by this much of their interval's reach, some 1.3 standard errors, hold a winner back.
_LEANING = 0.4
# A winner must surely not raise them by three points, or by a quarter if that is more.
_MARGIN, _RELATIVE_MARGIN = 0.03, 0.25

Standing = Literal["open", "better", "held", "worse", "harmful"]
Measures = Mapping[Measure, Interval | None]


@dataclass(frozen=True)
class Phase:
    """The people who joined under one roll-out. They are compared only with each other."""

    chances: Mapping[str, float]
    tallies: Mapping[str, Tally]

    def tally(self, group: str) -> Tally:
        return self.tallies.get(group, Tally())

    @property
    def weight(self) -> float:
        """The same for every group, or a good week at a high share would flatter the variant."""
        usual = self.chances[CONTROL]
        return usual * (1 - usual) * sum(one.people for one in self.tallies.values())


@dataclass(frozen=True)
class Group:
    people: int
    measures: Measures
    # Against the control: a rate's as a part of the control's, and a mean's as a difference.
    changes: Measures
    standing: Standing | None


@dataclass(frozen=True)
class Judgement:
    groups: Mapping[str, Group]
    winner: str | None


def judge(variants: Sequence[str], phases: Sequence[Phase]) -> Judgement:
    risk, phases = RISK / len(variants), [one for one in phases if one.chances[CONTROL]]
    groups = {CONTROL: Group(_people(phases, CONTROL), _measures(phases, CONTROL, risk), {}, None)}
    groups |= {name: _compared([one for one in phases if one.chances[name]], name, risk) for name in variants}
    lifts = {
        name: lift.low
        for name, one in groups.items()
        if one.standing == "better" and (lift := one.changes["conversion"])
    }
    if lifts:
        return Judgement(groups, max(lifts, key=lifts.__getitem__))
    return Judgement(groups, CONTROL if all(groups[name].standing == "worse" for name in variants) else None)


def _compared(phases: Sequence[Phase], name: str, risk: float) -> Group:
    own, usual = _measures(phases, name, risk), _measures(phases, CONTROL, risk)
    gaps = {
        measure: intervals.difference(one, other)
        for measure in own
        if (one := own[measure]) and (other := usual[measure])
    }
    changes = {measure: gaps.get(measure) for measure in own}
    for measure in RATES:
        changes[measure] = _lift(phases, name, measure, own[measure], usual[measure], risk)
    people, (lift, harm) = _people(phases, name), (changes[measure] for measure in RATES)
    standing: Standing = "open"
    if harm and harm.low > 0:
        standing = "harmful"
    elif lift and min(people, _people(phases, CONTROL)) >= FEWEST_PEOPLE:
        gain, loss = gaps["conversion"], gaps["opt_out"]
        if lift.low > 0 and gain.value > 0:
            standing = "better" if _is_safe(gain, loss, usual["opt_out"]) else "held"
        elif lift.high < 0 and gain.value < 0:
            standing = "worse"
    return Group(people, own, changes, standing)


def _is_safe(gain: Interval, loss: Interval, usual: Interval | None) -> bool:
    margin = max(_MARGIN, _RELATIVE_MARGIN * usual.value if usual else 0)
    return loss.high < min(gain.value, margin) and loss.value < _LEANING * (loss.high - loss.value)


def _lift(
    phases: Sequence[Phase],
    name: str,
    measure: Measure,
    own: Interval | None,
    usual: Interval | None,
    risk: float,
) -> Interval | None:
    if not (own and usual and (own.value or usual.value)):
        return None
    chances = [one.chances[name] / (one.chances[name] + one.chances[CONTROL]) for one in phases]
    ours, theirs = ([one.tally(group).sums(measure).total for one in phases] for group in (name, CONTROL))
    low, high = intervals.ratio_bounds(chances, ours, theirs, risk)
    seen = own.value / usual.value if usual.value else high
    return Interval(min(max(seen, low), high) - 1, low - 1, high - 1)


def _measures(phases: Sequence[Phase], group: str, risk: float) -> Measures:
    def of(measure: Measure) -> Interval | None:
        own = [(one.weight, one.tally(group).sums(measure)) for one in phases]
        if measure in RATES:
            return intervals.rate(own, risk)
        everyone = [tally.sums(measure) for one in phases for tally in one.tallies.values()]
        return intervals.mean(own, intervals.variance(everyone), risk)

    return {measure: of(measure) for measure in get_args(Measure)}


def _people(phases: Sequence[Phase], group: str) -> int:
    return sum(one.tally(group).people for one in phases)
