"""HTTP and WebSocket requests to Asterisk."""

import asyncio
import base64
import contextlib
from collections.abc import Iterator
from typing import Any, Self
from urllib.parse import quote

import aiohttp

from config.errors import TrunkcallError
from config.settings import SettingError, Settings

REQUEST_S = 5.0
HEARTBEAT_S = 10.0
CLOSE_S = 1.0
# Asterisk drops an idle connection after 15 s, and a request that crosses the drop is lost.
KEEP_ALIVE_S = 5.0
# Asterisk allows 100 HTTP sessions by default, and every call's media socket takes one.
CONCURRENT_REQUESTS = 8
# Asterisk's ways of saying that a channel or bridge no longer exists, or has left the application.
_GONE = (404, 409, 412, 422)

Json = dict[str, Any]
WebSocket = aiohttp.ClientWebSocketResponse


class AriError(TrunkcallError):
    """`status` is the HTTP status, or None if there was no response."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@contextlib.contextmanager
def unless_gone() -> Iterator[None]:
    try:
        yield
    except AriError as error:
        if error.status not in _GONE:
            raise


class AriClient:
    def __init__(self, settings: Settings) -> None:
        if (url := settings.ari_url) is None:
            raise SettingError("Set TRUNKCALL_ARI_URL to Asterisk's address, such as http://127.0.0.1:8088.")
        if url.username or url.password or url.query:
            raise SettingError(
                "TRUNKCALL_ARI_URL must be a bare address: use TRUNKCALL_ARI_USER and TRUNKCALL_ARI_PASSWORD."
            )
        if settings.ari_password is None:
            raise SettingError("Set TRUNKCALL_ARI_PASSWORD to the password in Asterisk's ari.conf.")
        self.app = settings.ari_app
        self.host = (url.host or "").strip("[]")
        self._base = str(url).rstrip("/").removesuffix("/ari")
        account = f"{settings.ari_user}:{settings.ari_password.get_secret_value()}"
        self._authorization = f"Basic {base64.b64encode(account.encode()).decode()}"
        self._turns = asyncio.Semaphore(CONCURRENT_REQUESTS)

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEP_ALIVE_S),
            headers={"Authorization": self._authorization},
            timeout=aiohttp.ClientTimeout(total=REQUEST_S),
        )
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._session.close()

    async def get(self, *path: str, **query: str) -> Any:
        return await self._request("GET", path, query)

    async def post(self, *path: str, body: Json | None = None, **query: str) -> Any:
        return await self._request("POST", path, query, body)

    async def delete(self, *path: str) -> None:
        with unless_gone():
            await self._request("DELETE", path, {})

    async def variable(self, channel_id: str, name: str) -> str:
        return str((await self.get("channels", channel_id, "variable", variable=name))["value"])

    async def send_on(self, channel_id: str) -> None:
        """Let a channel go on to the dialplan's next priority."""
        with unless_gone():
            await self.post("channels", channel_id, "continue")

    async def open_events(self, *apps: str) -> WebSocket:
        return await self._open(("ari", "events"), params={"app": ",".join(apps)}, heartbeat=HEARTBEAT_S)

    async def open_media(self, connection_id: str) -> WebSocket:
        return await self._open(("media", connection_id), protocols=["media"])

    async def _open(self, path: tuple[str, ...], **options: Any) -> WebSocket:
        with self._explained(path[0]):
            timeout = aiohttp.ClientWSTimeout(ws_close=CLOSE_S)
            socket: WebSocket = await self._session.ws_connect(self._url(path), timeout=timeout, **options)
            return socket

    async def _request(
        self, method: str, path: tuple[str, ...], query: dict[str, str], body: Json | None = None
    ) -> Any:
        with self._explained(f"{method} /ari/{path[0]}"):
            url = self._url(("ari", *path))
            async with self._turns, self._session.request(method, url, params=query, json=body) as response:
                response.raise_for_status()
                return await response.json(content_type=None)

    def _url(self, path: tuple[str, ...]) -> str:
        return "/".join([self._base, *(quote(part, safe="") for part in path)])

    @contextlib.contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        """The cause is dropped, because aiohttp's errors carry the request's headers."""
        try:
            yield
        except aiohttp.ClientResponseError as error:
            if error.status == 401:
                message = (
                    "Asterisk refused the login: make TRUNKCALL_ARI_USER and TRUNKCALL_ARI_PASSWORD "
                    "match its ari.conf."
                )
            elif error.status == 403:
                message = "Asterisk forbids this user to act: set read_only = no in its ari.conf."
            else:
                message = f"Asterisk answered {action} with HTTP {error.status}: see its log for the reason."
            raise AriError(message, error.status) from None
        except (aiohttp.ClientError, TimeoutError, ValueError):
            raise AriError(
                f"No Asterisk answers at {self._base}: start it with HTTP enabled in http.conf, "
                "or correct TRUNKCALL_ARI_URL."
            ) from None
