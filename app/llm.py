"""Opens the language models that the operator has named, if any."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from itertools import zip_longest

import aiohttp

from config.settings import Settings
from inference.llama import run_llama
from inference.llm import Llm, Server
from privacy.redactor import Redactor

# vLLM drops an idle connection after 5 s, and a request that crosses the drop is lost.
_KEEP_ALIVE_S = 4.0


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
        connector = aiohttp.TCPConnector(keepalive_timeout=_KEEP_ALIVE_S)
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        async with aclosing(Llm(session, servers, settings, for_callers=for_callers)) as llm:
            yield llm if servers else None
