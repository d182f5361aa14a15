"""A caller id is whatever the far end chose to send, so only a number gets past the adapters."""

import re

_SEPARATORS = re.compile(r"[ ().-]")
_NUMBER = re.compile(r"\+?[0-9]{1,20}")


def caller_number(claimed: str) -> str:
    """Digits with an optional plus; empty for "anonymous" and for any other text."""
    number = _SEPARATORS.sub("", claimed)
    return number if _NUMBER.fullmatch(number) else ""
