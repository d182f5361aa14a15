"""Reports as files to download. A large one is written apart from the server."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Field

from app.desk import Desk
from app.files import File, plain_name, streamed
from config.pack.shape import Shape

_CHUNK_BYTES = 1 << 18
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Saving(Shape):
    format: Literal["csv", "xlsx"] = "csv"
    full_numbers: Annotated[bool, Field(description="Do not mask numbers.")] = False


def saved(desk: Desk, asked: Saving, stem: str, write: Callable[[Path], Awaitable[object]]) -> File:
    """The file is on the disk only until it has been sent."""
    name = plain_name(f"{stem}.{asked.format}")

    async def chunks() -> AsyncGenerator[bytes]:
        with TemporaryDirectory(dir=desk.scratch) as folder:
            await write(path := Path(folder, name))
            with await asyncio.to_thread(path.open, "rb") as file:
                async for chunk in streamed(iter(partial(file.read, _CHUNK_BYTES), b"")):
                    yield chunk

    return File(media_type=_MEDIA_TYPES[asked.format], content=chunks(), name=name)
