import base64
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.settings import Settings
from privacy.master_key import MasterKeyError, load_master_key

SECRET = bytes(range(224, 256))
TEXT = base64.b64encode(SECRET).decode()


def test_first_runs_at_once_agree_on_one_private_key(tmp_path):
    settings = Settings(data_dir=tmp_path / "data")
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: load_master_key(settings, first_run=True), range(8)))
    assert len(keys) == 1
    assert [(path.name, path.stat().st_mode & 0o777) for path in settings.data_dir.iterdir()] == [
        ("master.key", 0o600)
    ]


@pytest.mark.parametrize(
    "content",
    [
        f"{TEXT}\n".encode(),
        f"{TEXT}\r\n".encode("utf-8-sig"),
        f"{TEXT}\r\n".encode("utf-16"),
        SECRET.hex().encode(),
        base64.urlsafe_b64encode(SECRET).rstrip(b"="),
    ],
)
def test_a_key_file_is_read_however_it_was_saved(tmp_path, content):
    (tmp_path / "key").write_bytes(content)
    assert load_master_key(Settings(master_key_file=tmp_path / "key"), first_run=False).secret == SECRET


def test_the_variable_comes_before_any_file(tmp_path):
    settings = Settings(data_dir=tmp_path, master_key=TEXT, master_key_file=tmp_path / "absent")
    assert load_master_key(settings, first_run=True).secret == SECRET
    assert not list(tmp_path.iterdir())


def test_a_named_file_is_never_made(tmp_path):
    with pytest.raises(MasterKeyError, match="missing"):
        load_master_key(Settings(master_key_file=tmp_path / "absent"), first_run=True)
    assert not list(tmp_path.iterdir())


def test_a_password_is_refused_and_not_repeated():
    with pytest.raises(MasterKeyError, match="32 bytes") as error:
        load_master_key(Settings(master_key="hunter2"), first_run=True)
    assert "hunter2" not in str(error.value)


def test_an_empty_file_is_not_overwritten(tmp_path):
    (tmp_path / "master.key").touch()
    with pytest.raises(MasterKeyError, match="does not hold"):
        load_master_key(Settings(data_dir=tmp_path), first_run=True)
