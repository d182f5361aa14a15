"""Says what would be kept, and asks. Only a clear yes to a question that was heard counts."""

from agent.effects import Consent
from agent.graph.mood import is_cool
from agent.memory.caller import Caller, Known
from agent.memory.proof import ask_again
from agent.replying.reply import Reply
from agent.state import Ask
from config.remembered import CODE_DIGITS, PHRASE_CHARS, Purpose


def may_ask(reply: Reply) -> bool:
    """Not where the notice would be said in another language than the caller's."""
    keeping = reply.pack.memory
    return bool(keeping and keeping.notice not in reply.pack.borrowed and reply.state.caller.may_enrol)


def offer_to_remember(reply: Reply) -> bool:
    """At the end of a call that confirmed something worth keeping. True if it asked."""
    state, caller, keeping = reply.state, reply.state.caller, reply.pack.memory
    if not (keeping and caller.on_file and may_ask(reply)) or caller.on_file.has_refused:
        return False
    is_worth_it = state.checked and not keeping.slots.keys().isdisjoint(state.slots)
    if not is_worth_it or "remember" in caller.was_asked or is_cool(reply) or reply.script.room < 2:
        return False
    ask_to_remember(reply)
    return True


def ask_to_remember(reply: Reply) -> None:
    assert reply.pack.memory
    reply.set_caller(was_asked=reply.state.caller.was_asked | {"remember"})
    reply.say(reply.pack.memory.notice)
    reply.ask(Ask.REMEMBER, "ask_remember")


def take_answer(reply: Reply, asked: Ask) -> None:
    """To the question whether the caller may be remembered, or be made suggestions."""
    heard, keeping = reply.heard, reply.pack.memory
    assert keeping
    lines = (keeping.notice, "ask_remember") if asked is Ask.REMEMBER else ("ask_suggest",)
    if heard.clear_yes and reply.before.question_heard:
        reply.set(misses=0)
        reply.binding = not heard.keyed
        if asked is Ask.REMEMBER:
            reply.ask(Ask.NEW_CODE, "ask_new_code")
        else:
            _record(reply, Consent(("suggestions",), True, lines[0]))
    elif heard.answer is False and asked is Ask.REMEMBER and reply.state.caller.proven:
        withdraw(reply)
    elif heard.answer is False and asked is Ask.REMEMBER:
        reply.set_caller(wish=None)
        reply.say("not_remembering")
        reply.effects.append(Consent(_domains(reply), False, lines[0]))
        reply.set(asked=None)
    elif heard.answer is False or not ask_again(reply, asked, *lines):
        give_up(reply, asked)


def take_new_code(reply: Reply) -> None:
    """Consent is stored only with a code, without which nothing could ever be recalled."""
    assert reply.pack.memory
    if len(reply.heard.digits) == CODE_DIGITS:
        # The code is never read back, so a second model must hear the same digits.
        reply.binding = not reply.heard.keyed
        _record(reply, Consent(_domains(reply), True, reply.pack.memory.notice, reply.heard.digits))
    elif reply.heard.answer is False or not ask_again(reply, Ask.NEW_CODE, "ask_code_again"):
        give_up(reply, Ask.NEW_CODE)


def give_up(reply: Reply, asked: Ask) -> None:
    reply.set_caller(wish=None)
    if asked is Ask.SUGGESTIONS:
        reply.say("not_suggesting")
    else:
        reply.say("already_remembering" if "general" in reply.state.caller.consents else "not_remembering")


def withdraw(reply: Reply) -> None:
    """All that is remembered goes. A visit stays, and the number is not blocked."""
    assert reply.pack.memory
    reply.set_caller(wish=None)
    _record(reply, Consent(tuple(sorted(reply.state.caller.consents)), False, reply.pack.memory.notice))


def settle(reply: Reply, consent: Consent, *, failed: bool) -> None:
    caller, state = reply.state.caller, reply.state
    if not (consent.granted or caller.proven):
        return
    if failed:
        reply.set_caller(wish=None)
        reply.say("not_saved")
    elif not consent.granted:
        stranger = Caller(Known(has_refused=True), misses=caller.misses, was_asked=caller.was_asked)
        reply.set(caller=stranger.preferring(style=caller.profile.style))
        reply.say("not_remembering")
    elif consent.code:
        name = caller.profile.name or state.lead.get("name", "")[:PHRASE_CHARS].strip() or None
        reply.set(caller=caller.preferring(name=name, languages=(state.language,)))
        reply.set_caller(proven=True, consents=caller.consents.union(consent.domains))
        reply.say("remembered")
    else:
        reply.set(caller=caller.preferring(proactivity=max(caller.profile.proactivity, 1)))
        reply.set_caller(consents=caller.consents.union(consent.domains))
        reply.say("suggesting")


def _record(reply: Reply, consent: Consent) -> None:
    reply.say("noting")
    reply.effects.append(consent)
    reply.set(asked=None, misses=0)


def _domains(reply: Reply) -> tuple[Purpose, ...]:
    assert reply.pack.memory
    return tuple(dict.fromkeys(("general", *reply.pack.memory.domains)))
