"""Which stage a call is in, going by what is known."""

from agent.replying.reply import Reply
from agent.turn import SlotValues

END = "__end__"


def open_stage(reply: Reply) -> str:
    """The first stage with something left to do. A corrected figure reopens an earlier one."""
    state = reply.state
    if not (state.identified and state.willing):
        return "greeting"
    return "discovery" if not state.checked or missing_slots(reply) else "needs"


def shows_willing(reply: Reply, slots: SlotValues) -> bool:
    """A caller who has given a detail that discovery asks for need not be asked for leave to begin."""
    return reply.state.willing or not slots.keys().isdisjoint(reply.plan.stages.discovery.slots)


def pitch_inputs(reply: Reply) -> set[str]:
    return set(reply.plan.tools[reply.plan.stages.pitch.tool].inputs.values())


def pitch_is_ready(reply: Reply) -> bool:
    return not reply.kit.tools[reply.plan.stages.pitch.tool].lacks(reply.state.slots)


def missing_slots(reply: Reply) -> list[str]:
    state, inputs = reply.state, pitch_inputs(reply)
    wanted = reply.plan.stages.discovery.slots
    if "brief" in state.caller.profile.style:
        wanted = tuple(slot for slot in wanted if not reply.plan.slots[slot].optional)
    missing = [slot for slot in wanted if slot not in state.slots and slot not in state.skipped]
    # Once one input is refused there can be no calculation, so the others are not worth asking for.
    return missing if state.skipped.isdisjoint(inputs) else [slot for slot in missing if slot not in inputs]
