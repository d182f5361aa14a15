"""Which of a campaign's leads ask for a language that is only an unapproved draft."""

from collections import Counter

from sqlalchemy import select

from app.drafts.approval import is_approved
from app.script.edited import stored_edits
from campaigns import dossiers
from campaigns.campaign import Campaign, published_lanes
from campaigns.terms import WAITING
from config.language_names import code_of, names
from config.pack.editing import edited
from config.pack.loading import BUNDLED, load_pack
from config.pack.overlay import in_language
from config.settings import Settings
from storage.campaign_tables import leads
from storage.store import Store

_LOOKED_AT = 1000  # a lead's language is encrypted, so only the next to be rung are opened


async def in_unapproved_drafts(store: Store, settings: Settings, campaign: Campaign) -> dict[str, int]:
    """By the language's code."""
    waiting = (
        select(leads.c.person_id)
        .where(leads.c.lane_id.in_(published_lanes(campaign)), leads.c.state.in_(WAITING))
        .order_by(leads.c.due_at, leads.c.id)
        .limit(_LOOKED_AT)
    )
    async with store.database.read() as connection:
        known = await dossiers.load(connection, store, list(await connection.scalars(waiting)))
    asked = Counter(code_of(one.lead(campaign.id).fields.get("language", "")) for _, one in known.values())
    if not any(asked):  # which spares reading the pack
        return {}
    base = load_pack(settings.pack)
    if base.name != campaign.pack:
        if not (BUNDLED / campaign.pack).is_dir():
            return {}
        base = load_pack(campaign.pack)
    base = edited(base, (await stored_edits(store, base))[1])
    drafts = [code for code, edition in base.languages.items() if edition.draft and code in asked]
    return {code: asked[code] for code in drafts if not await is_approved(store, in_language(base, code))}


def notice(code: str, count: int) -> str:
    return (
        f"{names()[code][0]} is not approved, so the bot speaks its default language to {count:,} "
        f"of the next {_LOOKED_AT:,} leads. `trunkcall pack approve --language {code}` allows it."
    )
