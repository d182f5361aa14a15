"""Adds to the draft what has happened since the backup. A restore cannot undo what happened on the phone.

What operators set up goes back: that is every table which is not named here.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

from app.restore import entries, lists
from app.restore.draft import Draft, explained
from app.restore.rekeying import change_lookup, join_twins
from privacy.cipher import Key
from storage import consents, erasure
from storage.every_table import metadata

# Later rows are added. Where both have a row the backup's stands, which mends a damaged one.
GROWING = {
    *(
        "people",
        "blocks",
        "consents",
        "scrubs",
        "refusals",
        "enquiries",
        "traces",
        "transcripts",
        "recordings",
    ),
    *("packs", "wordings", "gaps"),
}
# Likewise, but a row that meets the condition may have moved on, and then the later one stands.
MOVING = dict.fromkeys(("calls", "dials"), "ended_at IS NULL") | dict.fromkeys(
    ("appointments", "call_backs", "objections", "erasures", "tallies", "trial_counts", "trial_people"),
    "true",
)
# These are left as they now are, so that nothing which was deleted, revoked or sent comes back.
PRESENT = {
    *("memories", "profiles", "holders", "reminders", "outbox"),
    *("members", "passes", "tokens", "approvals", "dialers", "jobs"),
}
# A database that was restored from an older backup lacks rows that nobody removed, unless its log says so.
_REMOVED_BY = {"tokens": "token revoked", "members": "member removed", "approvals": "approval withdrawn"}
_REMOVED_BY |= dict.fromkeys(("memories", "profiles"), "memory deleted")


async def merge(draft: Draft, damaged: Collection[str] = ()) -> Counter[str]:
    """Of what is in `later`. Counts the rows that each table gained, and what could not be kept."""
    with explained():
        theirs, counts = await draft.lookups_in("later"), Counter[str]()
        await _mark_tenants(draft, theirs, damaged)
        for tenant, ours in draft.lookups.items():
            if theirs.get(tenant, ours) != ours:
                counts["lost blocks"] += await change_lookup(draft, tenant, theirs[tenant])
            counts["altered entries"] += await entries.append_later(draft, tenant, theirs.get(tenant, ours))
        counts["erased"] = await _erase(draft)
        await join_twins(draft)
        await _set_aside_known(draft, damaged)
        await lists.prepare(draft)
        await lists.note_news(draft)
        changed = (
            "SELECT DISTINCT person_id FROM later.consents WHERE id NOT IN (SELECT id FROM main.consents)"
        )
        answered = list((await draft.sql(changed)).scalars())
        counts += await _insert(draft)
        draft.lookups = theirs | draft.lookups
        await lists.undo_later(draft)
        await _hold_to_later_wishes(draft, answered)
    return +counts


async def _mark_tenants(draft: Draft, theirs: Mapping[str, Key], damaged: Collection[str]) -> None:
    """`later.ages` says how `later` stands to each of the draft's tenants.

    It is `newer` if it carries on from the draft, `unrelated` if it was begun anew, and otherwise `older`.
    """
    await draft.sql("DROP TABLE IF EXISTS later.ages")
    await draft.sql("CREATE TABLE later.ages (tenant TEXT PRIMARY KEY, age TEXT)")
    for tenant, ours in draft.lookups.items():
        last = "SELECT id FROM main.audit WHERE tenant = ? ORDER BY serial DESC LIMIT 1"
        unknown = await draft.sql(
            f"SELECT 1 FROM ({last}) WHERE id NOT IN (SELECT id FROM later.audit)", tenant
        )
        is_older = unknown.first() and "audit" not in damaged
        age = "unrelated" if theirs.get(tenant) != ours else "older" if is_older else "newer"
        await draft.sql("INSERT INTO later.ages VALUES (?, ?)", tenant, age)
    await draft.sql("DROP TABLE IF EXISTS later.actions")
    await draft.sql(
        "CREATE TABLE later.actions AS SELECT DISTINCT tenant, action FROM later.audit "
        "WHERE id NOT IN (SELECT id FROM main.audit)"
    )


async def _erase(draft: Draft) -> int:
    found = await draft.sql(
        "SELECT id, tenant, phone_hash, max(at) FROM ("
        " SELECT p.id, p.tenant, p.phone_hash, l.erased_at AS at"
        " FROM later.blocks l JOIN main.people p USING (tenant, phone_hash) WHERE l.erased_at NOT NULL"
        # Someone who was erased before the backup may have rung in again.
        " AND NOT EXISTS (SELECT 1 FROM main.blocks b"
        "  WHERE (b.tenant, b.phone_hash) = (l.tenant, l.phone_hash) AND b.erased_at >= l.erased_at)"
        " UNION SELECT p.id, p.tenant, p.phone_hash, l.at"
        " FROM later.erasures l JOIN main.people p ON p.id = l.person_id WHERE p.key NOT NULL"
        ") GROUP BY id"
    )
    for person_id, tenant, phone_hash, at in (rows := found.all()):
        erased_at = datetime.fromisoformat(at).replace(tzinfo=UTC)
        await erasure.destroy(draft.connection, draft.of_tenant(tenant), person_id, phone_hash, erased_at)
    return len(rows)


async def _set_aside_known(draft: Draft, damaged: Collection[str]) -> None:
    """Wherever both sides have a row, remove the one that is to give way."""

    def of(age: str) -> str:
        return f"tenant IN (SELECT tenant FROM later.ages WHERE age = '{age}')"

    await draft.sql(
        "UPDATE blocks AS b SET permanent = max(b.permanent, l.permanent), "
        "erased_at = nullif(max(coalesce(b.erased_at, ''), coalesce(l.erased_at, '')), '') "
        "FROM later.blocks l WHERE l.id = b.id"
    )
    await draft.sql(
        "DELETE FROM later.refusals AS l WHERE EXISTS (SELECT 1 FROM main.refusals r "
        "WHERE (r.person_id, r.campaign_id, r.at, r.reason) = (l.person_id, l.campaign_id, l.at, l.reason))"
    )
    await lists.follow_dials(draft)
    for name in draft.arrived | PRESENT:
        table = metadata.tables[name]
        key = ", ".join(f'"{column.name}"' for column in table.primary_key)
        in_both = f"({key}) IN (SELECT {key} FROM later.{name})"
        if name in MOVING:
            await draft.sql(f"DELETE FROM main.{name} WHERE {MOVING[name]} AND {of('newer')} AND {in_both}")
        elif name in PRESENT:
            if name not in damaged:
                # Someone whom `later` has lost altogether has deleted nothing.
                known = "person_id IS NULL OR person_id IN (SELECT id FROM later.people)"
                has_removed = "tenant IN (SELECT tenant FROM later.actions WHERE action = ?)"
                await draft.sql(
                    f"DELETE FROM main.{name} WHERE ({known if 'person_id' in table.c else 'true'}) "
                    f"AND ({of('newer')} OR {of('older')} AND {has_removed} AND NOT {in_both})",
                    _REMOVED_BY.get(name),
                )
            await draft.sql(f"DELETE FROM later.{name} WHERE {of('older')}")
        elif name not in GROWING | lists.TABLES:
            await draft.sql(f"DELETE FROM later.{name} WHERE tenant IN (SELECT tenant FROM later.ages)")


async def _insert(draft: Draft) -> Counter[str]:
    added = Counter[str]()
    for table in (one for one in metadata.sorted_tables if one.name in draft.arrived):
        # Serial numbers that nothing points to may have been given twice.
        is_renumbered = table.name in ("leads", "amendments", "refusals")
        names = ", ".join(f'"{one.name}"' for one in table.c if not (is_renumbered and one.name == "id"))
        has_parents = " AND ".join(
            f"({key.parent.name} IS NULL OR {key.parent.name} IN "
            f"(SELECT {key.column.name} FROM main.{key.column.table.name}))"
            for key in table.foreign_keys
        )
        rows = f"SELECT {names} FROM later.{table.name} WHERE {has_parents or 'true'}"
        added[table.name] = (
            await draft.sql(f"INSERT OR IGNORE INTO main.{table.name} ({names}) {rows}")
        ).rowcount
    return added


async def _hold_to_later_wishes(draft: Draft, answered: Collection[str]) -> None:
    """Each side may have had rows of someone who withdrew a consent, or was erased, on the other."""
    for person_id in answered:
        await consents.drop_unconsented(draft.connection, person_id, draft.store.clock())
    revived = (
        "SELECT id FROM later.people l JOIN main.people p USING (id) WHERE l.key NOT NULL AND p.key IS NULL"
    )
    for person_id in list((await draft.sql(revived)).scalars()):
        await erasure.empty(draft.connection, person_id)
    await draft.sql(
        "DELETE FROM main.passes WHERE coalesce(member_id, token_id) NOT IN "
        "(SELECT id FROM main.members UNION SELECT id FROM main.tokens)"
    )
