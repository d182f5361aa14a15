"""What an operation is given, whether the command line or the API asks for it: who asks, and with what."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast, get_type_hints

from pydantic import BaseModel, Field, ValidationError

from config.access import Role
from config.errors import TrunkcallError
from config.settings import Settings
from inference.pool import IDLE, Pool
from privacy.redactor import Redactor
from storage.store import Store

if TYPE_CHECKING:  # a command must not pay for importing them
    from app.bot import Bot
    from app.engines import Engines
    from app.records import Records
    from app.script.following import Follower
    from inference.bert import Vectors
    from inference.embedder import Embedder

T = TypeVar("T")

ID_PATTERN = r"^[0-9a-f]{24}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]


class Invalid(TrunkcallError):
    """What was asked is not well formed."""


class NotFound(TrunkcallError):
    """There is no such thing, for this tenant."""


class Forbidden(TrunkcallError):
    """Whoever asks may not do this."""


class Conflicting(TrunkcallError):
    """It cannot be done as things stand."""


class Busy(TrunkcallError):
    """It may work later."""


def invalid(error: ValidationError) -> Invalid:
    """Of the first fault. It never quotes a value."""
    first = error.errors()[0]
    where = ".".join(str(part)[:40] for part in first["loc"]) or "the input"
    return Invalid(f"Correct {where!r} ({first['msg'].removeprefix('Value error, ').rstrip('.')}).")


@dataclass(frozen=True)
class Models:
    pool: Pool
    embedder: Callable[[], "Embedder"]  # a command loads it only if it is needed
    redactor: Redactor
    longest_wait_s: float | None = None
    _one_job: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def run(self, work: Callable[[], T]) -> T:
        """Behind all work for calls, and on one core at most. A job cannot be interrupted: keep it short."""
        try:
            async with asyncio.timeout(self.longest_wait_s), self._one_job:
                return await self.pool.run(work, IDLE)
        except TimeoutError:
            raise Busy("Live calls are using every core: try again in a while.") from None

    async def embed(self, texts: Sequence[str]) -> tuple[str, list["Vectors"]]:
        """The embedder's name, and a vector for each text."""
        embedder = self.embedder()
        return embedder.name, [(await self.run(partial(embedder.embed, [text])))[0] for text in texts]


@dataclass(frozen=True)
class Server:
    engines: "Engines"
    bot: "Bot"
    records: "Records"
    script: "Follower"


@dataclass(frozen=True)
class Chores:
    """What outlives a request, and ends with the server."""

    running: set[asyncio.Task[Any]] = field(default_factory=set)
    _kept: dict[type, Any] = field(default_factory=dict)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self.running.add(task := asyncio.create_task(work))
        task.add_done_callback(self.running.discard)
        return task

    def the(self, kind: type[T]) -> T:
        """The server's one instance of a class. All tenants share it."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])


@dataclass(frozen=True)
class Desk:
    store: Store
    actor: str  # for the audit log
    region: str  # of a number without a plus
    models: Models
    zone: tzinfo = UTC  # in which its documents expire
    own: str | None = None  # the id of the only person whom it opens
    role: Role = "admin"
    settings: Settings = field(default_factory=Settings)  # with the asker's tenant
    server: Server | None = None
    chores: Chores = field(default_factory=Chores)
    scratch: Path = Path()  # a server's private folder, which goes when it does

    def serving(self) -> Server:
        if self.server is None:
            raise Forbidden("This server holds calls for another tenant: use your own tenant's server.")
        return self.server


Operation = Callable[[Desk, Any], Awaitable[T]]


@cache
def shapes_of(operation: Operation[BaseModel]) -> tuple[type[BaseModel], type[BaseModel]]:
    """Of its inputs and of its result."""
    _, inputs, result = get_type_hints(operation).values()
    return inputs, result
