"""A campaign's row: making one, and reading it back."""

import asyncio
import re
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Row, Select, bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.gate import Attempt
from campaigns.narrowing import Narrowing
from campaigns.terms import PUBLISHED, CampaignError, Phase, State
from config.pack.loading import load_pack
from config.policy import Policy, load_policy, policy_source
from config.settings import Settings
from storage import audit
from storage.campaign_tables import campaigns, imports, lanes
from storage.database import Conflict
from storage.store import Store
from storage.tables import new_id

_NAME = re.compile(r"\w[\w .-]{0,63}")
LIMITS = {"at_once": (1, 10_000), "per_second": (0.01, 1000), "ring_s": (1, 120)}
_ALL = select(campaigns).where(campaigns.c.tenant == bindparam("tenant")).order_by(campaigns.c.name)


@dataclass(frozen=True)
class Options:
    """What an operator may set. None leaves a value as it is, or at its default."""

    policy: str | None = None
    caller_id: str | None = None
    at_once: int | None = None
    per_second: float | None = None
    ring_s: int | None = None
    narrowing: Narrowing | None = None

    def columns(self) -> dict[str, Any]:
        given = {name: value for name, value in asdict(self).items() if value is not None}
        for name, (least, most) in LIMITS.items():
            if not least <= given.get(name, least) <= most:
                option = name.removesuffix("_s").replace("_", "-")
                raise CampaignError(
                    f"--{option} cannot be {given[name]}: give a number from {least} to {most}."
                )
        if self.caller_id:
            given["caller_id"] = re.sub(r"[ ()-]", "", self.caller_id)
            if not re.fullmatch(r"\+?[0-9]{3,15}", given["caller_id"]):
                raise CampaignError(f"The caller id {self.caller_id!r} is not a number: give its digits.")
        if self.policy is not None:
            given["policy_source"] = policy_source(self.policy)
            narrowing = self.narrowing or Narrowing()
            given["policy"] = narrowing.applied(load_policy(self.policy)).model_dump_json()
            given["narrowing"] = narrowing.model_dump_json(exclude_none=True)
        return given


@dataclass(frozen=True)
class Campaign:
    id: str
    tenant: str
    name: str
    pack: str
    policy_source: str
    policy: Policy
    caller_id: str
    at_once: int
    per_second: float
    ring_s: int
    state: Phase
    note: str  # why it is paused
    faults: int
    next_dial_at: datetime
    narrowing: Narrowing

    def attempt(self, kind: State) -> Attempt:
        return Attempt(self.id, kind, self.caller_id, self.ring_s)


def campaign_of(row: Row[Any]) -> Campaign:
    stored, narrowing = Campaign(**row._asdict()), Narrowing.model_validate_json(row.narrowing)
    return replace(stored, policy=_policy(row.policy), state=Phase(row.state), narrowing=narrowing)


@lru_cache(64)
def _policy(stored: str) -> Policy:
    return Policy.model_validate_json(stored)


async def create(
    store: Store, settings: Settings, name: str, options: Options, by: str, pack: str | None = None
) -> Campaign:
    """`pack` is the name of the settings' pack, which spares reading it."""
    if not _NAME.fullmatch(name):
        raise CampaignError(
            f"{name!r} cannot name a campaign: use up to 64 letters, digits, dots and hyphens."
        )
    usual = Options(options.policy or settings.policy, options.caller_id or settings.caller_id, 10, 1, 30)
    row = await asyncio.to_thread(lambda: usual.columns() | options.columns())
    row |= {
        "id": new_id(),
        "tenant": store.tenant,
        "name": name,
        "pack": pack or load_pack(settings.pack).name,
    }
    row |= {"state": Phase.DRAFT, "note": "", "faults": 0, "next_dial_at": store.clock()}
    try:
        async with store.database.write() as connection:
            await connection.execute(insert(campaigns), row)
            await audit.record(connection, store, by, "create", row["id"], campaign=name)
    except Conflict:
        raise CampaignError(f"There is a campaign {name} already: choose another name.") from None
    return await named(store, name)


def published_lanes(campaign: Campaign) -> Select[Any]:
    """Their leads are all that count: no other import has finished."""
    ours = imports.c.campaign_id == campaign.id
    return select(lanes.c.id).join(imports).where(ours, imports.c.state == PUBLISHED)


async def all_campaigns(connection: AsyncConnection, tenant: str) -> list[Campaign]:
    return [campaign_of(row) for row in await connection.execute(_ALL, {"tenant": tenant})]


async def find(store: Store, name: str) -> Campaign | None:
    async with store.database.read() as connection:
        return next((one for one in await all_campaigns(connection, store.tenant) if one.name == name), None)


async def named(store: Store, name: str) -> Campaign:
    if campaign := await find(store, name):
        return campaign
    raise CampaignError(f"There is no campaign {name!r}: `trunkcall campaign status` lists them.")


_LOCK = select(campaigns).where(campaigns.c.id == bindparam("id")).with_for_update(key_share=True)


async def locked(connection: AsyncConnection, campaign_id: str) -> Campaign:
    """As it is now. Others who ask wait for the transaction, so limits hold across processes."""
    return campaign_of((await connection.execute(_LOCK, {"id": campaign_id})).one())
