"""The intents that end a call in any stage, and the effects that go with them."""

from agent.effects import (
    CaptureLead,
    Erase,
    OptOut,
    Transfer,
)
from agent.graph.call_backs import call_back
from agent.memory import consent
from agent.replying.reply import Reply
from agent.state import Ask

STOPPING = ("opt_out", "erase")


def end_if_asked(reply: Reply, labels: tuple[str, ...]) -> bool:
    """Act on the intents that end a call in any stage. An opt-out counts whatever else was said."""
    endings = {name: intent for name, intent in reply.pack.intents.items() if name in labels and intent.end}
    if not endings:
        return False
    name, first = next(iter(endings.items()))
    stops = [intent for intent in endings.values() if intent.effect in STOPPING]
    if stops:
        opt_out = next((intent for intent in stops if intent.effect == "erase"), stops[0])
        first = opt_out if first in stops else first
        gone = Erase() if opt_out.effect == "erase" else reply.heard.to_forget
        reply.effects += [gone, OptOut()] if gone else [OptOut()]
        agreed = ("no_visit",) if reply.answer_to(Ask.BOOK) and first is opt_out else ()
        reply.end("opted_out", *first.say, *opt_out.say, *agreed)
    elif first.effect == "transfer" and "transfer" in reply.state.can:
        reply.effects.append(Transfer())
        reply.end(first.end or name, "transferring")
    elif first.effect == "capture_lead":
        reply.effects.append(CaptureLead(name))
        reply.end(first.end or name, *first.say)
    elif first.effect:
        call_back(reply, name, first.end or name, first.say)
    elif name == "minor" and reply.state.caller.has_just_enrolled:
        # A child's consent is none. The goodbye follows the withdrawal.
        reply.end(first.end or name, *first.say[:1])
        consent.withdraw(reply)
    else:
        reply.end(first.end or name, *first.say)
    return True
