"""Makes the external media channel that carries a call's audio to us."""

import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Protocol

from telephony.ari.client import AriClient
from telephony.ari.websocket import WebSocketMedia
from telephony.inbox import Inbox
from telephony.rtp.formats import Formats
from telephony.rtp.g711 import PCMU
from telephony.rtp.stream import RtpStream
from telephony.udp import host_port, local_host_towards, resolve

# Any port will do to find the route to a host.
_DISCARD_PORT = 9


class Media(Protocol):
    """The playing half of a `Line`."""

    @property
    def last_audio_at(self) -> float: ...
    async def play(self, pcm: bytes) -> None: ...
    async def stop(self) -> float: ...
    async def drain(self) -> None: ...
    def close(self) -> None: ...


@contextlib.asynccontextmanager
async def over_websocket(
    client: AriClient, channel_id: str, inbox: Inbox, on_lost: Callable[[], None]
) -> AsyncIterator[Media]:
    await client.post(
        "channels",
        "externalMedia",
        channelId=channel_id,
        app=client.app,
        external_host="INCOMING",
        format="slin",
        encapsulation="none",
        transport="websocket",
        connection_type="server",
        transport_data="f(json)",
    )
    socket = await client.open_media(await client.variable(channel_id, "MEDIA_WEBSOCKET_CONNECTION_ID"))
    media = WebSocketMedia(socket, inbox, on_lost)
    try:
        yield media
    finally:
        media.close()
        await media.disconnect()


@contextlib.asynccontextmanager
async def over_rtp(
    client: AriClient, channel_id: str, inbox: Inbox, ports: tuple[int, int] | None
) -> AsyncIterator[Media]:
    asterisk = await resolve(client.host, _DISCARD_PORT)
    host = local_host_towards(asterisk)
    with contextlib.closing(RtpStream(inbox, host, ports)) as stream:
        await client.post(
            "channels",
            "externalMedia",
            channelId=channel_id,
            app=client.app,
            external_host=host_port((host, stream.port)),
            format="ulaw",
        )
        address = await client.variable(channel_id, "UNICASTRTP_LOCAL_ADDRESS")
        port = int(await client.variable(channel_id, "UNICASTRTP_LOCAL_PORT"))
        # Keys come as ARI events on either transport, so the stream has no payload type for them.
        formats = Formats(PCMU, PCMU.payload_type)
        stream.connect((address.strip("[]"), port), formats, signalling_host=asterisk[0])
        yield stream
