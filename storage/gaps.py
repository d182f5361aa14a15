"""Questions that the bot could not answer, kept for a while so that a manager can fill the gaps."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Select, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell
from storage.keyring import Keyring
from storage.tables import gaps, new_id

KEPT_DAYS = 30


async def add_gaps(
    connection: AsyncConnection, keyring: Keyring, pack: str, questions: Iterable[str], today: date
) -> None:
    await connection.execute(delete(gaps).where(gaps.c.day < today - timedelta(days=KEPT_DAYS)))
    for question in questions:
        row = {"id": (row_id := new_id()), "tenant": keyring.tenant, "pack": pack, "day": today}
        hidden = keyring.lookup.encrypt(question.encode(), _cell(keyring, row_id))
        await connection.execute(insert(gaps), {**row, "question": hidden})


async def count_gaps(connection: AsyncConnection, keyring: Keyring, pack: str, today: date) -> Counter[str]:
    query = select(gaps).where(
        gaps.c.tenant == keyring.tenant, gaps.c.pack == pack, gaps.c.day >= today - timedelta(days=KEPT_DAYS)
    )
    return await _counted(connection, keyring, query)


async def latest_gaps(
    connection: AsyncConnection,
    keyring: Keyring,
    today: date,
    since: date | None,
    until: date | None,
    most: int | None,
) -> Counter[str]:
    """Of every pack."""
    first = max(since or date.min, today - timedelta(days=KEPT_DAYS))
    query = select(gaps).where(
        gaps.c.tenant == keyring.tenant, gaps.c.day.between(first, until or today + timedelta(days=1))
    )
    return await _counted(connection, keyring, query.order_by(gaps.c.day.desc()).limit(most))


async def _counted(connection: AsyncConnection, keyring: Keyring, query: Select[Any]) -> Counter[str]:
    return Counter(
        keyring.lookup.decrypt(row.question, _cell(keyring, row.id)).decode()
        for row in await connection.execute(query)
    )


def _cell(keyring: Keyring, row: str) -> Cell:
    return Cell(keyring.tenant, gaps.name, row, gaps.c.question.name)
