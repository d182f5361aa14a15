"""Kamailio's routing between a carrier and two Asterisks, whose bots only echo."""

import asyncio
import contextlib
import secrets
import socket
import subprocess
from types import SimpleNamespace

import pytest

from config.settings import Settings
from telephony.sip import SipEndpoint, messages
from telephony.trunk import Network
from tests.asterisk.steps import EventLink, bot, echoes, leftovers, refusal
from tests.support.callees import CALLER_ID, NUMBERS, Callee, outcome
from tests.support.kamailio import HOST, LAUNCHER, run_cluster
from tests.support.switchboard import PATIENCE_S, FakeSwitchboard, eventually, hear

RINGS_FOR_EVER = "[inbound](+)\nexten => 204,1,Ringing()\n same => n,Wait(60)"


@pytest.fixture(scope="module")
def kamailio():
    with run_cluster({"extensions.conf": RINGS_FOR_EVER}) as running:
        yield running


@contextlib.asynccontextmanager
async def bots(kamailio):
    boards = [FakeSwitchboard(), FakeSwitchboard()]
    async with bot(kamailio.nodes[0], boards[0]) as first, bot(kamailio.nodes[1], boards[1]):
        yield SimpleNamespace(boards=boards, trunk=first.trunk("PJSIP/{number}@trunk"))
    for node in kamailio.nodes:
        assert await leftovers(node) == []


async def calls_work(kamailio, count=2):
    for _ in range(count):
        async with kamailio.dial() as line:
            assert await echoes(line)


async def until_states(kamailio, *states):
    async def reached():
        await asyncio.sleep(0.5)
        return await asyncio.to_thread(kamailio.states) == list(states)

    await eventually(reached)


def status_of(kamailio, method, uri, source=HOST, to_tag="", route=""):
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.bind((source, 0))
        sender.settimeout(PATIENCE_S)
        name, port = secrets.token_hex(8), sender.getsockname()[1]
        lines = [f"{method} {uri} SIP/2.0", f"Via: SIP/2.0/UDP {source}:{port};branch=z9hG4bK{name}"]
        lines += [f"From: <sip:1@{source}>;tag=1", f"To: <{uri}>{to_tag}", f"Call-ID: {name}"]
        lines += [f"CSeq: 1 {method}", "Max-Forwards: 70", f"Contact: <sip:1@{source}:{port}>"]
        lines += [f"Route: {route}"] * bool(route)
        sender.sendto("\r\n".join([*lines, "Content-Length: 0", "", ""]).encode(), (HOST, kamailio.port))
        while (status := int(sender.recv(9999).split()[1])) < 200:
            pass
        return status


async def test_calls_spread_keep_their_numbers_and_end_from_either_side_after_a_restart(kamailio):
    async with bots(kamailio) as site:
        first, second = site.boards
        async with kamailio.dial("+919800000001", to="+911400000001") as one, kamailio.dial("") as two:
            assert await echoes(one) and await echoes(two)
            await asyncio.to_thread(kamailio.restart)
            await one.press("5")
            await eventually(lambda: first.keys + second.keys == "5")
        await eventually(lambda: first.busy == second.busy == 0)
        heard = sorted((*board.numbers, *board.dialled) for board in site.boards)
        assert heard == [("", "100"), ("+919800000001", "+911400000001")]
        first.session = second.session = lambda line: asyncio.sleep(0)
        async with kamailio.dial() as line:
            await hear(line)
    assert "98000" not in kamailio.log


async def test_a_cancel_reaches_the_node_and_no_other_is_tried(kamailio):
    async def ring():
        async with kamailio.dial(to="204"):
            pass

    def channels():
        return sum(len(node.leftovers()) for node in kamailio.nodes)

    ringing = asyncio.create_task(ring())
    await eventually(lambda: channels() == 1)
    ringing.cancel()
    await asyncio.wait([ringing])
    await eventually(lambda: channels() == 0)


