"""Asks a returning caller for their recall code, and goes on from what is remembered once it matches."""

from agent.graph.stages.route import shows_willing
from agent.memory.caller import topic_of
from agent.replying.reply import Reply
from agent.state import Ask
from config.remembered import CODE_DIGITS

_MOST_REPEATS = 2


def ask_for_code(reply: Reply) -> bool:
    """Unprompted, once in a call. True if it asked."""
    caller = reply.state.caller
    if "code" in caller.was_asked or not caller.may_try(reply.now):
        return False
    reply.set_caller(was_asked=caller.was_asked | {"code"})
    reply.ask(Ask.CODE, "ask_code")
    return True


def take_code(reply: Reply) -> None:
    """More digits than a code has are a wrong one, or going on speaking would give free tries."""
    if len(reply.heard.digits) < CODE_DIGITS:
        if not ask_again(reply, Ask.CODE, "ask_code_again"):
            reply.set_caller(wish=None)
            reply.say("without_code")
        return
    reply.set(caller=reply.state.caller.opened(reply.heard.digits), misses=0)
    if reply.state.caller.proven:
        _welcome(reply)
    elif reply.state.caller.may_try(reply.now):
        reply.say("code_wrong")
        reply.ask(Ask.CODE, "ask_code_again")
    else:
        reply.set_caller(wish=None)
        reply.say("code_failed")


def ask_again(reply: Reply, ask: Ask, *lines: str) -> bool:
    """After an answer that will not do. False once the question has been put often enough."""
    if reply.state.misses >= _MOST_REPEATS:
        reply.set(misses=0)
        return False
    reply.set(misses=reply.state.misses + 1)
    reply.offer_keys = True
    for line in lines[:-1]:
        reply.say(line)
    reply.ask(ask, lines[-1])
    return True


def _welcome(reply: Reply) -> None:
    """Remembered figures are read back like any others, since they may have changed."""
    state, pack = reply.state, reply.pack
    by_topic = {memory.note.topic: memory.note for memory in state.caller.memories}
    slots = {
        name: note.value
        for name, slot in reply.plan.slots.items()
        if (note := by_topic.get(topic_of(pack.name, name)))
        and note.value is not None
        and isinstance(note.value, str) == (slot.kind == "name")  # the pack may have changed since
    }
    segments = (
        name
        for name, segment in reply.plan.segments.items()
        if any(topic_of(pack.name, intent) in by_topic for intent in segment.intents)
    )
    reply.set(segment=state.segment or next(segments, None))
    used = {topic_of(pack.name, name) for name in slots}
    reply.memories += [memory.id for memory in state.caller.memories if memory.note.topic in used]
    # What was said in this call outweighs them.
    reply.set(slots={**slots, **state.slots}, willing=shows_willing(reply, slots))
    if not state.caller.wish:
        reply.say("welcome_back_by_name" if state.caller.profile.name else "welcome_back")
