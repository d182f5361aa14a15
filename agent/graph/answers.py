"""Answers what the caller asked, in any stage: from a line, a document or a tool, or by sending a message."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from agent.effects import SendMessage
from agent.graph.citing import is_foreign, tell_passage, tell_source
from agent.graph.stages.pitch import pitch_result
from agent.graph.stages.route import pitch_is_ready
from agent.replying.reply import Reply
from agent.state import Ask, Gap
from agent.understanding.heard import LANGUAGE, Question, family
from config.pack.knowledge import UNANSWERED
from config.pack.schema import Intent
from knowledge.passage import PACK_FAQ
from language.sentences import split_sentences

_UNKNOWN = (UNANSWERED, "out_of_scope")
_TOPIC_WORDS = 20
_MOST_POSTPONED = 2
_MOST_GAPS = 20


def answer_questions(reply: Reply) -> bool:
    """True if the reply is complete: a tool needs a detail, or a message is being sent."""
    heard, intents = reply.heard, reply.pack.intents
    if (errand := reply.before.errand) and reply.answering is Ask.SLOT:
        reply.answering = None
        if not reply.kit.tools[errand].lacks(reply.state.slots):
            _tell_finding(reply, errand)
    if heard.has("source"):
        tell_source(reply)
    if heard.tool and _run_errand(reply, heard.tool, Intent()):
        return True
    waiting = deque([*_raised(reply), *reply.before.postponed])
    is_complete = False
    while waiting and not is_complete:
        question, intent = waiting[0], intents[waiting[0].label or ""]
        if question.kind == "question" and not reply.state.identified:
            reply.tell("private_call")
            waiting.clear()
            break
        # There must be room for the question that follows, and a tool's answer comes with a disclosure.
        passage = question.answer
        is_long = intent.tool or (passage and len(split_sentences(passage.text, reply.kit.table)) > 1)
        if reply.script.sentences and reply.script.room < (3 if is_long else 2):
            break
        is_complete = _take_up(reply, waiting.popleft(), intent)
    left = [replace(one, quoted=reply.heard.quoted) for one in waiting if one.kind == "question"]
    reply.set(postponed=tuple(left[:_MOST_POSTPONED]))
    reply.answers_end = len(reply.script.sentences)
    return is_complete


def note_gaps(reply: Reply) -> None:
    for question in reply.heard.questions:
        is_unanswered = question.found and not question.found.answer and question.label in _UNKNOWN
        # A turn that may hold a recall code has no `said`.
        if is_unanswered and question.is_asked and reply.said and len(reply.state.gaps) < _MOST_GAPS:
            gap = Gap(question.text, reply.said)
            reply.set(gaps=tuple(dict.fromkeys((*reply.state.gaps, gap))))


def _raised(reply: Reply) -> Iterator[Question]:
    for label in dict.fromkeys(reply.heard.intents):
        intent = reply.pack.intents.get(label)
        if intent and intent.say and not intent.refusal and family(label) != "objection":
            yield from [one for one in reply.heard.questions if one.label == label] or [Question(label, "")]


def _take_up(reply: Reply, question: Question, intent: Intent) -> bool:
    found, label, cited = question.found, question.label or "", reply.state.cited
    reply.heard = replace(reply.heard, quoted={**question.quoted, **reply.heard.quoted})
    if family(label) == "question":
        asked = found.query if found and found.answer else question.text
        reply.set(topic=" ".join(asked.split()[-_TOPIC_WORDS:]), cited=None)
    # A postponed answer may have been translated for a language that the call has since left.
    translated = [one for one in question.translated or () if one.language == reply.pack.language]
    passage = question.answer
    if passage and not passage.intent and (translated or not is_foreign(passage, reply.pack)):
        tell_passage(reply, passage, translated, is_named=bool(cited and cited.document == passage.document))
        return False
    if family(label) == "question" and label != UNANSWERED:
        entries = (f"{PACK_FAQ}#{name}" for name, entry in reply.pack.faq.items() if entry.intent == label)
        reply.sources.append(next(entries, f"intents#{label}"))
    if label == LANGUAGE and len(reply.state.languages) > 1:
        reply.tell("other_language")
        return False
    return _answer(reply, intent)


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
        reply.tell(*intent.say)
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
    reply.tell(*intent.say)
    ask = reply.plan.slots[lacking[0]].ask
    if not ask or ask in reply.state.earlier:
        return False
    reply.set(errand=name)
    reply.ask(Ask.SLOT, ask, lacking[0])
    return True


def _tell_finding(reply: Reply, tool: str) -> None:
    reply.tell(*reply.consult(tool, quoted=True).reaction.say, quoted=True)


def _send_message(reply: Reply) -> bool:
    if "message_sent" in reply.state.earlier:
        reply.tell("message_sent")
        return False
    reply.say("sending")
    reply.effects.append(SendMessage(reply.written("message")))
    reply.hold()
    return True
