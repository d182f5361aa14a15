"""Times each route and page, with whatever work it leaves running. The server is in this process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import ModuleType
from unittest import mock

import pytest

from app.drafts.approval import draft_version
from app.team import admin_link
from benchmarks.history import CAMPAIGN
from benchmarks.width.meter import Cost, metered
from campaigns.campaign import named
from tests.app.areas.campaigns import ONE, PAGE, UPLOAD
from tests.support.api import Client
from tests.support.doors import AREAS, DOORS, is_page, knock

# Their job is to read all of a file or a table.
GROWING = (f"POST {ONE}/uploads", f"PUT {UPLOAD}/reading", f"POST {UPLOAD}/import", f"GET {ONE}/export")
GROWING += ("POST /blocks", "GET /blocks/export", "POST /console/results/export")
# Each starts seconds of work that a command or another door is timed on at every size.
UNSIZED = (f"POST {PAGE}/export", "POST /console/people/blocks/export", "POST /health/checks")
UNSIZED += ("POST /console/health/checks", f"POST {ONE}/rehearsal", f"POST {PAGE}/rehearsal")
UNSIZED += (f"GET {ONE}/rehearsal/export", f"POST {PAGE}/rehearsal/export")
# Every change to the script gets the same check, of the pack alone. Only this one waits for it.
_CHECKED = "PATCH /script/rates"
UNSIZED += (_CHECKED, "DELETE /script/edits/{name}", "POST /console/script/drop", "POST /script/rollback")
UNSIZED += ("POST /console/script/changes", "GET /script/changes/{change_id}")
UNSIZED += ("GET /console/script/changes/{change_id}",)
_MAKES = {f"POST {ONE}/uploads": "upload_id", _CHECKED: "change_id"}
_PASSWORD = "a password that is long"


def _unlike_the_tests(folder: Path, draft: str) -> dict[str, tuple[dict | None, dict]]:
    """A body and ids, where the tests of roles send little or are content with a refusal."""

    def file(name: str) -> dict:
        return {"file": (name, (folder / name).read_bytes())}

    goodbye, answer = "Goodbye for now.", {"questions": ["do you sell umbrellas"], "answer": "We do not."}
    coins, price, handbook = ({"name": name} for name in ("faq.coins", "rates.gold_price", "handbook.pdf"))
    yesterday = str(datetime.now(UTC).date() - timedelta(1))
    vouched = {"consent": "A form", "consent_on": yesterday, "scrubbed_on": yesterday}
    return {
        f"POST {ONE}/uploads": (file("leads.csv"), {}),
        "POST /calls": ({"campaign": CAMPAIGN, "number": "9800030009", **vouched}, {}),
        "POST /blocks": (file("blocks.csv"), {}),
        "POST /campaigns": ({"name": "by route"}, {}),
        "POST /console/campaigns": ({"name": "by page"}, {}),
        "PATCH /script/rates": ({"figures": {"gold_price": 12100}}, {}),
        "PATCH /script/lines/{name}": ({"languages": {"en": {"text": [goodbye]}}}, {}),
        "POST /script/answers": (answer, {}),
        "DELETE /script/answers/{name}": (None, coins),
        "POST /script/documents": (file("handbook.pdf"), {}),
        "DELETE /script/documents/{name}": (None, handbook),
        "DELETE /script/edits/{name}": (None, price),
        "PUT /script/approvals/{language}": ({"draft_version": draft}, {"language": "ta"}),
        "POST /console/script": ({"figure.gold_price": 12200}, {}),
        "POST /console/script/answers/new": (answer, {}),
        "POST /console/script/answers/remove": (coins, {}),
        "POST /console/script/line": ({"name": "goodbye", "text.en": goodbye}, {}),
        "POST /console/script/drop": (price, {}),
        "POST /console/script/documents": (file("handbook.pdf"), {}),
        "POST /console/script/documents/remove": (handbook, {}),
        "POST /console/script/languages/approve": ({"language": "ta", "draft_version": draft}, {}),
    }


async def time_doors(api: Client, is_wanted: Callable[[str], bool]) -> AsyncIterator[tuple[str, Cost]]:
    await api.server.script.refresh()
    draft = draft_version(await api.server.script.in_language("ta"))
    own = _unlike_the_tests(api.settings.data_dir.parent, draft)
    large, few = [(await named(api.store, name)).id for name in (CAMPAIGN, "few")]
    for area in (area for area in AREAS.values() if any(map(is_wanted, area.ASKS))):
        ids = await _furnished(api, area)
        for name in filter(is_wanted, area.ASKS):
            body, own_ids = own.get(name, (area.ASKS[name][1], {}))
            own_ids = own_ids | {"campaign_id": few if "rehearsal" in name else large}
            cost, result = await _time(api, name, body, ids | own_ids)
            if cost.refusal:  # an earlier request may have used up what it names
                ids = await _furnished(api, area)
                cost, result = await _time(api, name, body, ids | own_ids)
            if name in _MAKES and not cost.refusal:
                ids[_MAKES[name]] = result["id"]
            yield name, cost
    link = {"link": (await admin_link(api.store, "benchmark")).path.partition("=")[2]}
    bodies = {"GET /console/join": link, "POST /console/join": link | {"password": _PASSWORD}}
    bodies["POST /console/sign-in"] = {"token": api.admin}
    for name in filter(
        is_wanted, ["GET /healthz", "GET /readyz", *(one for one in DOORS if not DOORS[one].roles)]
    ):
        yield name, (await _time(api, name, bodies.get(name), {}))[0]


async def _furnished(api: Client, area: ModuleType) -> dict[str, str]:
    with pytest.MonkeyPatch.context() as patch:
        getattr(area, "lighten", lambda _: None)(patch)
        return await area.furnish(api)


async def _time(api: Client, name: str, body: dict | None, ids: dict[str, str]) -> tuple[Cost, object]:
    browser, running = is_page(name) and await api.browser(), set(api.chores.running)
    unchecked = mock.patch("app.script.applying._checked", return_value=None)
    with nullcontext() if name == _CHECKED else unchecked, metered() as cost:
        status, result = await knock(api, name, body, ids, api.admin, browser)
        await asyncio.gather(*api.chores.running - running, return_exceptions=True)
    cost.refusal = "" if status == 200 else f"{status} {result['error'] if isinstance(result, dict) else ''}"
    return cost, result
