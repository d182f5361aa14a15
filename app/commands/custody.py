"""`trunkcall keys rotate`, `audit verify` and `sweep`."""

import json
import re
import sys

from app.terminal import inert, of_a_database, operator, with_store
from config.errors import TrunkcallError
from config.settings import Settings
from privacy.master_key import is_next_key_given, key_source
from storage import audit
from storage.rotation import rotate
from storage.store import Store

_SHOWN = 5


def rotate_keys() -> None:
    settings = of_a_database()
    people = with_store(lambda store, _: rotate(store, operator()))
    print(f"The master key is rotated: the look-up key and {people:,} people's keys are under the new one.")
    if is_next_key_given(settings):
        print(f"On every node, put the new key in {key_source(settings)}, and then unset its own setting.")
    else:
        print(f"It is in {key_source(settings)}: back it up, and copy it to any other node.")
        print("The old one is beside it, marked `retired`: move that away, with the backups that need it.")
    print("Earlier backups open only with the old key: take a new one now, with `trunkcall backup`.")


def verify(head: str | None, *, as_json: bool) -> None:
    from campaigns.breaches import find_breaches

    if head is not None and not re.fullmatch(r"([0-9a-f]{2})+", head):
        raise TrunkcallError("--head is not one that this command printed: copy it whole.")
    of_a_database()

    async def work(store: Store, _: Settings) -> tuple[audit.Chain, dict[str, list[str]]]:
        return await audit.check(store, head), await find_breaches(store)

    chain, breaches = with_store(work)
    is_well = not chain.faults and not any(breaches.values())
    if as_json:
        counts = {kind: len(ids) for kind, ids in breaches.items()}
        print(json.dumps({"ok": is_well, **vars(chain), "counts": counts, "ids": breaches}))
    else:
        print(f"The chain of {chain.entries:,} entries is {'BROKEN' if chain.faults else 'intact'}.")
        for line in (*chain.faults, f"Head: {chain.head}"):
            print(f"  {line}")
        for kind, ids in breaches.items():
            some = f": {', '.join(ids[:_SHOWN])}{', ...' * (len(ids) > _SHOWN)}" if ids else ""
            print(f"{len(ids):>9,} {kind.replace('_', ' ')}{inert(some)}")
    sys.exit(0 if is_well else 1)


def sweep_now(*, as_json: bool) -> None:
    from app.sweeping import sweep

    swept = with_store(lambda store, _: sweep(store, operator()))
    lines = (f"{number:>9,} {what}" for what, number in swept.items())
    print(json.dumps(swept) if as_json else "\n".join(lines) or "Nothing has expired.")
