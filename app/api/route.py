"""A route is an operation with an address and the roles that may call it. Its types say the rest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from app.desk import Invalid, Operation, invalid, shapes_of
from config.access import Role


@dataclass(frozen=True)
class Route:
    """Inputs that the path does not name are in the JSON body or, for GET and DELETE, in the query."""

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: str
    operation: Operation[BaseModel]
    roles: tuple[Role, ...]

    @property
    def in_path(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @property
    def has_body(self) -> bool:
        return self.method not in ("GET", "DELETE")

    def matches(self, path: str) -> bool:
        return bool(re.fullmatch(re.sub(r"{\w+}", "[^/]+", self.path), path))

    def read(self, path: Mapping[str, str], query: Mapping[str, str], body: bytes) -> BaseModel:
        # What was put in the wrong place must not be ignored: it may be a limit on what is done.
        if query if self.has_body else body:
            raise Invalid(f"Give this route's inputs in the {'JSON body' if self.has_body else 'query'}.")
        given = _json_object(body or b"{}") if self.has_body else query
        if twice := given.keys() & path.keys():
            raise Invalid(f"Give {min(twice)} only in the path.")
        inputs, _ = shapes_of(self.operation)
        try:
            if self.has_body:
                return inputs.model_validate_json(to_json({**given, **path}), strict=True)
            return inputs.model_validate({**given, **path})
        except ValidationError as error:
            raise invalid(error) from None
        except ValueError:
            raise Invalid("The address is not valid UTF-8: encode it again.") from None


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        if isinstance(given := from_json(body, allow_inf_nan=False), dict):
            return given
    except ValueError:
        pass
    raise Invalid("The body must be one JSON object, in UTF-8.")
