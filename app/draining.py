"""Stopping a server without dropping a call."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

import structlog

from app.admission import Admission

log = structlog.get_logger()

_POLL_S = 0.1


def stop_on_sigterm() -> None:
    """At once, as on Ctrl-C."""
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def until_sigterm() -> None:
    """Returns on the first. A second one stops the server at once."""
    told = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, told.set)
    await told.wait()
    stop_on_sigterm()


async def drain(admission: Admission, conversations: Callable[[], int], longest_s: float) -> None:
    """Admit nothing more, and wait for the calls and the text conversations that are under way."""
    admission.is_open = False
    log.info("draining", calls=admission.calls, conversations=conversations(), longest_s=longest_s)
    with suppress(TimeoutError):
        async with asyncio.timeout(longest_s):
            while admission.calls or conversations():  # noqa: ASYNC110 - a conversation ends by going quiet
                await asyncio.sleep(_POLL_S)
    if admission.calls or conversations():
        log.warning("drain ran out of time", calls=admission.calls, conversations=conversations())
    else:
        log.info("drained")
