"""An experiment's results, in a manager's words."""

import math

from agent.experiments.judging import FEWEST_PEOPLE, RATES, Group, Judgement
from config.pack.experiments import CONTROL
from storage.trials import Measure

MEASURES: dict[Measure, str] = {
    "conversion": "Conversion",
    "opt_out": "Opt-outs",
    "sentiment": "Sentiment",
    "delay_ms": "Reply delay",
}


def headline(judgement: Judgement, share: int) -> str:
    groups, winner = judgement.groups, judgement.winner
    harmful = [f'"{name}"' for name, one in groups.items() if one.standing == "harmful"]
    warning = f"More people opt out with {' and '.join(harmful)}." if harmful else ""
    if winner == CONTROL:
        return "The usual script converts better." + " Roll back to 0%." * bool(share)
    if winner:
        return f'The winner is "{winner}", which converts better than the usual script. {warning}'.strip()
    if harmful:
        return warning + " Roll back." * bool(share)
    if any(one.standing == "held" for one in groups.values()):
        return "No winner yet: conversion is up, but opt-outs may be too."
    has_begun = any(one.people for one in groups.values())
    if share == 100:
        return "Nobody is left on the usual script, so nothing is being compared."
    if not share:
        return "Stopped with no winner." if has_begun else "Not started. Roll it out to 5% to begin."
    return "Too early to tell. Keep it running." if has_begun else "Running. Nobody has been counted yet."


def verdict(group: Group) -> str:
    if group.standing is None:
        return "The usual script."
    lift, harm = (group.changes[measure] for measure in RATES)
    if group.standing == "harmful" and harm:
        return f"Opt-outs are at least {harm.low:.0%} higher than with the usual script, so it cannot win."
    if group.people < FEWEST_PEOPLE:
        return f"It needs at least {FEWEST_PEOPLE} people, and has {group.people}."
    if not lift:
        return "Nobody has converted yet."
    if group.standing == "worse":
        return f"It converts {-lift.high:.0%} to {-lift.low:.0%} fewer people than the usual script."
    span = f"at least {lift.low:.0%}" if math.isinf(lift.high) else f"{lift.low:.0%} to {lift.high:.0%}"
    if group.standing == "better":
        return f"It converts {span} more people than the usual script, with no sign of more opt-outs."
    if group.standing == "held":
        return f"It converts {span} more people, but may cost too many opt-outs. Wait for more people."
    if lift.low > 0 or lift.high < 0:
        return f"Each side needs at least {FEWEST_PEOPLE} people."
    most = "many" if math.isinf(lift.high) else f"{lift.high:.0%}"
    return f"It may convert anything from {-lift.low:.0%} fewer to {most} more people than the usual script."


def figure(measure: Measure, value: float | None, *, is_change: bool = False) -> str:
    if value is None:
        return "no limit"
    sign = "+" if is_change else ""
    if measure in RATES:
        return f"{value:+z,.0%}" if is_change else f"{value:.1%}"
    return f"{value:{sign}z.3f}" if measure == "sentiment" else f"{value:{sign}z,.0f} ms"
