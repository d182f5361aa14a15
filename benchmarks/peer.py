"""Starts the peer, and says how Asterisk reaches it."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.prepare import PEER_PYTHON
from config.settings import Settings
from inference.piper_weights import fetch_voice
from speech.whisper_model import install_whisper

EXTENSION = "200"
PORT = 8765  # the network namespace is ours alone
ASTERISK_CONF = {
    "extensions.conf": f"[inbound](+)\nexten => {EXTENSION},1,Dial(WebSocket/peer/c(slin16))",
    "websocket_client.conf": f"[peer]\ntype=websocket_client\nuri=ws://127.0.0.1:{PORT}/\n"
    "protocols=media\nconnection_type=per_call_config\nconnection_timeout=10000",
}


@contextmanager
def run_peer(settings: Settings, log: Path) -> Iterator[None]:
    models = install_whisper(settings.stt_model, settings.cache_dir), fetch_voice(settings.voice)[0]
    command = [PEER_PYTHON, "-P", Path(__file__).with_name("peer_bot.py"), str(PORT), *models]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as process:
        try:
            while not _listening():
                if process.poll() is not None:
                    raise RuntimeError(f"The peer did not start:\n{log.read_text()}")
                time.sleep(0.2)
            yield
        finally:
            process.kill()


def _listening() -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", PORT)) == 0
