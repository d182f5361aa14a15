"""Takes a dialogue through a call, step by step, until the first reply that is wrong."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time

from agent.agent import Agent
from agent.turn import Drafted, Event, Keyed, Said, Signal, Turn, reply_text
from app.pack_tests.allowances import Allowances
from app.pack_tests.expectations import faults
from app.rehearsal import Rehearsal
from app.typed_call import TypedCall
from config.pack.dialogues import Dialogue, Step
from config.pack.editing import edited
from config.pack.edits import Repriced, Reworded
from config.pack.loading import Pack
from knowledge.volume import Volume

_USUAL_HOUR = time(11, 30)


@dataclass
class Played:
    dialogue: Dialogue
    transcript: list[str] = field(default_factory=list)
    fault: str | None = None
    detour: str | None = None
    replies: list[list[Turn]] = field(default_factory=list)


def start_of(dialogue: Dialogue, pack: Pack) -> datetime:
    """By default the rate card's date, on which its prices are fresh."""
    return dialogue.script.now or datetime.combine(pack.rates.dated, _USUAL_HOUR, pack.zone)


def as_rehearsed(files: Pack) -> Pack:
    """A price that has been renewed since the rate card's date must not be stale on that date."""
    card = files.rates
    is_fresh = all(card.is_fresh(name, card.dated) for name in card.figures)
    return files if is_fresh else replace(files, rates=card.all_dated_alike())


def rehearsal_for(dialogue: Dialogue) -> Rehearsal:
    return Rehearsal(dialogue.script.can, dialogue.script.fails, dialogue.script.full, dialogue.variants)


def event_of(step: Step) -> Event | None:
    if step.say:
        return Said(step.say)
    if step.key:
        return Keyed(step.key)
    if step.draft:
        return Drafted(step.draft)
    return Signal.SILENCE if step.silence else None


async def play(
    dialogue: Dialogue,
    turns: list[Turn],
    take: Callable[[Event], Awaitable[list[Turn]]],
    allowances: Allowances | None = None,
) -> Played:
    """`turns` is the opening."""
    played = Played(dialogue, [f"bot: {reply_text(turns)}"])
    for index, step in enumerate((*dialogue.lead_in, *dialogue.script.turns), -len(dialogue.lead_in)):
        step = allowances.asked(step, turns[-1].state.language) if allowances else step
        if event := event_of(step):
            turns = await take(event)
            who = "draft" if step.draft else "key" if step.key else "caller"
            played.transcript += [
                f"{who}: {step.say or step.key or step.draft or '(silence)'}",
                f"bot: {reply_text(turns)}",
            ]
        if allowances:
            step, played.detour = allowances.expected(len(played.replies), step, turns), allowances.detour
        played.replies.append(turns)
        unmet = faults(step, turns) if turns else iter(["the bot did not reply"])
        if (index >= 0 or not turns) and (fault := next(unmet, None)):
            played.fault = str(dialogue.source.error([dialogue.name, "turns", index], fault))
            break
    return played


async def play_typed(dialogue: Dialogue, agent: Agent, allowances: Allowances | None = None) -> Played:
    rehearsal, now = rehearsal_for(dialogue), start_of(dialogue, agent.pack)
    call = TypedCall(agent, rehearsal.actions(), rehearsal.booked, lambda: now)
    opening = await call.open(dialogue.script.lead, language=dialogue.language)
    return await play(dialogue, opening, call.take, allowances)


async def play_edited(
    agent: Agent, pack: Pack, dialogues: Iterable[Dialogue], documents: Sequence[Volume] = ()
) -> AsyncIterator[Played]:
    """`agent` has the files of `pack`, whose figures and dates the dialogues quote.

    So each is played with the new wording and those figures, and then again with the new figures.
    """
    if (files := as_rehearsed(agent.pack)) is not agent.pack:
        agent = agent.revised(files)
    card = files.rates.figures
    words = {name: edit for name, edit in pack.edits.items() if isinstance(edit, Reworded)}
    prices = {
        name: Repriced(over=edit.over, entry=former.model_copy(update={"value": edit.entry.value}))
        for name, edit in pack.edits.items()
        if isinstance(edit, Repriced) and (former := card[name.partition(".")[2]]).value != edit.entry.value
    }
    worded = agent.revised(edited(files, words)) if words or documents else agent
    if documents:
        worded.library.stock(documents)
    priced = worded.revised(edited(files, {**words, **prices})) if prices else None
    for dialogue in dialogues:
        played = await play_typed(dialogue, worded, None if worded is agent else Allowances(worded.pack))
        if priced and not played.fault:
            played = await play_typed(dialogue, priced, Allowances(priced.pack, played.replies))
        yield played
