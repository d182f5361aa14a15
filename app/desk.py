"""What an operation is given, whether the command line or the API asks for it: who asks, and with what."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import cache, partial
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import BaseModel, Field, ValidationError

from config.errors import TrunkcallError
from inference.bert import Vectors
from inference.embedder import Embedder
from inference.pool import IDLE, Pool
from knowledge.library import Library
from privacy.redactor import Redactor
from storage.store import Store

T = TypeVar("T")

ID_PATTERN = r"^[0-9a-f]{24}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]


class Invalid(TrunkcallError):
    """What was asked is not well formed."""


class NotFound(TrunkcallError):
    """There is no such thing, for this tenant."""


class Forbidden(TrunkcallError):
    """Whoever asks may not do this."""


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
    embedder: Callable[[], Embedder]  # a command loads it only if it is needed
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

    async def embed(self, texts: Sequence[str]) -> tuple[str, list[Vectors]]:
        """The embedder's name, and a vector for each text."""
        embedder = self.embedder()
        return embedder.name, [(await self.run(partial(embedder.embed, [text])))[0] for text in texts]


@dataclass(frozen=True)
class Desk:
    store: Store
    actor: str  # for the audit log
    region: str  # of a number without a plus
    models: Models
    library: Library | None = None
    zone: tzinfo = UTC  # in which its documents expire
    own: str | None = None  # the id of the only person whom it opens


Operation = Callable[[Desk, Any], Awaitable[T]]


@cache
def shapes_of(operation: Operation[BaseModel]) -> tuple[type[BaseModel], type[BaseModel]]:
    """Of its inputs and of its result."""
    _, inputs, result = get_type_hints(operation).values()
    return inputs, result
