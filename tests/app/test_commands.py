"""`serve`, `doctor` and `transcribe`, as a user runs them."""

import json
import signal
import socket
import subprocess
import sys
import wave

import pytest
import soxr

from benchmarks.width.commands import command_lines
from speech.audio import to_pcm, to_samples
from tests.support import sounds
from tests.support.server import run_server, trunkcall


def one_sentence(done):
    assert done.returncode == 1
    [line] = [line for line in done.stderr.splitlines() if not line.startswith("{")]
    return line


def save(path, pcm, rate=8000):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(soxr.resample(to_samples(pcm), 8000, rate)))


def test_help_imports_nothing_heavy():
    code = "import sys, app.cli; print(*{'numpy', 'pydantic', 'sqlalchemy', 'aiohttp'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "\n"


def test_the_benchmark_of_width_has_arguments_for_every_command_that_needs_some():
    assert {"serve", "dnc check 9500000001"} < set(command_lines())


def test_serve_becomes_ready_and_stops_on_sigterm(tmp_path):
    with run_server(tmp_path) as server:
        assert server.get("/readyz") == (200, "ready\n")
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(20) == 0
    assert "Traceback" not in server.log


def test_a_bad_setting_is_named(tmp_path):
    assert "TRUNKCALL_SIP_PORT is not valid" in one_sentence(
        trunkcall(tmp_path, "serve", TRUNKCALL_SIP_PORT="x")
    )


@pytest.mark.parametrize(("name", "kind"), [("SIP", socket.SOCK_DGRAM), ("HTTP", socket.SOCK_STREAM)])
def test_a_busy_port_is_named(tmp_path, name, kind):
    with socket.socket(type=kind) as taken:
        taken.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            taken.listen()
        done = trunkcall(tmp_path, "serve", **{f"TRUNKCALL_{name}_PORT": taken.getsockname()[1]})
    assert f"TRUNKCALL_{name}_PORT" in one_sentence(done)


def test_a_failed_download_is_one_sentence(tmp_path):
    done = trunkcall(tmp_path, "serve", TRUNKCALL_STT_MODEL="nobody/nothing", HF_HUB_OFFLINE=1)
    assert "Could not download config.json of nobody/nothing" in one_sentence(done)


def test_doctor_passes_what_works_and_says_how_to_mend_the_rest(tmp_path):
    done = trunkcall(tmp_path, "doctor", TRUNKCALL_ARI_URL="http://127.0.0.1:9", TRUNKCALL_ARI_PASSWORD="x")
    *healthy, asterisk, cache = done.stdout.splitlines()
    assert [line.split()[0] for line in healthy if line[0] != " "] == ["ok"] * 8
    assert "Heard by whisper:openai/whisper-base.en" in done.stdout
    assert cache.startswith("ok    cache")
    assert asterisk.startswith("FAIL  Asterisk")
    assert "TRUNKCALL_ARI_URL" in asterisk
    assert done.returncode == 1


def test_doctor_leaves_a_running_servers_ports_alone(tmp_path):
    with run_server(tmp_path) as server:
        done = trunkcall(tmp_path, "doctor", TRUNKCALL_HTTP_PORT=server.http_port)
    assert (done.returncode, done.stdout.count("a server runs from this data folder")) == (0, 3)


def test_a_command_that_makes_a_database_says_so(tmp_path):
    first, second = (trunkcall(tmp_path, "dnc", "check", "9876543210") for _ in range(2))
    assert "Made a new database" in first.stderr and "TRUNKCALL_DATA_DIR" in first.stderr
    assert (first.stdout, second.stdout, second.stderr) == ("clear\n", "clear\n", "")


def test_transcribe(rig, tmp_path):
    speech = rig.speech("My gold is in the bank.") + sounds.silence(1) + rig.speech("Can I come tomorrow?")
    save(tmp_path / "speech.wav", speech, 44100)
    save(tmp_path / "hiss.wav", sounds.hiss(3))
    (tmp_path / "text.wav").write_text("not audio")
    done = trunkcall(tmp_path, "transcribe", "--words", "--partials", "speech.wav", "text.wav", "hiss.wav")
    spoken, hiss = map(json.loads, done.stdout.splitlines())
    assert (spoken["file"], spoken["text"]) == ("speech.wav", "My gold is in the bank. Can I come tomorrow?")
    assert "My gold is in the bank." in spoken["partials"]
    starts = [word["start_s"] for word in spoken["words"]]
    assert starts == sorted(starts)
    assert starts[6] - starts[5] > 1
    assert hiss["text"] == ""
    assert "text.wav cannot be read as audio" in one_sentence(done)
