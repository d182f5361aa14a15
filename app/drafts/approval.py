"""A real call may be held in a draft only while the operator's approval of its exact words stands."""

import asyncio
import hashlib
import json
from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING

import structlog

from config.errors import TrunkcallError
from config.pack.loading import Pack
from config.pack.overlay import in_language
from config.settings import Settings
from storage import approvals
from storage.approvals import approved
from storage.packs import PackVersion
from storage.store import Store

if TYPE_CHECKING:  # the commands of campaigns must not pay for importing it
    from agent.agent import Agent

log = structlog.get_logger()

_LONGEST_WAIT_S = 1.0  # a caller is on the line


def draft_version(pack: Pack) -> str:
    """Of all that was read for a further language, from the pack and the general files, but no comment."""
    return _version(pack.content, pack.language)


@lru_cache(maxsize=32)
def _version(content: str, code: str) -> str:
    own = {name: data for name, data in json.loads(content).items() if code in name.split("/")[:-1]}
    return hashlib.sha256(json.dumps(own).encode()).hexdigest()[:12]


async def approve(store: Store, pack: Pack, by: str) -> str:
    """Returns the version that is approved."""
    kept, version = PackVersion(pack.name, pack.version, pack.content, store.clock()), draft_version(pack)
    await approvals.approve(store, kept, pack.language, version, by)
    return version


async def is_approved(store: Store, pack: Pack) -> bool:
    """Whether a draft is approved as it was loaded, whatever has become of its files."""
    given = await approved(store, pack.name)
    return (pack.language, draft_version(pack)) in {(one.language, one.version) for one in given}


async def permitted(store: Store, agent: "Agent", languages: Collection[str]) -> list[str]:
    """Those that a real call may be held in now. A draft is left out unless it is shown to be approved."""
    allowed = [code for code in languages if not agent.pack.languages[code].draft]
    try:
        async with asyncio.timeout(_LONGEST_WAIT_S):
            for code in [code for code in languages if code not in allowed]:
                allowed += [code] if await is_approved(store, await agent.prepare(code)) else []
    except (TrunkcallError, TimeoutError) as error:
        log.warning("approvals not read", error=type(error).__name__)
    return allowed


async def for_the_phone(settings: Settings, store: Store, base: Pack) -> Settings:
    """With the approved drafts, unless languages are named, and always with one that needs no approval."""
    if not (settings.languages or await approved(store)):
        return settings
    drafts = [code for code, edition in base.languages.items() if edition.draft]
    named = settings.languages or [code for code in base.languages if code not in drafts]
    candidates = settings.languages or [one.language for one in await approved(store, base.name)]
    offered = dict.fromkeys(named)
    for code in (code for code in drafts if code in candidates):
        if await is_approved(store, in_language(base, code)):
            offered[code] = None
        else:
            log.warning("draft not approved", language=code)
    fallback = {base.language: None} if named[0] in drafts else {}
    return settings.model_copy(update={"languages": tuple(offered | fallback)})
