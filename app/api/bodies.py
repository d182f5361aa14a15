"""Reading a request's body within limits, and sending a file."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from aiohttp import BodyPartReader, hdrs, web
from aiohttp.http_exceptions import HttpProcessingError
from multidict import MultiDict

from app.desk import Invalid
from app.files import File, Uploaded

MOST_BODY_BYTES = 64 * 1024
_MOST_PARTS = 100
_CHUNK_BYTES = 256 * 1024
_BODY_WAIT_S = 10.0
_UPLOAD_WAIT_S = 600.0


async def body_of(request: web.Request, most_bytes: int) -> bytes:
    with _arriving(request, most_bytes):
        async with asyncio.timeout(_BODY_WAIT_S):
            return await request.clone(client_max_size=most_bytes + 1).read()


@asynccontextmanager
async def parts_of(
    request: web.Request, most_bytes: int, scratch: Path
) -> AsyncIterator[MultiDict[str | Uploaded]]:
    """The fields and files of a multipart form. The files are gone when the block ends."""
    if request.content_type != "multipart/form-data":
        raise Invalid("Send the file as multipart/form-data.")
    with TemporaryDirectory(dir=scratch) as folder:
        with _arriving(request, most_bytes + MOST_BODY_BYTES, most_bytes):
            try:
                async with asyncio.timeout(_UPLOAD_WAIT_S):
                    parts = await _read_parts(request, most_bytes, Path(folder))
            except (ValueError, AssertionError, RuntimeError):  # how aiohttp refuses a broken form
                raise Invalid("The form is not well-formed multipart/form-data: send it again.") from None
        yield parts


async def _read_parts(request: web.Request, most_bytes: int, folder: Path) -> MultiDict[str | Uploaded]:
    parts, left = MultiDict[str | Uploaded](), {"files": most_bytes, "fields": MOST_BODY_BYTES}

    async def chunks(part: BodyPartReader, kind: str) -> AsyncIterator[bytes]:
        while chunk := await part.read_chunk(_CHUNK_BYTES):
            left[kind] -= len(chunk)
            if left[kind] < 0:
                raise _too_large(most_bytes if kind == "files" else MOST_BODY_BYTES)
            yield chunk

    reader = await request.multipart()
    for serial in range(_MOST_PARTS):
        if (part := await reader.next()) is None:
            return parts
        if not (isinstance(part, BodyPartReader) and part.name):
            break
        if not part.filename:  # as a browser sends a file field that was left empty
            parts.add(part.name, b"".join([one async for one in chunks(part, "fields")]).decode())
            continue
        name = re.split(r"[/\\]", part.filename.encode(errors="replace").decode())[-1][-200:]
        suffix = re.search(r"\.[A-Za-z0-9]{1,8}\Z|\Z", name)
        path = folder / f"{serial}{suffix and suffix[0].lower()}"
        with path.open("wb") as file:
            async for chunk in chunks(part, "files"):
                await asyncio.to_thread(file.write, chunk)
        parts.add(part.name, Uploaded(name, path))
    raise ValueError


@contextmanager
def _arriving(request: web.Request, most_bytes: int, stated: int | None = None) -> Iterator[None]:
    if (request.content_length or 0) > most_bytes:
        raise _too_large(stated or most_bytes)
    try:
        yield
    except web.HTTPRequestEntityTooLarge as error:
        raise error if stated else _too_large(most_bytes) from None
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise web.HTTPBadRequest(reason="The body did not arrive whole and in time: send it again.") from None


def _too_large(most_bytes: int) -> web.HTTPException:
    size = f"{most_bytes // 2**20} MB" if most_bytes >= 2**20 else f"{most_bytes // 2**10} KB"
    return web.HTTPRequestEntityTooLarge(most_bytes, 0, reason=f"That is over {size}: send less at a time.")


async def send(request: web.Request, file: File, headers: Mapping[str, str]) -> web.StreamResponse:
    headers = {**headers, hdrs.CONTENT_TYPE: file.media_type}
    if file.name:
        headers[hdrs.CONTENT_DISPOSITION] = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    if isinstance(file.content, bytes):
        return web.Response(body=file.content, headers=headers)
    response = web.StreamResponse(headers=headers)
    async with aclosing(file.content) as chunks:
        first = await anext(chunks, b"")  # until here, a fault can still be told as one
        with suppress(ConnectionError):
            await response.prepare(request)
            try:
                await response.write(first)
                async for chunk in chunks:
                    await response.write(chunk)
            except BaseException:
                # Half a file must not look like the whole.
                if request.transport:
                    request.transport.abort()
                raise
    return response
