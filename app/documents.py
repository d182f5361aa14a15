"""Keeps a library stocked with the documents that are in the database."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace

import structlog

from config.background import alongside
from config.errors import TrunkcallError
from config.settings import Settings
from inference.pool import make_way_for_audio
from knowledge.library import Library
from knowledge.volume import Volume, from_stored, passages_of, to_stored
from storage.database import is_unused
from storage.documents import Documents
from storage.store import Store, open_store

log = structlog.get_logger()

CHECK_EVERY_S = 2.0


class Stockist:
    def __init__(self, library: Library, store: Store, pack: str) -> None:
        self.library, self._database = library, store.database
        self._documents = Documents(store.tenant, pack)
        self.volumes: dict[str, Volume] = {}  # by version

    async def refresh(self) -> None:
        async with self._database.read() as connection:
            wanted = set((await self._documents.versions(connection)).values())
            if wanted == self.volumes.keys():
                return
            fresh = await self._documents.get(connection, skip=self.volumes.keys())
        volumes = {version: volume for version, volume in self.volumes.items() if version in wanted}
        # Not in the pool, where a large library would keep a worker from the calls for seconds.
        loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, initializer=make_way_for_audio)
        try:
            for document in fresh:
                embedder = await loop.run_in_executor(thread, lambda: self.library.embedder)
                if document.embedder != embedder.name:
                    log.info("indexing a document again", embedder=embedder.name)
                    again = await loop.run_in_executor(
                        thread, to_stored, document.name, passages_of(document), embedder
                    )
                    document = replace(again, version=document.version)
                    async with self._database.write() as connection:
                        await self._documents.keep_vectors(connection, document)
                volumes[document.version] = await loop.run_in_executor(thread, from_stored, document)
            await loop.run_in_executor(thread, self.library.stock, list(volumes.values()))
        finally:
            thread.shutdown(wait=False)
        self.volumes = volumes
        log.info("documents loaded", count=len(volumes))

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            try:
                await self.refresh()
            except TrunkcallError as error:
                log.error("documents not refreshed", reason=str(error))


@asynccontextmanager
async def stored_documents(library: Library, settings: Settings, pack: str) -> AsyncIterator[None]:
    """A document that is added or removed meanwhile counts within seconds. It makes no database."""
    if is_unused(settings):
        yield
        return
    async with open_store(settings) as store:
        await (stockist := Stockist(library, store, pack)).refresh()
        async with alongside(stockist.watch()):
            yield
