"""Finds what should never have happened, by going over the stored facts again. No verdict is trusted."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Row, Select, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate
from campaigns.campaign import all_campaigns
from campaigns.dossier import Dossier, Evidence
from campaigns.hours import Window
from campaigns.terms import AGREED, State
from config.policy import Policy
from privacy.cipher import DecryptionError
from storage import audit, grounds
from storage.campaign_tables import dials
from storage.memory_tables import consents, memories
from storage.people import unlock
from storage.store import Store
from storage.tables import blocks, calls, erasures, people

KINDS = (
    "calls_out_of_hours",
    "calls_to_blocked_numbers",
    "calls_without_consent",
    "calls_without_disclosure",
    "memories_without_consent",
)
_BATCH = 1000
_SWEPT_WITHIN = timedelta(days=1)  # a lapsed consent's memories are out of use at once, and gone by then
_DAY = re.compile(r"\d{4}-\d\d-\d\d$")

Answers = Mapping[str, Sequence[Row[Any]]]
"""Each person's yeses and noes, oldest first."""


async def find_breaches(store: Store) -> dict[str, list[str]]:
    """For each kind, the ids of the dials, calls or memories."""
    found: dict[str, list[str]] = {kind: [] for kind in KINDS}
    past = await _past(store)
    # An erased person's hash has moved.
    blocked_at = select(func.min(blocks.c.created_at)).where(
        blocks.c.tenant == dials.c.tenant,
        blocks.c.phone_hash == func.coalesce(people.c.phone_hash, erasures.c.phone_hash),
    )
    dialled = select(dials, blocked_at.scalar_subquery().label("blocked_at"))
    async for connection, rows in _pages(store, dialled.select_from(dials.join(people).outerjoin(erasures))):
        ids = {row.person_id for row in rows}
        known, answers = await dossiers.load(connection, store, ids), await _answers(connection, ids)
        for row in rows:
            dossier = known[row.person_id][1] if row.person_id in known else Dossier("")
            for kind in _of_dial(store, row, past, dossier, answers[row.person_id]):
                found[kind].append(row.id)
    undisclosed = select(calls.c.id, calls.c.tenant).where(~calls.c.notice_heard, calls.c.lines_heard > 0)
    async for _, rows in _pages(store, undisclosed):
        found["calls_without_disclosure"] += [row.id for row in rows]
    async for connection, rows in _pages(store, select(memories, people.c.key).join(people)):
        answers = await _answers(connection, {row.person_id for row in rows})
        found["memories_without_consent"] += [
            row.id for row in rows if not _is_covered(store, row, answers[row.person_id])
        ]
    return found


@dataclass(frozen=True)
class _Past:
    policies: dict[str, Policy]  # by version, and by campaign for a version that the log has lost
    published: dict[str | None, datetime]  # by import


async def _past(store: Store) -> _Past:
    async with store.database.read() as connection:
        past = _Past({one.id: one.policy for one in await all_campaigns(connection, store.tenant)}, {})
    for entry in await audit.entries(store, actions=["start", "resume", "import"]):
        if entry.action == "import":
            past.published[entry.subject] = entry.at
        elif policy := entry.details.get("policy"):
            past.policies[entry.details["policy_version"]] = Policy.model_validate(policy)
    return past


def _of_dial(
    store: Store, dial: Row[Any], past: _Past, dossier: Dossier, answers: Sequence[Row[Any]]
) -> Iterator[str]:
    at, policy = dial.started_at, past.policies.get(dial.policy_version) or past.policies[dial.campaign_id]
    try:
        why = grounds.opened(store.keyring, dial.id, dial.grounds)
    except DecryptionError:
        why = {}
    listings = [one for one in dossier.listings if past.published.get(one.import_id, at) <= at]
    zones = [ZoneInfo(local.split()[-1]) for local in why.get("local time", "").split(", ") if local]
    quiet = [one.lead.quiet_hours for one in listings if one.lead.quiet_hours]
    if Window(policy, zones or policy.zones, 0, dial.kind in AGREED, quiet).closed(at):
        yield "calls_out_of_hours"
    if dial.blocked_at and dial.blocked_at < at:
        yield "calls_to_blocked_numbers"
    if dial.kind == State.REMINDER:
        had_consent = _is_granted(answers, "suggestions", at)
    else:
        then = replace(dossier, listings=listings, refused_on=None)
        had_consent = _had_consent(then, dial.campaign_id, why, policy, gate.today(policy, at))
    if not had_consent:
        yield "calls_without_consent"


def _had_consent(
    dossier: Dossier, campaign_id: str, why: Mapping[str, str], policy: Policy, day: date
) -> bool:
    """By the dial's grounds, and by the lists themselves unless they have been erased or have expired."""
    noted = _DAY.search(why.get("consent", ""))
    evidence = [Evidence(bool(noted), date.fromisoformat(noted[0]) if noted else None)]
    if any(one.campaign_id == campaign_id for one in dossier.listings):
        evidence.append(dossier.consent(campaign_id))
    is_fresh = all(
        one.allows and not gate.is_stale(one, policy.consent.max_age_days, day) for one in evidence
    )
    return is_fresh and day <= dossier.consent_until(campaign_id)


def _is_covered(store: Store, memory: Row[Any], answers: Sequence[Row[Any]]) -> bool:
    if not memory.key:
        return False
    person = unlock(store.keyring, memory.person_id, memory.key)
    domain = person.decrypt(memory.content, memories.c.content, memory.id)["note"]["domain"]
    own = [one for one in answers if one.domain == domain]
    rests_on = next((one for one in own if one.id == memory.consent_id), None)
    if not rests_on or not rests_on.at <= memory.created_at < rests_on.expires_at:
        return False
    since = own[own.index(rests_on) :]
    return all(one.granted for one in since) and since[-1].expires_at + _SWEPT_WITHIN > store.clock()


def _is_granted(answers: Sequence[Row[Any]], domain: str, at: datetime) -> bool:
    given = [one for one in answers if one.domain == domain and one.at <= at]
    return bool(given and given[-1].granted and given[-1].expires_at > at)


async def _answers(connection: AsyncConnection, person_ids: Collection[str]) -> Answers:
    query = select(consents).where(consents.c.person_id.in_(person_ids)).order_by(consents.c.serial)
    found = defaultdict(list)
    for row in await connection.execute(query):
        found[row.person_id].append(row)
    return found


async def _pages(store: Store, query: Select[Any]) -> AsyncIterator[tuple[AsyncConnection, list[Row[Any]]]]:
    columns, after = query.selected_columns, ""
    # Adding nothing keeps the planner on the primary key, whose order is the one wanted.
    query = query.where(columns.tenant + "" == store.tenant).order_by(columns.id).limit(_BATCH)
    async with store.database.read() as connection:
        while rows := list(await connection.execute(query.where(columns.id > after))):
            yield connection, rows
            after = rows[-1].id
