"""How long it takes to recall a person's memories, when very many people are stored."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from agent.memory.ranking import MOST_RECALLED
from app.desk import Desk, Models
from app.people.retrieval import Retrieve, retrieve
from benchmarks.calls import Figures, quantile_ms
from config.remembered import CONSENT_LASTS, KEPT, Note
from config.settings import Settings
from inference.embedder import Embedder
from inference.pool import Pool
from privacy.redactor import Redactor
from storage import memories, memory_tables, tables
from storage.bulk import insert_rows, refresh_statistics
from storage.people import new_person
from storage.store import Store, open_store
from storage.tables import new_id

PEOPLE = 100_000
USUAL_MEMORIES = 3
_FULL_EVERY = 250  # one person in so many has the most memories that are kept
_BATCH = 5000
_RECALLS = 200
_TABLES = (tables.people, memory_tables.consents, memory_tables.memories)
_QUERY = "what rate am I paying on my loan"
_NOTE = Note(text="Has a gold loan of three lakh rupees with another lender", domain="finance", topic="loan")


class _Ready:
    """Stands in for the embedder, to time the rest."""

    def __init__(self, embedder: Embedder) -> None:
        self.name, self._vectors = embedder.name, embedder.embed([_QUERY])

    def embed(self, _texts):
        return self._vectors


def _phone(serial: int) -> str:
    return f"+9198{serial:08}"


async def _fill(store: Store, embedder: Embedder) -> None:
    now, [vector] = store.clock(), embedder.embed([_NOTE.text])
    consent = {"tenant": store.tenant, "domain": "finance", "granted": True, "serial": 1, "actor": "bench"}
    consent |= {"at": now, "expires_at": now + CONSENT_LASTS}
    for first in range(0, PEOPLE, _BATCH):
        people, consents, remembered = rows = [], [], []
        for serial in range(first, first + _BATCH):
            phone, consent_id = _phone(serial), new_id()
            person, row = new_person(store.keyring, new_id(), phone, store.keyring.lookup.digest(phone))
            people.append(row)
            consents.append(consent | {"id": consent_id, "person_id": person.id})
            for _ in range(USUAL_MEMORIES if serial % _FULL_EVERY else memories.MOST_MEMORIES):
                until = now + KEPT[_NOTE.kind]
                memory = memories.Memory(new_id(), _NOTE, consent_id, now, until, embedder.name, vector)
                remembered.append(memories.row_of(person, memory))
        async with store.database.write() as connection:
            for table, batch in zip(_TABLES, rows, strict=True):
                await insert_rows(connection, table, batch)
    async with store.database.write() as connection:
        await refresh_statistics(connection, *_TABLES)


async def recall(seed: int) -> Figures:
    """All that `POST /retrieve` does once it has the token. Nobody is asked about twice."""
    chance, figures = random.Random(seed), {"people": PEOPLE}
    groups = {
        USUAL_MEMORIES: [serial for serial in range(PEOPLE) if serial % _FULL_EVERY],
        memories.MOST_MEMORIES: range(0, PEOPLE, _FULL_EVERY),
    }
    with tempfile.TemporaryDirectory() as folder, closing(Pool(1)) as pool:
        settings = Settings(data_dir=Path(folder), database_url=None)
        real = Embedder(settings.embedder, settings.cache_dir)
        async with open_store(settings) as store:
            await _fill(store, real)
            for held, serials in groups.items():
                chosen = iter(chance.sample(serials, 2 * _RECALLS))
                for name, embedder in ((f"of_{held}", real), (f"of_{held}_unembedded", _Ready(real))):
                    desk = Desk(
                        store, "bench", "IN", Models(pool, lambda one=embedder: one, Redactor(settings))
                    )
                    cpu_began = time.process_time()
                    times = [await _time_s(desk, next(chosen)) for _ in range(_RECALLS)]
                    figures[f"{name}_p50_ms"] = quantile_ms(times, 0.5)
                    figures[f"{name}_p95_ms"] = quantile_ms(times, 0.95)
                    figures[f"{name}_cpu_ms"] = 1000 * (time.process_time() - cpu_began) / _RECALLS
    return figures


async def _time_s(desk: Desk, serial: int) -> float:
    began = time.perf_counter()
    found = await retrieve(
        desk, Retrieve(user_id=_phone(serial), query=_QUERY, namespaces=["personal_memory"])
    )
    assert len(found.personal_memory) == MOST_RECALLED
    return time.perf_counter() - began
