"""Answers an objection by its type, and takes no for an answer."""

from agent.graph.mood import is_cool
from agent.graph.stages.route import END, open_stage
from agent.replying.reply import Reply
from agent.understanding.heard import family
from config.pack.schema import Intent

REFUSALS_TO_END = 2


def objection(reply: Reply) -> str:
    heard, intents, state = reply.heard, reply.pack.intents, reply.state
    raised = [
        intents[label]
        for label in heard.intents
        if label in intents and (family(label) == "objection" or intents[label].refusal)
    ]
    fresh = [intent for intent in raised if not state.told.issuperset(intent.say)]
    # A worry raised for the first time is a question; said again, it is a no.
    is_refusal = heard.answer is False or not fresh or fresh != raised or any(one.refusal for one in raised)
    reply.set(refusals=state.refusals + is_refusal, stage="objection")
    reply.objected = True
    if reply.state.refusals >= REFUSALS_TO_END or (is_refusal and (is_cool(reply) or not state.identified)):
        reply.end("declined", "declined", "goodbye")
        return END
    if raised:
        _answer(reply, raised[0])
    elif reply.script.room > 1:
        reply.tell("second_try_visit" if state.checked else "second_try")
    reply.answering = None
    if is_refusal:
        reply.set(visiting=False, offer=None)
    return open_stage(reply)


def _answer(reply: Reply, intent: Intent) -> None:
    """With a tool if the objection quotes what that needs: "another bank offers me 9%"."""
    lines = intent.say
    if intent.tool and not reply.kit.tools[intent.tool].lacks(reply.heard.quoted):
        lines = reply.consult(intent.tool, quoted=True).reaction.say
    reply.tell(*lines, quoted=True)
