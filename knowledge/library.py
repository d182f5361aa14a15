"""Everything that the bot can answer from, and the search over it."""

import copy
import hashlib
import time
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from typing import Self

from config.pack.loading import Pack
from config.settings import Settings
from inference.embedder import Embedder
from inference.reranker import Reranker
from knowledge.passage import Found, Passage
from knowledge.rewrites import Query
from knowledge.search import Search, Stock
from knowledge.shelf import Shelf
from knowledge.terms import Terms
from knowledge.vectors import ChromaIndex, VectorIndex
from knowledge.volume import Volume, pack_volume

_REHEARSED_QUESTIONS = 12


class Library:
    def __init__(
        self,
        pack: Pack,
        settings: Settings,
        text_of: Callable[[str], str],
        is_sayable: Callable[[Passage, date], bool],
    ) -> None:
        """`text_of` gives the words of a line of the pack, and `is_sayable` puts a passage to the gate."""
        self._settings, self.terms = settings, Terms(pack)
        self._indexes: dict[str, VectorIndex] = {}
        self._documents: Sequence[Volume] = ()
        self.held = Stock()
        self._serve(pack, text_of, is_sayable)

    def revised(
        self, pack: Pack, text_of: Callable[[str], str], is_sayable: Callable[[Passage, date], bool]
    ) -> Self:
        """For an edit of its pack. It shares the models, the indexes and the documents that are held now."""
        library = copy.copy(self)
        library._indexes = dict(self._indexes)
        library._serve(pack, text_of, is_sayable)
        library.stock(self._documents)
        return library

    def _serve(
        self, pack: Pack, text_of: Callable[[str], str], is_sayable: Callable[[Passage, date], bool]
    ) -> None:
        self._pack, self.is_sayable = pack, is_sayable
        self._own = pack_volume(pack, text_of, self.embedder, self._settings.cache_dir) if pack.faq else []

    @property
    def faq(self) -> list[Passage]:
        return [passage for passage, _ in self._own]

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._settings.search_embedder, self._settings.cache_dir)

    @cached_property
    def reranker(self) -> Reranker:
        return Reranker(self._settings.reranker, self._settings.cache_dir)

    def stock(self, documents: Sequence[Volume]) -> None:
        """Hold these documents beside the pack's FAQ. Until it returns, searches use what was held before."""
        self._documents = documents
        entries = [*self._own, *(entry for volume in documents for entry in volume)]
        rehearsed, others = (
            [entry for entry in entries if (len(entry[0].questions) >= _REHEARSED_QUESTIONS) == many]
            for many in (True, False)
        )
        if entries:
            self.reranker.score("", "")  # no caller should wait for it to load
        shelves = (
            # How a question is put tells such entries apart, so there every word counts.
            self._shelf("faq", rehearsed, lambda text: self.terms.stems(self.terms.usual_words(text))),
            self._shelf("documents", others, self.terms),
        )
        passages = [passage for passage, _ in entries]
        self.held = Stock(
            *shelves,
            sum((shelf.uses for shelf in shelves if shelf), Counter[str]()),
            hashlib.sha256(repr([(one.source, one.text) for one in passages]).encode()).hexdigest()[:12],
            any(documents),
        )

    def find(self, query: Query, stage: str | None, today: date, *, everything: bool = False) -> Found:
        """This runs models, so it belongs in the pool. By default it finds only what a caller may be told."""
        if not (held := self.held).known:
            return Found()
        search = Search(
            query,
            held,
            self.terms,
            self.embedder,
            self.reranker,
            usable=lambda passage: everything or passage.is_usable(stage, today),
            sayable=lambda passage: everything or self.is_sayable(passage, today),
        )
        return search.run(time.monotonic() + self._pack.plan.knowledge.deadline_ms / 1000)

    def _shelf(self, kind: str, entries: Volume, stems_of: Callable[[str], list[str]]) -> Shelf | None:
        held = self.held.rehearsed if kind == "faq" else self.held.others
        if held and held.passages == [passage for passage, _ in entries]:
            return held
        if entries and kind not in self._indexes:
            owner = repr((self._settings.tenant, self._pack.name, self.embedder.name))
            name = f"trunkcall-{kind}-{hashlib.sha256(owner.encode()).hexdigest()[:16]}"
            self._indexes[kind] = ChromaIndex(self._settings, name)
        if not entries and kind in self._indexes:
            self._indexes[kind].hold({})
        return Shelf(entries, self._indexes[kind], stems_of) if entries else None
