"""Keeps a server's agent in step with the edits, the documents and the approvals that are in the database."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import structlog

from agent.agent import Agent
from agent.checks.prices import staleness
from app.documents import CHECK_EVERY_S, Stockist
from app.engines import Engines
from app.further_languages import learn_gently
from app.records import Records
from app.script.edited import clashes, placeless, stored_edits
from config.errors import TrunkcallError
from config.pack.document import PackError
from config.pack.editing import edited
from config.pack.edits import Edits
from config.pack.loading import Pack
from config.pack.overlay import in_language
from config.settings import Settings
from speech.voice_cache import VoiceCache, VoiceError
from storage.approvals import approved

log = structlog.get_logger()

_RENDER_WAIT_S = 10.0  # on a busy server, a new price must not wait for an idle core
_CHECK_WAIT_S, _CATCH_UP_WAIT_S = 0.5, 5.0  # a caller is on the line


class Follower:
    def __init__(self, settings: Settings, engines: Engines, voice: VoiceCache, records: Records) -> None:
        """`settings` are the operator's own, which may name the only languages to offer."""
        self._settings, self._engines, self._voice, self._records = settings, engines, voice, records
        self.files = engines.agent.pack.files or engines.agent.pack
        self.serial = 0  # of the last change that it has taken up
        self.edits: Edits = {}  # with those that have lapsed
        self.fault: str | None = None
        self.stockist = Stockist(engines.agent.library, records.store, self.files.name)
        self._tried, self._in_order = 0, asyncio.Lock()
        self._is_awaited = asyncio.Event()  # by a call
        self._tasks: set[asyncio.Task[None]] = set()
        self._drafts_tried: set[str] = set()
        self._stale: list[str] = []  # the warnings that have been logged

    async def in_language(self, code: str, *, unedited: bool = False) -> Pack:
        """For reading. The language's models are not loaded."""
        pack = self.files if unedited else self._engines.agent.pack
        return pack if code == pack.language else await asyncio.to_thread(in_language, pack, code)

    async def refresh(self) -> None:
        async with self._in_order:
            serial, edits = await stored_edits(self._records.store, self.files)
            await self.stockist.refresh()  # after, so that it has at least that change's documents
            if serial == self._tried:
                return
            try:
                await self._take_up(edits)
            except PackError as error:
                # This server's files are not those of the one that checked it.
                self.fault = f"This server cannot use change {serial}: {placeless(error)}"
                log.error("script change not taken up", change=serial, reason=str(error))
            else:
                self.serial, self.edits, self.fault = serial, edits, None
                for name, _ in clashes(self.files, edits):
                    log.warning("the pack's files have changed under an edit", edit=name)
            self._tried = serial
            self._is_awaited.clear()

    async def _catch_up(self) -> None:
        """A change that another node made a moment ago holds for the call that starts now."""
        try:
            async with asyncio.timeout(_CHECK_WAIT_S):
                serial, _ = await stored_edits(self._records.store, self.files)
            if serial > self._tried:
                self._is_awaited.set()
                await asyncio.wait_for(asyncio.shield(self._start(self.refresh())), _CATCH_UP_WAIT_S)
        except (TrunkcallError, TimeoutError) as error:
            log.warning("call may have an older script", error=type(error).__name__)

    async def _take_up(self, edits: Edits) -> None:
        former, pack = self._engines.agent, edited(self.files, edits)
        if pack.edits == former.pack.edits:
            return
        # Not at a low priority: on a busy machine it would be put aside while it held the interpreter's lock.
        agent = await asyncio.to_thread(former.revised, pack)
        await self._records.keep(pack, self._records.store.clock())
        ready = [code for code in agent.languages if code in self._engines.languages]
        rendered, awaited = (
            self._start(self._render(agent, ready, former)),
            self._start(self._until_awaited()),
        )
        await asyncio.wait([rendered, awaited], timeout=_RENDER_WAIT_S, return_when=asyncio.FIRST_COMPLETED)
        awaited.cancel()
        self._engines.agent, self.stockist.library = agent, agent.library
        log.info("script changed", version=pack.version)

    async def _until_awaited(self) -> None:
        await self._is_awaited.wait()

    async def _render(self, agent: Agent, languages: list[str], former: Agent | None = None) -> None:
        for code in languages:
            await agent.prepare(code)
            known = set(await asyncio.to_thread(former.fixed_sentences, code) if former else ())
            for one in await asyncio.to_thread(agent.fixed_sentences, code):
                if one not in known and one.language in self._engines.languages:
                    with suppress(VoiceError):  # logged, and tried again when a call needs it
                        await self._voice.in_voice(self._engines.voice_for(one.language)).prepare(
                            [one.spoken]
                        )

    async def _offer(self, code: str) -> None:
        """A draft that has been approved since the start. Each call still checks the approval."""
        engines = self._engines
        try:
            await learn_gently(self._settings, engines, code)
            await engines.agent.offering([code]).prepare(code)
            async with self._in_order:
                engines.agent = engines.agent.offering([*engines.agent.languages, code])
            await self._render(engines.agent, [code])
        except TrunkcallError as error:
            log.error("language not available", language=code, reason=str(error))

    def _warn_of_stale_prices(self) -> None:
        logged, self._stale = self._stale, staleness(self._engines.agent.pack, self._records.store.clock())
        for warning in (one for one in self._stale if one not in logged):
            log.warning("price out of date", reason=warning)

    async def _watch(self) -> None:
        while True:
            self._warn_of_stale_prices()
            await asyncio.sleep(CHECK_EVERY_S)
            try:
                await self.refresh()
                approvals = (
                    [] if self._settings.languages else await approved(self._records.store, self.files.name)
                )
            except TrunkcallError as error:
                log.error("script not refreshed", reason=str(error))
                continue
            drafts = {one.language for one in approvals} & self.files.languages.keys()
            for code in drafts - self._drafts_tried - set(self._engines.agent.languages):
                self._drafts_tried.add(code)
                self._start(self._offer(code))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    @asynccontextmanager
    async def following(self) -> AsyncIterator[None]:
        try:
            await self.refresh()
            self._start(self._watch())
            self._engines.catch_up = self._catch_up
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
