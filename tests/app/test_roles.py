"""Every route and page, tried by each role, by nobody, and by another tenant."""

import importlib
import pkgutil

import aiohttp
import pytest

from app.api.routes import ROUTES
from app.console.page import Socket
from app.console.pages import PAGES
from config.settings import Settings
from storage.store import open_store
from tests.app import areas
from tests.app.areas import ALL, STAFF, people
from tests.storage.sample import NOW
from tests.support.api import open_api

AREAS = {
    one.name: importlib.import_module(f"{areas.__name__}.{one.name}")
    for one in pkgutil.iter_modules(areas.__path__)
}
DOORS = {f"{one.method} {one.path}": one for one in (*ROUTES, *PAGES) if one.roles}


def test_every_route_and_page_is_in_an_area():
    assert {name for area in AREAS.values() for name in area.ASKS} == DOORS.keys()


async def knock(api, area, name, ids, token):
    """The status, and all that came with it. With no token, nobody is signed in."""
    method, path = name.format(**ids).split(" ", 1)
    body = area.ASKS[name][1]
    body = body and {key: ids[key] if value is None else value for key, value in body.items()}
    if not path.startswith("/console"):
        if method == "GET":
            return await api.ask(method, path, params=body, token=token or "tc_wrong")
        return await api.ask(method, path, body, token=token or "tc_wrong")
    browser = await api.browser(token=token) if token else await api.browser(None)
    if isinstance(DOORS[name], Socket) and token:
        try:
            async with browser.socket(path):
                return 200, b""
        except aiohttp.WSServerHandshakeError as error:
            return error.status, b""
    if method == "GET":
        shown = await browser.get(path, params=body, follow=False)
    else:
        shown = await browser.post(path, body, follow=False)
    if shown.headers.get("Location") == "/console/sign-in" and not token:
        return 401, b""
    return 200 if shown.status == 303 else shown.status, shown.body


@pytest.mark.parametrize("area", AREAS.values(), ids=AREAS)
async def test_each_admits_its_roles_and_no_other_role_or_tenant(area, tmp_path, agent, monkeypatch):
    getattr(area, "lighten", lambda _: None)(monkeypatch)
    settings = Settings(data_dir=tmp_path, http_port=0, http_requests_a_minute=10**6)
    theirs = settings.model_copy(update={"tenant": "other"})
    async with open_api(settings, agent, lambda: NOW) as api, open_store(theirs, lambda: NOW) as other:
        tokens = {role: await api.token(role) for role in STAFF}
        stranger, neighbour = await api.token("admin", other), (await people.furnish(api))["own_token"]
        ids = await area.furnish(api)
        for name, (roles, body, *status) in area.ASKS.items():
            assert (await knock(api, area, name, ids, None))[0] == 401, name
            got, result = await knock(api, area, name, ids, stranger)
            ours = [str(ids[key]) for key in ids.keys() - getattr(area, "PUBLIC", ())]
            assert not [one for one in ours if one in str(result)], name
            is_ours = "{" in name or None in (body or {}).values()
            assert got in ((403, 404) if is_ours else (200, 403, 404, 422)), (name, got, result)
            if "own_token" in ids and is_ours:
                assert (await knock(api, area, name, ids, neighbour))[0] == 403, name
            for role in sorted(ALL):
                token = tokens.get(role) or ids.get("own_token", neighbour)
                got, result = await knock(api, area, name, ids, token)
                assert got == ((*status, 200)[0] if role in roles else 403), (name, role, result)
                if role in roles and not name.startswith("GET"):
                    ids = await area.furnish(api)
