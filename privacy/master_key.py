"""Finding the master key, and making one on the first run."""

import base64
import codecs
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from config.errors import TrunkcallError
from config.settings import Settings
from privacy.cipher import Key

FILE_NAME = "master.key"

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
    try:
        # A named file that is absent is more likely an unmounted secret than a wish for a new key.
        if first_run and not settings.master_key_file and not path.exists():
            _create(path)
        content = path.read_bytes()
    except FileNotFoundError:
        remedy = (
            "create it with `openssl rand -base64 32`"
            if first_run
            else "restore it from your backup, as this database cannot be read without it"
        )
        raise MasterKeyError(f"The master key file {path} is missing: {remedy}.") from None
    except OSError as error:
        raise MasterKeyError(
            f"The master key file {path} cannot be used ({error.strerror}): check its path and permissions."
        ) from None
    # PowerShell's `>` writes UTF-16.
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return _decode(content.decode("utf-16" if wide else "utf-8", errors="replace"), str(path))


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


def _create(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
        draft.write(base64.b64encode(Key.generate().secret) + b"\n")
        draft.flush()
        os.fsync(draft.fileno())
        # Unlike a rename, a link never replaces the key that another process has just made.
        with suppress(FileExistsError):
            os.link(draft.name, path)
    # The key must be on the disk before anything is encrypted under it.
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
