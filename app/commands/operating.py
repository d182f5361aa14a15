"""Runs one of the API's operations as a command."""

from collections.abc import Mapping
from contextlib import closing
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.desk import Desk, Models, Operation, invalid, shapes_of
from app.terminal import operator, with_store
from config.settings import Settings
from inference.pool import Pool
from privacy.phone import known_region
from privacy.redactor import Redactor
from storage.store import Store

if TYPE_CHECKING:
    from inference.embedder import Embedder

Result = TypeVar("Result", bound=BaseModel)


def operate(operation: Operation[Result], given: Mapping[str, Any], region: str = "IN") -> Result:
    try:
        asked = shapes_of(operation)[0].model_validate(given)
    except ValidationError as error:
        raise invalid(error) from None

    async def work(store: Store, settings: Settings) -> Result:
        with closing(Pool(1)) as pool:
            models = Models(pool, cache(partial(_load_embedder, settings)), Redactor(settings))
            return await operation(
                Desk(store, operator(), known_region(region), models, settings=settings), asked
            )

    return with_store(work)


def _load_embedder(settings: Settings) -> "Embedder":
    from inference.embedder import Embedder

    return Embedder(settings.embedder, settings.cache_dir)
