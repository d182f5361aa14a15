"""The opening notice, the check that an outbound call reached the right person, and leave to go on."""

from datetime import datetime

from agent.graph.stages.route import END, shows_willing
from agent.memory.proof import ask_for_code
from agent.replying.reply import Reply
from agent.state import Ask

KEPT_AS = {"recording": "recorded", "transcript": "transcribed"}


def greeting(reply: Reply) -> str:
    reply.set(stage="greeting")
    announce(reply)
    if not reply.state.identified:
        return _right_person(reply)
    if visit := reply.state.lead.get("reminder"):
        reply.say("reminder", datetime.fromisoformat(visit).astimezone(reply.pack.zone))
        reply.end("reminded", "goodbye")
        return END
    if ask_for_code(reply):
        return END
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


def announce(reply: Reply) -> None:
    """Who is speaking, and whether the call is kept."""
    reply.tell_once("opening", *filter(None, [notice_of_keeping(reply)]))


def notice_of_keeping(reply: Reply) -> str | None:
    """The line that says how the caller's words are kept, if they are."""
    return next((line for way, line in KEPT_AS.items() if way in reply.state.can), None)


def _right_person(reply: Reply) -> str:
    """Nobody else is told what the call is about."""
    answer, is_named = reply.answer_to(Ask.PERSON), bool(reply.state.lead["name"])
    if reply.heard.has("absent") or (answer is False and not is_named):
        reply.end("unavailable", "absent", "goodbye")
    elif answer is False:
        reply.end("wrong_number", *reply.pack.intents["wrong_number"].say)
    elif answer:
        reply.set(identified=True)
        reply.answering = None
        _pick_up_earlier_talk(reply)
        return greeting(reply)
    elif is_named:
        reply.ask(Ask.PERSON, "ask_person")
    else:
        reply.ask(Ask.PERSON, "ask_owner" if reply.state.earlier_talk is None else "ask_same_person")
    return END


def _pick_up_earlier_talk(reply: Reply) -> None:
    if (earlier := reply.state.earlier_talk) is None:
        return
    # The pack may have changed since.
    slots = {name: value for name, value in earlier.items() if name in reply.plan.slots}
    reply.set(earlier_talk=slots, willing=shows_willing(reply, slots))
    reply.tell("ringing_back")
