"""Opens the language models that the operator has named, if any."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import zip_longest

import aiohttp

from config.settings import Settings
from inference.llama import run_llama
from inference.llm import Llm, Server
from privacy.redactor import Redactor


@asynccontextmanager
async def open_llm(settings: Settings, *, for_callers: bool = True) -> AsyncIterator[Llm | None]:
    """Callers' words are redacted first, and the first caller must not wait for the redactor to start."""
    servers = [
        Server(str(url), model, key.get_secret_value() if key else "")
        for url, model, key in zip_longest(settings.llm_url, settings.llm_model, settings.llm_key)
    ]
    async with AsyncExitStack() as stack:
        if settings.llm:
            servers.insert(0, await stack.enter_async_context(run_llama(settings.llm, settings)))
        if servers and for_callers:
            await Redactor(settings).prepare()
        session = await stack.enter_async_context(aiohttp.ClientSession())
        first_token_s = settings.llm_first_token_ms / 1000
        yield Llm(session, servers, first_token_s, settings.llm_context) if servers else None
