"""The stages up to the closing. Each takes its own answer, then asks what it lacks or names the next."""

from agent import diary
from agent.heard import family
from agent.reply import Reply
from agent.state import Ask
from agent.tools import TOOLS, figure_kinds
from config.pack.schema import Result

END = "__end__"

_REFUSALS_TO_END = 2
_ASKS_FOR_OPTIONAL = 2


def open_stage(reply: Reply) -> str:
    """The first stage with something left to do. A corrected figure reopens an earlier one."""
    state = reply.state
    if not state.willing:
        return "greeting"
    return "discovery" if not state.checked or _missing(reply) else "pitch"


def pitch_is_ready(reply: Reply) -> bool:
    return all(slot in reply.state.slots for slot in reply.plan.pitch.inputs.values())


def greeting(reply: Reply) -> str:
    reply.tell_once("opening")
    answer = reply.answer_to(Ask.INTEREST)
    if answer:
        reply.set(willing=True)
        return "discovery"
    if answer is False:
        return "objection"
    if reply.heard.has("unsure"):
        reply.tell_once("second_try")
    reply.set(stage="greeting")
    reply.ask(Ask.INTEREST, "ask_interest")
    return END


def discovery(reply: Reply) -> str:
    reply.set(stage="discovery")
    heard, read_back = reply.heard, reply.plan.pitch.read_back
    if heard.has("book"):
        _note_wish_to_visit(reply)
    if reply.answering is Ask.SLOT and (asked := reply.before.slot) and asked not in reply.state.slots:
        _do_without(reply, asked)
    if reply.answering is Ask.CHECK:
        is_heard = reply.state.told.issuperset(read_back)
        if heard.answer is False and not heard.slots:
            _take_again(reply)
        elif is_heard and (heard.answer or heard.slots or heard.has("book", "interested", "unsure")):
            reply.set(checked=True)

    if missing := _missing(reply):
        reply.ask(Ask.SLOT, reply.plan.slots[missing[0]].ask or "", missing[0])
        if len(missing) == 1:
            _prepare_read_back(reply)
        return END
    if reply.state.checked or not pitch_is_ready(reply):
        reply.set(checked=True)
        return "pitch"
    values = reply.values()
    for line in read_back:
        reply.tell_once(line, values)
    reply.ask(Ask.CHECK, "ask_check")
    result, values = _calculated(reply)
    reply.upcoming += [sentence for line in result.say for sentence in reply.worded(line, values)]
    return END


def pitch(reply: Reply) -> str:
    answer = reply.answer_to(Ask.VISIT)
    wants_time = reply.answering is Ask.VISIT and reply.heard.names_time
    if answer is False and not wants_time and not reply.heard.has("book"):
        return "objection"
    result, values = _calculated(reply)
    for line in result.say:
        reply.tell_once(line, values)
    if result.end:
        reply.set(stage="pitch")
        reply.end(result.end, "goodbye")
        return END
    if (
        answer
        or wants_time
        or reply.heard.has("book")
        or (reply.answering is Ask.VISIT and reply.heard.has("interested"))
    ):
        reply.set(visiting=True)
    if reply.state.visiting:
        return "closing"
    if reply.heard.has("unsure") and reply.answering is Ask.VISIT:
        reply.tell_once("second_try_visit")
    reply.set(stage="objection" if reply.objected else "pitch")
    reply.ask(Ask.VISIT, "ask_visit")
    if at := diary.suggestion(reply.plan.visits, reply.now):
        reply.upcoming += reply.worded("offer", reply.values(at))
    return END


def objection(reply: Reply) -> str:
    heard, intents, state = reply.heard, reply.pack.intents, reply.state
    raised = [
        intents[label]
        for label in heard.intents
        if label in intents and (family(label) == "objection" or intents[label].refusal)
    ]
    fresh = [intent for intent in raised if not state.told.issuperset(intent.say)]
    # A worry raised for the first time is a question; said again, it is a no.
    is_refusal = heard.answer is False or len(fresh) < len(raised) or any(i.refusal for i in raised)
    reply.set(refusals=state.refusals + is_refusal, stage="objection")
    reply.objected = True
    if reply.state.refusals >= _REFUSALS_TO_END:
        reply.end("declined", "declined", "goodbye")
        return END
    for line in raised[0].say if raised else ["second_try_visit" if state.checked else "second_try"]:
        reply.tell(line)
    reply.answering = None
    if is_refusal:
        reply.set(visiting=False, offer=None)
    return open_stage(reply)


def _missing(reply: Reply) -> list[str]:
    state, inputs = reply.state, reply.plan.pitch.inputs.values()
    missing = [slot for slot in reply.plan.discovery if slot not in state.slots and slot not in state.skipped]
    # Once one input is refused there can be no calculation, so the others are not worth asking for.
    return missing if state.skipped.isdisjoint(inputs) else [slot for slot in missing if slot not in inputs]


def _do_without(reply: Reply, name: str) -> None:
    heard, state, slot = reply.heard, reply.state, reply.plan.slots[name]
    declines = heard.has("unsure", "withhold") or (heard.answer is False and not heard.slots)
    if declines and not slot.optional and slot.help and slot.help not in state.told:
        reply.tell(slot.help)
    elif declines or (slot.optional and heard.slots and state.earlier.count(slot.ask) >= _ASKS_FOR_OPTIONAL):
        reply.set(skipped=state.skipped | {name})


def _take_again(reply: Reply) -> None:
    inputs = set(reply.plan.pitch.inputs.values())
    wrong = inputs.intersection(reply.heard.mentioned) or inputs
    reply.set(slots={name: value for name, value in reply.state.slots.items() if name not in wrong})
    reply.say("correction")


def _note_wish_to_visit(reply: Reply) -> None:
    wish = reply.heard.when if reply.heard.names_time else None
    offer = diary.as_wished(reply.plan.visits, wish, reply.now, None) if wish else None
    reply.set(visiting=True, offer=offer or reply.state.offer)


def _prepare_read_back(reply: Reply) -> None:
    values = reply.values()
    for line in reply.plan.pitch.read_back:
        if reply.wording.needs(line) <= values.keys():
            reply.upcoming += reply.worded(line, values)


def _calculated(reply: Reply) -> tuple[Result, dict[str, str]]:
    """The pack's lines for the tool's verdict, and the figures that fill them."""
    plan, values = reply.plan.pitch, reply.values()
    if not pitch_is_ready(reply):
        return Result(say=plan.without_figures), values
    tool = TOOLS[plan.tool]
    inputs = tool.inputs.model_validate({name: reply.state.slots[slot] for name, slot in plan.inputs.items()})
    result = tool.run(tool.settings.model_validate(plan.settings), inputs)
    for name, kind in figure_kinds(tool.result).items():
        values[name] = reply.wording.written(kind, getattr(result, name))
    return plan.results[result.verdict], values
