"""Writing memories. What a client says of an entry can ask for more consent, and never for less."""

import asyncio
from collections.abc import Collection, Sequence
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from agent.memory.writer import domain_of
from app.desk import Desk
from app.people.finding import About, find
from config.pack.loading import load_pack
from config.pack.shape import Shape
from config.pack.words import Words
from config.pii import heard_with, load_pii_words
from config.remembered import Domain, Note, Purpose
from language.phrases import words_of
from language.registry import languages
from storage import audit, consents, memories
from storage.memories import FEWEST_WORDS, Verdict
from storage.people import require_kept

MOST_ENTRIES = 20
_FREE_TEXT = ("text", "topic", "value", "source")


def _known_language(code: str) -> str:
    if code not in languages():
        raise ValueError(f"this must be one of {', '.join(languages())}")
    return code


class Write(About):
    entries: Annotated[list[Note], Field(min_length=1, max_length=MOST_ENTRIES)]
    language: Annotated[str, AfterValidator(_known_language), Field(description="Of the entries.")] = "en"


class Outcome(Shape):
    verdict: Verdict
    domain: Annotated[Domain, Field(description="The entry's own, or a stricter one that its words show.")]


class Written(Shape):
    results: Annotated[list[Outcome], Field(description="What became of each entry, in order.")]


async def remember(desk: Desk, asked: Write) -> Written:
    """Remember things about a person.

    An entry is kept only if their consent for its domain is in force. Identifiers are taken out first.
    """
    store = desk.store
    async with store.database.read() as connection:
        _, person = await find(connection, desk, asked.user_id)
        allowed = await consents.in_force(connection, person.id, store.clock()) if person else {}
    tables = await asyncio.to_thread(_tables, store.keyring.settings.pack, asked.language)
    notes = [_with_domain(one, tables, allowed) for one in asked.entries]
    verdicts: list[Verdict] = ["no_consent" for _ in notes]
    if person and any(note.domain in allowed for note in notes):
        notes = [await _redacted(desk, note, asked.language) for note in notes]
        embedder, vectors = await desk.models.embed([note.text for note in notes])
        async with store.database.write() as connection:
            await require_kept(connection, person)
            pairs = list(zip(notes, vectors, strict=True))
            verdicts = await memories.keep(connection, person, pairs, embedder, store.clock())
            await audit.record(connection, store, desk.actor, "memories written", person.id, results=verdicts)
    return Written(
        results=[Outcome(verdict=one, domain=note.domain) for one, note in zip(verdicts, notes, strict=True)]
    )


@cache
def _tables(pack: str, language: str) -> list[Words]:
    own = load_pack(pack)
    others = (own.languages.keys() - {own.language}) & set(heard_with(language))
    return [own.words, *(load_pack(pack, code).words for code in others)]


def _with_domain(entry: Note, tables: Sequence[Words], allowed: Collection[Purpose]) -> Note:
    said = f"{entry.text} {entry.value or ''}"
    return entry.model_copy(update={"domain": domain_of(said, entry.domain, tables, allowed)})


async def _redacted(desk: Desk, entry: Note, language: str) -> Note:
    # A number too, as an account's can be given as one.
    given = {name: str(value) for name in _FREE_TEXT if (value := getattr(entry, name)) is not None}
    clean = await desk.models.redactor.without_identifiers(list(given.values()), language)
    changes = {name: text for name, text in zip(given, clean, strict=True) if text != given[name]}
    if "text" in changes and await asyncio.to_thread(_is_a_stub, changes["text"], language):
        changes["text"] = ""
    if desk.own:
        changes["source"] = "person"
    return entry.model_copy(update=changes)


def _is_a_stub(text: str, language: str) -> bool:
    """Whether little is left but the words that led up to an identifier, as in "Her PAN is"."""
    idle = set[str]()
    for words in load_pii_words(language):
        cues = (cue for kind, some in words.cues.items() if kind != "quantity" for cue in some)
        idle.update(words_of(" ".join([words.links, *cues])))
    return sum(word not in idle for word in words_of(text)) < FEWEST_WORDS
