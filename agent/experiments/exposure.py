"""From which turn an experiment bears on a call. Until then a call is the same under every variant."""

from agent.state import ABOUT_MEMORY, Ask, State
from agent.turn import Turn
from config.pack.experiments import Experiment

# Said in place of a line that has no room, as one variant's may not.
_PUT_OFF = "ask_go_on"


def is_exposed(experiment: Experiment, turn: Turn, *, by_phone: bool) -> bool:
    """It never asks which variant the call has, so it picks the same kind of people from each."""
    variants = experiment.variants.values()
    if by_phone and any(one.waits for one in variants):
        return True
    if turn.state.language != experiment.language:
        return False
    is_plain = not any(one.lines or one.settings for one in variants)
    if is_plain or (by_phone and any(one.voice for one in variants)):
        return True
    if (turn.state.said or turn.intent) and any(one.reasoning for one in variants):
        return True
    lines = {one.line for one in turn.sentences} | {one.line for one in turn.breaches}
    return bool(experiment.lines and lines & {*experiment.lines, _PUT_OFF})


def keeps_usual_waits(state: State) -> bool:
    """Everyone has as long to give consent or a recall code, or to opt out."""
    return state.asked in ABOUT_MEMORY or state.asked is Ask.STOP
