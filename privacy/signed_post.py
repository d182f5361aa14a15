"""Posts JSON to an endpoint of the operator's, signed so that it can tell who sent it."""

import hashlib
import hmac
import json

import aiohttp
import structlog
from pydantic import SecretStr

log = structlog.get_logger()

_LONGEST_ANSWER_BYTES = 65_536


async def post_signed(url: str, payload: object, secret: SecretStr, timeout_s: float) -> bytes | None:
    """The start of a 2xx answer's body. Anything else is logged, and gives None."""
    body = json.dumps(payload).encode()
    signature = hmac.new(secret.get_secret_value().encode(), body, hashlib.sha256).hexdigest()
    headers = {"Content-Type": "application/json", "X-Trunkcall-Signature": f"sha256={signature}"}
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=timeout_s)) as session,
            session.post(url, data=body, headers=headers, allow_redirects=False) as response,
        ):
            if response.status // 100 != 2:
                log.warning("webhook refused", status=response.status)
                return None
            answer = b""
            while piece := await response.content.read(_LONGEST_ANSWER_BYTES - len(answer)):
                answer += piece
            return answer
    except (aiohttp.ClientError, TimeoutError) as error:
        log.warning("webhook failed", error=type(error).__name__)
        return None
