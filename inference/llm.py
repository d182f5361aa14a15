"""Language models in the order to try them. One that fails is left out until it is seen to be well."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from contextvars import Context

import aiohttp
import structlog

from config.llm import LlmSettings
from inference.llm_answer import Broken, CutShort, LlmError, ToolCall
from inference.llm_server import Client, Message, Server, Tools

__all__ = ["Llm", "LlmError", "Message", "Server", "ToolCall"]

log = structlog.get_logger()

CHECK, _CHECK_TOKENS = [{"role": "user", "content": "1 2 3"}], 8
# Between checks. It doubles for a server that passes them and then fails a caller again.
FIRST_PAUSE_S, _LONGEST_PAUSE_S = 2.0, 60.0
# Further and further apart, as one that is merely short of CPU gains nothing by a restart.
RESTARTS_AT_CHECKS = (8, 32, 128, 512)


class Llm:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        servers: Sequence[Server],
        settings: LlmSettings,
        *,
        for_callers: bool,
    ) -> None:
        """Where no caller is waiting, every server is tried every time."""
        self._clients = [Client(session, server, settings) for server in servers]
        self._for_callers, self.context_tokens = for_callers, settings.llm_context
        self._left_out: set[Client] = set()
        self._relapses = Counter[Client]()
        self._nursing: dict[Client, asyncio.Task[None]] = {}

    async def stream(
        self, messages: Sequence[Message], most_tokens: int, tools: Tools = ()
    ) -> AsyncGenerator[str | ToolCall]:
        """Text as it is written, and then any tool calls. Closing it stops the server.

        The next server is tried only until something has been yielded. An answer that is cut short raises.
        """
        for client in (one for one in self._clients if one not in self._left_out):
            began, has_yielded = time.monotonic(), False
            try:
                async with aclosing(client.ask(messages, most_tokens, tools)) as pieces:
                    async for piece in pieces:
                        has_yielded = True
                        yield piece
                del self._relapses[client]
                return
            except asyncio.CancelledError:
                # The caller has spoken, or the reply could wait no longer. Only a check can tell which.
                if time.monotonic() - began > client.patience_s / 2:
                    self._nurse(client)
                raise
            except Broken as fault:
                log.warning("llm failed", model=client.server.model, error=str(fault))
                if not isinstance(fault, CutShort):
                    self._leave_out(client)
                if has_yielded:
                    break
        raise LlmError("No language model answered: run `trunkcall doctor`.")

    async def probe(self) -> AsyncGenerator[tuple[str, float]]:
        """Each model's name, and the seconds to its first token."""
        for client in self._clients:
            began = time.monotonic()
            try:
                async with aclosing(client.ask(CHECK, _CHECK_TOKENS)) as pieces:
                    await anext(pieces, None)
            except Broken as fault:
                raise LlmError(
                    f"{client.server.model} does not answer ({fault}): check its TRUNKCALL_LLM_URL, "
                    "its key, and TRUNKCALL_LLM_FIRST_TOKEN_MS."
                ) from None
            yield client.server.model, time.monotonic() - began

    async def aclose(self) -> None:
        self._for_callers = False
        for task in self._nursing.values():
            task.cancel()
        await asyncio.gather(*self._nursing.values(), return_exceptions=True)

    def _leave_out(self, client: Client) -> None:
        if self._for_callers and client not in self._left_out:
            log.error("llm left out until it answers", model=client.server.model)
            self._left_out.add(client)
            self._nurse(client)

    def _nurse(self, client: Client) -> None:
        if self._for_callers and (client not in self._nursing or self._nursing[client].done()):
            # With a context of its own, or it would log the id of the call that met the fault.
            self._nursing[client] = asyncio.create_task(self._check_until_well(client), context=Context())

    async def _check_until_well(self, client: Client) -> None:
        if client not in self._left_out and not await _is_well(client):
            self._leave_out(client)
        if client not in self._left_out:
            return
        pause_s = min(FIRST_PAUSE_S * 2 ** self._relapses[client], _LONGEST_PAUSE_S)
        self._relapses[client] += pause_s < _LONGEST_PAUSE_S
        for checks in itertools.count(1):
            await asyncio.sleep(pause_s)
            if await _is_well(client):
                break
            if checks in RESTARTS_AT_CHECKS:
                client.server.restart()
        self._left_out.remove(client)
        log.info("llm answers again", model=client.server.model)


async def _is_well(client: Client) -> bool:
    """Whether it writes a few tokens in the time that a caller would wait."""
    try:
        with suppress(CutShort):
            async with (
                asyncio.timeout(client.patience_s),
                aclosing(client.ask(CHECK, _CHECK_TOKENS)) as pieces,
            ):
                async for _ in pieces:
                    pass
    except (Broken, TimeoutError):
        return False
    return True
