"""A pack's tool that the operator serves."""

import asyncio
import hashlib
import hmac
import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from agent.checks.pack import check_pack
from config.pack.loading import BUNDLED, load_pack
from config.settings import SettingError, Settings
from tests.agent.dialogue import Dialogue
from tests.support.agents import rebuilt

TOOL = """tools:
  live_value:
    run: http
    settings:
      about: What some gold is worth today.
      url: URL
      timeout_ms: 1000
      verdicts: [valued]
      figures: {worth: {unit: rupees}, carats: {unit: carats}}
    inputs: {weight: weight}
    results: {valued: {say: [worth]}, refused: {say: [price_stale]}}
"""
GOOD = {"verdict": "valued", "worth": 123000, "carats": 22, "other": "ignored"}


async def test_its_figures_are_spoken_and_any_fault_is_a_refusal(agent, tmp_path):
    answers, seen = [GOOD, {**GOOD, "worth": "lots"}, {**GOOD, "verdict": "free"}, 500, "slow"], []

    async def value(request):
        seen.append((await request.read(), request.headers["X-Trunkcall-Signature"]))
        if (answer := answers[len(seen) - 1]) == "slow":
            await asyncio.sleep(60)
        return web.Response(status=answer) if answer == 500 else web.json_response(answer)

    app = web.Application()
    app.router.add_post("/value", value)
    async with TestServer(app) as server:
        folder = shutil.copytree(BUNDLED / "gold_loan", tmp_path / "pack")
        tool = TOOL.replace("URL", str(server.make_url("/value")))
        for name, old, new in (
            ("pack", "\ntools:\n", f"\n{tool}"),
            ("intents", "tool: gold_value", "tool: live_value"),
        ):
            (folder / f"{name}.yaml").write_text((folder / f"{name}.yaml").read_text().replace(old, new))
        kit = check_pack(load_pack(str(folder)))
        with pytest.raises(SettingError, match="TOOL_SECRET"):
            rebuilt(agent, kit)
        asking, replies = rebuilt(agent, kit, settings=Settings(tool_secret="s")), []
        for _ in answers:
            call = await Dialogue.up_to(asking, "interest")
            await call.say("How much is 40 grams worth?")
            replies.append((call.lines[0], "Rs. 1,23,000" in call.reply))
    assert replies == [("worth", True)] + [("price_stale", False)] * 4
    body = b'{"weight": 40.0}'
    assert seen[0] == (body, f"sha256={hmac.new(b's', body, hashlib.sha256).hexdigest()}")
