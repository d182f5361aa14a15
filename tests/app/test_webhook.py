import asyncio
import hmac
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from agent.effects import SendMessage
from app.rehearsal import Rehearsal
from app.webhook import messenger
from config.settings import SettingError, Settings, load_settings


@pytest.mark.parametrize(("status", "sent"), [(202, True), (500, False), (307, False), (None, False)])
async def test_a_message_is_signed_and_counts_only_when_accepted(status, sent):
    received, over = [], asyncio.Event()

    async def handle(request):
        received.append((await request.read(), request.headers["X-Trunkcall-Signature"]))
        if status is None:
            await over.wait()
        return web.Response(status=status or 200, headers={"Location": "/"})

    app, record = web.Application(), Rehearsal()
    app.router.add_post("/", handle)
    record.phone = "+919876543210"
    async with TestServer(app) as server:
        send = messenger(Settings(message_url=str(server.make_url("/")), message_secret="key"), record)
        assert await send(SendMessage("Hello.")) == sent
        over.set()
    [(body, signature)] = received
    assert json.loads(body) == {"call": record.id, "to": record.phone, "text": "Hello."}
    assert signature == "sha256=" + hmac.new(b"key", body, "sha256").hexdigest()


def test_it_needs_a_secret_and_a_number(monkeypatch):
    assert messenger(Settings(message_url="http://127.0.0.1:1", message_secret="key"), Rehearsal()) is None
    monkeypatch.setenv("TRUNKCALL_MESSAGE_URL", "http://127.0.0.1:1")
    with pytest.raises(SettingError, match="TRUNKCALL_MESSAGE_SECRET"):
        load_settings()
