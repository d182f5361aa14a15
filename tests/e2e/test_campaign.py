"""Campaigns through the real commands and `trunkcall serve`, with calls counted at the far end."""

import asyncio
import hmac
import json

import numpy as np
from aiohttp import web
from aiohttp.test_utils import TestServer as WebServer

from speech.audio import RATE_HZ, to_pcm
from telephony.caller import on_the_line
from telephony.rtp.g711 import PCMU
from telephony.sip import dial
from tests.asterisk.steps import leftovers
from tests.campaigns.office import CALLER_ID, phone, write_list, write_policy
from tests.support.asterisk import run_asterisk
from tests.support.callees import NUMBERS, Callee, carrier_at, sipp_callees
from tests.support.server import run_server, trunkcall

SECOND = bytes(2 * RATE_HZ)
BEEP = to_pcm(0.3 * np.sin(2 * np.pi * 1000 * np.arange(RATE_HZ // 2, dtype=np.float32) / RATE_HZ))
DISPOSITIONS = {
    "voicemail": ["answered", "message_left", "retry"],
    "answer": ["answered", "wrong_number", "done"],
    "busy": ["busy", None, "retry"],
    "reject": ["rejected", None, "retry"],
    "invalid": ["invalid", None, "done"],
    "ring_out": ["no_answer", None, "retry"],
    "congestion": ["congestion", None, "new"],
}


async def command(folder, *arguments):
    settings = {"TRUNKCALL_POLICY": write_policy(folder), "TRUNKCALL_CALLER_ID": CALLER_ID}
    done = await asyncio.to_thread(trunkcall, folder, *arguments, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def add_leads(folder, name, numbers):
    file = write_list(folder / "list.csv", [f"{number},Y,N" for number in numbers])
    return await command(folder, "leads", "import", file, "--campaign", name)


async def test_each_callee_gets_its_disposition_and_frees_its_slot(rig, tmp_path):
    outcomes = asyncio.Queue()

    async def receive(request):
        signature = "sha256=" + hmac.new(b"secret", await request.read(), "sha256").hexdigest()
        assert request.headers["X-Trunkcall-Signature"] == signature
        outcomes.put_nowait(await request.json())
        return web.Response()

    (crm := web.Application()).router.add_post("/", receive)
    greeting = rig.speech(
        "The person you are calling is not available. Please leave a message after the tone."
    )
    recordings = {
        "answer": PCMU.encode(
            rig.speech("Hello?") + 4 * SECOND + rig.speech("Sorry, you have the wrong number.")
        ),
        "voicemail": PCMU.encode(greeting + SECOND[:RATE_HZ] + BEEP),
    }
    await add_leads(tmp_path, "spring", [NUMBERS[name] for name in DISPOSITIONS])
    await command(tmp_path, "campaign", "start", "spring", "--live", "--ring", 2, "--per-second", 20)
    async with WebServer(crm) as webhook:
        with sipp_callees(**recordings) as port, run_asterisk(env=carrier_at(port)) as asterisk:
            posting = {"TRUNKCALL_OUTCOME_URL": webhook.make_url("/"), "TRUNKCALL_OUTCOME_SECRET": "secret"}
            # The five unanswered calls share one slot, so each must give it back for the next to be made.
            with run_server(tmp_path, TRUNKCALL_MAX_CALLS=3, **asterisk.env, **posting) as server:
                posted = [await outcomes.get() for _ in DISPOSITIONS]
                assert await leftovers(asterisk) == []
    found = {one["phone"]: [one["network"], one["talk"], one["next"]] for one in posted}
    assert found == {NUMBERS[name]: expected for name, expected in DISPOSITIONS.items()}
    assert NUMBERS["busy"][3:-3] not in server.log


async def test_whoever_opts_out_and_hangs_up_gets_no_invite_after_a_crash(rig, tmp_path):
    number, others = phone(1), [phone(2), phone(3)]
    await add_leads(tmp_path, "queued", [number, others[0]])
    with run_server(tmp_path) as server:
        async with dial("127.0.0.1", server.sip_port, number=number) as line, on_the_line(line) as caller:
            await caller.listen(quiet_s=0.5)
            await caller.say(await asyncio.to_thread(rig.speech, "Do not call me again."))
        await asyncio.to_thread(server.wait_for, "call ended")
        server.process.kill()
    assert "1 held: blocked" in await add_leads(tmp_path, "new", [number, others[1]])
    for name in ("queued", "new"):
        await command(tmp_path, "campaign", "start", name, "--live")
    async with Callee(lambda _: 486) as callee:
        with run_server(tmp_path, TRUNKCALL_SIP_TRUNK=f"sip://127.0.0.1:{callee.port}") as server:
            await asyncio.to_thread(server.until, lambda: len(server.events("dial ended")) == 2)
    assert sorted(call.number for call in callee.calls) == others
    statuses = (await command(tmp_path, "campaign", "status", "--json")).splitlines()
    assert [json.loads(line)["held"] for line in statuses] == [{"blocked": 1}] * 2
