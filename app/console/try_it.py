"""Try it: a rehearsal over a WebSocket, spoken or typed."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Annotated, Literal

from aiohttp import WSMsgType, web
from pydantic import Field, ValidationError

from app.api.limits import RateLimit
from app.api.route import MANAGERS
from app.console.page import Page, Socket, Visit
from app.conversations import typed
from app.conversations.spoken import SpokenRehearsal, Tell
from app.desk import Desk, Invalid, NotFound
from config.errors import TrunkcallError
from config.language_names import name_of
from config.pack.shape import Shape
from speech.audio import seconds

# Twice what a microphone sends. Any other message counts as this much audio.
_AUDIO_S_A_MINUTE, _BURST_S, _MESSAGE_S = 120, 5, 0.25
_LEAST_MESSAGE_S = 0.02
_MOST_UNSENT = 500
_PARTING_S = 2.0
_IDLE_S = typed.LONGEST_PAUSE.total_seconds()


class Start(Shape):
    by: Literal["voice", "text"]
    language: Annotated[str, Field(max_length=40)] | None = None
    name: Annotated[str, Field(max_length=60)] = ""  # of the lead, in an outbound call
    variant: Annotated[str, Field(max_length=100)] | None = None


class Sent(Shape):
    text: Annotated[str, Field(max_length=1500)] | None = None
    key: Annotated[str, Field(pattern=r"^[0-9*#]{1,20}$")] | None = None


async def page(visit: Visit) -> web.Response:
    agent = visit.desk.serving().engines.agent
    languages = {
        code: name_of(code) + " (draft)" * edition.draft for code, edition in agent.pack.languages.items()
    }
    return await visit.show("try/page.html", languages=languages, first=agent.languages[0])


async def line(visit: Visit, socket: web.WebSocketResponse) -> None:
    unsent = asyncio.Queue[bytes | Mapping[str, object] | None]()

    def tell(message: bytes | Mapping[str, object]) -> None:
        # A page that has stopped reading must not hold up the session, nor fill the memory.
        if unsent.qsize() < _MOST_UNSENT:
            unsent.put_nowait(message)

    async def send() -> None:
        with suppress(ConnectionError):
            while (message := await unsent.get()) is not None:
                await (
                    socket.send_bytes(message) if isinstance(message, bytes) else socket.send_json(message)
                )

    sending = asyncio.create_task(send())
    try:
        if (first := await socket.receive(_IDLE_S)).type is WSMsgType.TEXT:
            start = Start.model_validate_json(first.data)
            await (_speak if start.by == "voice" else _type)(visit.desk, start, _messages(socket), tell)
    except ValidationError:
        tell({"type": "fault", "text": "That message was too long or not understood: start again."})
    except TimeoutError:
        tell({"type": "fault", "text": "Nothing was sent for a long time: start again."})
    except TrunkcallError as error:
        tell({"type": "fault", "text": str(error)})
    finally:
        unsent.put_nowait(None)
        with suppress(TimeoutError):
            await asyncio.wait_for(sending, _PARTING_S)


async def _messages(socket: web.WebSocketResponse) -> AsyncIterator[bytes | Sent]:
    limit = RateLimit(_AUDIO_S_A_MINUTE, _BURST_S)
    while (got := await socket.receive(_IDLE_S)).type in (WSMsgType.BINARY, WSMsgType.TEXT):
        is_audio, now = got.type is WSMsgType.BINARY, time.monotonic()
        limit.charge(None, now, max(seconds(got.data), _LEAST_MESSAGE_S) if is_audio else _MESSAGE_S)
        if limit.wait_s(None, now):
            raise Invalid("The page sent faster than anyone speaks: start again.")
        yield got.data if is_audio else Sent.model_validate_json(got.data)


def _lead(start: Start) -> dict[str, str]:
    return {"name": start.name} if start.name.strip() else {}


async def _speak(desk: Desk, start: Start, messages: AsyncIterator[bytes | Sent], tell: Tell) -> None:
    rehearsal = SpokenRehearsal(desk, tell)

    async def listen() -> None:
        try:
            async for message in messages:
                if isinstance(message, bytes):
                    rehearsal.line.hear(message)
                elif message.key:
                    rehearsal.line.press(message.key[0])
        finally:
            await rehearsal.line.hang_up()

    listening = asyncio.create_task(listen())
    try:
        await rehearsal.run(start.language, _lead(start), start.variant)
    finally:
        listening.cancel()
        await asyncio.wait([listening])
    if not listening.cancelled():
        listening.result()


async def _type(desk: Desk, start: Start, messages: AsyncIterator[bytes | Sent], tell: Tell) -> None:
    answer = await typed.open_conversation(
        desk, typed.Opening(language=start.language, lead=_lead(start), variant=start.variant)
    )
    try:
        tell({"type": "turn", **dict(answer)})
        async for message in messages:
            if isinstance(message, Sent):
                began = time.monotonic()
                answer = await typed.take_turn(desk, typed.Taking(conversation_id=answer.id, **dict(message)))
                tell({"type": "turn", **dict(answer)})
                tell({"type": "delay", "ms": round(1000 * (time.monotonic() - began))})
            if answer.ended:
                break
    finally:
        with suppress(NotFound):
            await typed.end_conversation(desk, typed.Named(conversation_id=answer.id))


PAGES = (Page("/console/try", page, MANAGERS), Socket("/console/try/line", line))
