"""A server that streams chat completions as OpenAI's reference describes them, from a script."""

import asyncio
import contextlib
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

from inference.llm import CHECK

HANG, DROP = object(), object()


def chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "m",
        "choices": [choice],
    }


def words(text):
    return [chunk({"content": text[at : at + 3]}) for at in range(0, len(text), 3)]


def says(text, finish="stop"):
    return [*words(text), chunk({}, finish)]


HANGS = {
    "never answers": HANG,
    "hangs in mid-stream": [*words("The fine for"), HANG],
    "drips pings": [b": ping\n\n", 0.1] * 5000,
    "drips a line": [b"data: ", *[b" ", 0.1] * 5000],
    "drips letters": [chunk({"content": "a"}), 0.5] * 5000,
}


def calls(name, **arguments):
    text = json.dumps(arguments)
    first = {"index": 0, "id": "call_1", "type": "function", "function": {"name": name, "arguments": ""}}
    rest = [{"index": 0, "function": {"arguments": text[at : at + 4]}} for at in range(0, len(text), 4)]
    return [*(chunk({"tool_calls": [piece]}) for piece in (first, *rest)), chunk({}, "tool_calls")]


class Scripted:
    """Each answer is an HTTP status, or a list of chunks, raw bytes, seconds to wait, HANG or DROP.

    While `ailment` is such an answer, or HANG for no response at all, it is given in place of any other.
    """

    def __init__(self, answers):
        self.answers, self.requests, self.headers = list(answers), [], []
        self.abandoned = asyncio.Event()
        self.url, self.ailment, self.connections = "", None, set()

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in one["messages"]) for one in self.requests]

    @property
    def open_connections(self):
        return sum(not transport.is_closing() for transport in self.connections)

    async def answer(self, request):
        self.connections.add(request.transport)
        if (asked := await request.json())["messages"] == CHECK:
            answer = self.ailment or says("4 5", "length")
        else:
            self.requests.append(asked)
            self.headers.append(request.headers)
            answer = self.ailment or (self.answers.pop(0) if self.answers else says("-"))
        if answer is HANG:
            await asyncio.Event().wait()
        if isinstance(answer, web.Response):
            return answer
        if isinstance(answer, int):
            return web.json_response({"error": {"message": "no", "type": "server_error"}}, status=answer)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        try:
            for step in [
                chunk({"role": "assistant", "content": ""}),
                b": ping\r\n\r\n",
                *answer,
                b"data: [DONE]\n\n",
            ]:
                if step is DROP:
                    request.transport.abort()
                    break
                if step is HANG or isinstance(step, float):
                    await asyncio.sleep(3600 if step is HANG else step)
                else:
                    await response.write(
                        step if isinstance(step, bytes) else f"data: {json.dumps(step)}\n\n".encode()
                    )
        except (asyncio.CancelledError, ConnectionError):
            self.abandoned.set()
        return response


@contextlib.asynccontextmanager
async def scripted_llm(*answers):
    scripted, app = Scripted(answers), web.Application()
    app.router.add_post("/v1/chat/completions", scripted.answer)
    async with TestServer(app) as server:
        scripted.url = str(server.make_url("/v1"))
        yield scripted
