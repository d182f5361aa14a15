"""Downloads, by the hub's real client from a stand-in."""

import pytest
from structlog.testing import capture_logs

from inference.gguf import find_model
from inference.hub import DownloadError, ModelError, fetch
from speech.sherpa import SherpaRecognizer
from tests.support import small_speech
from tests.support.damage import HARMS
from tests.support.hub import COMMIT


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("content", [b"small", b"large" * 1000], ids=["small", "large"])
def test_a_download_is_reused_until_it_is_damaged(hub, harm, content):
    (hub.model("owner/model") / "weights").write_bytes(content)
    held = fetch("owner/model", "weights")
    hub.asked.clear()
    assert (fetch("owner/model", "weights"), hub.asked) == (held, [])
    harm(held.resolve())
    assert fetch("owner/model", "weights").read_bytes() == content


def test_a_name_can_pin_a_revision(hub):
    (hub.model("owner/model") / "weights").write_text("pinned")
    assert fetch(f"owner/model@{COMMIT}", "weights").read_text() == "pinned"
    assert set(hub.asked) == {f"/owner/model/resolve/{COMMIT}/weights"}


def test_what_cannot_be_downloaded_says_what_to_do(hub):
    with pytest.raises(DownloadError, match=r"weights of owner/model .*`trunkcall models pull`"):
        fetch("owner/model", "weights")
    hub.gated.add("owner/model")
    with pytest.raises(DownloadError, match="HF_TOKEN"):
        fetch("owner/model", "weights")


def test_a_gguf_model_is_fetched_with_its_parts_and_then_needs_only_the_cache(hub, tmp_path):
    parts = [f"m-Q4_K_M-0000{part}-of-00002.gguf" for part in (1, 2)]
    for name in ("m-q8_0.gguf", "other-q4_k_m-00001-of-00001.gguf", *parts):
        (hub.model("owner/model") / name).write_text(name)
    with pytest.raises(ModelError, match="has no such GGUF file"):
        find_model("owner/model:q2", tmp_path)
    for _ in range(2):
        first = find_model("owner/model", tmp_path)
        assert (first.name, sorted(path.name for path in first.parent.glob("*.gguf"))) == (parts[0], parts)
        assert find_model("owner/model:q8_0", tmp_path).read_text() == "m-q8_0.gguf"
        hub.vanish()


def test_a_sherpa_model_is_mended_from_the_hub_and_then_needs_only_the_cache(hub, tmp_path):
    name = f"owner/model/{small_speech.nemo_ctc(hub.model('owner/model')).name}"
    SherpaRecognizer(name, "hi", tmp_path)
    [tokens] = tmp_path.rglob("tokens.txt")
    whole = tokens.read_bytes()
    tokens.write_text("damaged")
    with capture_logs() as logs:
        SherpaRecognizer(name, "hi", tmp_path)
    assert (logs[0]["event"], logs[0]["file"]) == ("cached file damaged", str(tokens))
    hub.vanish()
    SherpaRecognizer(name, "hi", tmp_path)
    assert tokens.read_bytes() == whole
