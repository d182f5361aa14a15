"""`trunkcall dnc`: the block list."""

import sys
from datetime import date
from pathlib import Path

from app.terminal import inert, operator, with_store
from config.settings import Settings
from privacy.phone import caller_identity, known_region, typed_number
from storage.journal import is_opted_out
from storage.store import Store


def check(number: str, region: str) -> None:
    identity = caller_identity(number, known_region(region))
    if identity and with_store(lambda store, _: is_opted_out(store, identity)):
        print("blocked")
        return
    # An extension or SIP user can be blocked, but only a valid number is ever called clear:
    # a mistyped one is on no list, and its owner may be.
    typed_number(number, region)
    print("clear")


def add(numbers: list[str], region: str, note: str) -> None:
    from campaigns.dnc import block

    phones = [typed_number(number, region) for number in numbers]

    async def work(store: Store, _: Settings) -> None:
        for phone in phones:
            added = await block(store, [phone], operator(), note=note)
            print(f"{phone} {'is now' if added else 'was already'} blocked.")

    with_store(work)


def import_file(
    file: Path, region: str, scrubbed_on: date | None, overrides: dict[str, str], sheet: str | None
) -> None:
    from campaigns.dnc import import_sheet
    from campaigns.sheets import open_sheet

    with open_sheet(file, region, overrides, sheet) as opened:
        counts, rejected = with_store(lambda store, _: import_sheet(store, opened, scrubbed_on, operator()))
    for label, number in counts.items():
        print(f"{number:>9,} {label}")
    for row in rejected:
        print(f"Row {row.row} was not read in full: {inert(row.reason)}", file=sys.stderr)
    if rejected:
        sys.exit("trunkcall: the rest is in force: mend the rows above, and import the file again.")


def export_file(file: Path) -> None:
    from campaigns.dnc import BLOCK_HEADINGS, blocked_numbers
    from campaigns.exports import export

    async def work(store: Store, _: Settings) -> None:
        rows = await blocked_numbers(store)
        await export(store, file, BLOCK_HEADINGS, rows, operator(), report="dnc")
        print(f"Saved {len(rows):,} blocked numbers to {file}.")

    with_store(work)
