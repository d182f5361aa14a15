"""What the API and the console share: a desk for whoever asks, queues, and what a fault is told as."""

import asyncio
import traceback
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import structlog
from aiohttp import hdrs, web

from app.api.access import Access, Who, too_many
from app.desk import Busy, Conflicting, Desk, Forbidden, Invalid, Models, NotFound, Server
from app.files import scratch_in
from app.insight.monitor import Monitor
from campaigns.sheets.lead import SheetError
from campaigns.terms import CampaignError
from config.errors import TrunkcallError
from config.policy import PolicyError
from config.settings import Settings
from privacy.phone import PhoneError
from privacy.redactor import Redactor
from storage.keyring import open_keyring
from storage.people import Erased
from storage.profiles import NoConsent
from storage.store import Store

T = TypeVar("T")
log = structlog.get_logger()

MOST_AT_ONCE = 64
MOST_IN_A_CROWD = 2000
# The others queue, or a burst would fill the event loop and take every connection from the calls.
_AT_WORK_A_ROUTE = 2
_QUEUE_WAIT_S, _CROWD_WAIT_S = 10.0, 60.0
_MODEL_WAIT_S = 20.0
_CLOSING_WAIT_S = 3.0
# Any other fault of ours is of the database, the keys or a model, which the client cannot mend.
_STATUSES: dict[type, int] = {
    Forbidden: 403,
    NotFound: 404,
    Erased: 404,
    NoConsent: 409,
    Conflicting: 409,
    Invalid: 422,
    PhoneError: 422,
    CampaignError: 422,
    PolicyError: 422,
    SheetError: 422,
}


class Fault(NamedTuple):
    status: int
    message: str
    headers: dict[str, str]


def fault_of(error: Exception, route: str | None) -> Fault:
    if isinstance(error, web.HTTPException):
        headers = {name: value for name, value in error.headers.items() if name != hdrs.CONTENT_TYPE}
        return Fault(error.status, error.reason, headers)
    if isinstance(error, TrunkcallError):
        status = next((_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES), 503)
        return Fault(status, str(error), {})
    # Its message may quote a person's data, so only its place is logged.
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("request failed", route=route, fault=type(error).__name__, place=place)
    return Fault(500, "trunkcall is at fault: report this, with the server's log.", {})


class Reception:
    """It refuses everyone with 503 until it is opened."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.access = settings, Access(settings)
        self._home: Desk | None = None
        self._guests: dict[str, Desk] = {}  # of other tenants
        self._places = defaultdict[Hashable, asyncio.Semaphore](lambda: asyncio.Semaphore(_AT_WORK_A_ROUTE))
        self._answering: set[asyncio.Future[Any]] = set()
        self._crowd: set[asyncio.Future[Any]] = set()

    @asynccontextmanager
    async def opened(self, server: Server) -> AsyncIterator[Desk]:
        settings, engines, files = self.settings, server.engines, server.script.files
        models = Models(engines.pool, lambda: engines.agent.embedder, Redactor(settings), _MODEL_WAIT_S)
        home = Desk(server.records.store, "", files.region, models, files.zone)
        with scratch_in(settings.data_dir) as scratch:
            self._home = replace(home, settings=settings, server=server, scratch=scratch)
            try:
                async with home.chores.the(Monitor).watching(settings, server):
                    yield self._home
            finally:
                self._home = None
                if self._answering:
                    await asyncio.wait(self._answering, timeout=_CLOSING_WAIT_S)
                for task in (late := {*self._answering, *self._crowd, *home.chores.running}):
                    task.cancel()
                await asyncio.gather(*late, return_exceptions=True)

    async def attend(
        self, request: web.Request, work: Callable[[Desk, str], Awaitable[T]], in_crowds: bool = False
    ) -> T:
        """`work` is given the server's own desk, and the client's address."""
        client = self.access.client(request)
        if (home := self._home) is None:
            raise Busy("The server is starting or stopping: try again in a moment.")
        under_way, most = (self._crowd, MOST_IN_A_CROWD) if in_crowds else (self._answering, MOST_AT_ONCE)
        if len(under_way) >= most:
            raise too_many(1)
        task = asyncio.ensure_future(work(home, client))
        under_way.add(task)
        task.add_done_callback(under_way.discard)
        return await task

    @asynccontextmanager
    async def place(self, route: Hashable, in_crowds: bool = False) -> AsyncIterator[None]:
        """Each route has its own queue, so that one which waits for a model holds up no other."""
        try:
            async with asyncio.timeout(_CROWD_WAIT_S if in_crowds else _QUEUE_WAIT_S):
                await self._places[route].acquire()
        except TimeoutError:
            raise Busy("The server is busy: try again in a while.") from None
        try:
            yield
        finally:
            self._places[route].release()

    async def desk(self, home: Desk, who: Who) -> Desk:
        desk = home if who.tenant == home.store.tenant else self._guests.get(who.tenant)
        if desk is None:
            theirs, database = self.settings.model_copy(update={"tenant": who.tenant}), home.store.database
            store = Store(database, await open_keyring(database, theirs), home.store.clock)
            # The documents, the pack and the calls in progress are those of this server's own tenant.
            desk = replace(home, store=store, settings=theirs, server=None)
            self._guests[who.tenant] = desk
        return replace(desk, actor=who.actor, own=who.person_id, role=who.role)
