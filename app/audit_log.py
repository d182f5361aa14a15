"""Reading the audit log."""

from app.desk import Desk
from app.outbound.campaigns import Which
from config.pack.shape import Shape
from storage import audit
from storage.audit import Entry

_PAGE = 50


class Entries(Shape):
    entries: list[Entry]
    next_page: int | None


async def list_entries(desk: Desk, asked: Which) -> Entries:
    """List who did what, newest first."""
    found = await audit.latest(desk.store, _PAGE * (asked.page - 1), _PAGE + 1)
    return Entries(entries=found[:_PAGE], next_page=asked.page + 1 if found[_PAGE:] else None)
