"""Finding the master key, and making one on the first run or for a rotation."""

import base64
import glob
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from config import disk
from config.errors import TrunkcallError
from config.settings import Settings
from config.variables import text_of
from privacy.cipher import Key

FILE_NAME = "master.key"

_MAKE_ONE = "create it with `openssl rand -base64 32`"
_HEX = re.compile(r"[0-9a-fA-F]{64}")
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{43}=?")


class MasterKeyError(TrunkcallError):
    """The master key is missing, unreadable or not this database's."""


def key_source(settings: Settings) -> str:
    """Where the master key comes from, in words for an error message."""
    return "TRUNKCALL_MASTER_KEY" if settings.master_key else str(_key_file(settings))


def load_master_key(settings: Settings, *, first_run: bool) -> Key:
    if settings.master_key:
        return _decode(settings.master_key.get_secret_value(), key_source(settings))
    path = _key_file(settings)
    # A named file that is absent is more likely an unmounted secret than a wish for a new key.
    if first_run and not settings.master_key_file and not _read(path):
        with _explained(path):
            _create(path)
    if key := _read(path):
        return key
    remedy = (
        _MAKE_ONE
        if first_run
        else "restore it from your backup or copy it from another node, since the database needs it"
    )
    raise MasterKeyError(f"The master key file {path} is missing: {remedy}.")


def is_next_key_given(settings: Settings) -> bool:
    """Otherwise a rotation makes one, and looks after the key file."""
    return bool(settings.new_master_key or settings.new_master_key_file)


def load_next_key(settings: Settings) -> Key | None:
    """The one that a rotation is changing to, if any."""
    if settings.new_master_key:
        return _decode(settings.new_master_key.get_secret_value(), "TRUNKCALL_NEW_MASTER_KEY")
    if settings.new_master_key_file:
        return _read(settings.new_master_key_file.expanduser())
    return None if settings.master_key else _read(_next_file(settings))


def make_next_key(settings: Settings) -> Key:
    if not (settings.master_key or is_next_key_given(settings)):
        with _explained(
            _next_file(settings), "make its folder writable, or set TRUNKCALL_NEW_MASTER_KEY_FILE"
        ):
            _create(_next_file(settings), like=_key_file(settings))
    if key := load_next_key(settings):
        return key
    if settings.new_master_key_file:
        raise MasterKeyError(f"The new key file {settings.new_master_key_file} is missing: {_MAKE_ONE}.")
    raise MasterKeyError(f"There is no new key: {_MAKE_ONE}, and give it in TRUNKCALL_NEW_MASTER_KEY.")


def promote_next_key(settings: Settings, master: Key, now: datetime) -> None:
    """If `master` is the key that was made, put it in the key file. The old one is kept, for backups."""
    if not (settings.master_key or is_next_key_given(settings)) and load_next_key(settings) == master:
        path = _key_file(settings).resolve()
        with _explained(path, "make it writable, and run the command again"):
            os.link(path, path.with_name(f"{path.name}.retired-{now:%Y%m%dT%H%M%S.%f}"))
            _next_file(settings).replace(path)
            disk.sync(path.parent)


def retired_keys(settings: Settings) -> list[Key]:
    """Those that rotations left beside the key file, for the backups of their time."""
    path = _key_file(settings).resolve()
    return [read_key_file(one) for one in path.parent.glob(f"{glob.escape(path.name)}.retired-*")]


def read_key_file(path: Path) -> Key:
    if key := _read(path):
        return key
    raise MasterKeyError(f"The key file {path} is missing: check its path.")


def _read(path: Path) -> Key | None:
    with _explained(path):
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            return None
    return _decode(text_of(content), str(path))


@contextmanager
def _explained(path: Path, remedy: str = "check its path and permissions") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MasterKeyError(
            f"The master key file {path} cannot be used ({error.strerror}): {remedy}."
        ) from None


def _next_file(settings: Settings) -> Path:
    return Path(f"{_key_file(settings).resolve()}.new")


def _key_file(settings: Settings) -> Path:
    return (settings.master_key_file or settings.data_dir / FILE_NAME).expanduser()


def _decode(text: str, source: str) -> Key:
    text = text.removeprefix("\ufeff").strip()
    if _HEX.fullmatch(text):
        return Key(bytes.fromhex(text))
    if _BASE64.fullmatch(text):
        return Key(base64.urlsafe_b64decode(text.rstrip("=") + "="))
    raise MasterKeyError(
        f"{source} does not hold a master key: "
        "give 32 bytes in base64 or hex, as `openssl rand -base64 32` prints."
    )


def _create(path: Path, like: Path | None = None) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        draft.write(base64.b64encode(Key.generate().secret) + b"\n")
        draft.flush()
        if like:  # the server may run as another user
            owner = like.stat()
            os.fchown(draft.fileno(), owner.st_uid, owner.st_gid)
            os.fchmod(draft.fileno(), owner.st_mode & 0o777)
        os.fsync(draft.fileno())
        # Unlike a rename, a link never replaces the key that another process has just made.
        with suppress(FileExistsError):
            os.link(draft.name, path)
    # The key must be on the disk before anything is encrypted under it.
    disk.sync(path.parent)
