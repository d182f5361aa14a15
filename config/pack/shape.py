"""What every part of a pack's schema is built from."""

from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from language.phrases import words_of

Text = Annotated[str, Field(min_length=1)]
Texts = tuple[Text, ...]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Folded = Annotated[str, AfterValidator(lambda text: " ".join(words_of(text)))]
"""Words that can be typed in several ways, in the one in which they are compared."""


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def zone_named(name: object) -> ZoneInfo:
    try:
        return ZoneInfo(str(name))
    except (KeyError, ValueError, OSError):
        raise ValueError("this must be a time zone such as Asia/Kolkata") from None
