"""What a caller may ask about their own data: to hear it, have it kept, copied or partly deleted."""

from dataclasses import replace

from agent.effects import CaptureLead, Forget
from agent.memory.caller import topic_of
from agent.memory.consent import ask_to_remember, may_ask, withdraw
from agent.memory.proof import take_code
from agent.replying.reply import Reply
from agent.state import Ask
from agent.turn import SlotValues
from storage.memories import Memory

COPY = CaptureLead("copy_of_data")
_LEARNT = ("memory.drop", "memory.show", "memory.export", "memory.keep", "suggest.more")
# These come of the language's `signs` and of rereading, and not of the classifier.
_REQUESTS = ("memory.try", "memory.stop", "memory.code", *_LEARNT, "memory.how")
_MOST_LEVEL = 2


def take_request(reply: Reply) -> bool:
    """The one in this turn, or else one that has waited for the code. True if there was either."""
    caller = reply.state.caller
    wish = next((label for label in _REQUESTS if label in reply.heard.intents), caller.wish)
    if wish is None or not reply.state.identified:
        return False
    reply.set_caller(wish=None)
    if wish == "memory.how":
        reply.tell("drop_which")
    elif wish == "memory.stop":
        withdraw(reply)
    elif wish == "memory.try" and caller.may_try(reply.now):
        take_code(reply)
    elif wish == "memory.export":
        # A colleague checks who is asking before anything is sent.
        reply.say("noting")
        reply.effects.append(COPY)
        reply.set(asked=None)
    elif caller.may_try(reply.now):
        reply.set_caller(wish=wish if wish != "memory.drop" else "memory.show")
        reply.set_caller(was_asked=caller.was_asked | {"code"})
        reply.ask(Ask.CODE, "ask_code_first")
    elif caller.is_anothers:
        reply.say("not_without_code")
    elif wish == "memory.show":
        _tell_what_is_known(reply)
    elif wish == "memory.drop":
        _drop(reply)
    elif may_ask(reply) or (wish == "memory.code" and caller.proven):
        reply.set_caller(wish=wish if wish == "suggest.more" else None)
        ask_to_remember(reply)
    elif not (caller.proven and reply.pack.memory):
        reply.say("cannot_remember")
    elif wish in ("memory.keep", "memory.try"):
        reply.say("already_remembering")
    elif "suggestions" in caller.consents:
        reply.set(
            caller=reply.state.caller.preferring(proactivity=min(caller.profile.proactivity + 1, _MOST_LEVEL))
        )
        reply.say("suggesting")
    else:
        reply.ask(Ask.SUGGESTIONS, "ask_suggest")
    return True


def settle_forgetting(reply: Reply, forget: Forget, *, failed: bool) -> None:
    caller, pack = reply.state.caller, reply.pack.name
    if not failed:
        gone = {name for name in reply.state.slots if topic_of(pack, name) in forget.topics}
        left = tuple(one for one in caller.memories if one.id not in forget.ids)
        reply.set_caller(memories=left, dropped=caller.dropped.union(forget.topics))
        slots = {name: value for name, value in reply.state.slots.items() if name not in gone}
        reply.set(slots=slots, skipped=reply.state.skipped | gone)
        if forget.name:
            reply.set(caller=reply.state.caller.preferring(name=None))
    reply.say("not_saved" if failed else "dropped")


def _tell_what_is_known(reply: Reply) -> None:
    """As one sentence, whose phrases are the pack's lines."""
    caller, keeping = reply.state.caller, reply.pack.memory
    if not (caller.proven and keeping):
        reply.tell("know_nothing")
        return
    values = _values(reply)
    reply.heard = replace(reply.heard, quoted=values)
    topics = {memory.note.topic for memory in caller.memories}
    lines = ["know_start", *["know_name"] * bool(caller.profile.name)]
    lines += [kept.say for name, kept in keeping.slots.items() if name in values]
    for name, kept in keeping.intents.items():
        topic = topic_of(reply.pack.name, name)
        lines += [kept.say] * (topic not in caller.dropped and (topic in topics or name in caller.shown))
    reply.tell(*lines, "know_end", quoted=True)
    told = {topic_of(reply.pack.name, name) for name in (*values, *keeping.intents)}
    reply.memories += [memory.id for memory in caller.memories if memory.note.topic in told]
    others = [memory for memory in reply.heard.recalled if _is_free_text(reply, memory)]
    sentences = reply.kit.wording.drafted(others[0].note.text) if others else []
    is_sayable = len(sentences) == 1 and reply.kit.gate.judge(sentences[0], []).passes
    if is_sayable and reply.pack.base is None:
        reply.say_draft([replace(sentences[0], line="memory")])
        reply.memories.append(others[0].id)
    elif any(_is_free_text(reply, memory) for memory in caller.memories):
        reply.tell("know_more")


def _values(reply: Reply) -> SlotValues:
    """The kept slots as they stand, which may be ahead of what is stored."""
    assert reply.pack.memory
    state, slots = reply.state, reply.plan.slots
    stored = {memory.note.topic: memory.note.value for memory in state.caller.memories}
    return {
        name: value
        for name, kept in reply.pack.memory.slots.items()
        if kept.domain in state.caller.consents
        and (topic := topic_of(reply.pack.name, name)) not in state.caller.dropped
        and (value := (state.slots.get(name) if state.checked else None) or stored.get(topic)) is not None
        and isinstance(value, str) == (slots[name].kind == "name")
    }


def _is_free_text(reply: Reply, memory: Memory) -> bool:
    return memory.note.kind != "summary" and not (memory.note.topic or "").startswith(
        topic_of(reply.pack.name, "")
    )


def _drop(reply: Reply) -> None:
    caller, meant = reply.state.caller, reply.heard.to_forget
    if not caller.proven:
        reply.tell("know_nothing")
    elif meant is None:
        reply.tell("drop_which")
    else:
        reply.say("noting")
        reply.effects.append(meant)
        reply.set(asked=None)
