"""One request to a server that speaks OpenAI's chat completions."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from dataclasses import dataclass, field

import aiohttp
import structlog
from aiohttp.http_exceptions import HttpProcessingError

from config.llm import LlmSettings
from inference.llm_answer import Answer, Broken, ToolCall

log = structlog.get_logger()

Message = Mapping[str, str]
Tools = Sequence[Mapping[str, object]]

_TEMPERATURE = 0.2
_SLOWEST_TOKEN_S = 0.5  # on average, so that a server which drips cannot hold a request for ever
_REFUSAL_BYTES = 2000
_REASONS_ONLY = "it spends its time on reasoning, so turn that off or use an instruct model"


@dataclass(frozen=True)
class Server:
    url: str
    model: str
    key: str = field(default="", repr=False)
    restart: Callable[[], None] = lambda: None  # only one that we run can be


class Client:
    def __init__(self, session: aiohttp.ClientSession, server: Server, settings: LlmSettings) -> None:
        self._session, self.server = session, server
        self._first_token_s = settings.llm_first_token_ms / 1000
        self.patience_s = max(self._first_token_s, settings.llm_wait_ms / 1000)
        self._takes_tools = True

    async def ask(
        self, messages: Sequence[Message], most_tokens: int, tools: Tools = ()
    ) -> AsyncGenerator[str | ToolCall]:
        """Text as it is written, and then any tool calls. Every fault is raised as `Broken`."""
        now, answer = asyncio.get_running_loop().time, Answer(most_tokens)
        deadline = now() + self._first_token_s
        last_deadline = deadline + self.patience_s + most_tokens * _SLOWEST_TOKEN_S
        try:
            async with asyncio.timeout_at(deadline):
                response = await self._post(messages, most_tokens, tools)
            async with response:
                while not answer.is_over:
                    async with asyncio.timeout_at(deadline):
                        line = await response.content.readline()
                    if text := answer.read(line):
                        yield text
                    if answer.has_begun:
                        deadline = min(now() + self.patience_s, last_deadline)
            calls = answer.tool_calls()
        except (Broken, aiohttp.ClientError, HttpProcessingError, TimeoutError, ValueError) as error:
            raise _explained(error, answer) from None
        for call in calls:
            yield call

    async def _post(
        self, messages: Sequence[Message], most_tokens: int, tools: Tools
    ) -> aiohttp.ClientResponse:
        # Ollama and llama-cpp-python do not know the newer name, `max_completion_tokens`.
        request = {"messages": messages, "max_tokens": most_tokens, "temperature": _TEMPERATURE}
        if tools and self._takes_tools:
            request["tools"] = [{"type": "function", "function": tool} for tool in tools]
        response = await self._session.post(
            f"{self.server.url.rstrip('/')}/chat/completions",
            json={**request, "model": self.server.model, "stream": True},
            headers={"Authorization": f"Bearer {self.server.key}"} if self.server.key else None,
            allow_redirects=False,
        )
        if response.status == 200:
            return response
        async with response:
            refusal = await response.content.read(_REFUSAL_BYTES)
        # vLLM and llama.cpp refuse tools unless they were started for them, and Ollama for some models.
        if "tools" in request and response.status in (400, 500) and b"tool" in refusal.lower():
            log.warning("llm takes no tools", model=self.server.model)
            self._takes_tools = False
            return await self._post(messages, most_tokens, ())
        raise Broken(f"HTTP {response.status}")


def _explained(error: Exception, answer: Answer) -> Broken:
    if answer.only_reasons:
        return Broken(_REASONS_ONLY)
    if isinstance(error, TimeoutError):
        return Broken("its answer stalled" if answer.has_begun else "its first token is late")
    return error if isinstance(error, Broken) else Broken(type(error).__name__)
