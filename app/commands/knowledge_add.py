"""`trunkcall knowledge add`: reads every file, and then stores all of them or none."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from pydantic import ValidationError
from rich.console import Console
from rich.progress import Progress

from agent.checks.pack import check_pack
from agent.kit import Kit
from app.logs import configure_logging
from app.script.documents import notes, would_bare
from app.script.edited import current_pack
from app.terminal import inert
from config.pack.knowledge import Labels
from config.settings import Settings, load_settings
from inference.embedder import Embedder
from inference.pool import make_way_for_audio
from inference.reranker import Reranker
from knowledge.formats import SUFFIXES
from knowledge.ingest import ingest
from knowledge.passage import KnowledgeError
from knowledge.volume import passages_of, to_stored
from storage.documents import Documents, StoredDocument
from storage.store import open_store


def run(paths: list[Path], name: str | None, given: Mapping[str, object]) -> None:
    settings = load_settings(name)
    configure_logging(settings.log_level)
    make_way_for_audio()
    kit = check_pack(current_pack(settings))
    today, labels = datetime.now(kit.pack.zone).date(), _labels(given)
    files = list(dict.fromkeys(file.resolve() for path in paths for file in _files(path)))
    if twice := [name for name, count in Counter(file.name for file in files).items() if count > 1]:
        raise KnowledgeError(
            f"Two of these files are called {twice[0]}, and one would replace the other: rename it."
        )
    with Progress(console=Console(stderr=True), transient=True) as progress:
        read = [
            ingest(file, kit.pack, labels, today) for file in progress.track(files, description="Reading")
        ]
        keys = sum(len(passage.keys) for document in read for passage in document.passages)
        advance = partial(progress.advance, progress.add_task("Indexing", total=keys))
        embedder = Embedder(settings.search_embedder, settings.cache_dir)
        Reranker(settings.reranker, settings.cache_dir)  # fetched now, so that a running server need not
        stored = [to_stored(document.name, document.passages, embedder, advance) for document in read]
    for document, replaced in zip(
        read, asyncio.run(_store(settings, kit, stored, "sensitivity" in given)), strict=True
    ):
        print(
            inert(
                f"{'Replaced' if replaced else 'Added'} {document.name}: {len(document.passages):,} passages."
            )
        )
        for note in notes(kit, document, today):
            print(inert(f"  {note}"))


def _labels(given: Mapping[str, object]) -> Labels:
    try:
        return Labels.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        advice = "write it as 2027-01-31" if first["type"].startswith("date") else first["msg"].lower()
        raise KnowledgeError(f"--{first['loc'][0]} is not valid: {advice}.") from None


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Word leaves a ~$ file beside a document that is open.
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in SUFFIXES
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    ]
    if not found:
        raise KnowledgeError(f"{path} holds no documents: they must end in {', '.join(SUFFIXES)}.")
    return found


async def _store(settings: Settings, kit: Kit, stored: list[StoredDocument], is_meant: bool) -> list[bool]:
    async with open_store(settings) as store, store.database.write() as connection:
        documents = Documents(store.tenant, kit.pack.name)
        for one in () if is_meant else stored:
            if would_bare(await documents.named(connection, one.name), passages_of(one)):
                raise KnowledgeError(
                    f"{one.name} is internal now: give --sensitivity internal, or public to change that."
                )
        return [await documents.put(connection, document) for document in stored]
