"""A UDP socket on the event loop.

Unlike asyncio's transport it opens and closes without awaiting, so a hang-up cannot catch it half made,
and it does not allocate 256 KB for every packet.
"""

import asyncio
import contextlib
import socket
from collections.abc import Callable

Address = tuple[str, int]


def host_port(address: Address) -> str:
    host, port = address
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _socket_for(host: str) -> socket.socket:
    return socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)


def local_host_towards(peer: Address) -> str:
    """Our address as `peer` sees it. Connecting a UDP socket sends nothing."""
    with _socket_for(peer[0]) as probe:
        probe.connect(peer)
        return str(probe.getsockname()[0])


async def resolve(host: str, port: int) -> Address:
    """Prefers IPv4, where Asterisk and most phones listen."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM, flags=socket.AI_NUMERICHOST)
    except socket.gaierror:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_DGRAM)
    return str(min(found, key=lambda entry: entry[0] != socket.AF_INET)[4][0]), port


class UdpSocket:
    def __init__(self, local: Address, on_packet: Callable[[bytes, Address], None], max_bytes: int) -> None:
        self._socket = _socket_for(local[0])
        try:
            self._socket.bind(local)
        except OSError:
            self._socket.close()
            raise
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        self._on_packet = on_packet
        self._max_bytes = max_bytes
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(self._socket.fileno(), self._read)

    def send(self, packet: bytes, peer: Address) -> None:
        # A full buffer or a missing route is packet loss, which both protocols above us expect.
        with contextlib.suppress(OSError):
            self._socket.sendto(packet, peer)

    def close(self) -> None:
        if self._socket.fileno() >= 0:
            self._loop.remove_reader(self._socket.fileno())
            self._socket.close()

    def _read(self) -> None:
        try:
            packet, source = self._socket.recvfrom(self._max_bytes)
        except OSError:
            return
        self._on_packet(packet, source[:2])
