"""Answers what the caller asked, in any stage: from a line, from a tool, or by sending a message."""

from agent.effects import SendMessage
from agent.heard import family
from agent.reply import Reply
from agent.stages.pitch import pitch_result
from agent.stages.route import pitch_is_ready
from agent.state import Ask
from config.pack.schema import Intent


def answer_questions(reply: Reply) -> bool:
    """True if the reply is complete: a tool needs a detail, or a message is being sent."""
    intents = reply.pack.intents
    if (errand := reply.before.errand) and reply.answering is Ask.SLOT:
        reply.answering = None
        if not reply.kit.tools[errand].lacks(reply.state.slots):
            _tell_finding(reply, errand)
    for label in dict.fromkeys(reply.heard.intents):
        intent = intents.get(label)
        if not intent or not intent.say or intent.refusal or family(label) == "objection":
            continue
        if family(label) == "question" and not reply.state.identified:
            reply.tell("private_call")
            break
        # There must be room for the question that follows, and a tool's answer comes with a disclosure.
        if reply.script.sentences and reply.script.room < (3 if intent.tool else 2):
            break
        if _answer(reply, intent):
            return True
    return False


def _answer(reply: Reply, intent: Intent) -> bool:
    state = reply.state
    if intent.effect == "message" and "message" in state.can:
        return _send_message(reply)
    if intent.tool:
        return _run_errand(reply, intent.tool, intent)
    if intent.stage:
        reply.set(willing=True)
    if intent.stage and pitch_is_ready(reply):
        was_read_back = state.told.issuperset(reply.plan.stages.discovery.read_back)
        is_pitch = intent.stage == "pitch" or not reply.plan.stages.comparison
        again = set(pitch_result(reply).say) if is_pitch else set()
        reply.set(checked=state.checked or was_read_back, told=state.told - again)
    else:
        for line in intent.say:
            reply.tell(line)
    return False


def _run_errand(reply: Reply, name: str, intent: Intent) -> bool:
    tool, quoted = reply.kit.tools[name], reply.heard.quoted
    # A town that is asked about is the one that the caller would visit.
    named = {
        slot: value
        for slot, value in quoted.items()
        if isinstance(value, str) and slot in tool.use.inputs.values()
    }
    if named:
        reply.set(slots={**reply.state.slots, **named})
    lacking = tool.lacks({**reply.state.slots, **quoted})
    if not lacking or tool.is_stale(reply.now.date()):
        _tell_finding(reply, name)
        return False
    for line in intent.say:
        reply.tell(line)
    ask = reply.plan.slots[lacking[0]].ask
    if not ask or ask in reply.state.earlier:
        return False
    reply.set(errand=name)
    reply.ask(Ask.SLOT, ask, lacking[0])
    return True


def _tell_finding(reply: Reply, tool: str) -> None:
    for line in reply.consult(tool, quoted=True).reaction.say:
        reply.tell(line, quoted=True)


def _send_message(reply: Reply) -> bool:
    if "message_sent" in reply.state.earlier:
        reply.tell("message_sent")
        return False
    reply.say("sending")
    reply.effects.append(SendMessage(reply.written("message")))
    reply.hold()
    return True