async def test_a_full_node_passes_its_calls_on_and_the_overflow_comes_last(kamailio):
    person = FakeSwitchboard()
    async with bots(kamailio) as site, SipEndpoint(Settings(sip_port=0), person) as overflow:
        site.boards[0].room = 0
        await calls_work(kamailio)
        site.boards[1].room = 0
        assert await refusal(kamailio.dial()) == 503
        assert kamailio.states() == ["up", "up"]
        await asyncio.to_thread(kamailio.restart, overflow=f"{HOST}:{overflow.port}")
        await calls_work(kamailio, 1)
        await eventually(lambda: person.released == 1)
        person.session = lambda line: asyncio.sleep(0)
        async with kamailio.dial() as line:
            await hear(line)
    await asyncio.to_thread(kamailio.restart)
    assert [board.reserved for board in site.boards] == [0, 2]


async def test_a_dead_node_loses_no_new_call_and_is_used_again_when_it_is_back(kamailio):
    async with bots(kamailio) as site:
        kamailio.nodes[0].kill()
        await calls_work(kamailio)
        await until_states(kamailio, "down", "up")
        await asyncio.to_thread(kamailio.nodes[0].start)
        await until_states(kamailio, "up", "up")
        while not site.boards[0].reserved:  # its bot may still be connecting
            await calls_work(kamailio, 1)
    assert f"node down: sip:{kamailio.addresses[0]}" in kamailio.log


async def test_a_call_that_a_silent_bot_leaves_waiting_goes_to_the_other_node(kamailio, monkeypatch):
    monkeypatch.setattr("telephony.ari.client.HEARTBEAT_S", 60)
    deaf, hearing = kamailio.nodes
    board = FakeSwitchboard()
    async with EventLink(deaf) as link, bot(hearing, board), bot(deaf, FakeSwitchboard(), ari_url=link.url):
        link.deaf = True
        await calls_work(kamailio)
        assert await leftovers(deaf) == []
        link.cut()
    assert board.reserved == 2


async def test_a_nodes_own_call_goes_to_the_carrier_with_its_caller_id(kamailio):
    def status(number):
        return None if number == NUMBERS["switched_off"] else int(number[-3:])

    async with bots(kamailio) as site, Callee(status) as carrier:
        assert await outcome(site.trunk, NUMBERS["answer"]) == Network.CONGESTION  # none is set
        await asyncio.to_thread(kamailio.restart, carrier=f"{HOST}:{carrier.port}")
        assert await outcome(site.trunk, NUMBERS["busy"]) == Network.BUSY
        assert await outcome(site.trunk, NUMBERS["ring_out"], ring_s=1) == Network.NO_ANSWER
        assert await outcome(site.trunk, NUMBERS["answer"]) == "answered"
        await eventually(lambda: all(call.ended_at for call in carrier.calls))
        assert await outcome(site.trunk, NUMBERS["switched_off"]) == Network.CONGESTION  # a dead carrier
    for call in carrier.calls:
        assert CALLER_ID in messages.header(call.invite, "P-Asserted-Identity")
        assert call.invite.uri.endswith(f"@{HOST}:{carrier.port}")
    await asyncio.to_thread(kamailio.restart)


async def test_it_relays_nothing_for_a_stranger_and_nothing_outwards_for_a_peer(kamailio):
    async with Callee() as carrier:
        await asyncio.to_thread(kamailio.restart, carrier=f"{HOST}:{carrier.port}")
        uri, ours = f"sip:{NUMBERS['busy']}@{HOST}:{carrier.port}", f"<sip:{HOST}:{kamailio.port};lr>"
        requests = [
            (403, "INVITE", {"source": "127.0.0.9"}),
            (403, "OPTIONS", {"source": "127.0.0.9"}),
            (200, "OPTIONS", {}),
            (405, "REGISTER", {}),
            (503, "INVITE", {"route": f"{ours}, <sip:{HOST}:{carrier.port};lr>"}),  # from nodes with no bot
            (403, "INVITE", {"to_tag": ";tag=2"}),
            (403, "INVITE", {"to_tag": ";tag=2", "route": ours}),
        ]
        for status, method, options in requests:
            assert await asyncio.to_thread(status_of, kamailio, method, uri, **options) == status
    assert carrier.calls == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("NODES", ""), ("NODES", "a\n1 sip:b"), ("PEERS", "0.0.0.0/0"), ("HOST", "0.0.0.0"), ("CARRIER", "a b")],
)
def test_a_bad_variable_is_named(kamailio, name, value):
    env = kamailio.env | {f"KAMAILIO_{name}": value}
    done = subprocess.run([LAUNCHER], env=env, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (done.returncode, done.stderr.split()[0]) == (1, f"KAMAILIO_{name}")
