"""Whether an Asterisk can carry our calls, and over which transport."""

import re
from collections.abc import Set
from typing import Literal

from config.settings import Settings
from telephony.ari.client import AriClient, AriError

Transport = Literal["websocket", "rtp"]

FIRST_EXTERNAL_MEDIA = (16, 6)
# The first release of each branch whose chan_websocket speaks JSON and marks; 21 never got it.
FIRST_WEBSOCKET_MINOR = {20: 18, 22: 8, 23: 2}

_REQUIRED = ("app_stasis", "res_ari_applications", "res_ari_bridges", "res_ari_channels", "codec_ulaw")
_DRIVERS = {"websocket": "chan_websocket", "rtp": "chan_rtp"}
_BRIDGES = {"bridge_simple", "bridge_softmix"}


def choose_transport(version: str, modules: Set[str], wanted: Transport | Literal["auto"]) -> Transport:
    # A build from git may have no number. RTP works on all of those.
    numbers = re.search(r"(\d+)\.(\d+)", version)
    major, minor = map(int, numbers.groups()) if numbers else FIRST_EXTERNAL_MEDIA
    if (major, minor) < FIRST_EXTERNAL_MEDIA:
        raise AriError(f"Asterisk {version} has no external media: upgrade it to 16.6 or later.")
    recent = major > max(FIRST_WEBSOCKET_MINOR) or minor >= FIRST_WEBSOCKET_MINOR.get(major, float("inf"))
    if wanted == "websocket" and numbers and not recent:
        raise AriError(f"Asterisk {version} is too old for WebSocket media: unset TRUNKCALL_ARI_MEDIA.")
    if wanted == "auto":
        wanted = "websocket" if recent and _DRIVERS["websocket"] in modules else "rtp"
    missing = [name for name in (*_REQUIRED, _DRIVERS[wanted]) if name not in modules]
    if _BRIDGES.isdisjoint(modules):
        missing.append("bridge_simple")
    if missing:
        names = ", ".join(f"{name}.so" for name in missing)
        raise AriError(f"Asterisk has not loaded {names}: add a load line for each to its modules.conf.")
    return wanted


async def survey(client: AriClient, settings: Settings) -> tuple[str, Transport]:
    """Asterisk's version, and the transport to use with it."""
    try:
        version = str((await client.get("asterisk", "info", only="system"))["system"]["version"])
        modules = await client.get("asterisk", "modules")
        running = {module["name"].removesuffix(".so") for module in modules if module["status"] == "Running"}
    except (AriError, KeyError, TypeError) as error:
        if isinstance(error, AriError) and error.status != 404:
            raise
        raise AriError(
            "TRUNKCALL_ARI_URL does not lead to ARI: correct it, or enable ARI in ari.conf "
            "and load res_ari_asterisk.so."
        ) from None
    # Debian appends its own packaging details.
    return re.split("[~+]", version)[0], choose_transport(version, running, settings.ari_media)


async def probe(settings: Settings) -> str:
    """Safe beside a running bot: it opens no event socket, which would take the application over."""
    async with AriClient(settings) as client:
        version, transport = await survey(client, settings)
    return f"Asterisk {version}, media over {'WebSocket' if transport == 'websocket' else 'RTP'}"
