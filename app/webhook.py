"""Hands a follow-up message to the operator's own service, which sends it by SMS, WhatsApp or the like."""

from collections.abc import Awaitable, Callable

from agent.effects import SendMessage
from app.register import Record
from config.settings import Settings
from privacy.signed_post import post_signed

# The caller waits in silence for the answer.
_TIMEOUT_S = 2.0


def messenger(settings: Settings, record: Record) -> Callable[[SendMessage], Awaitable[bool]] | None:
    """None if there is no webhook, or no number to send to."""
    url, secret = settings.message_url, settings.message_secret
    if url is None or secret is None or record.phone is None:
        return None

    async def send(message: SendMessage) -> bool:
        payload = {"call": record.id, "to": record.phone, "text": message.text}
        return await post_signed(str(url), payload, secret, _TIMEOUT_S) is not None

    return send
