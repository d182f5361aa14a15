"""TLS with SRTP, NAT and malformed packets, through the production confs."""

import asyncio
import contextlib
import re

import pytest

from tests.asterisk.steps import bot, echoes, leftovers, refusal
from tests.support.asterisk import run_asterisk
from tests.support.baresip import baresip_call, softphone_at
from tests.support.callees import CALLER_ID, outcome
from tests.support.certificates import tls_variables
from tests.support.malformed import SECRETS, all_broken_sip, flood, spoil
from tests.support.switchboard import FakeSwitchboard, eventually, hear, tone, tone_frames
from tests.telephony.test_sip_protocol import Peer

CARRIER = "PJSIP/{number}@trunk"
PROMPTLY = {"pjsip.conf": "[trunk](+type=registration)\nmax_random_initial_delay = 1"}


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return tls_variables(tmp_path_factory.mktemp("tls"))


@pytest.mark.parametrize("version", [22, 16])
async def test_a_softphone_must_use_both_tls_and_srtp(tls, version):
    async def exchange_tones(line):
        await line.play(tone(900, 30))
        await hear(line, 500, frames=75)

    def call(**security):
        return baresip_call(*softphone_at(asterisk, **security), tone(500, 30), tls["ASTERISK_TLS_CA"])

    with run_asterisk(version, env=tls | {"ASTERISK_UNENCRYPTED": "trunk"}) as asterisk:
        async with bot(asterisk, board := FakeSwitchboard(exchange_tones)):
            phone = await call()
            assert "SRTP is Enabled" in phone.log and tone_frames(phone.heard, 900) > 10
            assert "session closed: 488" in (await call(srtp=False)).log
            assert "session closed: 403" in (await call(tls=False)).log
            assert await refusal(asterisk.dial()) == 488
    assert board.reserved == 1


async def test_a_carrier_is_called_and_calls_over_tls_only_if_its_certificate_is_good(tls, tmp_path):
    @contextlib.asynccontextmanager
    async def customer_of(host, **variables):
        account = {
            "ASTERISK_TRUNK_HOST": f"{host}:{carrier.tls_port}",
            "ASTERISK_TRUNK_PASSWORD": carrier.trunk_password,
        }
        with run_asterisk(env=tls | account | variables, extra_conf=PROMPTLY) as customer:
            customers.append(customer)
            assert "udp" not in customer.cli("pjsip show transports")
            async with bot(customer, ours) as endpoint:
                yield endpoint.trunk(CARRIER)

    ours, theirs, customers = FakeSwitchboard(), FakeSwitchboard(), []
    with run_asterisk(env=tls | {"ASTERISK_SIP_HOST": "0.0.0.0"}) as carrier:
        async with bot(carrier, theirs) as far:
            another_authority = {"ASTERISK_TLS_CA": tls_variables(tmp_path)["ASTERISK_TLS_CA"]}
            for host, variables in (("127.0.0.2", {}), ("127.0.0.1", another_authority)):
                async with customer_of(host, **variables) as trunk:
                    assert await outcome(trunk, "100") in ("trunk_down", "congestion")
                    assert "certificate" in customers[-1].log
            assert "trunk/sip:" not in carrier.cli("pjsip show contacts")
            async with customer_of("127.0.0.1") as trunk:
                async with trunk.dial("100", CALLER_ID, 30) as line:
                    assert await echoes(line)
                await eventually(lambda: "trunk/sip:" in carrier.cli("pjsip show contacts"))
                async with far.trunk(CARRIER).dial("100", CALLER_ID, 30) as line:
                    assert await echoes(line)
    assert (theirs.reserved, ours.reserved) == (1, 1)


@pytest.mark.parametrize(("version", "bound"), [(22, "127.0.0.1"), (22, "0.0.0.0"), (16, "127.0.0.1")])
async def test_only_peers_outside_the_local_networks_get_the_public_address(version, bound):
    nat = {
        "ASTERISK_SIP_HOST": bound,
        "ASTERISK_PUBLIC_HOST": "127.0.0.9",
        "ASTERISK_LOCAL_NETS": "127.0.0.0/30",
        "ASTERISK_PEERS": "127.0.0.0/24",
    }

    async def addresses_given_to(host):
        def from_here(request):
            return request.replace(b"tel:+15550100", b"sip:1@phone.invalid").replace(
                b"phone.invalid", host.encode()
            )

        with Peer(asterisk.sip_port, host) as peer:
            offer = (
                peer.offer().replace("c=", f"o=- 1 1 IN IP4 {host}\r\ns=-\r\nc=").replace("m=", "t=0 0\r\nm=")
            )
            request = peer.request("INVITE", 1, offer, "Content-Type: application/sdp\r\n", call=host)
            request = request.replace(b";branch=z9hG4bK", f";rport;branch=z9hG4bK{host}".encode())
            peer.sip.send(from_here(request), peer.far)
            while (answer := await peer.expect("INVITE")).status_code < 200:
                pass
            peer.tag = f";tag={answer.to_addr.tag}"
            peer.sip.send(from_here(peer.request("ACK", call=host)), peer.far)
            peer.respond(bye := await peer.expect("BYE"), 200)
        return {answer.contact[0].uri.host, *re.findall(r"c=IN IP4 (\S+)", answer.text), bye.via[0].host}

    with run_asterisk(version, env=nat) as asterisk:
        async with bot(asterisk, FakeSwitchboard(lambda line: line.hang_up())):
            assert await addresses_given_to("127.0.0.2") == {"127.0.0.1"}
            assert await addresses_given_to("127.0.0.20") == {"127.0.0.9"}


@pytest.mark.parametrize("version", [22, 16])
async def test_a_call_outlasts_malformed_packets_and_the_log_quotes_none(version):
    with run_asterisk(version) as asterisk:
        async with bot(asterisk, board := FakeSwitchboard()):
            async with asterisk.dial("1") as line:
                spoil(line)
                await asyncio.gather(
                    flood(asterisk.sip_port, all_broken_sip(rounds=5)), line.play(tone(700, 30))
                )
                await hear(line, 700, frames=100)
                await line.press("12")
                # Asterisk takes a key's packet that is cut short for a key.
                await eventually(lambda: board.keys.lstrip("D") == "12")
            async with asterisk.dial("2") as line:
                assert await echoes(line)
            assert await leftovers(asterisk) == []
        log = asterisk.log
    assert (board.numbers, log.count("malformed SIP ignored, from 127.0.0.1")) == (["1", "2"], 1)
    assert log.count("\n") < 40 and not any(secret in log for secret in SECRETS)
