"""`trunkcall dnc`: the block list."""

import asyncio

from app.logs import configure_logging
from app.records import open_records
from config.settings import Settings, load_settings
from privacy.phone import caller_identity, known_region, typed_number


def check(number: str, region: str) -> None:
    settings = load_settings()
    configure_logging(settings.log_level)
    identity = caller_identity(number, known_region(region))
    if identity and asyncio.run(_is_blocked(settings, identity)):
        print("blocked")
        return
    # An extension or SIP user can be blocked, but only a valid number is ever called clear:
    # a mistyped one is on no list, and its owner may be.
    typed_number(number, region)
    print("clear")


async def _is_blocked(settings: Settings, identity: str) -> bool:
    async with open_records(settings) as records:
        return await records.is_blocked(identity)
