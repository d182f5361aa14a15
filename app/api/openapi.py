"""The OpenAPI document, made from the routes themselves."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from app.api.route import Route
from app.desk import shapes_of
from app.files import File

_REFUSALS = {
    "4XX": "Refused. 401: no valid token. 403: not allowed. 404: not found. "
    "409: no consent, or not as things stand. 413: too large. 422: bad input. 429: too many requests.",
    "503": "Starting, busy with calls, or without its database.",
}


_FILE = {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}


class Refusal(BaseModel):
    error: str


@cache
def document(routes: tuple[Route, ...]) -> dict[str, Any]:
    shapes: list[tuple[type[BaseModel], JsonSchemaMode]] = [(Refusal, "serialization")]
    for inputs, result in (shapes_of(route.operation) for route in routes):
        shapes.append((inputs, "validation"))
        if result is not File:
            shapes.append((result, "serialization"))
    references, definitions = models_json_schema(shapes, ref_template="#/components/schemas/{model}")
    schemas, refusal = definitions["$defs"], _json(references[Refusal, "serialization"])
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        inputs, result = shapes_of(route.operation)
        summary, _, more = (route.operation.__doc__ or "").partition("\n")
        paths.setdefault(route.path, {})[route.method.lower()] = {
            "operationId": "_".join(re.findall(r"\w+", f"{route.method.lower()} {route.path}")),
            "summary": summary,
            "description": " ".join([*more.split(), f"Roles: {', '.join(route.roles)}."]),
            **_inputs(route, schemas[references[inputs, "validation"]["$ref"].rpartition("/")[2]]),
            "responses": {
                "200": {
                    "description": "Done.",
                    **(_FILE if result is File else _json(references[result, "serialization"])),
                },
                **{status: {"description": meaning, **refusal} for status, meaning in _REFUSALS.items()},
            },
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "trunkcall", "version": version("trunkcall")},
        "paths": paths,
        "security": [{"token": []}],
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _inputs(route: Route, schema: dict[str, Any]) -> dict[str, Any]:
    needed, parameters, in_body = schema.get("required", []), [], {}
    for name, field in schema["properties"].items():
        if route.has_body and name not in route.in_path:
            in_body[name] = field
        else:
            place = "path" if name in route.in_path else "query"
            parameters.append({"name": name, "in": place, "required": name in needed, "schema": field})
    body = schema | {"properties": in_body, "required": [name for name in needed if name in in_body]}
    content = {"content": {"multipart/form-data": {"schema": body}}} if route.takes_files else _json(body)
    request = {"requestBody": {"required": bool(body["required"]), **content}} if route.has_body else {}
    return {"parameters": parameters, **request}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
