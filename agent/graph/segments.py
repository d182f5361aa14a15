"""Which of the pack's segments a caller is in: by lead data and stated needs, never by voice or name."""

from agent.replying.reply import Reply


def note_segment(reply: Reply) -> None:
    """What the caller says outweighs what was known before."""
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
