"""Takes what could identify someone out of text, before it is stored or leaves the machine."""

from collections.abc import Sequence

from config.errors import TrunkcallError
from config.settings import Settings
from language.table import load_table
from privacy.redaction import MASK, redact


class RedactionError(TrunkcallError):
    """Text could not be redacted, so it must be neither stored nor sent."""


class Redactor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def without_identifiers(self, texts: Sequence[str], language: str = "en") -> list[str]:
        """For text that the bot may say again, so nothing is put in their place. Names stay."""
        return [" ".join(redact(text, load_table(language)).replace(MASK, "").split()) for text in texts]
