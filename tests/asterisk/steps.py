"""Steps that the tests of this folder share."""

import asyncio
import contextlib

import pytest

from telephony.ari import AriEndpoint
from telephony.sip import CallRefused
from tests.support.switchboard import eventually


@contextlib.asynccontextmanager
async def bot(asterisk, board, **settings):
    async with AriEndpoint(asterisk.settings(**settings), board) as endpoint:
        await eventually(lambda: endpoint.connected)
        yield endpoint


async def leftovers(asterisk, expected=0):
    """Asterisk's channels and bridges, once there are as many as expected or patience has run out."""
    found = None

    async def settled():
        nonlocal found
        found = await asyncio.to_thread(asterisk.leftovers)
        return len(found) == expected

    with contextlib.suppress(TimeoutError):
        await eventually(settled)
    return found


async def refusal(call):
    with pytest.raises(CallRefused) as refused:
        async with call:
            pass
    return refused.value.status
