"""`trunkcall knowledge list`, `remove` and `gaps`."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from app.logs import configure_logging
from app.records import Records, open_records
from app.terminal import inert
from config.pack.knowledge import Labels
from config.pack.loading import Pack, load_pack
from config.settings import load_settings
from knowledge.passage import PACK_FAQ, KnowledgeError
from knowledge.volume import passages_of
from storage.documents import Documents
from storage.gaps import KEPT_DAYS, count_gaps

T = TypeVar("T")


def _with_records(name: str | None, work: Callable[[Records, Pack], Awaitable[T]]) -> T:
    settings = load_settings(name)
    configure_logging(settings.log_level)
    pack = load_pack(settings.pack)

    async def opened() -> T:
        async with open_records(settings) as records:
            return await work(records, pack)

    return asyncio.run(opened())


def show(pack: str | None, *, as_json: bool) -> None:
    rows = _with_records(pack, _documents)
    for row in rows:
        notes = [f"{row['passages']:,} passages", row["sensitivity"], *row["stages"]]
        notes += [f"{key} {row[key]}" for key in ("dated", "expires") if row[key]] + ["EXPIRED"] * row[
            "expired"
        ]
        print(json.dumps(row) if as_json else inert(f"{row['name']}: {', '.join(notes)}"))
    if not rows and not as_json:
        print("No documents yet: add some with `trunkcall knowledge add`.")


async def _documents(records: Records, pack: Pack) -> list[dict[str, Any]]:
    today = datetime.now(pack.zone).date()

    def row(name: str, count: int, labels: Labels) -> dict[str, Any]:
        expired = labels.expires is not None and labels.expires < today
        return {"name": name, "passages": count, **labels.model_dump(mode="json"), "expired": expired}

    rows = [row(PACK_FAQ, len(pack.faq), Labels())] if pack.faq else []
    async with records.database.read() as connection:
        for document in await Documents(records.keyring.tenant, pack.name).get(connection):
            passages = passages_of(document)
            rows.append(row(document.name, len(passages), passages[0].labels))
    return rows


def remove(name: str, pack: str | None) -> None:
    async def work(records: Records, pack: Pack) -> None:
        if name == PACK_FAQ and pack.faq:
            raise KnowledgeError(f"{name} is part of the pack: edit {pack.sources.faq.path}.")
        async with records.database.write() as connection:
            if not await Documents(records.keyring.tenant, pack.name).remove(connection, name):
                raise KnowledgeError(f"There is no document {name}: `trunkcall knowledge list` names them.")

    _with_records(pack, work)
    print(inert(f"Removed {name}."))


def gaps(pack: str | None, *, as_json: bool) -> None:
    async def work(records: Records, pack: Pack) -> list[tuple[str, int]]:
        async with records.database.read() as connection:
            return (
                await count_gaps(connection, records.keyring, pack.name, datetime.now(UTC).date())
            ).most_common()

    counted = _with_records(pack, work)
    for question, count in counted:
        print(
            json.dumps({"question": question, "count": count})
            if as_json
            else inert(f"{count:>5}  {question}")
        )
    if not counted and not as_json:
        print(f"No question has gone unanswered in the last {KEPT_DAYS} days.")
