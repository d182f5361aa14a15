"""The pack that calls use: its files, under the edits that are in the database."""

import asyncio
import re
from collections.abc import Iterator

from pydantic import TypeAdapter

from config.pack.document import PackError
from config.pack.editing import digest_of, edited, has_lapsed
from config.pack.edits import Edit, Edits
from config.pack.loading import Pack, load_pack
from config.settings import Settings
from storage.database import is_unused
from storage.revisions import Revisions
from storage.store import Store, open_store

EDITS = TypeAdapter(dict[str, Edit])


async def stored_edits(store: Store, pack: Pack) -> tuple[int, dict[str, Edit]]:
    """With the serial of the last change."""
    async with store.database.read() as connection:
        serial, edits = await Revisions(store.tenant, pack.name).head(connection)
    return serial, EDITS.validate_json(edits)


async def edits_of(settings: Settings, files: Pack) -> Edits:
    """It makes no database where there is none."""
    if is_unused(settings):
        return {}
    async with open_store(settings) as store:
        return (await stored_edits(store, files))[1]


async def edited_pack(settings: Settings, store: Store | None = None) -> Pack:
    files = load_pack(settings.pack)
    return fitted(files, (await stored_edits(store, files))[1] if store else await edits_of(settings, files))


def current_pack(settings: Settings) -> Pack:
    return asyncio.run(edited_pack(settings))


def fitted(files: Pack, edits: Edits) -> Pack:
    """Edits that no longer fit are never dropped unasked, as the bot would go back to an old price."""
    if not (pack := edited(files, edits)).edits:
        return pack
    from agent.checks.pack import check_pack

    try:
        return check_pack(pack).pack
    except PackError as error:
        check_pack(files)
        raise PackError(
            f"An edit from the console no longer fits the pack's files ({placeless(error).rstrip('.')}): "
            "put the files back, or drop it with `trunkcall pack edits --drop NAME`."
        ) from None


def placeless(error: object) -> str:
    """Without the file and line, which mean nothing of an edit."""
    return re.sub(r"^.*?, line \d+: ", "", str(error))


def clashes(files: Pack, edits: Edits) -> Iterator[tuple[str, str]]:
    """Each edit under which the files have since changed, and what came of that."""
    for name, edit in edits.items():
        if has_lapsed(files, name, edit):
            yield name, f"The edit of {name} is set aside, as the files no longer have what it changed."
        elif digest_of(files, name) != edit.over:
            yield name, f"The pack's files have changed {name}, but its edit is used until it is dropped."
