"""Hands a follow-up message to the operator's own service, which sends it by SMS, WhatsApp or the like."""

import hashlib
import hmac
import json
from collections.abc import Awaitable, Callable

import aiohttp
import structlog

from agent.effects import SendMessage
from app.register import Record
from config.settings import Settings

log = structlog.get_logger()

# The caller waits in silence for the answer.
_TIMEOUT_S = 2.0


def messenger(settings: Settings, record: Record) -> Callable[[SendMessage], Awaitable[bool]] | None:
    """None if there is no webhook, or no number to send to."""
    url, secret = settings.message_url, settings.message_secret
    if url is None or secret is None or record.phone is None:
        return None

    async def send(message: SendMessage) -> bool:
        body = json.dumps({"call": record.id, "to": record.phone, "text": message.text}).encode()
        signature = hmac.new(secret.get_secret_value().encode(), body, hashlib.sha256).hexdigest()
        headers = {"Content-Type": "application/json", "X-Trunkcall-Signature": f"sha256={signature}"}
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_TIMEOUT_S)) as session,
                session.post(str(url), data=body, headers=headers, allow_redirects=False) as response,
            ):
                if not (accepted := response.status // 100 == 2):
                    log.warning("webhook refused", status=response.status)
                return accepted
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("webhook failed", error=type(error).__name__)
            return False

    return send
