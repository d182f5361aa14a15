"""A streaming client for servers that speak OpenAI's chat completions."""

import asyncio
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

import aiohttp
import structlog
from aiohttp.http_exceptions import HttpProcessingError
from pydantic import BaseModel

from config.errors import TrunkcallError

log = structlog.get_logger()

Message = Mapping[str, str]

_TEMPERATURE = 0.2
_REST_S = 10.0  # a server that failed is tried last for this long
_LONGEST_ARGUMENTS_CHARS = 4000


class LlmError(TrunkcallError):
    """No server finished an answer."""


_FAULTS = (aiohttp.ClientError, HttpProcessingError, TimeoutError, ValueError, LlmError)


def _named(error: Exception) -> str:
    """Not by the server's own message, which may quote the prompt."""
    return f"HTTP {error.status}" if isinstance(error, aiohttp.ClientResponseError) else type(error).__name__


@dataclass(frozen=True)
class Server:
    url: str
    model: str
    key: str = field(default="", repr=False)


@dataclass
class ToolCall:
    name: str = ""
    arguments: str = ""  # JSON, if the model got it right


class _Function(BaseModel):
    name: str | None = None
    arguments: str | None = None


class _CallPiece(BaseModel):
    index: int = 0
    function: _Function = _Function()


class _Delta(BaseModel):
    content: str | None = None
    tool_calls: list[_CallPiece] | None = None


class _Choice(BaseModel):
    delta: _Delta = _Delta()
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice]  # an error in mid-stream has none


class Llm:
    def __init__(
        self, session: aiohttp.ClientSession, servers: Sequence[Server], first_token_s: float, context: int
    ) -> None:
        self._session, self._servers, self._first_token_s = session, servers, first_token_s
        self.context_tokens = context
        self._rests_until = dict.fromkeys(servers, 0.0)

    async def stream(
        self, messages: Sequence[Message], most_tokens: int, tools: Sequence[Mapping[str, object]] = ()
    ) -> AsyncGenerator[str | ToolCall]:
        """Text as it is written, and then any tool calls. Closing it stops the server.

        The next server is tried only until something has been yielded. An answer that is cut short raises.
        """
        request = {
            "messages": messages,
            "max_tokens": most_tokens,
            "temperature": _TEMPERATURE,
            "stream": True,
        }
        if tools:
            request["tools"] = [{"type": "function", "function": tool} for tool in tools]
        for server in sorted(self._servers, key=lambda one: self._rests_until[one] > time.monotonic()):
            begun = False
            try:
                async with aclosing(self._ask(server, request)) as pieces:
                    async for piece in pieces:
                        begun = True
                        yield piece
                return
            except _FAULTS as error:
                log.warning("llm failed", model=server.model, error=_named(error))
                if begun:
                    break
                self._rests_until[server] = time.monotonic() + _REST_S
        raise LlmError("No language model answered: run `trunkcall doctor`.")

    async def probe(self) -> AsyncGenerator[tuple[str, float]]:
        """Each model's name, and the seconds to its first token."""
        request = {"messages": [{"role": "user", "content": "1 2 3"}], "max_tokens": 8, "stream": True}
        for server in self._servers:
            began = time.monotonic()
            try:
                async with aclosing(self._ask(server, request)) as pieces:
                    await anext(pieces, None)
            except _FAULTS as error:
                raise LlmError(
                    f"{server.model} does not answer ({_named(error)}): check its TRUNKCALL_LLM_URL, "
                    "its key, and TRUNKCALL_LLM_FIRST_TOKEN_MS."
                ) from None
            yield server.model, time.monotonic() - began

    async def _ask(self, server: Server, request: Mapping[str, object]) -> AsyncGenerator[str | ToolCall]:
        deadline: float | None = asyncio.get_running_loop().time() + self._first_token_s
        async with asyncio.timeout_at(deadline):
            response = await self._session.post(
                f"{server.url.rstrip('/')}/chat/completions",
                json={**request, "model": server.model},
                headers={"Authorization": f"Bearer {server.key}"} if server.key else None,
                allow_redirects=False,
                raise_for_status=True,
            )
        calls: dict[int, ToolCall] = {}
        finish = None
        async with response:
            while True:
                async with asyncio.timeout_at(deadline):
                    line = await response.content.readline()
                name, _, data = line.partition(b":")
                if not line or data.strip() == b"[DONE]":
                    break
                for choice in _Chunk.model_validate_json(data).choices[:1] if name == b"data" else ():
                    finish = choice.finish_reason or finish
                    for piece in choice.delta.tool_calls or ():
                        _extend(calls.setdefault(piece.index, ToolCall()), piece.function)
                    if choice.delta.content or calls:
                        deadline = None
                    if choice.delta.content:
                        yield choice.delta.content
        if finish not in ("stop", "tool_calls"):
            raise LlmError("The answer was cut short.")
        for call in calls.values():
            yield call


def _extend(call: ToolCall, piece: _Function) -> None:
    call.name = call.name or piece.name or ""
    call.arguments += piece.arguments or ""
    if len(call.arguments) > _LONGEST_ARGUMENTS_CHARS:
        raise LlmError("A tool call has no end.")
