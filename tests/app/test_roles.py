"""Every route and page, tried by each role, by nobody, and by another tenant."""

import pytest

from config.settings import Settings
from storage.store import open_store
from tests.app.areas import ALL, STAFF, people
from tests.storage.sample import NOW
from tests.support import doors
from tests.support.api import open_api
from tests.support.doors import AREAS, DOORS


def test_every_route_and_page_is_in_an_area():
    assert {name for area in AREAS.values() for name in area.ASKS} == {
        name for name, one in DOORS.items() if one.roles
    }


async def knock(api, area, name, ids, token):
    """With no token, nobody is signed in."""
    browser = doors.is_page(name) and await api.browser("admin" if token else None, token=token)
    return await doors.knock(api, name, area.ASKS[name][1], ids, token or "tc_wrong", browser)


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
