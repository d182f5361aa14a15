"""The API on a real socket, in the test's own process."""

import contextlib
from datetime import UTC, datetime

import aiohttp

from app import tokens
from app.api.serving import Api
from app.desk import Desk
from app.http import serve_http
from inference.pool import Pool
from storage.store import open_store


class Client:
    def __init__(self, session, store, pool, port):
        self.session, self.store, self.pool, self.port = session, store, pool, port

    async def token(self, role, store=None):
        desk = Desk(store or self.store, "asha", "IN", None)
        return (await tokens.create_token(desk, tokens.ForStaff(role=role))).secret

    async def ask(self, method, path, body=None, *, token="", headers=None, **options):
        """The status and the JSON."""
        headers = {"Authorization": f"Bearer {self.admin if token == '' else token}"} | (headers or {})
        async with self.session.request(method, path, json=body, headers=headers, **options) as self.last:
            return self.last.status, await self.last.json()

    async def ok(self, *request, **options):
        status, result = await self.ask(*request, **options)
        assert status == 200, result
        return result

    async def remember(self, number, *texts, domain="general", **fields):
        await self.ok("POST", f"/people/{number}/consents", {"domains": [domain], "granted": True})
        entries = [{"text": text, "domain": domain, **fields} for text in texts]
        await self.ok("POST", "/memory/write", {"user_id": number, "entries": entries})
        return await self.ok("GET", f"/people/{number}")


@contextlib.asynccontextmanager
async def open_api(settings, agent, clock=lambda: datetime.now(UTC), tls=None):
    async def ready():
        pass

    api = Api(settings)
    async with contextlib.AsyncExitStack() as stack:
        enter, pool = stack.enter_async_context, stack.enter_context(contextlib.closing(Pool(1)))
        port = await enter(serve_http(settings, ready, api.routes()))
        store = await enter(open_store(settings, clock))
        await enter(api.opened(store, pool, agent))
        address = f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        session = await enter(
            aiohttp.ClientSession(address, connector=aiohttp.TCPConnector(ssl=tls or True, force_close=True))
        )
        client = Client(session, store, pool, port)
        client.admin = await client.token("admin")
        yield client
