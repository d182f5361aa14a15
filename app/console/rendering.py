"""The templates, and the filters that they share."""

import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from campaigns.terms import REFUSALS
from language.registry import languages

_REASONS = REFUSALS | {"converted": "Booked", "follow_up": "Follow-up", "escalated": "For a person"}

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, values: Mapping[str, Any]) -> str:
    # A lone surrogate in somebody's text must not take the page down.
    return templates.get_template(template).render(values).encode(errors="replace").decode()


@pass_context
def _when(context: Context, at: datetime | None) -> str:
    if at is None:
        return ""
    at = at.astimezone(context["zone"])
    return f"{at.day} {at:%b}{'' if at.year == context['now'].year else f' {at.year}'}, {at:%H:%M}"


@pass_context
def _day(context: Context, at: datetime) -> str:
    at = at.astimezone(context["zone"]) if isinstance(at, datetime) else at
    return f"{at.day} {at:%b %Y}"


def _words(name: object) -> str:
    text = str(name or "").replace("_", " ")
    return text[:1].upper() + text[1:]


templates.filters |= {
    "when": _when,
    "day": _day,
    "words": _words,
    "reason": lambda name: _REASONS.get(name) or _words(name),
    "dots": lambda masked: re.sub(r"^\*+", "\N{BULLET}" * 4 + " ", masked),
    "language": lambda code: languages()[code].name if code in languages() else code or "",
    "number": "{:,.0f}".format,
    "percent": "{:.0%}".format,
}
