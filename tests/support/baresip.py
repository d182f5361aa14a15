"""baresip, a softphone that shares no code with the bot or with Asterisk."""

import asyncio
import contextlib
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from speech.audio import RATE_HZ
from tests.support.asterisk import require
from tests.support.fetch import runner

CALL_S = 90
_CONFIG = """
net_interface 127.0.0.1
sip_listen 127.0.0.1:0
sip_cafile {ca_file}
audio_source aufile,said.wav
audio_player aufile,heard.wav
audio_alert aufile,ringing.wav
module_path {modules}
module g711.so
module aufile.so
module srtp.so
module_tmp account.so
module_app menu.so
"""
_WAV_HEADER_BYTES = 44


@dataclass
class Softphone:
    log: str = ""
    heard: bytes = b""


def _furnish(folder, account, pcm, ca_file):
    modules = runner("baresip").with_name("root") / "usr/lib/baresip/modules"
    (folder / "config").write_text(_CONFIG.format(modules=modules, ca_file=ca_file))
    (folder / "accounts").write_text(account + "\n")
    (folder / "heard.wav").touch()
    with wave.open(str(folder / "said.wav"), "wb") as said:
        said.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        said.writeframes(pcm)


def _recording(folder):
    return (folder / "heard.wav").read_bytes()[_WAV_HEADER_BYTES:]


async def baresip_call(account, to, pcm, ca_file):
    """Play `pcm` and record the far end, until either ends. `account` is a line of baresip's `accounts`."""
    require("baresip")
    phone = Softphone()
    with tempfile.TemporaryDirectory(prefix="baresip-") as folder:
        _furnish(Path(folder), account, pcm, ca_file)
        command = runner("baresip"), "usr/bin/baresip", "-f", folder, "-e", f"/dial {to}"
        process = await asyncio.create_subprocess_exec(
            *command, cwd=folder, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        )
        try:
            async with asyncio.timeout(CALL_S):
                while "session closed" not in phone.log and (said := await process.stdout.read(4096)):
                    phone.log += said.decode(errors="replace")
        except TimeoutError:
            raise AssertionError(phone.log) from None
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.terminate()
            phone.log += (await process.communicate())[0].decode(errors="replace")
        phone.heard = _recording(Path(folder))
    return phone


def softphone_at(asterisk, *, tls=True, srtp=True, number="softphone"):
    """The account and the address to dial."""
    server = (
        f"{asterisk.host}:{asterisk.tls_port};transport=tls"
        if tls
        else f"{asterisk.host}:{asterisk.sip_port}"
    )
    options = f"auth_user=softphone;auth_pass={asterisk.sip_password};regint=0" + srtp * ";mediaenc=srtp-mand"
    return f"<sip:{number}@{server}>;{options}", f"sip:100@{server}"
