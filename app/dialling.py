"""Gives a server its dialer, if it has a trunk."""

from contextlib import AbstractAsyncContextManager, nullcontext
from urllib.parse import unquote

from app.bot import Bot
from campaigns.dialer import Dialer
from campaigns.outbox import POST_TIMEOUT_S, Post
from campaigns.schedule import dialling
from config.settings import Settings
from privacy.signed_post import post_signed
from storage.store import Store
from telephony.ari import AriEndpoint
from telephony.extension.endpoint import Extension
from telephony.sip import SipTrunk
from telephony.trunk import Trunk

_SIP_PORT = 5060


def open_dialer(
    settings: Settings, store: Store, pack: str, bot: Bot, pbx: AriEndpoint | Extension | None
) -> AbstractAsyncContextManager[None]:
    if (trunk := _trunk(settings, pbx)) is None:
        return nullcontext()

    def can_dial() -> bool:
        return bot.is_open and bool(settings.sip_trunk or (pbx and pbx.connected))

    post = _post(settings)
    return dialling(store, Dialer(store, pack, trunk, bot, posting=bool(post)), post, can_dial)


def _trunk(settings: Settings, pbx: AriEndpoint | Extension | None) -> Trunk | None:
    if not (address := settings.sip_trunk):
        return pbx.trunk(settings.ari_trunk) if isinstance(pbx, AriEndpoint) else pbx
    password, public_host = settings.sip_trunk_password, settings.sip_public_host
    return SipTrunk(
        str(address.host),
        address.port or _SIP_PORT,
        address.username and unquote(address.username),
        password.get_secret_value() if password else None,
        public_host=str(public_host) if public_host else None,
        rtp_ports=settings.rtp_ports,
    )


def _post(settings: Settings) -> Post | None:
    url, secret = settings.outcome_url, settings.outcome_secret
    if url is None or secret is None:
        return None

    async def post(payload: object) -> bool:
        return await post_signed(str(url), payload, secret, POST_TIMEOUT_S) is not None

    return post
