"""A route is an operation with an address and the roles that may call it. Its types say the rest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from multidict import MultiMapping
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from app.api.bodies import MOST_BODY_BYTES
from app.desk import Invalid, Operation, invalid, shapes_of
from app.files import Uploaded
from config.access import Role

Fields = MultiMapping[Any]
Roles = tuple[Role, ...]
ADMIN: Roles = ("admin",)
MANAGERS: Roles = (*ADMIN, "manager")
STAFF: Roles = (*MANAGERS, "auditor")
CHANGERS: Roles = (*MANAGERS, "person")
EVERYONE: Roles = (*STAFF, "person")


@dataclass(frozen=True)
class Route:
    """Inputs that the path does not name are in the JSON body or, for GET and DELETE, in the query."""

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: str
    operation: Operation[BaseModel]
    roles: Roles
    most_bytes: int = MOST_BODY_BYTES
    in_crowds: bool = False  # it is light, is asked by thousands at once, and keeps a queue of its own

    @property
    def takes_files(self) -> bool:
        """Its body is then a multipart form."""
        fields = shapes_of(self.operation)[0].model_fields.values()
        return any(field.annotation is Uploaded for field in fields)

    @property
    def in_path(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @property
    def has_body(self) -> bool:
        return self.method not in ("GET", "DELETE")

    def matches(self, path: str) -> bool:
        return bool(re.fullmatch(re.sub(r"{\w+}", "[^/]+", self.path), path))

    def read(self, path: Mapping[str, str], query: Fields, body: bytes | Fields) -> BaseModel:
        # What was put in the wrong place must not be ignored: it may be a limit on what is done.
        if query if self.has_body else body:
            raise Invalid(f"Give this route's inputs in the {'JSON body' if self.has_body else 'query'}.")
        inputs, _ = shapes_of(self.operation)
        is_json = self.has_body and isinstance(body, bytes)
        if isinstance(body, bytes):
            given = _json_object(body or b"{}") if is_json else gathered(inputs, query)
        else:
            given = gathered(inputs, body)
        if twice := given.keys() & path.keys():
            raise Invalid(f"Give {min(twice)} only in the path.")
        try:
            if is_json:
                return inputs.model_validate_json(to_json({**given, **path}), strict=True)
            return inputs.model_validate({**given, **path})
        except ValidationError as error:
            raise invalid(error) from None
        except ValueError:
            raise Invalid("The address is not valid UTF-8: encode it again.") from None


def gathered(inputs: type[BaseModel], fields: Fields) -> dict[str, Any]:
    """A field that takes several values is given once for each."""
    several = {name for name, field in inputs.model_fields.items() if _takes_several(field.annotation)}
    return {name: fields.getall(name) if name in several else fields[name] for name in fields}


def _takes_several(kind: Any) -> bool:
    return get_origin(kind) in (list, tuple, set, frozenset) or (
        get_origin(kind) is not dict and any(map(_takes_several, get_args(kind)))
    )


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        if isinstance(given := from_json(body, allow_inf_nan=False), dict):
            return given
    except ValueError:
        pass
    raise Invalid("The body must be one JSON object, in UTF-8.")
