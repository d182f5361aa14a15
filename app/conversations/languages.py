"""Makes any of a pack's languages ready for a conversation, a draft too, while calls go on."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import closing

from agent.agent import Agent
from app.apart import apart, last_of
from app.desk import Desk, Invalid
from config.language_names import code_of
from config.pack.loading import Pack
from config.settings import Settings
from inference.pool import Pool


class _Training:
    def __init__(self) -> None:
        self.done, self.one_at_a_time = set[str](), asyncio.Lock()


async def speaker_of(desk: Desk, language: str | None) -> tuple[Agent, str]:
    """An agent for that language and those that calls have, and its code. By default, what calls open in."""
    engines = desk.serving().engines
    agent, training = await engines.latest_agent(), desk.chores.the(_Training)
    code = code_of(language) if language else agent.languages[0]
    if code is None or code not in agent.pack.languages:
        raise Invalid(f"The script is not in that language: choose one of {', '.join(agent.pack.languages)}.")
    if code not in engines.languages and code not in training.done:
        async with training.one_at_a_time:
            if code not in training.done:
                training.done.add(await last_of(apart(_train, desk.settings, agent.pack, code)))
    agent = agent.offering([*(one for one in agent.languages if one in engines.languages), code])
    await agent.prepare(code)
    return agent, code


async def _train(settings: Settings, pack: Pack, code: str) -> AsyncGenerator[str]:
    """Its classifier is left in the cache."""
    settings = settings.model_copy(update={"languages": (code,), "chroma_url": None, "translator": ()})
    with closing(Pool(1)) as pool:
        await Agent.load(settings, pool, pack=pack.files or pack).prepare(code)
    yield code
