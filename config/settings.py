"""Every setting, read from `TRUNKCALL_*` environment variables or a `.env` file."""

import os
import sys
from functools import cache
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AnyUrl,
    DirectoryPath,
    Field,
    HttpUrl,
    IPvAnyAddress,
    IPvAnyNetwork,
    SecretStr,
    UrlConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from config.access import AccessSettings
from config.extension import EXTENSION_LINES, ExtensionSettings
from config.llm import LlmSettings
from config.pii import PiiSettings
from config.timing import Timing
from config.variables import PREFIX, SettingError, unknown_variables, with_secret_files

__all__ = ["PREFIX", "SettingError", "Settings", "load_settings"]

Port = Annotated[int, Field(ge=0, le=65535)]
Dialled = Annotated[str, Field(pattern=r"^\+?[0-9]+$")]


def _user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default) / "trunkcall"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Settings(BaseSettings, Timing, LlmSettings, AccessSettings, PiiSettings, ExtensionSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    data_dir: Path = Field(default_factory=lambda: _user_folder("XDG_DATA_HOME", ".local/share"))
    cache_dir: Path = Field(default_factory=lambda: _user_folder("XDG_CACHE_HOME", ".cache"))
    database_url: SecretStr | None = None
    master_key: SecretStr | None = None
    master_key_file: Path | None = None
    new_master_key: SecretStr | None = None
    new_master_key_file: Path | None = None
    backup_dir: Path | None = None  # by default `backups` in the data folder
    backup_days: int = Field(default=30, ge=1, le=3650)
    backup_at: Annotated[str, Field(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9]|never)$")] = "02:00"
    tenant: str = "default"
    pack: str = "gold_loan"
    languages: Annotated[tuple[str, ...], NoDecode] = ()  # offered to callers; calls open in the first
    language_menu: bool = False  # the opening names the keys for the other languages
    embedder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    search_embedder: str = "sentence-transformers/all-MiniLM-L6-v2"
    reranker: str = "cross-encoder/ms-marco-MiniLM-L6-v2"
    chroma_url: HttpUrl | None = None
    chroma_token: SecretStr | None = None
    tool_secret: SecretStr | None = None
    memory: bool = True
    rating: bool = False
    otlp_url: HttpUrl | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    http_host: IPvAnyAddress = IPv4Address("127.0.0.1")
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

    transfer_to: Annotated[str, Field(pattern=r"^\w+/[^\s&,]+$")] | None = None
    transfer_ring_s: int = Field(default=20, ge=1, le=120)
    message_url: HttpUrl | None = None
    message_secret: SecretStr | None = Field(default=None, validate_default=True)

    policy: str = "india"
    caller_id: str = ""
    ari_trunk: Annotated[str, Field(pattern=r"^\w+/[^\s&,{}]*\{number\}[^\s&,{}]*$")] = "PJSIP/{number}@trunk"
    sip_trunk: Annotated[AnyUrl, UrlConstraints(allowed_schemes=["sip"], host_required=True)] | None = None
    sip_trunk_password: SecretStr | None = None
    outcome_url: HttpUrl | None = None
    outcome_secret: SecretStr | None = Field(default=None, validate_default=True)

    stt_model: str = "openai/whisper-base.en"
    stt_second_model: str = "openai/whisper-tiny.en"
    stt_device: Literal["auto", "cpu", "cuda"] = "auto"
    engines: Path | None = None  # a file of changes to config/engines.yaml
    number_languages: Annotated[dict[Dialled, str], NoDecode] = {}
    stt_url: HttpUrl | None = None
    stt_key: SecretStr | None = None
    tts_url: HttpUrl | None = None
    tts_key: SecretStr | None = None
    kokoro_model: str = "onnx-community/Kokoro-82M-v1.0-ONNX"
    kokoro_voices: DirectoryPath | None = None
    voice: str = "en_US-ljspeech-medium"
    fallback_voice: str = "en_US-john-medium"
    voice_speed: float = Field(default=1.1, ge=0.5, le=2)
    voice_pitch: float = Field(default=1.0, ge=0.5, le=2)
    voice_variation: float = Field(default=0.5, ge=0, le=1.5)

    workers: int = Field(default_factory=_cores, ge=1, le=256)
    # Of imports and the like. Below the inference pool's priority, so that live calls come first.
    background_niceness: int = Field(default=10, ge=0, le=19)
    max_calls: int | None = Field(default=None, ge=0, validate_default=True)
    drain_s: int = Field(default=660, ge=0, le=86_400)  # the longest call, and its ringing
    ari_media: Literal["auto", "websocket", "rtp"] = "auto"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: Any,
        dotenv_settings: Any,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, with_secret_files(env_settings), with_secret_files(dotenv_settings)

    @field_validator("http_proxies", "sip_peers", "languages", mode="before")
    @classmethod
    def _split_commas(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("number_languages", mode="before")
    @classmethod
    def _split_pairs(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        pairs = [pair.split("=") for pair in value.replace(" ", "").split(",") if pair]
        if any(len(pair) != 2 for pair in pairs):
            raise ValueError("it must be pairs such as +911140001234=hi,200=en")
        return dict(pairs)

    @field_validator("message_secret", "outcome_secret")
    @classmethod
    def _given_with_the_url(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        url = str(info.field_name).replace("secret", "url")
        if info.data.get(url) and not secret:
            raise ValueError(f"{PREFIX}{url.upper()} needs it, to sign requests")
        return secret

    @field_validator("max_calls")
    @classmethod
    def _within_the_extension(cls, most: int | None, info: ValidationInfo) -> int | None:
        """With no other trunk, a dial that found every line taken would count as a fault."""
        if not info.data.get("extension") or info.data.get("ari_url") or info.data.get("sip_trunk"):
            return most
        if most and most > EXTENSION_LINES:
            raise ValueError(f"an extension holds {EXTENSION_LINES} calls")
        return EXTENSION_LINES if most is None else most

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


@cache
def _warn_of_unknown_variables() -> None:
    """Not in the log, which most commands do not keep, and whose level is itself a setting."""
    for sentence in unknown_variables(Settings):
        print(f"trunkcall: {sentence}", file=sys.stderr)


def load_settings(pack: str | None = None, llm: str | None = None) -> Settings:
    _warn_of_unknown_variables()
    given: dict[str, Any] = {name: value for name, value in (("pack", pack), ("llm", llm)) if value}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = PREFIX + str(first["loc"][0]).upper()
        raise SettingError(
            f"{name} is not valid ({first['msg'].removeprefix('Value error, ')}): correct it or unset it."
        ) from None
