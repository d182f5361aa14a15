"""What matters to the caller, what they would gain, and how that compares with what they have."""

from agent.graph.stages.route import END, pitch_is_ready
from agent.graph.visits import time_to_offer
from agent.replying.reply import Reply
from agent.state import Ask
from config.pack.schema import Result

_MOST_ASKS = 2


def needs(reply: Reply) -> str:
    """Asks only if the answer could change what is said next, and takes any answer."""
    stage, state, result = reply.plan.stages.needs, reply.state, pitch_result(reply)
    is_interrupted = reply.before.asked is Ask.NEED and (
        reply.answering is None or bool(reply.script.sentences)
    )
    if (
        stage is None
        or state.segment
        or "brief" in state.caller.profile.style
        or state.visiting
        or result.end
        or reply.heard.keyed
        or _calls_for(reply, "pitch", "comparison")
        or state.earlier.count(stage.ask) >= (_MOST_ASKS if is_interrupted else 1)
        or not set(result.say).isdisjoint(state.earlier)
        or state.stage not in ("greeting", "discovery", "needs")
    ):
        return "pitch"
    reply.set(stage="needs")
    reply.ask(Ask.NEED, stage.ask)
    prepare_pitch(reply)
    return END


def pitch(reply: Reply) -> str:
    heard, answer = reply.heard, reply.answer_to(Ask.VISIT)
    is_asked = reply.answering is Ask.VISIT
    wants_time = heard.has("book") or (is_asked and heard.names_time)
    if answer is False and not wants_time:
        return "objection"
    if answer or wants_time or (is_asked and heard.has("interested")):
        reply.set(visiting=True)
    result = pitch_result(reply)
    is_told = reply.state.told.issuperset(result.say)
    if not reply.makes_room_for(result.say):
        return END
    reply.tell_once(*result.say)
    reply.set(stage="objection" if reply.objected else "pitch")
    if result.end:
        reply.end(result.end, "goodbye")
        return END
    hesitates = is_asked and heard.has("unsure")
    compares = _calls_for(reply, "comparison") or (hesitates and reply.before.stage != "comparison")
    if compares and is_told and reply.plan.stages.comparison and pitch_is_ready(reply):
        return "comparison"
    if reply.state.visiting:
        return "closing"
    if hesitates and reply.script.room > 1:
        reply.tell_once("second_try_visit")
    _ask_about_a_visit(reply)
    return END


def comparison(reply: Reply) -> str:
    assert reply.plan.stages.comparison, "the pitch leads here only if the pack has this stage"
    lines = reply.consult(reply.plan.stages.comparison.tool).reaction.say
    reply.set(stage="comparison", told=reply.state.told - set(lines))
    if reply.makes_room_for(lines):
        reply.tell_once(*lines)
        _ask_about_a_visit(reply)
    return END


def pitch_result(reply: Reply) -> Result:
    stage = reply.plan.stages.pitch
    return reply.consult(stage.tool).reaction if pitch_is_ready(reply) else Result(say=stage.without_figures)


def prepare_pitch(reply: Reply) -> None:
    reply.upcoming += [sentence for line in pitch_result(reply).say for sentence in reply.worded(line)]


def _calls_for(reply: Reply, *stages: str) -> bool:
    return any(one.stage in stages for one in reply.reactions)


def _ask_about_a_visit(reply: Reply) -> None:
    reply.ask(Ask.VISIT, "ask_visit")
    if at := time_to_offer(reply):
        reply.set(pencilled=at, place=reply.place)
        reply.upcoming += reply.worded("offer", at)
