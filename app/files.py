"""Files that an operation takes or gives."""

import asyncio
import fcntl
import re
import shutil
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from pydantic import InstanceOf, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from config.pack.shape import Shape

_NAME_BYTES = 200


@dataclass(frozen=True)
class Uploaded:
    name: str  # as the sender gave it: text to show, and never a path
    path: Path  # with the name's suffix. It is private, and is removed when the request ends


Upload = Annotated[InstanceOf[Uploaded], WithJsonSchema({"type": "string", "format": "binary"})]


class File(Shape):
    """A result that is not JSON. With a name, a browser saves it."""

    media_type: str
    content: bytes | SkipJsonSchema[InstanceOf[AsyncGenerator]]  # type: ignore[type-arg]
    name: str | None = None


def plain_name(name: str) -> str:
    """One that a file can have."""
    end = name.encode()[-_NAME_BYTES:].decode(errors="ignore")
    return re.sub(r"^\.|[\x00-\x1f/\\]", "_", end) or "_"


async def streamed(chunks: Iterator[bytes]) -> AsyncGenerator[bytes]:
    """Each is read on a thread."""
    while chunk := await asyncio.to_thread(next, chunks, b""):
        yield chunk


@contextmanager
def scratch_in(data_dir: Path) -> Iterator[Path]:
    """A private folder for this process. Those of servers that were killed are removed."""
    (parent := data_dir.expanduser() / "scratch").mkdir(mode=0o700, parents=True, exist_ok=True)
    for left in parent.glob("*/lock"):
        with suppress(OSError), left.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(left.parent)
    with TemporaryDirectory(dir=parent) as folder, (new := Path(folder, "new")).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        new.rename(new.with_name("lock"))
        yield new.parent
