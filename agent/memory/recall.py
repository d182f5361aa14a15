"""Adds to what was heard all that memory needs and the graph cannot work out: it runs the embedder."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from agent.effects import Forget
from agent.kit import Kit
from agent.memory.caller import topic_of
from agent.memory.ranking import ranked
from agent.memory.rereading import reread
from agent.memory.suggestions import RELEVANT
from agent.state import State
from agent.turn import Event, Said, Settled, as_text
from agent.understanding.embeddings import Embeddings
from agent.understanding.heard import Heard
from inference.bert import Vectors
from inference.pool import Pool
from language.phrases import holds, words_of
from storage.memories import Memory

_LONGEST_TURN_CHARS = 500
_CLEAR_LEAD = 0.05  # by which the memory that is meant must beat the next, to be deleted


class Recaller:
    def __init__(self, embeddings: Embeddings, pool: Pool) -> None:
        self._embeddings, self._pool = embeddings, pool

    async def __call__(self, kit: Kit, heard: Heard, event: Event, state: State, now: datetime) -> Heard:
        text = event.text[-_LONGEST_TURN_CHARS:] if isinstance(event, Said) else ""
        text = heard.respelt[-_LONGEST_TURN_CHARS:] or text
        heard = reread(heard, text, state, kit) if text else heard
        if not state.caller.proven:
            return heard
        if isinstance(event, Settled):
            text = as_text(state.last)  # what was just done is what the talk is about
        is_needed = heard.has("memory", "forget_me") or heard.questions or state.caller.profile.proactivity
        if not (text and is_needed):
            return heard
        return await self._pool.run(lambda: self._with_meaning(kit, heard, text, state, now))

    def _with_meaning(self, kit: Kit, heard: Heard, text: str, state: State, now: datetime) -> Heard:
        caller, embed, name = state.caller, self._embeddings.of, self._embeddings.embedder.name
        [meaning], avoided = embed([text]), embed(caller.profile.avoid)
        wanted = [meaning, *embed(caller.profile.interests)]
        usable = [
            one
            for one in caller.memories
            if one.note.kind != "summary"
            and (heard.has("memory") or one.embedder != name or _likeness([one.vector], avoided) < RELEVANT)
        ]
        suggestions = kit.pack.memory.suggestions if kit.pack.memory and caller.profile.proactivity else {}
        abouts = {key: embed(one.about) for key, one in suggestions.items()}
        heard = replace(
            heard,
            recalled=tuple(memory for memory, _ in ranked(usable, meaning, name, now)),
            relevance={
                key: _likeness(about, wanted)
                for key, about in abouts.items()
                if _likeness(about, avoided) < RELEVANT
            },
        )
        words = words_of(text)
        if not heard.has("memory.drop", "forget_me") or holds(words, kit.pack.words.everything):
            return heard
        if named := _named(kit, words, heard, state):
            # "Delete my loan amount" is not a wish to be erased.
            others_said = (label for label in heard.intents if label != "forget_me")
            return replace(heard, intents=(*others_said, "memory.drop"), to_forget=named, slots={})
        return replace(heard, to_forget=_meant([one for one in usable if one.embedder == name], meaning))


def _meant(memories: Sequence[Memory], meaning: Vectors) -> Forget | None:
    """The one that is nearest in meaning, if it is near and clearly ahead of the next."""
    if not memories:
        return None
    best, *others = sorted(memories, key=lambda one: -float(one.vector @ meaning))
    likeness, next_likeness = (
        _likeness([best.vector], [meaning]),
        _likeness([one.vector for one in others], [meaning]),
    )
    if likeness < RELEVANT or likeness - next_likeness < _CLEAR_LEAD:
        return None
    return Forget((best.id,), (best.note.topic,) if best.note.topic else ())


def _named(kit: Kit, words: list[str], heard: Heard, state: State) -> Forget | None:
    """The name, or the kept slot whose cue comes last: in "my loan amount" that is the amount."""
    if holds(words, kit.pack.words.name_cues):
        return Forget(name=True) if heard.has("memory.drop") else None
    slots = kit.pack.plan.slots
    kept = {name: {name, *slots[name].cues} for name in (kit.pack.memory.slots if kit.pack.memory else ())}
    for word in reversed([word for word in words if word not in kit.pack.words.function_words]):
        if len(owners := [name for name, cues in kept.items() if word in cues]) == 1:
            topic = topic_of(kit.pack.name, owners[0])
            return Forget(tuple(one.id for one in state.caller.memories if one.note.topic == topic), (topic,))
    return None


def _likeness(these: Sequence[Vectors], those: Sequence[Vectors]) -> float:
    return float((np.stack(these) @ np.stack(those).T).max()) if these and those else 0.0
