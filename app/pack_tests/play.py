"""Takes a dialogue through a call, step by step, until the first reply that is wrong."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, time

from agent.agent import Agent
from agent.turn import Drafted, Event, Keyed, Said, Signal, Turn, reply_text
from app.pack_tests.expectations import faults
from app.rehearsal import Rehearsal
from app.typed_call import TypedCall
from config.pack.dialogues import Dialogue, Step
from config.pack.loading import Pack

_USUAL_HOUR = time(11, 30)


@dataclass
class Played:
    dialogue: Dialogue
    transcript: list[str] = field(default_factory=list)
    fault: str | None = None


def start_of(dialogue: Dialogue, pack: Pack) -> datetime:
    """By default the rate card's date, on which its prices are fresh."""
    return dialogue.script.now or datetime.combine(pack.rates.dated, _USUAL_HOUR, pack.zone)


def rehearsal_for(dialogue: Dialogue) -> Rehearsal:
    return Rehearsal(dialogue.script.can, dialogue.script.fails, dialogue.script.full)


def event_of(step: Step) -> Event | None:
    if step.say:
        return Said(step.say)
    if step.key:
        return Keyed(step.key)
    if step.draft:
        return Drafted(step.draft)
    return Signal.SILENCE if step.silence else None


async def play(
    dialogue: Dialogue, turns: list[Turn], take: Callable[[Event], Awaitable[list[Turn]]]
) -> Played:
    """`turns` is the opening."""
    played = Played(dialogue, [f"bot: {reply_text(turns)}"])
    for index, step in enumerate((*dialogue.lead_in, *dialogue.script.turns), -len(dialogue.lead_in)):
        if event := event_of(step):
            turns = await take(event)
            who = "draft" if step.draft else "key" if step.key else "caller"
            played.transcript += [
                f"{who}: {step.say or step.key or step.draft or '(silence)'}",
                f"bot: {reply_text(turns)}",
            ]
        unmet = faults(step, turns) if turns else iter(["the bot did not reply"])
        if (index >= 0 or not turns) and (fault := next(unmet, None)):
            played.fault = str(dialogue.source.error([dialogue.name, "turns", index], fault))
            break
    return played


async def play_typed(dialogue: Dialogue, agent: Agent) -> Played:
    rehearsal, now = rehearsal_for(dialogue), start_of(dialogue, agent.pack)
    call = TypedCall(agent, rehearsal.actions(), rehearsal.booked, lambda: now)
    return await play(dialogue, await call.open(dialogue.script.lead, language=dialogue.language), call.take)
