"""Brings rows that were written under other keys under the draft's.

A server that lost its database starts a new one, with a new look-up key and new people for known numbers.
"""

import json
from contextlib import suppress

from app.restore.draft import Draft
from privacy.cipher import Cell, DecryptionError, Key
from storage.every_table import metadata
from storage.keyring import tenant_cell
from storage.people import key_cell

# The encrypted column of each table, and the name of the row that it is bound to.
_UNDER_LOOKUP = {"dials": ("grounds", "id"), "gaps": ("question", "id")}
_UNDER_PERSON = {
    "calls": ("slots", "l.id"),
    "dials": ("slots", "l.id"),
    "appointments": ("details", "l.call_id"),
    "call_backs": ("details", "l.id"),
    "enquiries": ("topic", "l.call_id"),
    "transcripts": ("content", "l.call_id"),
    "traces": ("content", "l.call_id || '/' || turn"),
    "recordings": ("audio", "l.call_id || '/' || part"),
    "outbox": ("payload", "dial_id"),
    "leads": ("details", "(SELECT import_id FROM later.lanes WHERE id = lane_id)"),
    "amendments": ("details", "import_id"),
}
# One of a person's two sets of these must go, and the backup's is the older and fuller.
_NOT_JOINED = ("memories", "profiles", "holders", "tokens")


async def change_lookup(draft: Draft, tenant: str, theirs: Key) -> int:
    """Returns how many blocks cannot be kept, as neither side has their numbers."""
    ours, keyring = draft.lookups[tenant], draft.store.keyring

    def hashed(is_ours: bool, person: str, key: bytes, phone: bytes) -> bytes | None:
        with suppress(DecryptionError):
            number = keyring.unwrap(key, key_cell(tenant, person)).decrypt(
                phone, Cell(tenant, "people", person, "phone")
            )
            return (ours if is_ours else theirs).digest(json.loads(number))
        return None

    def under_ours(value: bytes, table: str, row: str, column: str) -> bytes:
        return resealed(value, Cell(tenant, table, row, column), theirs, ours)

    await draft.define(hashed)
    await draft.define(under_ours)
    await draft.sql("DROP TABLE IF EXISTS later.hashes")
    await draft.sql("CREATE TABLE later.hashes (old BLOB PRIMARY KEY, new BLOB) WITHOUT ROWID")
    known = "INSERT OR IGNORE INTO later.hashes SELECT {} FROM {}.people WHERE tenant = ? AND phone NOT NULL"
    unknown = (
        "FROM later.blocks WHERE tenant = ? "
        "AND phone_hash NOT IN (SELECT old FROM later.hashes WHERE new NOT NULL)"
    )
    await draft.sql(known.format("phone_hash, hashed(true, id, key, phone)", "later"), tenant)
    if (await draft.sql(f"SELECT 1 {unknown}", tenant)).first():
        await draft.sql(known.format("hashed(false, id, key, phone), phone_hash", "main"), tenant)
    lost = (await draft.sql(f"DELETE {unknown}", tenant)).rowcount
    for table in ("people", "blocks", "erasures"):
        new = "(SELECT new FROM later.hashes WHERE old = phone_hash)"
        await draft.sql(f"UPDATE later.{table} SET phone_hash = {new} WHERE tenant = ?", tenant)
    for table, (column, row) in _UNDER_LOOKUP.items():
        change = f"{column} = under_ours({column}, '{table}', {row}, '{column}')"
        await draft.sql(f"UPDATE later.{table} SET {change} WHERE tenant = ?", tenant)
    await draft.sql("DELETE FROM later.tallies WHERE tenant = ? AND sealed NOT NULL", tenant)
    return lost


async def join_twins(draft: Draft) -> None:
    """Where a number has one person in the draft and another in `later`, the draft's gets their rows."""
    keyring = draft.store.keyring

    def under_twin(value: bytes, old: str, old_key: bytes, new: str, new_key: bytes, *place: str) -> bytes:
        cell = Cell(*place)
        with suppress(DecryptionError):
            theirs = keyring.unwrap(old_key, key_cell(cell.tenant, old))
            return resealed(value, cell, theirs, keyring.unwrap(new_key, key_cell(cell.tenant, new)))
        return value

    await draft.sql("DROP TABLE IF EXISTS later.twins")
    await draft.sql(
        "CREATE TABLE later.twins AS SELECT l.id AS old, l.key AS old_key, p.id AS new, p.key AS new_key "
        "FROM later.people l JOIN main.people p USING (tenant, phone_hash) "
        "WHERE l.id <> p.id AND l.id NOT IN (SELECT id FROM main.people)"
    )
    if not (await draft.sql("SELECT 1 FROM later.twins")).first():
        return
    await draft.define(under_twin)
    for table, (column, row) in _UNDER_PERSON.items():
        parent, link = ("dials", "dial_id") if table == "outbox" else ("calls", "call_id")
        through = "" if "person_id" in metadata.tables[table].c else f", later.{parent} p"
        whose = f"p.id = l.{link} AND p.person_id = old" if through else "l.person_id = old"
        new = f"under_twin(l.{column}, old, old_key, new, new_key, l.tenant, '{table}', {row}, '{column}')"
        await draft.sql(
            f"UPDATE later.{table} AS l SET {column} = {new} FROM later.twins{through} "
            f"WHERE {whose} AND length(l.{column})"
        )
    await draft.sql(
        "UPDATE later.consents AS l SET serial = serial + "
        "(SELECT coalesce(max(c.serial), 0) FROM main.consents c WHERE c.person_id = new) "
        "FROM later.twins WHERE l.person_id = old"
    )
    await draft.sql("UPDATE later.dials SET ringing = new FROM later.twins WHERE ringing = old")
    for name, one in metadata.tables.items():
        if "person_id" in one.c and name not in _NOT_JOINED:
            await draft.sql(f"UPDATE later.{name} SET person_id = new FROM later.twins WHERE person_id = old")
    await draft.sql("DELETE FROM later.people WHERE id IN (SELECT old FROM later.twins)")


async def change_master(draft: Draft, master: Key) -> None:
    """A key that has been rotated out must not come back into use."""
    keyring = draft.store.keyring

    def under_master(tenant: str, person: str, key: bytes) -> bytes:
        with suppress(DecryptionError):  # lost already
            return master.wrap(keyring.unwrap(key, cell := key_cell(tenant, person)), cell)
        return key

    if {keyring.master, *keyring.others} != {master}:
        await draft.define(under_master)
        await draft.sql("UPDATE people SET key = under_master(tenant, id, key) WHERE key NOT NULL")
        for tenant, lookup in draft.lookups.items():
            wrapped = master.wrap(lookup, tenant_cell(tenant))
            await draft.sql(
                "UPDATE tenants SET lookup_key = ?, retired_key = NULL WHERE tenant = ?", wrapped, tenant
            )


def resealed(value: bytes, cell: Cell, old: Key, new: Key) -> bytes:
    with suppress(DecryptionError):  # lost already
        return new.encrypt(old.decrypt(value, cell), cell)
    return value
