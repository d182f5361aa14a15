"""Takes what a turn tells of the caller into the state: their details, and their segment."""

from agent.graph.stages.route import pitch_inputs, shows_willing
from agent.replying.reply import Reply
from agent.state import Ask


def note_slots(reply: Reply) -> None:
    state, given = reply.state, reply.heard.slots
    if not given:
        return
    changed = {name for name, value in given.items() if state.slots.get(name) != value}
    reply.set(
        slots={**state.slots, **given},
        skipped=state.skipped - set(given),
        willing=shows_willing(reply, given),
    )
    if changed & pitch_inputs(reply):
        # Whatever quoted the old figures is no longer true, and a yes in the same breath was to those.
        unchanged = {*state.slots, "name"} - changed
        stale = {line for line in state.told if not reply.kit.wording.needs(line) <= unchanged}
        reply.set(checked=False, told=state.told - stale)
        if reply.answering in (Ask.CHECK, Ask.BOOK, Ask.VISIT):
            reply.answering = None


def note_segment(reply: Reply) -> None:
    """By lead data and stated needs, never by voice or name. What is said outweighs what was known."""
    state, segments = reply.state, reply.plan.segments
    stated = (name for name, segment in segments.items() if reply.heard.has(*segment.intents))
    known = (
        name
        for name, segment in segments.items()
        if any(
            state.lead.get(key, "").casefold() in map(str.casefold, values)
            for key, values in segment.lead.items()
        )
        or any(float(state.slots.get(slot, 0)) >= least for slot, least in segment.at_least.items())
    )
    reply.set(segment=next(stated, None) or state.segment or next(known, None))
