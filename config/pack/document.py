"""One YAML file, read so that any fault in it can be reported with its line."""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from config.errors import TrunkcallError

T = TypeVar("T")
Place = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MOST_DEPTH = 40
_UNSEEN = {
    b"\t": "use spaces, not tabs",
    "\N{NO-BREAK SPACE}".encode(): "retype its no-break space as a space",
}


class PackError(TrunkcallError):
    """A pack cannot be used."""


class _Loader(_LOADER):  # type: ignore[misc, valid-type]
    """libyaml recurses without a limit, and a few pages of brackets would crash the process."""

    _depth = 0

    def descend_resolver(self, parent: yaml.Node, _index: object) -> None:
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise yaml.MarkedYAMLError(problem="it is nested too deeply", problem_mark=parent.start_mark)

    def ascend_resolver(self) -> None:
        self._depth -= 1


class Document:
    """Every scalar stays text until the schema types it: YAML alone reads `no` as false and 17:30 as 1050."""

    def __init__(self, path: Path, source: bytes | None = None) -> None:
        """`source` stands in for the file's content."""
        self.path = path
        self._lines: dict[Place, int] = {(): 1}
        self._seen: set[int] = set()
        self._within: Place = ()
        try:
            source = path.read_bytes() if source is None else source
        except OSError as error:
            raise PackError(f"Cannot read {path} ({error.strerror}): a pack needs this file.") from None
        try:
            root = yaml.compose(source, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            start = error.context_mark.line + 1 if error.context_mark else line
            begun = f", in what begins on line {start}" if start != line else ""
            text = b"".join(source.splitlines()[line - 1 : line])
            hint = next((f"; {advice}" for unseen, advice in _UNSEEN.items() if unseen in text), "")
            hint = hint or ("; put quotes round text with a colon" if text.count(b": ") > 1 else "")
            raise self._at(line, f"this is not valid YAML ({error.problem}{begun}){hint}") from None
        except yaml.reader.ReaderError as error:
            line = source[: error.position].count(b"\n") + 1
            raise self._at(line, "a character cannot be read; save the file as UTF-8") from None
        self.data = {} if root is None else self._plain(root, ())

    @classmethod
    def if_any(cls, path: Path) -> Self:
        """Empty, if there is no such file."""
        return cls(path, None if path.exists() else b"")

    def over(self, under: object, data: object = None) -> Self:
        """This file, or `data` from it, laid over `under`: lists add to its lists, and texts replace its."""
        laid = copy.copy(self)
        laid.data = _merged(under, self.data if data is None else data)
        return laid

    def part(self, *place: str) -> Self:
        """For errors at places within `place`."""
        part = copy.copy(self)
        part._within = (*self._within, *place)
        return part

    def parse(self, shape: type[T], within: Place = (), besides: Mapping[str, object] = {}) -> T:
        """The file, or the mapping at `within` together with `besides`, as `shape`."""
        data = self.data
        for key in within:
            data = data.get(key, {}) if isinstance(data, dict) else {}
        try:
            return TypeAdapter(shape).validate_python({**data, **besides} if isinstance(data, dict) else data)
        except ValidationError as error:
            # A misspelt key is also reported as a missing one, and the spelling is what to mend.
            first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            problem = first["msg"].removeprefix("Value error, ")
            problem = {
                "extra_forbidden": "there is no such key",
                "missing": "this key is required",
                "model_type": "this must hold `key: value` pairs",
                "dict_type": "this must hold `key: value` pairs",
                "date_from_datetime_parsing": "write a valid date with the year first, such as 2027-01-31",
                "tuple_type": "this must be a list",
            }.get(first["type"], problem[0].lower() + problem[1:])
            raise self.error((*within, *first["loc"]), problem) from None

    def error(self, place: Sequence[str | int], problem: str) -> PackError:
        known = place = (*self._within, *place)
        while known not in self._lines:
            known = known[:-1]
        name = ".".join(part for part in place if isinstance(part, str))
        return self._at(self._lines[known], f"in {name}, {problem}" if name else problem)

    def _at(self, line: int, problem: str) -> PackError:
        return PackError(f"{self.path}, line {line}: {' '.join(problem.split()).rstrip('.')}.")

    def _plain(self, node: yaml.Node, place: Place) -> object:
        if isinstance(node, yaml.ScalarNode):
            return " ".join(node.value.split())
        if id(node) in self._seen:
            raise self.error(place, "aliases are not supported; write the value out")
        self._seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[*place, index] = item.start_mark.line + 1
            return [self._plain(item, (*place, index)) for index, item in enumerate(node.value)]
        mapping: dict[str, object] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._at(key.start_mark.line + 1, "put quotes round text that starts with { or [")
            if key.value in mapping:
                raise self._at(key.start_mark.line + 1, f"{key.value} is given twice; keep one")
            self._lines[*place, key.value] = key.start_mark.line + 1
            mapping[key.value] = self._plain(value, (*place, key.value))
        return mapping


def _merged(under: object, over: object) -> object:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    return over + under if isinstance(under, list) and isinstance(over, list) else over
