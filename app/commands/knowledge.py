"""`trunkcall knowledge list`, `remove` and `gaps`."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from app.script.documents import listed
from app.terminal import inert, with_store
from config.pack.knowledge import Labels
from config.pack.loading import Pack, load_pack
from knowledge.passage import PACK_FAQ, KnowledgeError
from knowledge.volume import passages_of
from storage.documents import Documents
from storage.gaps import KEPT_DAYS, count_gaps
from storage.store import Store

T = TypeVar("T")


def _with_pack(name: str | None, work: Callable[[Store, Pack], Awaitable[T]]) -> T:
    return with_store(lambda store, settings: work(store, load_pack(settings.pack)), name)


def show(pack: str | None, *, as_json: bool) -> None:
    rows = _with_pack(pack, _documents)
    for row in rows:
        notes = [f"{row['passages']:,} passages", row["sensitivity"], *row["stages"]]
        notes += [f"{key} {row[key]}" for key in ("dated", "expires") if row[key]] + ["EXPIRED"] * row[
            "expired"
        ]
        print(json.dumps(row) if as_json else inert(f"{row['name']}: {', '.join(notes)}"))
    if not rows and not as_json:
        print("No documents yet: add some with `trunkcall knowledge add`.")


async def _documents(store: Store, pack: Pack) -> list[dict[str, Any]]:
    today = datetime.now(pack.zone).date()

    async with store.database.read() as connection:
        stored = await Documents(store.tenant, pack.name).get(connection)
    labels = [(PACK_FAQ, [Labels()] * len(pack.faq))]
    labels += [(one.name, [passage.labels for passage in passages_of(one)]) for one in stored]
    return [listed(name, theirs, today).model_dump(mode="json") for name, theirs in labels if theirs]


def remove(name: str, pack: str | None) -> None:
    async def work(store: Store, pack: Pack) -> None:
        if name == PACK_FAQ and pack.faq:
            raise KnowledgeError(f"{name} is part of the pack: edit {pack.sources.faq.path}.")
        async with store.database.write() as connection:
            if not await Documents(store.tenant, pack.name).remove(connection, Path(name).name):
                raise KnowledgeError(f"There is no document {name}: `trunkcall knowledge list` names them.")

    _with_pack(pack, work)
    print(inert(f"Removed {name}."))


def gaps(pack: str | None, *, as_json: bool) -> None:
    async def work(store: Store, pack: Pack) -> list[tuple[str, int]]:
        async with store.database.read() as connection:
            return (
                await count_gaps(connection, store.keyring, pack.name, datetime.now(UTC).date())
            ).most_common()

    counted = _with_pack(pack, work)
    for question, count in counted:
        print(
            json.dumps({"question": question, "count": count})
            if as_json
            else inert(f"{count:>5}  {question}")
        )
    if not counted and not as_json:
        print(f"No question has gone unanswered in the last {KEPT_DAYS} days.")
