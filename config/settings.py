"""Every setting, read from `TRUNKCALL_*` environment variables or a `.env` file."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, HttpUrl, IPvAnyAddress, IPvAnyNetwork, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from config.errors import TrunkcallError

PREFIX = "TRUNKCALL_"
Port = Annotated[int, Field(ge=0, le=65535)]


class SettingError(TrunkcallError):
    """A setting has a value that cannot be used."""


def _user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default) / "trunkcall"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    data_dir: Path = Field(default_factory=lambda: _user_folder("XDG_DATA_HOME", ".local/share"))
    cache_dir: Path = Field(default_factory=lambda: _user_folder("XDG_CACHE_HOME", ".cache"))
    database_url: SecretStr | None = None
    master_key: SecretStr | None = None
    master_key_file: Path | None = None
    tenant: str = "default"
    pack: str = "gold_loan"
    embedder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    http_host: IPvAnyAddress = Field(default="127.0.0.1")
    http_port: Port = 8080

    sip_port: Port = 5070
    sip_host: IPvAnyAddress | None = None
    sip_peers: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    sip_public_host: IPvAnyAddress | None = None
    rtp_ports: Annotated[tuple[Port, Port] | None, NoDecode] = None

    ari_url: HttpUrl | None = None
    ari_user: str = "trunkcall"
    ari_password: SecretStr | None = None
    ari_app: str = "trunkcall"
    ari_media: Literal["auto", "websocket", "rtp"] = "auto"

    @field_validator("sip_peers", mode="before")
    @classmethod
    def _split_commas(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("rtp_ports", mode="before")
    @classmethod
    def _split_range(cls, value: object) -> object:
        return value.split("-") if isinstance(value, str) else value

    @field_validator("rtp_ports")
    @classmethod
    def _ascending(cls, ports: tuple[int, int] | None) -> tuple[int, int] | None:
        if ports and not 0 < ports[0] < ports[1]:
            raise ValueError("it must be a range such as 20000-20999")
        return ports


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = PREFIX + str(first["loc"][0]).upper()
        raise SettingError(f"{name} is not valid ({first['msg']}): correct it or unset it.") from None
