"""The audit log's hash chain. It is keyed, so whoever can write to the database alone cannot mend it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC
from typing import Any

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell, DecryptionError, Key
from storage.campaign_tables import audit_heads

START = b"start"

_HEAD = select(audit_heads.c.link).where(audit_heads.c.tenant == bindparam("tenant"))


def link(lookup: Key, previous: bytes, entry: Mapping[Any, Any]) -> bytes:
    """Stored chains depend on every byte of this."""
    at = entry["at"].astimezone(UTC).isoformat(timespec="microseconds")
    plain = [entry[name] for name in ("tenant", "serial", "id", "actor", "action", "subject")]
    return lookup.digest(f"audit\n{json.dumps([previous.hex(), at, *plain, entry['details'].hex()])}")


async def head(connection: AsyncConnection, tenant: str, lookup: Key) -> bytes:
    """The last link. Empty if its record is lost or altered, so that the next entry does not heal that."""
    with suppress(DecryptionError):
        return lookup.decrypt(await connection.scalar(_HEAD, {"tenant": tenant}) or b"", head_cell(tenant))
    return b""


async def set_head(connection: AsyncConnection, tenant: str, lookup: Key, last: bytes) -> None:
    await connection.execute(delete(audit_heads).where(audit_heads.c.tenant == tenant))
    row = {"tenant": tenant, "link": lookup.encrypt(last, head_cell(tenant))}
    await connection.execute(insert(audit_heads), row)


def head_cell(tenant: str) -> Cell:
    return Cell(tenant, audit_heads.name, tenant, "link")
