"""One `trunkcall serve`, rung in each of the ways of docs/connecting.md, and amid malformed packets."""

import asyncio
import signal
from types import SimpleNamespace

import pytest

from config.settings import PREFIX
from telephony.caller import on_the_line
from telephony.sip import dial
from tests.asterisk.steps import refusal
from tests.support import sounds
from tests.support.asterisk import run_asterisk
from tests.support.baresip import baresip_call, softphone_at
from tests.support.certificates import tls_variables
from tests.support.extension import DIALPLAN, HAS_PJSUA2, account_at, require_pjsua2, ring_extension
from tests.support.malformed import SECRETS, all_broken_sip, flood, spoil
from tests.support.server import run_server

OPT_OUT = "Please stop calling me."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """`front` sends the bot its calls by ARI, and `pbx` has it as an extension."""
    tls = tls_variables(folder := tmp_path_factory.mktemp("site"))
    with (
        run_asterisk(env=tls | {"ASTERISK_UNENCRYPTED": "trunk"}) as front,
        run_asterisk(extra_conf={"extensions.conf": DIALPLAN}) as pbx,
    ):
        account = account_at(pbx) if HAS_PJSUA2 else {}
        extension = {PREFIX + name.upper(): value for name, value in account.items()}
        settings = {"TRUNKCALL_VOICE_VARIATION": 0, "TRUNKCALL_DRAIN_S": 120}
        with run_server(folder, **front.env | extension | settings) as server:
            yield SimpleNamespace(server=server, front=front, pbx=pbx, ca_file=tls["ASTERISK_TLS_CA"])


@pytest.mark.parametrize("number", ["+919800000001", "+919800000002"], ids=["tls and srtp", "built-in"])
async def test_baresip_speaks_and_records_the_reply(rig, site, number):
    if is_encrypted := number.endswith("1"):
        account, to = softphone_at(site.front, number=number)
    else:
        account, to = f"<sip:{number}@127.0.0.1>;regint=0", f"sip:100@127.0.0.1:{site.server.sip_port}"
    speech = sounds.silence(3) + rig.speech(OPT_OUT) + sounds.silence(60)
    phone = await baresip_call(account, to, speech, site.ca_file)
    heard = await rig.transcribe(phone.heard)
    assert "call you again" in heard
    assert ("SRTP is Enabled" in phone.log) == is_encrypted
    assert site.server.call_from(number)["outcome"] == "opted_out"


@pytest.mark.parametrize("number", ["+919800000003", "+919800000004"], ids=["Asterisk", "built-in"])
async def test_an_opt_out_is_stored_amid_malformed_packets(site, number):
    is_direct, trunk = number.endswith("4"), {"username": "trunk", "password": site.front.trunk_password}
    port = site.server.sip_port if is_direct else site.front.sip_port
    async with dial("127.0.0.1", port, number=number, **trunk) as line, on_the_line(line) as caller:
        spoil(line)
        await asyncio.gather(caller.first_sound(), flood(port, all_broken_sip(rounds=5)))
        await line.press("9")
        while await caller.listen():
            pass
    assert site.server.call_from(number)["blocked"]
    assert not any(secret in site.server.log + site.front.log for secret in SECRETS)
    if is_direct:
        assert [len(site.server.events(f"malformed {kind} ignored")) for kind in ("sip", "rtp")] == [1, 1]


async def test_a_call_to_the_extension_is_interrupted_and_outlasts_sigterm(rig, site):
    require_pjsua2()
    server, number, speech = site.server, "+919800000005", rig.speech(OPT_OUT)
    async with ring_extension(site.pbx, number) as line, on_the_line(line) as caller:
        assert await caller.first_sound()
        server.process.send_signal(signal.SIGTERM)
        await asyncio.to_thread(server.until, lambda: server.get("/readyz")[0] == 503)
        assert await refusal(ring_extension(site.pbx)) == 486
        await caller.say(speech)
        while await caller.listen():
            pass
        assert caller.hung_up
    heard = await rig.transcribe(caller.received.since(0))
    assert "call you again" in heard
    assert await asyncio.to_thread(server.process.wait, 60) == 0
    assert server.calls()[number]["outcome"] == "opted_out"
    assert "softphone/sip:" not in site.pbx.cli("pjsip show contacts")
