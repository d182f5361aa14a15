"""How well questions are answered from the FAQ, and how long a search takes."""

import itertools
import random
import time
from pathlib import Path

from agent.agent import Agent
from agent.checks.pack import check_pack
from agent.kit import open_library
from benchmarks.calls import Figures, quantile_ms
from benchmarks.understanding import percent, replies, rows
from config.pack.knowledge import Labels
from config.settings import Settings
from knowledge.passage import PACK_FAQ, Passage
from knowledge.rewrites import Query
from knowledge.volume import from_stored, to_stored
from language.phrases import words_of
from tests.agent.dialogue import NOW

# Model-written and model-labelled, from one wording of each entry. Never copy from it into a pack.
QUESTIONS = Path(__file__).with_name("questions.jsonl")


def _bare(row: dict) -> str:
    return " ".join(words_of(row["text"]))


async def questions(agent: Agent, path: Path = QUESTIONS) -> Figures:
    library, asked = agent.library, rows(path)
    shelf, firsts = library.held.rehearsed, {"hybrid": [], "dense": [], "bm25": []}
    for text in map(_bare, asked):
        firsts["hybrid"] += [hit.passage for hit in library.find(Query(text), None, NOW.date()).hits[:1]]
        for way, ranking in (
            ("dense", shelf.by_meaning(library.embedder.embed([text])[0], lambda _: True)),
            ("bm25", shelf.by_words(shelf.stems_of(text), lambda _: True)),
        ):
            firsts[way].append(shelf.passages[next(iter(ranking))])
    turns = await replies(agent, path)
    cited = [(f"{PACK_FAQ}#{row['answer']}", turn.sources) for row, turn, _ in turns]
    return {
        **{
            f"{way}_first_percent": percent(
                [one.heading == row["answer"] for one, row in zip(found, asked, strict=True)]
            )
            for way, found in firsts.items()
        },
        "said_right_percent": percent([right in sources for right, sources in cited]),
        "said_other_percent": percent([bool(sources) and right not in sources for right, sources in cited]),
        "turn_p95_ms": quantile_ms([seconds for _, _, seconds in turns], 0.95),
    }


async def banking(agent: Agent, path: Path) -> Figures:
    """Every answer counts as wrong, though the pack has a fair one for a few, such as the age limit."""
    turns = await replies(agent, path)
    return {"lines": len(turns), "answered_percent": percent([bool(turn.sources) for _, turn, _ in turns])}


def at_scale(agent: Agent, seed: int, chunks: int = 10_000) -> Figures:
    """The passages are parts of the FAQ's own sentences, joined at random, so that many seem plausible."""
    chance, library = random.Random(seed), open_library(check_pack(agent.pack), Settings())
    parts = [part for one in library.held.rehearsed.passages for part in one.text.rstrip(".").split(", ")]
    passages = [
        Passage("handbook", f"Part {at // 8}", f"{', '.join(chance.sample(parts, 3))}.", Labels())
        for at in range(chunks)
    ]
    marks = [time.perf_counter()]
    stored = to_stored("handbook", passages, library.embedder)
    marks.append(time.perf_counter())
    library.stock([from_stored(stored)])
    marks.append(time.perf_counter())
    for text in map(_bare, rows(QUESTIONS)):
        library.find(Query(text), "discovery", NOW.date())
        marks.append(time.perf_counter())
    embed_s, index_s, *searches = (after - before for before, after in itertools.pairwise(marks))
    return {
        "chunks": chunks,
        "embed_s": embed_s,
        "index_s": index_s,
        "p50_ms": quantile_ms(searches, 0.5),
        "p95_ms": quantile_ms(searches, 0.95),
    }
