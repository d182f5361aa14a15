"""Who may use the HTTP API, and how it is protected."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, IPvAnyNetwork
from pydantic_settings import NoDecode

Role = Literal["admin", "manager", "auditor", "person"]


class AccessSettings(BaseModel):
    http_cert: Path | None = None
    http_key: Path | None = None  # if the certificate's file does not hold it
    http_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()  # they end TLS for us
    http_requests_a_minute: int = Field(default=1200, ge=1)  # of each token
