"""Learns the caller's details in any order, and reads back those that the pitch rests on."""

from agent.graph.stages.pitch import prepare_pitch
from agent.graph.stages.route import END, missing_slots, pitch_inputs, pitch_is_ready
from agent.graph.visits import visit_diary
from agent.replying.reply import Reply
from agent.state import Ask

_ASKS_FOR_OPTIONAL = 2


def discovery(reply: Reply) -> str:
    reply.set(stage="discovery")
    heard, read_back = reply.heard, reply.plan.stages.discovery.read_back
    if heard.has("book"):
        _note_wish_to_visit(reply)
    if reply.answering is Ask.SLOT and (asked := reply.before.slot) and asked not in reply.state.slots:
        _do_without(reply, asked)
    if reply.answering is Ask.CHECK:
        is_heard = reply.state.told.issuperset(read_back)
        if heard.answer is False and not heard.slots:
            _take_again(reply)
        elif is_heard and (heard.answer or heard.slots or heard.has("book", "interested", "unsure")):
            reply.set(checked=True)

    proof = _pick_up_earlier_talk(reply)
    if missing := missing_slots(reply):
        missing.sort(key=lambda name: name != proof)
        reply.ask(Ask.SLOT, reply.plan.slots[missing[0]].ask or "", missing[0])
        if len(missing) == 1:
            known = [line for line in read_back if reply.kit.wording.needs(line) <= reply.state.slots.keys()]
            reply.upcoming += [sentence for line in known for sentence in reply.worded(line)]
        return END
    if reply.state.checked or not pitch_is_ready(reply):
        reply.set(checked=True)
        return "needs"
    if not reply.state.told.issuperset(read_back):
        # Its lines make one sentence, so it is said whole.
        reply.set(told=reply.state.told - set(read_back))
    if reply.makes_room_for(read_back):
        reply.tell_once(*read_back)
        reply.ask(Ask.CHECK, "ask_check")
        prepare_pitch(reply)
    return END


def _pick_up_earlier_talk(reply: Reply) -> str | None:
    """The slot to ask for first. Phones are shared, so a call-back goes on only if that figure matches."""
    state, earlier = reply.state, reply.state.earlier_talk or {}
    figures = (
        name for name in reply.plan.stages.discovery.slots if isinstance(earlier.get(name), int | float)
    )
    if (proof := next(figures, None)) is None:
        reply.set(skipped=state.skipped | (earlier.keys() - state.slots.keys()))
        return None
    if state.caller.proven or state.slots.get(proof) == earlier[proof]:
        reply.set(slots={**state.slots, **earlier, **reply.heard.slots})
    if state.caller.proven or proof in state.slots:
        reply.set(earlier_talk=None)
    return proof


def _do_without(reply: Reply, name: str) -> None:
    heard, state, slot = reply.heard, reply.state, reply.plan.slots[name]
    declines = heard.has("unsure", "withhold") or (heard.answer is False and not heard.slots)
    if declines and not slot.optional and slot.help and slot.help not in state.told:
        reply.tell(slot.help)
    elif declines or (slot.optional and heard.slots and state.earlier.count(slot.ask) >= _ASKS_FOR_OPTIONAL):
        reply.set(skipped=state.skipped | {name})


def _take_again(reply: Reply) -> None:
    inputs = pitch_inputs(reply)
    wrong = inputs.intersection(reply.heard.mentioned) or inputs
    reply.set(slots={name: value for name, value in reply.state.slots.items() if name not in wrong})
    reply.say("correction")


def _note_wish_to_visit(reply: Reply) -> None:
    wish = reply.heard.when if reply.heard.names_time else None
    offer = visit_diary(reply).as_wished(wish, None) if wish else None
    reply.set(visiting=True, offer=offer or reply.state.offer)
