import json

import pytest

from config.pack.loading import BUNDLED
from tests.support.server import trunkcall


@pytest.mark.parametrize("pack", sorted(path.name for path in BUNDLED.iterdir()))
def test_a_bundled_pack_passes_its_dialogues(tmp_path, pack):
    done = trunkcall(tmp_path, "pack", "test", pack)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_author_starts_a_pack_breaks_it_and_is_told_where(tmp_path):
    assert trunkcall(tmp_path, "pack", "new", "my pack").returncode == 0
    assert trunkcall(tmp_path, "pack", "check", "my pack").stdout.startswith("my pack, version")
    assert "already exists" in trunkcall(tmp_path, "pack", "new", "my pack").stderr
    assert json.loads(trunkcall(tmp_path, "pack", "tools", "my pack").stdout)[0]["name"] == "quote"

    rates = tmp_path / "my pack" / "rates.yaml"
    rates.write_text(rates.read_text().replace("3400", "3500"))
    done = trunkcall(tmp_path, "pack", "test", "--pack", "my pack", "--only", "a quote")
    assert done.returncode == 1
    assert "golden.yaml, line 10" in done.stdout and 'should hold "Rs. 16,402"' in done.stdout


def test_a_call_names_the_version_that_is_stored(tmp_path):
    trunkcall(tmp_path, "chat", "--pack", "insurance_renewal", "--number", "9876543210")
    call = json.loads(trunkcall(tmp_path, "calls", "--json").stdout)
    assert trunkcall(tmp_path, "pack", "versions").stdout.startswith(call["pack_version"])
    stored = json.loads(trunkcall(tmp_path, "pack", "versions", call["pack_version"]).stdout)
    assert stored["pack"]["name"] == call["pack"] == "insurance_renewal"


def test_a_dialogue_is_spoken_over_sip(tmp_path):
    done = trunkcall(tmp_path, "pack", "test", "--sip", "-v", "--only", "a transfer that nobody takes")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "we will ring you back" in done.stdout
