"""The opening notice, the check that an outbound call reached the right person, and leave to go on."""

from agent.reply import Reply
from agent.stages.route import END
from agent.state import Ask


def greeting(reply: Reply) -> str:
    reply.set(stage="greeting")
    reply.tell_once("opening")
    if not reply.state.identified:
        return _right_person(reply)
    answer = reply.answer_to(Ask.INTEREST, Ask.GO_ON)
    if answer or reply.state.willing:
        reply.set(willing=True)
        return "discovery"
    if answer is False:
        return "objection"
    if reply.heard.has("unsure"):
        reply.tell_once("second_try")
    reply.ask(Ask.INTEREST, "ask_interest")
    return END


def _right_person(reply: Reply) -> str:
    """Nobody else is told what the call is about."""
    answer = reply.answer_to(Ask.PERSON)
    if reply.heard.has("absent"):
        reply.end("unavailable", "absent", "goodbye")
    elif answer is False:
        reply.end("wrong_number", *reply.pack.intents["wrong_number"].say)
    elif answer:
        reply.set(identified=True)
        reply.answering = None
        return greeting(reply)
    else:
        reply.ask(Ask.PERSON, "ask_person")
    return END
