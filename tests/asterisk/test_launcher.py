"""`asterisk/run` and the production confs."""

import asyncio
import subprocess

import pytest

from config.settings import Settings
from telephony.ari import AriError, probe
from telephony.sip import SipEndpoint
from tests.asterisk.steps import bot, leftovers, refusal
from tests.support.asterisk import run_asterisk
from tests.support.certificates import tls_variables
from tests.support.fetch import LAUNCHERS
from tests.support.switchboard import FakeSwitchboard, eventually, hear, tone

ACCOUNTS = ("ARI", "SOFTPHONE", "TRUNK")


async def test_generated_passwords_are_private_distinct_and_kept():
    with run_asterisk(env={f"ASTERISK_{account}_PASSWORD": "" for account in ACCOUNTS}) as asterisk:
        files = [asterisk.folder / "secrets" / account.lower() for account in ACCOUNTS]
        passwords = [file.read_text() for file in files]
        assert len(set(passwords)) == 3
        assert not any(password in asterisk.log for password in passwords)
        for file in (*files, *(asterisk.folder / "etc").iterdir()):
            assert file.stat().st_mode & 0o777 == 0o600
        asterisk.kill()
        asterisk.start()
        assert "Asterisk 22" in await probe(asterisk.settings(ari_password=passwords[0]))


@pytest.mark.parametrize("name", ["ASTERISK_ARI_PASSWORD", "TRUNKCALL_ARI_PASSWORD_FILE"])
async def test_a_supplied_password_may_hold_any_punctuation(name, tmp_path):
    password, file = "a;b&c$d/@ARI_USER@'\"e", tmp_path / "the password"
    file.write_text("\ufeff" + password + "\r\n")
    given = {"ASTERISK_ARI_PASSWORD": "", name: str(file) if name.endswith("FILE") else password}
    with run_asterisk(env=given) as asterisk:
        assert "Asterisk 22" in await probe(asterisk.settings(ari_password=password))
        assert password not in asterisk.log


@pytest.mark.parametrize("version", [22, 16])
async def test_the_overflow_takes_what_the_bot_cannot(version):
    agents = FakeSwitchboard()
    async with SipEndpoint(Settings(sip_port=0), agents) as desk:
        overflow = f"PJSIP/softphone/sip:agent@127.0.0.1:{desk.port}"
        with run_asterisk(version, env={"ASTERISK_OVERFLOW": overflow}) as asterisk:
            async with bot(asterisk, FakeSwitchboard(room=0)), asterisk.dial(number="1") as line:
                await line.play(tone(500, 3))
                await hear(line, 500, frames=5)
            async with asterisk.dial(number="2") as line:
                await line.press("7")
                await eventually(lambda: agents.keys == "7")
            assert await leftovers(asterisk) == []
    assert agents.numbers == ["1", "2"]


@pytest.mark.parametrize("version", [22, 16])
async def test_a_carrier_or_a_proxy_is_known_by_its_address_alone(version):
    board = FakeSwitchboard()
    for variables, registers, trusted in (
        ({"ASTERISK_TRUNK_HOST": "127.0.0.1", "ASTERISK_TRUNK_PASSWORD": ""}, False, True),
        ({"ASTERISK_TRUNK_HOST": "127.0.0.2", "ASTERISK_PEERS": "127.0.1.0/24"}, True, False),
        ({"ASTERISK_PEERS": "127.0.0.3,127.0.0.1"}, False, True),
    ):
        with run_asterisk(version, env=variables) as asterisk:
            assert "ERROR" not in asterisk.log
            assert ("trunk/sip:" in asterisk.cli("pjsip show registrations")) == registers
            async with bot(asterisk, board):
                if trusted:
                    async with asterisk.dial(username=None):
                        await eventually(lambda: board.numbers)
                else:
                    assert await refusal(asterisk.dial(username=None)) == 401
    assert board.reserved == 2


async def test_missing_modules_are_worked_around_or_named():
    with run_asterisk() as asterisk:
        await asyncio.to_thread(asterisk.cli, "module unload chan_websocket.so")
        assert (await probe(asterisk.settings())).endswith("RTP")
        await asyncio.to_thread(asterisk.cli, "module unload chan_rtp.so")
        with pytest.raises(AriError, match=r"chan_rtp\.so"):
            await probe(asterisk.settings())


def test_each_mistake_gets_one_sentence(tmp_path):
    elsewhere = {"ASTERISK_DIR": str(tmp_path)}
    free = elsewhere | {"ASTERISK_SIP_PORT": "9", "ASTERISK_ARI_PORT": "9"}
    absent, unset = str(tmp_path / "absent"), {"ASTERISK_TRUNK_PASSWORD": ""}
    (other := tmp_path / "other").mkdir()
    tls, other_key = free | tls_variables(tmp_path), tls_variables(other)["ASTERISK_TLS_KEY"]
    mistakes = [
        (free | {"ASTERISK_TRUNK_PASSWORD_FILE": absent}, "not both"),
        (free | unset | {"ASTERISK_TRUNK_PASSWORD_FILE": absent}, "PASSWORD_FILE must name a file"),
        (free | unset | {"ASTERISK_TRUNK_HOST": "127.0.0.1", "ASTERISK_TRUNK_USER": "a"}, "TRUNK_PASSWORD"),
        (free | {"ASTERISK_TLS_CERT": __file__}, "TLS_KEY must name a file"),
        (tls | {"ASTERISK_TLS_CERT": __file__}, "TLS_CERT must hold a certificate"),
        (tls | {"ASTERISK_TLS_KEY": other_key}, "that certificate's key"),
        ({"ASTERISK_PEERS": "anyone"}, "addresses or networks"),
        ({"ASTERISK_UNENCRYPTED": "yes"}, "softphone, trunk or peers"),
        ({}, "already runs"),
        (elsewhere, "set ASTERISK_SIP_PORT"),
        (elsewhere | {"ASTERISK_SIP_PORT": "five"}, "must be a port"),
        ({"ASTERISK_VERSION": "13"}, "22 or 16"),
        ({"ASTERISK_RTP_PORTS": "many"}, "must be a range"),
    ]
    with run_asterisk() as asterisk:
        for variables, advice in mistakes:
            env = asterisk.launcher_env | variables
            done = subprocess.run([LAUNCHERS / "run"], env=env, capture_output=True, text=True, timeout=30)
            assert (done.returncode, done.stderr.count("\n")) == (1, 1)
            assert advice in done.stderr


def test_the_log_masks_numbers_and_holds_only_so_many_kinds_of_message():
    heading = "[Jan  1 10:00:00] WARNING[7][C-00000001]: "
    messages = [f"cannot dial +9198765432{index:02}" for index in range(9)] + [
        "x" * size for size in range(1, 500)
    ]
    log = "".join(f"{heading}{message}\n" for message in messages) + "Asterisk Ready.\n"
    kept = subprocess.check_output([LAUNCHERS / "filter-log"], input=log, text=True).splitlines()
    assert (kept[:2], len(kept), kept[-1]) == (
        [f"{heading}cannot dial +...", f"{heading}x"],
        101,
        "Asterisk Ready.",
    )
