"""Recalls memories, within the person's consents, and searches knowledge."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, get_args

from pydantic import AwareDatetime, Field, StringConstraints

from agent.memory.ranking import MOST_RECALLED, ranked
from app.desk import Desk, Forbidden, Invalid
from app.people.finding import UserId, find
from app.people.known import Remembered
from app.search import LONGEST_QUESTION_CHARS, search
from config.pack.knowledge import Stage
from config.pack.shape import Shape
from config.remembered import Domain, Kind, Sensitivity
from language.phrases import words_of
from storage import consents, memories
from storage.memories import Memory

Namespace = Literal["personal_memory", "domain_knowledge", "conversation_summaries"]


class Filters(Shape):
    """Of memories and summaries, but for `stage`, which is of knowledge."""

    domains: tuple[Domain, ...] = get_args(Domain)
    kinds: tuple[Kind, ...] = get_args(Kind)
    sensitivities: tuple[Sensitivity, ...] = get_args(Sensitivity)
    since: AwareDatetime | None = None
    until: AwareDatetime | None = None
    stage: Stage | None = None

    def admit(self, memory: Memory) -> bool:
        note, at = memory.note, memory.created_at
        in_time = (self.since or at) <= at <= (self.until or at)
        return in_time and note.kind in self.kinds and note.sensitivity in self.sensitivities


class Retrieve(Shape):
    user_id: Annotated[UserId | None, Field(description="Not needed for domain_knowledge alone.")] = None
    query: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION_CHARS)
    ]
    namespaces: Annotated[tuple[Namespace, ...], Field(min_length=1)] = get_args(Namespace)
    filters: Filters = Filters()
    k: Annotated[int, Field(ge=1, le=20, description="The most results of each namespace.")] = MOST_RECALLED


class Recalled(Remembered):
    score: float


class Passage(Shape):
    source: str
    text: str
    score: Annotated[float, Field(description="The chance that it answers the query.")]


class Retrieved(Shape):
    """The best first. A namespace that was not asked for is empty."""

    personal_memory: list[Recalled] = []
    conversation_summaries: list[Recalled] = []
    domain_knowledge: list[Passage] = []


async def retrieve(desk: Desk, asked: Retrieve) -> Retrieved:
    """Find the memories, call summaries and approved answers that bear most on a query."""
    found: dict[str, Sequence[Shape]] = {}
    if set(asked.namespaces) != {"domain_knowledge"}:
        found |= await _recalled(desk, asked)
    if "domain_knowledge" in asked.namespaces and words_of(asked.query):
        found["domain_knowledge"] = await _passages(desk, asked)
    return Retrieved.model_validate(found)


async def _recalled(desk: Desk, asked: Retrieve) -> dict[str, list[Recalled]]:
    if asked.user_id is None:
        raise Invalid("Give a user_id, or ask for the namespace domain_knowledge alone.")
    # Embedding the query takes as long as all the rest, so it goes on meanwhile.
    embedding, now = asyncio.create_task(desk.models.embed([asked.query])), desk.store.clock()
    try:
        async with desk.store.database.read() as connection:
            _, person = await find(connection, desk, asked.user_id)
            allowed = await consents.in_force(connection, person.id, now) if person else {}
            if not (person and (domains := allowed.keys() & asked.filters.domains)):
                return {}
            held = list(
                filter(asked.filters.admit, await memories.of_person(connection, person, domains, now))
            )
        embedder, [meaning] = await embedding
    finally:
        embedding.cancel()
        await asyncio.gather(embedding, return_exceptions=True)
    return {
        name: [
            Recalled.of(memory, score=round(score, 3))
            for memory, score in ranked(
                (one for one in held if _namespace(one) == name), meaning, embedder, now, asked.k
            )
        ]
        for name in set(asked.namespaces)
    }


def _namespace(memory: Memory) -> Namespace:
    return "conversation_summaries" if memory.note.kind == "summary" else "personal_memory"


async def _passages(desk: Desk, asked: Retrieve) -> list[Passage]:
    if desk.server is None:
        raise Forbidden(
            "This server has another tenant's documents: leave domain_knowledge out of namespaces."
        )
    today = desk.store.clock().astimezone(desk.zone).date()
    found = await desk.models.run(
        partial(search, desk.server.engines.agent.library, asked.query, today, asked.k, asked.filters.stage)
    )
    return [Passage(source=hit["source"], text=hit["text"], score=hit["confidence"]) for hit in found["hits"]]
