"""One caller's opt-out, from its first words on, and their erasure. An outage loses neither."""

from functools import partial
from typing import Literal

import structlog

from app.call_row import CallRow
from storage.backups import trail
from storage.block_list import Block, set_block
from storage.calls import CALLER
from storage.erasure import erase
from storage.journal import Owed
from storage.writes import Write, Writes

log = structlog.get_logger()


class OptingOut:
    """What returns True is on a disk: in the database, or in the journal until the database takes it."""

    def __init__(self, row: CallRow, writes: Writes) -> None:
        self._row, self._writes, self._phone = row, writes, row.phone
        self._block, self._is_over = Block.NONE, False

    @property
    def is_blocked(self) -> bool:
        return self._block is not Block.NONE

    async def hold(self) -> None:
        """Block the number now, while the rest of the turn may still change its meaning."""
        if self._block is Block.NONE:
            await self._change(Block.PERMANENT if self._is_over else Block.HELD)

    async def lift(self) -> None:
        """Remove this call's hold, and nothing else."""
        if self._block is Block.HELD:
            await self._change(Block.NONE)

    async def confirm(self) -> bool:
        return await self._change(Block.PERMANENT)

    async def end(self, is_in_doubt: bool) -> None:
        """A remaining hold becomes permanent, and so does an opt-out that can no longer be asked about."""
        self._is_over = True
        if self._block is Block.HELD or (is_in_doubt and self._block is Block.NONE):
            await self.confirm()

    async def erase(self) -> bool:
        self._row.phone = None
        return await self._surely("erase", self._write_erasure)

    async def _change(self, block: Block) -> bool:
        if self._phone is None:
            log.warning("opt-out has no number to block", call=self._row.call.id)
            return False
        self._block = block
        return await self._surely("opt_out", partial(self._write_block, self._phone), block is not Block.NONE)

    async def _surely(self, what: Literal["opt_out", "erase"], write: Write, is_owed: bool = True) -> bool:
        store, call = self._row.store, self._row.call
        store.doubts.add(doubt := f"{what} {call.id}")
        block = self._block

        async def written() -> None:
            await write()
            if what == "erase" or self._block is block:  # or a later write has yet to settle it
                store.doubts.discard(doubt)

        owed = Owed(what=what, call=call, phone=self._phone, at=store.clock()) if is_owed else None
        return await self._writes.until_stored(written, what, call.id, owed)

    async def _write_block(self, phone: str) -> None:
        row, store = self._row, self._row.store
        # Needs no other row, so it is stored even when the person's or the call's cannot be.
        async with row.in_order, store.database.write() as connection:
            await set_block(
                connection, store.keyring, phone, row.call.id, block := self._block, store.clock()
            )
        if block is Block.PERMANENT:
            note = partial(trail.add, store, [store.keyring.lookup.digest(phone)])
            self._writes.behind(note, "trail", row.call.id)

    async def _write_erasure(self) -> None:
        async with self._row.in_order:
            if who := self._phone or self._row.person:
                await erase(self._row.store, who, CALLER)
