"""The cache's own mechanism. tests/install/test_damage.py damages real models."""

import errno
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from structlog.testing import capture_logs

from inference.arrays import load_arrays, save_arrays
from inference.cache import CHECKSUMS_FILE, built
from inference.damage import damage_in, remove_damaged
from inference.hub import DownloadError, ModelError, fetch
from tests.support.damage import HARMS, flip


def build(folder):
    (folder / "inner").mkdir()
    for name in ("weights", "inner/weights"):
        (folder / name).write_text(f"all of {name}")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    return built(tmp_path / "models" / "model", build)


def test_a_build_appears_whole_or_not_at_all(tmp_path):
    def fails(folder):
        (folder / "half").touch()
        fetch(str(tmp_path), "missing.bin")

    with pytest.raises(ModelError, match=r"has no missing\.bin"):
        built(tmp_path / "model", fails)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
    (killed := tmp_path / ".model.part").mkdir()
    (killed / "half").touch()
    assert not (built(tmp_path / "model", build) / "half").exists() and not killed.exists()


def test_it_is_as_readable_as_any_folder_and_can_be_moved(folder, tmp_path):
    assert stat.S_IMODE(folder.stat().st_mode) == stat.S_IMODE(folder.parent.stat().st_mode)
    moved = folder.rename(tmp_path / "elsewhere")
    assert built(moved, lambda _: pytest.fail("built again")) == moved


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("name", ["weights", "inner/weights", CHECKSUMS_FILE])
def test_a_damaged_folder_is_logged_and_built_again(folder, harm, name):
    whole = contents(folder)
    harm(folder / name)
    with capture_logs() as logs:
        assert contents(built(folder, build)) == whole
    assert [log["event"] for log in logs] == ["cached file damaged", "cached folder made"]
    assert name == CHECKSUMS_FILE or logs[0]["file"] == str(folder / name)


def test_what_cannot_be_built_again_is_named_at_every_start(folder):
    def offline(_):
        raise DownloadError

    flip(folder / "weights")
    for _ in range(2):
        with pytest.raises(ModelError, match=r"model/weights is damaged.*models pull") as raised:
            built(folder, offline)
        assert not isinstance(raised.value, DownloadError), "the engine would be passed over for good"


def test_a_full_disk_is_one_sentence(tmp_path):
    def fills(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ModelError, match=r"model could not be made \(No space left on device\)"):
        built(tmp_path / "model", fills)


def test_of_several_who_need_it_at_once_one_builds(tmp_path):
    builders, together = [], threading.Barrier(4)

    def need(_):
        together.wait()
        return contents(built(tmp_path / "model", lambda folder: builders.append(build(folder))))

    with ThreadPoolExecutor(4) as threads:
        seen = list(threads.map(need, range(4)))
    assert (len(builders), len(seen[0]), seen) == (1, 3, seen[:1] * 4)


def test_a_cache_that_cannot_be_written_does_not_stop_a_build(tmp_path):
    (blocked := tmp_path / "cache").touch()  # a file, as root could write in any folder
    with capture_logs() as logs:
        spare = built(blocked / "models" / tmp_path.name, build)
        save_arrays(blocked / "speech" / "one.npz", pcm=[1])
    assert (spare.name, (spare / "weights").read_text()) == (tmp_path.name, "all of weights")
    assert [log["event"] for log in logs].count("cache not written") == 2


@pytest.mark.parametrize("compress", [False, True])
def test_no_flipped_bit_changes_what_a_file_of_arrays_gives(tmp_path, compress):
    path, pcm = tmp_path / "one.npz", np.arange(5000, dtype=np.int16)
    save_arrays(path, compress=compress, pcm=pcm, ends=[3])
    whole = path.read_bytes()
    for at in (*range(200), *range(200, len(whole), 97), *range(-300, 0)):
        path.write_bytes(whole)
        flip(path, at)
        with capture_logs() as logs:
            stored = load_arrays(path, "pcm", "ends")
        if stored:  # the bit was in a date or the like
            assert (stored[0].tobytes(), stored[1].tolist()) == (pcm.tobytes(), [3])
        else:
            assert ([log["event"] for log in logs], path.exists()) == (["cached file damaged"], False)


def test_damage_is_found_anywhere_in_the_cache_and_only_that_is_removed(folder, tmp_path):
    whole = built(tmp_path / "classifiers" / "whole", build)
    arrays = [tmp_path / part / "one.npz" for part in ("examples-hi/model", "questions/model", "speech")]
    for path in (*arrays, kept := tmp_path / "speech" / "two.npz"):
        save_arrays(path, pcm=np.arange(1000))
    for path in (*arrays, folder / "weights"):
        flip(path)
    assert set(damage_in(tmp_path).values()) == {*arrays, folder / "weights"}
    remove_damaged(tmp_path)
    assert [path.exists() for path in (folder, *arrays, whole, kept)] == [False] * 4 + [True] * 2
