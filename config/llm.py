"""The settings that name language models."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, HttpUrl, SecretStr, ValidationInfo, field_validator
from pydantic_settings import NoDecode

BY_LLM = "llm"
"""The translator that is no model of its own."""

_Listed = BeforeValidator(
    lambda value: [one.strip() for one in value.split(",")] if isinstance(value, str) else value
)


class LlmSettings(BaseModel):
    """Servers are tried in the order listed, after the one that `llm` starts."""

    llm: str | None = None
    llm_url: Annotated[tuple[HttpUrl, ...], NoDecode, _Listed] = ()
    llm_model: Annotated[tuple[str, ...], NoDecode, _Listed] = Field(default=(), validate_default=True)
    llm_key: Annotated[tuple[SecretStr, ...], NoDecode, _Listed] = ()
    llm_context: Annotated[int, Field(ge=512, le=1_000_000)] = 4096
    llm_first_token_ms: Annotated[int, Field(ge=50, le=60_000)] = 1500
    llm_wait_ms: Annotated[int, Field(ge=100, le=60_000)] = 2300
    translator: Annotated[tuple[Annotated[str, Field(min_length=1)], ...], NoDecode, _Listed] = ()

    @field_validator("translator")
    @classmethod
    def _can_be_had(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if BY_LLM in names and (len(names) > 1 or not (info.data.get("llm") or info.data.get("llm_url"))):
            raise ValueError(f"{BY_LLM} needs TRUNKCALL_LLM or TRUNKCALL_LLM_URL, and no model beside it")
        return names

    @field_validator("llm_model", "llm_key")
    @classmethod
    def _one_for_each_server(cls, values: tuple[object, ...], info: ValidationInfo) -> tuple[object, ...]:
        # One key for all would hand one provider's to another.
        is_needed = values or info.field_name == "llm_model"
        if is_needed and len(values) != len(info.data.get("llm_url", values)):
            raise ValueError("give one for each address in TRUNKCALL_LLM_URL, with commas between")
        return values
