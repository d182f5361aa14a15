"""A draft's YAML files. They are only ever added to, so nothing that a reviewer wrote is lost."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from app.drafts.pairs import Pair
from config.pack.document import Document, PackError

_NOTE = "# A model-written draft, by {}. Each text stands under its English.\n"
_INDENT = "  "


Tree: TypeAlias = "Pair | str | bool | list[Pair] | Mapping[str, Tree]"


class DraftFile:
    def __init__(self, path: Path, translator: str) -> None:
        self._path, self._note = path, _NOTE.format(translator)

    def names(self) -> set[str]:
        return set(Document.if_any(self._path).parse(dict[str, object]))

    def add(self, entries: Mapping[str, Tree]) -> None:
        """The file is replaced whole or not at all, so a run may be stopped at any moment."""
        path, scratch = self._path, self._path.with_suffix(".part")
        try:
            parts = [path.read_bytes()] if path.exists() else []
            parts += [self._note.encode(), "".join(_lines(entries, "")).encode()]
            self._note, content = "", b"\n".join(part.rstrip(b"\n") + b"\n" for part in parts if part)
            Document(path, content)  # a file in flow style cannot be added to
            path.parent.mkdir(parents=True, exist_ok=True)
            scratch.write_bytes(content)
            scratch.replace(path)
        except OSError as error:
            raise PackError(
                f"{path} cannot be written ({error.strerror}): work on a copy, from `trunkcall pack new`."
            ) from None


def _lines(entries: Mapping[str, Tree], indent: str) -> Iterator[str]:
    for name, value in entries.items():
        key = name if name.replace(".", "_").isidentifier() else _quoted(name)
        if isinstance(value, Pair):
            yield f"{indent}# {value.english}\n{indent}{key}: {_quoted(value.text)}\n"
        elif isinstance(value, str | bool):
            yield f"{indent}{key}: {_quoted(value)}\n"
        elif isinstance(value, list):
            yield f"{indent}{key}:\n"
            inner = indent + _INDENT
            yield from (f"{inner}# {one.english}\n{inner}- {_quoted(one.text)}\n" for one in value)
        else:
            yield f"{indent}{key}:\n"
            yield from _lines(value, indent + _INDENT)


def _quoted(text: str | bool) -> str:
    return json.dumps(text, ensure_ascii=False)
