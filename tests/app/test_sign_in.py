"""Getting into the console, and staying out of it."""

from datetime import timedelta

import aiohttp
import pytest

from app.commands.console import announce
from app.console import sessions
from app.console.page import Socket
from app.console.pages import PAGES
from config.settings import Settings
from tests.app.areas import people
from tests.storage.sample import NOW
from tests.support.api import open_api

PASSWORD = "four quite plain words"


@pytest.fixture
async def api(tmp_path, agent, monkeypatch):
    monkeypatch.setitem(sessions._SCRYPT, "n", 16)
    async with open_api(Settings(data_dir=tmp_path, http_port=0), agent, lambda: NOW) as api:
        yield api


async def printed_link(api, capsys):
    capsys.readouterr()
    await announce(api.store, api.settings, api.port)
    return capsys.readouterr().out.partition("link=")[2].partition("\n")[0]


async def test_the_printed_link_works_once_and_soon_and_stays_out_of_logs_once_there_is_a_password(
    api, capsys
):
    late = await printed_link(api, capsys)
    api.store.clock = lambda: NOW + timedelta(minutes=15)
    link, browser = await printed_link(api, capsys), await api.browser(None)
    browser.secret = link
    assert (await browser.get("/console/team")).path == "/console/sign-in"  # a link is no session
    assert (await browser.post("/console/join", {"link": late})).status == 422
    assert (await browser.get(f"/console/join?link={link}")).status == 200
    entered = await browser.post("/console/join", {"link": link, "password": PASSWORD}, follow=False)
    assert {"HttpOnly", "SameSite=Lax", "Path=/console"} <= set(entered.headers["Set-Cookie"].split("; "))
    assert (await browser.get("/console")).path == "/console/campaigns"
    assert (await browser.post("/console/join", {"link": link})).status == 422
    assert not await printed_link(api, capsys)
    api.store.clock = lambda: NOW + timedelta(hours=12, minutes=15)
    assert (await browser.get("/console/team")).path == "/console/sign-in"


async def test_an_invited_manager_signs_in_again_until_removed(api, tmp_path):
    admin, meena = await api.browser(), await api.browser(None)
    invited = await admin.post("/console/team", {"name": "Meena", "role": "manager"})
    link = invited.html.select_one(".secret").text.partition("link=")[2]
    assert "12 characters" in (await meena.post("/console/join", {"link": link, "password": "short"})).text
    await meena.post("/console/join", {"link": link, "password": PASSWORD})
    first = meena.secret
    await meena.post("/console/sign-out")
    assert await sessions.holder(api.store, first) is None
    for name, password, status in (
        ("meena", "wrong", 422),
        ("nobody", PASSWORD, 422),
        ("MEENA", PASSWORD, 200),
    ):
        assert (await meena.post("/console/sign-in", {"name": name, "password": password})).status == status
    before = meena.secret
    assert "is changed" in (await meena.post("/console/account", {"old": PASSWORD, "new": PASSWORD * 2})).text
    assert await sessions.holder(api.store, before) is None
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("trunkcall.db*"))
    assert not any(secret.encode() in stored for secret in (link, PASSWORD, meena.secret))
    (member,) = (await api.ok("GET", "/members"))["members"]
    await admin.post(f"/console/team/{member['id']}/remove")
    assert (await meena.get("/console/campaigns")).path == "/console/sign-in"
    guesses = [
        (await meena.post("/console/sign-in", {"name": "meena", "password": n})).status for n in range(12)
    ]
    assert (guesses[0], guesses[-1]) == (422, 429)


async def test_the_only_admin_stays(api):
    member = (await api.ok("POST", "/members", {"name": "asha", "role": "admin"}))["member"]
    assert (await api.ask("DELETE", f"/members/{member['id']}"))[0] == 422
    assert (await api.ask("POST", "/members", {"name": "asha", "role": "auditor"}))[0] == 422


async def test_a_persons_token_opens_their_own_page_until_it_is_revoked(api):
    ids, browser = await people.furnish(api), await api.browser(None)
    page = await browser.post("/console/sign-in", {"token": ids["own_token"]})
    assert "Drinks ginger tea" in page.text and not page.html.select(".side nav a")
    await api.ok("DELETE", f"/tokens/{ids['token_id']}")
    assert (await browser.get(page.path)).path == "/console/sign-in"


async def test_another_site_can_neither_post_nor_open_a_socket_nor_use_the_cookie_on_the_api(api):
    browser, elsewhere = await api.browser(), {"Origin": "http://127.0.0.1:1"}
    assert (await browser.post("/console/stop", {"csrf": "\N{DEVANAGARI LETTER KA}"})).status == 403
    assert (await browser.post("/console/stop", headers=elsewhere)).status == 403
    assert (await browser.post("/console/sign-in", {"token": api.admin}, headers=elsewhere)).status == 403
    assert (await browser.get("/campaigns")).status == 401
    socket = next(one.path for one in PAGES if isinstance(one, Socket))
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await browser.socket(socket, elsewhere)
    for path in ("/console/campaigns", "/console/nowhere", "/console/sign-in"):
        policy = (await browser.get(path)).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
