import re
import wave

from tests.support.server import trunkcall


def test_the_demo_books_a_visit_and_saves_the_call(rig, tmp_path):
    done = trunkcall(tmp_path, "demo", HF_HUB_OFFLINE=1, TRUNKCALL_VOICE_VARIATION=0)
    assert done.returncode == 0, done.stderr
    assert re.search(r"Outcome +converted", done.stdout)
    assert "amount 300000, rate 18" in done.stdout
    assert "approved answer" not in done.stdout
    assert len(re.findall(r"^bot +\d+ ms", done.stdout, re.M)) >= 6
    with wave.open(str(tmp_path / "demo.wav")) as recording:
        assert (recording.getnchannels(), recording.getframerate()) == (2, 8000)
        assert recording.getnframes() > 30 * 8000
