"""Model files from the hub or a folder, and what is built from them, kept in the cache."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from config.errors import TrunkcallError

_REACH_S = 10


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

    try:
        if isinstance(cached := try_to_load_from_cache(source, name), str):
            return Path(cached)
        _reach_the_hub()
        return Path(hf_hub_download(source, name))
    except Exception as error:  # the hub client passes on the errors of whichever HTTP library it uses
        raise DownloadError(
            f"Could not download {name} of {source} ({type(error).__name__}): "
            "check the name and the connection to huggingface.co, or name a local folder."
        ) from error


@cache
def _reach_the_hub() -> None:
    """Raises at once if there is no network, where a download would go on trying for half a minute."""
    from huggingface_hub import constants, get_session

    if not constants.HF_HUB_OFFLINE:
        get_session().head(constants.ENDPOINT, timeout=_REACH_S, follow_redirects=False)


def files_of(source: str, part: str) -> list[str]:
    """A hub model's files that have `part` in their name. Once fetched, they need no network."""
    from huggingface_hub import constants, list_repo_files

    cached = Path(constants.HF_HUB_CACHE, f"models--{source.replace('/', '--')}").glob("snapshots/*/*")

    def matching(names: Iterable[str]) -> list[str]:
        return sorted({name for name in names if part.lower() in name.lower()})

    try:
        known = matching(path.name for path in cached)
        is_whole = known and ("-of-" not in known[0] or f"-of-{len(known):05}" in known[0])
        return known if is_whole else matching(list_repo_files(source))
    except Exception as error:
        raise ModelError(
            f"Could not list the files of {source} ({type(error).__name__}): "
            "check the name and the connection to huggingface.co, or name a local file."
        ) from error


def cache_folder(cache_dir: Path, kind: str, source: str) -> Path:
    """Where the build of `source` is kept. A local model that changes gets a new place."""
    local = Path(source)
    stamp = [
        (file.name, file.stat().st_mtime_ns) for file in (local, *sorted(local.glob("*"))) if file.is_file()
    ]
    digest = hashlib.sha256(repr((source, stamp)).encode()).hexdigest()[:8]
    return cache_dir / "models" / f"{kind}-{local.name}-{digest}"


def built(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill `folder` unless it exists. The folder appears whole or not at all."""
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".building-"))
    try:
        build(scratch)
        if not folder.is_dir():  # another process may have got there first
            scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return folder


@contextmanager
def loading(folder: Path) -> Iterator[None]:
    """Turn whatever a native library makes of a damaged build into advice."""
    try:
        yield
    except Exception as error:
        raise ModelError(
            f"The model in {folder} does not load ({type(error).__name__}): delete that folder and retry."
        ) from error
