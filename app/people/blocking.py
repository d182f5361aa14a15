"""The block list: adding to it, reading it, and taking in a file or a DND scrub."""

import asyncio
from collections.abc import AsyncGenerator
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

from pydantic import Field

from app.apart import apart, last_of
from app.desk import Desk, Invalid
from app.files import File, Upload, plain_name
from app.outbound.campaigns import Which
from app.outbound.saving import Saving, saved
from app.outbound.wording import in_web_words
from app.people.finding import About, find
from app.people.known import Known, Lookup, show
from campaigns import dnc
from campaigns.exports import export
from campaigns.sheets import open_sheet
from config.pack.shape import Shape
from config.settings import Settings
from privacy.phone import masked
from storage.store import open_store

_PAGE = 50
_MOST_UNREAD = 100


class Blocking(About):
    note: Annotated[str, Field(max_length=200, description="For the audit log, so it must name nobody.")] = ""


class BlockFile(Shape):
    file: Upload
    scrubbed_on: Annotated[date | None, Field(description="If it holds a DND scrub's results: its day.")] = (
        None
    )


class Blocked(Shape):
    person_id: str | None
    number: Annotated[str | None, Field(description="Masked, or null once its owner is erased.")]
    at: datetime
    call_id: Annotated[str | None, Field(description="The call in which they opted out.")]


class Blocks(Shape):
    blocks: list[Blocked]
    next_page: int | None


class TakenIn(Shape):
    counts: dict[str, int]
    unread: Annotated[int, Field(description="Rows that were not read in full. The rest is in force.")]
    first_unread: Annotated[dict[int, str], Field(description="Why, by row.")]


async def block(desk: Desk, asked: Blocking) -> Known:
    """Block a number in every campaign, for good. Nothing lifts a block."""
    async with desk.store.database.read() as connection:
        phone, _ = await find(connection, desk, asked.user_id)
    if phone is None:
        raise Invalid("This caller withheld their number, so there is none to block.")
    await dnc.block(desk.store, [phone], desk.actor, note=asked.note)
    return await show(desk, Lookup(user_id=asked.user_id))


async def list_blocks(desk: Desk, asked: Which) -> Blocks:
    """List the block list, newest first and masked."""
    found = await dnc.latest_blocks(desk.store, _PAGE * (asked.page - 1), _PAGE + 1)
    shown = [
        Blocked(person_id=person_id, number=phone and masked(phone), at=at, call_id=call_id)
        for person_id, phone, at, call_id in found[:_PAGE]
    ]
    return Blocks(blocks=shown, next_page=asked.page + 1 if found[_PAGE:] else None)


async def import_blocks(desk: Desk, asked: BlockFile) -> TakenIn:
    """Block every number in a file for good or, with `scrubbed_on`, take in a DND scrub's results."""
    (folder := asked.file.path.with_name("named")).mkdir()
    path = await asyncio.to_thread(asked.file.path.rename, folder / plain_name(asked.file.name))
    with in_web_words(folder):
        return await last_of(apart(_take_in, desk.settings, path, desk.region, asked.scrubbed_on, desk.actor))


async def export_blocks(desk: Desk, asked: Saving) -> File:
    """Export the block list. This is audited."""
    settings, by = desk.settings, desk.actor
    return saved(desk, asked, "blocked", lambda path: last_of(apart(_write, settings, asked, path, by)))


async def _take_in(
    settings: Settings, path: Path, region: str, scrubbed_on: date | None, by: str
) -> AsyncGenerator[TakenIn]:
    async with open_store(settings) as store:
        with open_sheet(path, region) as sheet:
            counts, rejected = await dnc.import_sheet(store, sheet, scrubbed_on, by)
    first = {one.row: one.reason for one in rejected[:_MOST_UNREAD]}
    yield TakenIn(counts=counts, unread=len(rejected), first_unread=first)


async def _write(settings: Settings, asked: Saving, path: Path, by: str) -> AsyncGenerator[None]:
    async with open_store(settings) as store:
        blocked = await dnc.blocked_numbers(store)
        rows = blocked if asked.full_numbers else [(masked(phone), *rest) for phone, *rest in blocked]
        await export(store, path, dnc.BLOCK_HEADINGS, rows, by, report="dnc", full_numbers=asked.full_numbers)
    yield
