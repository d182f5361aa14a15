"""The API and the console on a real socket, in the test's own process."""

import asyncio
import contextlib
from dataclasses import replace
from datetime import UTC, datetime

import aiohttp
from bs4 import BeautifulSoup

from app import tokens
from app.api.reception import Reception
from app.api.serving import api_routes
from app.bot import Bot
from app.console import sessions
from app.console.entrance import COOKIE
from app.console.serving import console_routes
from app.desk import Desk, Server
from app.engines import Engines
from app.http import serve_http
from app.records import open_records
from app.script.following import Follower
from inference.pool import Pool
from speech.voice_cache import VoiceCache


def form_of(fields):
    """Multipart if a value is a file, given as (name, bytes). A list is sent once for each of its values."""
    form = aiohttp.FormData(quote_fields=False)
    for name, value in fields.items():
        if isinstance(value, tuple):
            form.add_field(name, value[1], filename=value[0])
        else:
            for one in value if isinstance(value, list) else [value]:
                form.add_field(name, str(one))
    return form


class Shown:
    def __init__(self, response, body):
        self.status, self.headers, self.path, self.body = (
            response.status,
            response.headers,
            response.url.path,
            body,
        )

    @property
    def html(self):
        return BeautifulSoup(self.body, "html.parser")

    @property
    def text(self):
        """What the page's main part says."""
        return " ".join(self.html.main.get_text(" ").split())


class Browser:
    def __init__(self, session, secret):
        self._session, self.secret = session, secret

    @property
    def headers(self):
        return {"Cookie": f"{COOKIE}={self.secret}", "Origin": str(self._session._base_url).rstrip("/")}

    async def get(self, path, **options):
        return await self._ask("GET", path, **options)

    async def post(self, path, fields=None, **options):
        """It follows the redirect, as a browser does."""
        form = form_of({"csrf": sessions.csrf_of(self.secret)} | (fields or {}))
        return await self._ask("POST", path, data=form, **options)

    def socket(self, path, headers=None):
        return self._session.ws_connect(path, headers=self.headers | (headers or {}))

    async def _ask(self, method, path, *, follow=True, headers=None, **options):
        headers = self.headers | (headers or {})
        async with self._session.request(
            method, path, headers=headers, allow_redirects=False, **options
        ) as got:
            shown = Shown(got, await got.read())
            self.secret = got.cookies[COOKIE].value if COOKIE in got.cookies else self.secret
        return await self.get(shown.headers["Location"]) if follow and shown.status == 303 else shown


class Client:
    def __init__(self, session, server, settings, port):
        self.session, self.server, self.settings, self.port = session, server, settings, port
        self.store, self.pool = server.records.store, server.engines.pool

    async def token(self, role, store=None):
        desk = Desk(store or self.store, "asha", "IN", None, settings=self.settings)
        return (await tokens.create_token(desk, tokens.ForStaff(role=role))).secret

    async def browser(self, role="admin", *, token=None):
        """Signed in to the console. With no role, it is not."""
        secret = role and await sessions.by_token(self.store, token or await self.token(role))
        return Browser(self.session, secret or "")

    async def ask(self, method, path, body=None, *, token="", headers=None, **options):
        """The status, and the JSON or the file. A body with a file in it is sent as a form."""
        headers = {"Authorization": f"Bearer {self.admin if token == '' else token}"} | (headers or {})
        has_file = isinstance(body, dict) and any(isinstance(value, tuple) for value in body.values())
        options |= {"data": form_of(body)} if has_file else {"json": body}
        async with self.session.request(method, path, headers=headers, **options) as response:
            self.last, is_json = response, response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def ok(self, *request, **options):
        status, result = await self.ask(*request, **options)
        assert status == 200, result
        return result

    async def settled(self):
        """Once no upload or rehearsal is at work."""
        while jobs := [one for one in asyncio.all_tasks() if one.get_name() == "job"]:
            await asyncio.wait(jobs)

    async def campaign(self, name, leads):
        made = await self.ok("POST", "/campaigns", {"name": name, "caller_id": "1400000000"})
        upload = await self.ok("POST", f"/campaigns/{made['id']}/uploads", {"file": ("leads.csv", leads)})
        await self.settled()
        await self.ok("POST", f"/uploads/{upload['id']}/import", {})
        await self.settled()
        return await self.ok("GET", f"/campaigns/{made['id']}")

    async def remember(self, number, *texts, domain="general", **fields):
        await self.ok("POST", f"/people/{number}/consents", {"domains": [domain], "granted": True})
        entries = [{"text": text, "domain": domain, **fields} for text in texts]
        await self.ok("POST", "/memory/write", {"user_id": number, "entries": entries})
        return await self.ok("GET", f"/people/{number}")


@contextlib.asynccontextmanager
async def open_api(settings, agent, clock=lambda: datetime.now(UTC), tls=None, engines=None):
    """Without `engines`, such as the rig's, its bot has no ears and no voice."""

    async def ready():
        pass

    reception = Reception(settings)
    async with contextlib.AsyncExitStack() as stack:
        enter, pool, voice = stack.enter_async_context, stack.enter_context(contextlib.closing(Pool(1))), None
        port = await enter(serve_http(settings, ready, [*console_routes(reception), *api_routes(reception)]))
        records = await enter(open_records(settings))
        records.store.clock = clock
        if engines:
            engines = replace(engines, agent=agent)
            voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)
            await enter(contextlib.aclosing(voice))
        else:
            engines = Engines(pool, agent, None, (None, None), None, None, None, {agent.pack.language: None})
        await records.keep(agent.pack, clock())
        del agent  # an edit must be able to free it
        bot = Bot(settings, engines, voice, records, clock, None)
        server = Server(engines, bot, records, Follower(settings, engines, voice, records))
        await enter(reception.opened(server))
        address = f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        connector = aiohttp.TCPConnector(ssl=tls or True, force_close=True)
        session = await enter(
            aiohttp.ClientSession(address, connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        )
        client = Client(session, server, settings, port)
        client.chores = reception._home.chores
        client.admin = await client.token("admin")
        yield client
