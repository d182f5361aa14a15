"""Finds the GGUF file that a name stands for, and fetches it if it is on the hub."""

from pathlib import Path

from inference.cache import installed
from inference.hub import ModelError, download, files_of

_USUAL_QUANTISATION = "q4_k_m"


def find_model(name: str, cache_dir: Path) -> Path:
    """`name` is a file, `owner/model`, or that and `:` and a part of a file's name."""
    if (path := Path(name).expanduser()).is_file():
        return path
    source, _, wanted = name.partition(":")
    if source.lower().endswith(".gguf") or source.count("/") != 1 or path.is_absolute():
        raise ModelError(
            f"There is no file {name}: give --llm a GGUF file, or a hub name such as owner/model."
        )

    def build(folder: Path) -> None:
        part = (wanted or _USUAL_QUANTISATION).lower()
        files = sorted(one for one in files_of(source) if one.endswith(".gguf") and part in one.lower())
        if not files:
            raise ModelError(
                f"{source} has no such GGUF file: add `:` and a part of the file's name, such as :q8_0."
            )
        # A large model comes in parts, and llama.cpp finds the others beside the first.
        stem, is_split, _ = files[0].partition("-00001-of-")
        download(source, [f"{stem}-*-of-*.gguf" if is_split else stem], folder)

    return min(installed(cache_dir, "gguf", name, build).rglob("*.gguf"))
