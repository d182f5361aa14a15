"""A tool that the operator serves over HTTP. It may be asked at any pause, so it must change nothing."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import structlog
from pydantic import AfterValidator, BaseModel, Field, HttpUrl, SecretStr

from agent.tools.formula import Figure, inputs_shape, result_shape
from agent.tools.tool import Tool, Verdict
from config.pack.schema import Slot
from config.pack.shape import Shape, Text, Texts
from language.markup import bare

log = structlog.get_logger()

_Phrase = Annotated[str, Field(max_length=80), AfterValidator(bare)]


class Endpoint(Shape):
    about: Text
    url: HttpUrl
    timeout_ms: Annotated[int, Field(ge=50, le=3000)] = 800
    verdicts: Annotated[Texts, Field(min_length=1)]
    figures: dict[str, Figure] = {}  # noqa: RUF012
    texts: Texts = ()


def remote_tool(endpoint: Endpoint, inputs: Mapping[str, Slot]) -> Tool[Any, Any, Any]:
    result = result_shape(
        endpoint.verdicts, endpoint.figures, **dict.fromkeys(endpoint.texts, (_Phrase, ...))
    )
    result.__doc__ = endpoint.about
    return Tool(Shape, inputs_shape(inputs), result, None)


async def ask(
    endpoint: Endpoint, result: type[Verdict], inputs: BaseModel, secret: SecretStr
) -> Verdict | None:
    from privacy.signed_post import post_signed

    body = await post_signed(str(endpoint.url), inputs.model_dump(), secret, endpoint.timeout_ms / 1000)
    try:
        return None if body is None else result.model_validate(json.loads(body), extra="ignore")
    except (ValueError, RecursionError):
        log.warning("tool's answer does not fit its declaration")
        return None
