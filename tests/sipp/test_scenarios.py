"""Runs each NAME.xml through Asterisk and the built-in endpoint at once, and checks NAME.yaml."""

import asyncio
import os
from pathlib import Path

import pytest
import yaml

from telephony.rtp.g711 import PCMU
from tests.asterisk.steps import leftovers
from tests.support.asterisk import run_asterisk
from tests.support.server import run_server
from tests.support.sipp import SIPP_ENDPOINT, sipp

# Each SIPp takes a few ports from here, and workers run side by side.
FIRST_PORT = 6000 + 100 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])


@pytest.mark.parametrize("scenario", sorted(Path(__file__).parent.glob("*.xml")), ids=lambda path: path.stem)
async def test_scenario(rig, scenario, tmp_path):
    plan = yaml.safe_load(scenario.with_suffix(".yaml").read_bytes())
    for name, text in plan.get("say", {}).items():
        (tmp_path / name).write_bytes(PCMU.encode(rig.speech(text)))
    with (
        run_asterisk(22, extra_conf={"pjsip.conf": SIPP_ENDPOINT}) as asterisk,
        run_server(tmp_path, TRUNKCALL_VOICE_VARIATION=0, **asterisk.env) as server,
    ):
        routes = {"+919800000001": asterisk.sip_port, "+919800000002": server.sip_port}
        faults = await asyncio.gather(
            *(
                sipp(scenario, port, number, FIRST_PORT + 20 * index, tmp_path)
                for index, (number, port) in enumerate(routes.items())
            )
        )
        assert faults == ["", ""]
        for number in routes:
            stored = server.call_from(number)
            assert {key: stored[key] for key in plan["expect"]} == plan["expect"]
        assert await leftovers(asterisk) == []
