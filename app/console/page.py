"""How a page, a form or a socket is declared, and what its handler is given."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from aiohttp import web
from multidict import MultiDict
from pydantic import BaseModel, ValidationError

from app.api.access import Who
from app.api.bodies import MOST_BODY_BYTES
from app.api.route import MANAGERS, STAFF, Roles, gathered
from app.console.rendering import render
from app.desk import Desk, Invalid, Operation, shapes_of
from app.files import File

Result = TypeVar("Result", bound=BaseModel)
Handler = Callable[["Visit"], Awaitable[web.StreamResponse | File]]

ANYONE: Roles = ()  # signed in or not


@dataclass(frozen=True)
class Page:
    path: str
    handler: Handler
    roles: Roles = STAFF
    method: ClassVar[str] = "GET"


@dataclass(frozen=True)
class Form:
    """If its input is refused, `shown_on` is drawn with the reason and with what was typed."""

    path: str
    handler: Handler
    roles: Roles = MANAGERS
    shown_on: Handler | None = None
    most_bytes: int = MOST_BODY_BYTES
    method: ClassVar[str] = "POST"


@dataclass(frozen=True)
class Socket:
    """A WebSocket that only the console's own pages can open. It is closed when the handler returns."""

    path: str
    handler: Callable[["Visit", web.WebSocketResponse], Awaitable[None]]
    roles: Roles = MANAGERS
    method: ClassVar[str] = "GET"


Door = Page | Form | Socket


@dataclass
class Visit:
    request: web.Request
    desk: Desk
    who: Who | None
    client: str
    session: str  # its secret
    given: MultiDict[Any] = field(default_factory=MultiDict)  # the path's, the query's and the form's
    notice: str | None = None
    error: str | None = None
    frame: dict[str, Any] = field(default_factory=dict)  # for the layout

    async def ask(self, operation: Operation[Result], **more: object) -> Result:
        """Call an operation with those of the given fields that it takes. A blank one is left out."""
        inputs, _ = shapes_of(operation)
        taken = MultiDict([pair for pair in self.given.items() if pair[0] in inputs.model_fields and pair[1]])
        try:
            asked = inputs.model_validate(gathered(inputs, taken) | more)
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][0]).replace("_", " ") if first["loc"] else "form"
            fault = first["msg"].removeprefix("Value error, ").rstrip(".")
            fault = _PLAINER.get(first["type"], fault[:1].lower() + fault[1:])
            raise Invalid(f"Check the {name}: {fault}.") from None
        return await operation(self.desk, asked)

    async def show(self, template: str, /, **values: object) -> web.Response:
        around = {"visit": self, "given": self.given, "zone": self.desk.zone, "now": self.desk.store.clock()}
        around["can_change"] = bool(self.who and self.who.role in MANAGERS)
        # On a thread, which the interpreter interrupts for the calls.
        text = await asyncio.to_thread(render, template, self.frame | around | values)
        return web.Response(text=text, content_type="text/html")

    def go(self, path: str, notice: str | None = None) -> web.Response:
        """The notice is shown once, on the next page."""
        self.notice = notice
        return web.Response(status=303, headers={"Location": path})


_PLAINER = {"missing": "it is needed", "string_pattern_mismatch": "it is not in a form that is allowed"}
