"""Model files from the hub, or from a folder of the operator's."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import structlog

from config.errors import TrunkcallError

log = structlog.get_logger()

_REACH_S = 5


class ModelError(TrunkcallError):
    """A model cannot be fetched or loaded."""


class DownloadError(ModelError):
    """The hub does not have a model, or cannot be reached."""


def fetch(source: str, name: str) -> Path:
    """One file of a model. `source` is a folder or a hub name; a file fetched before needs no network."""
    if Path(source).is_dir():
        if not (path := Path(source, name)).is_file():
            raise ModelError(f"The model folder {source} has no {name}: add it, or name another model.")
        return path

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    repository, revision = _pinned(source)
    with _downloading(f"{name} of {source}"):
        if is_held := isinstance(held := try_to_load_from_cache(repository, name, revision=revision), str):
            if _is_as_published(path := Path(str(held))):
                return path
            log.error("cached file damaged", file=held)
        _reach_the_hub()
        return Path(hf_hub_download(repository, name, revision=revision, force_download=is_held))


def files_of(source: str) -> list[str]:
    from huggingface_hub import list_repo_files

    repository, revision = _pinned(source)
    with _downloading(source):
        _reach_the_hub()
        return list_repo_files(repository, revision=revision)


def download(source: str, patterns: Sequence[str], folder: Path) -> None:
    """For large files that are used as they are, of which the hub's own cache should get no second copy."""
    from huggingface_hub import snapshot_download

    repository, revision = _pinned(source)
    with _downloading(source):
        _reach_the_hub()
        snapshot_download(repository, revision=revision, local_dir=folder, allow_patterns=list(patterns))


def _pinned(source: str) -> tuple[str, str | None]:
    repository, _, revision = source.partition("@")
    return repository, revision or None


def _is_as_published(path: Path) -> bool:
    """The hub's client never checks what it holds, but links to each file by its SHA-256 or its id in git."""
    expected = path.readlink().name if path.is_symlink() else ""
    if not re.fullmatch("[0-9a-f]{64}|[0-9a-f]{40}", expected):
        return True
    digest = hashlib.sha256() if len(expected) == 64 else hashlib.sha1(b"blob %d\0" % path.stat().st_size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: digest).hexdigest() == expected


@cache
def _reach_the_hub() -> None:
    """Raises at once if there is no network, where a download would go on trying for half a minute."""
    from huggingface_hub import constants, get_session

    get_session().head(constants.ENDPOINT, timeout=_REACH_S, follow_redirects=False)


@contextmanager
def _downloading(what: str) -> Iterator[None]:
    from huggingface_hub.errors import GatedRepoError

    try:
        yield
    except GatedRepoError as error:
        raise DownloadError(
            f"Could not download {what}, which is gated: accept its terms on the hub, and set HF_TOKEN."
        ) from error
    except Exception as error:  # the hub's client passes on the errors of whichever HTTP library it uses
        reason = getattr(error, "strerror", None) or type(error).__name__
        raise DownloadError(
            f"Could not download {what} ({reason}): check the name and the connection to the model hub, "
            "or set TRUNKCALL_CACHE_DIR to a folder that `trunkcall models pull` has filled."
        ) from error
