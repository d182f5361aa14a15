"""The settings by which the bot registers with a PBX or a provider, as a phone does."""

from typing import Annotated

from pydantic import AnyUrl, BaseModel, Field, FilePath, SecretStr, UrlConstraints, field_validator

# Compiled into the wheel of pjsua2.
EXTENSION_LINES = 4


class ExtensionSettings(BaseModel):
    extension: Annotated[AnyUrl, UrlConstraints(allowed_schemes=["sip", "sips"])] | None = None
    extension_password: SecretStr | None = None
    extension_auth_user: str | None = None
    extension_proxy: Annotated[str, Field(pattern=r"^[A-Za-z0-9.-]+(:[0-9]{1,5})?$")] | None = None
    extension_port: int = Field(default=5072, ge=0, le=65535)
    extension_ca: FilePath | None = None

    @field_validator("extension")
    @classmethod
    def _names_an_account(cls, url: AnyUrl | None) -> AnyUrl | None:
        if url and (not (url.username and url.host) or url.password or url.path or url.query):
            raise ValueError("it must be such as sip://201@pbx.example:5060, with no password in it")
        return url
