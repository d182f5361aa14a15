"""`trunkcall knowledge list`, `remove` and `gaps`."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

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

    def row(name: str, count: int, labels: Labels) -> dict[str, Any]:
        expired = labels.expires is not None and labels.expires < today
        return {"name": name, "passages": count, **labels.model_dump(mode="json"), "expired": expired}

    rows = [row(PACK_FAQ, len(pack.faq), Labels())] if pack.faq else []
    async with store.database.read() as connection:
        for document in await Documents(store.tenant, pack.name).get(connection):
            passages = passages_of(document)
            rows.append(row(document.name, len(passages), passages[0].labels))
            rows[-1]["sensitivity"] = " and ".join(sorted({one.labels.sensitivity for one in passages}))
    return rows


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
