"""How every adapter runs a session and winds its calls down."""

import asyncio
from collections.abc import Collection

import structlog

from telephony.line import Line, Switchboard

log = structlog.get_logger()

# The far end's jitter buffer still holds the last syllable when we have sent it.
GOODBYE_TAIL_S = 0.2
# How long a session may take to store its outcome once its line has been hung up for a shutdown.
SHUTDOWN_GRACE_S = 5.0


async def converse(switchboard: Switchboard, line: Line) -> None:
    """A session that fails ends its own call and no other."""
    try:
        await switchboard.converse(line)
    except Exception:
        log.exception("session failed")


async def finish(calls: Collection[asyncio.Task[None]]) -> None:
    """Wait for calls that have been hung up, and cancel those that outstay the grace period."""
    if not calls:
        return
    calls = list(calls)
    try:
        await asyncio.wait(calls, timeout=SHUTDOWN_GRACE_S)
    finally:
        for call in calls:
            call.cancel()
        await asyncio.wait(calls)
