"""Who may use the HTTP API, and how it is protected."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, HttpUrl, IPvAnyNetwork, SecretStr
from pydantic_settings import NoDecode

StaffRole = Literal["admin", "manager", "auditor"]
Role = Literal[StaffRole, "person"]


class AccessSettings(BaseModel):
    http_cert: Path | None = None
    http_key: Path | None = None  # if the certificate's file does not hold it
    http_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()  # they end TLS for us
    http_url: HttpUrl | None = None  # where browsers reach us, if that is a proxy or a name
    http_requests_a_minute: int = Field(default=1200, ge=1)  # of each token
    metrics_token: SecretStr | None = Field(default=None, min_length=32)  # it opens /metrics alone
