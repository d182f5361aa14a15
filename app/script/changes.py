"""Changes to the rate card and the documents, and ways back. Each is checked before it is applied."""

import asyncio
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from app.desk import Desk, Invalid, NotFound
from app.files import Upload
from app.script.applying import submit
from app.script.change import Change, Difference, NewDocument
from app.script.history import Revised
from app.script.viewing import Name, list_documents, today
from config.pack.editing import FIGURE, digest_of
from config.pack.edits import CARD, Edit, Extended, Repriced
from config.pack.knowledge import Labels
from config.pack.shape import Shape
from knowledge.formats import SUFFIXES
from language.markup import bare
from language.written import number

_LARGE = 0.5  # of the present figure
_LONGEST_FILE_NAME_BYTES = 200

Serial = Annotated[int, Field(ge=0, le=10**9)]


class Based(Shape):
    based_on: Serial | None = Field(
        default=None, description="The `serial` that you read. A later change to the same thing stops yours."
    )

    def seen(self, desk: Desk) -> int:
        serial = desk.serving().script.serial
        return serial if self.based_on is None else min(self.based_on, serial)


class Rates(Based):
    figures: dict[Name, Annotated[float, Field(ge=0, le=10**12)]] = {}
    until: date | None = Field(default=None, description="The card's last day, or null. Left out, it stays.")
    large: bool = Field(default=False, description="Needed to move a figure by over a half.")


class OfOne(Based):
    name: Name


class Uploading(Based):
    file: Upload
    sensitivity: Literal["public", "internal"] | None = None
    expires: date | None = None


class Back(Based):
    serial: Serial = Field(description="0 is the pack's files, with no edit.")


async def change_rates(desk: Desk, asked: Rates) -> Revised:
    """Change figures on the rate card. Each is dated today, even if it is the same."""
    files, card = desk.serving().script.files, desk.serving().engines.agent.pack.rates
    edits, differences = dict[str, Edit](), []
    for name, value in asked.figures.items():
        if (entry := card.figures.get(name)) is None:
            raise Invalid(f"The rate card has no such figure: give one of {', '.join(card.figures)}.")
        what, before, after = name.replace("_", " ").capitalize(), number(entry.value), number(value)
        if round(value, 2) != value:
            raise Invalid(f"{what} has over two decimal places, which the bot does not say: round it.")
        if abs(value - entry.value) > _LARGE * entry.value and not asked.large:
            raise Invalid(f"{what} would go from {before} to {after}: correct it, or confirm a large change.")
        entry = entry.model_copy(update={"value": value, "dated": today(desk)})
        edits[FIGURE + name] = Repriced(over=digest_of(files, FIGURE + name), entry=entry)
        differences.append(Difference(what=what, before=before, after=after))
    if "until" in asked.model_fields_set and asked.until != card.until:
        if asked.until and asked.until < today(desk):
            raise Invalid("That last day has passed, so no figure would be said: give a later one.")
        edits[CARD] = Extended(over=digest_of(files, CARD), until=asked.until)
        before, after = (str(day or "none") for day in (card.until, asked.until))
        differences.append(Difference(what="Last day", before=before, after=after))
    if not edits:
        raise Invalid("Nothing would change: give a new figure.")
    summary = "; ".join(f"{one.what}: {one.after}" for one in differences)
    return await submit(desk, Change(summary, asked.seen(desk), tuple(differences), edits))


async def drop_edit(desk: Desk, asked: OfOne) -> Revised:
    """Drop the edit of a line, of `faq.NAME`, of `rates.NAME` or of `rates`. The files then count again."""
    if (name := asked.name) not in desk.serving().script.edits:
        raise NotFound("That has not been edited.")
    return await submit(desk, Change(f"Drop the edit of {name}", asked.seen(desk), edits={name: None}))


async def add_document(desk: Desk, asked: Uploading) -> Revised:
    """Upload a document to answer from. It replaces one of the same name."""
    based_on, name = asked.seen(desk), bare(asked.file.name).lstrip(".")
    if not name.lower().endswith(SUFFIXES):
        raise Invalid(f"That kind of file cannot be read: give one of {', '.join(SUFFIXES)}.")
    if len(name.encode()) > _LONGEST_FILE_NAME_BYTES or set(name) & set("/\0"):
        raise Invalid("That file's name is too long or has odd characters: rename it.")
    labels = Labels.model_validate(asked.model_dump(include={"sensitivity", "expires"}, exclude_none=True))
    upload = NewDocument(name, await asyncio.to_thread(asked.file.path.read_bytes), labels)
    return await submit(desk, Change(f"Upload {name}", based_on, upload=upload))


async def remove_document(desk: Desk, asked: OfOne) -> Revised:
    """Remove a document."""
    if asked.name not in [one.name for one in (await list_documents(desk, Shape())).documents]:
        raise NotFound("There is no such document: look it up in the list.")
    return await submit(desk, Change(f"Remove {asked.name}", asked.seen(desk), removed=asked.name))


async def roll_back(desk: Desk, asked: Back) -> Revised:
    """Put the edits and the uploaded documents back as they were after a change. That is a change too."""
    if asked.serial >= (seen := asked.seen(desk)):
        raise Invalid("Give a change that is earlier than the one in use.")
    to = f"change {asked.serial}" if asked.serial else "the pack's files"
    return await submit(desk, Change(f"Go back to {to}", seen, back_to=asked.serial))
