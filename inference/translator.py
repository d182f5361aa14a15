"""What a translator is, and the one that asks the LLM."""

from contextlib import aclosing
from typing import Protocol

from config.errors import TrunkcallError
from config.translation import load_translation
from inference.llm import Llm, LlmError

# Some tokenizers spend a token on each byte of an Indian script.
_TOKENS_A_CHARACTER, _SPARE_TOKENS = 4, 32


class TranslatorError(TrunkcallError):
    """A translator gave nothing, or cannot do what is asked of it."""


class Translator(Protocol):
    """Languages are named by their codes. What comes back has not been checked."""

    name: str
    is_local: bool  # the text never leaves this process

    def check(self, source: str, target: str) -> None:
        """Raises `TranslatorError` unless it translates that way."""

    async def translate(self, sentence: str, source: str, target: str) -> str: ...


class LlmTranslator:
    name, is_local = "the LLM", False

    def __init__(self, llm: Llm) -> None:
        self._llm = llm

    def check(self, source: str, target: str) -> None:
        """Only its output shows which languages a model knows."""

    async def translate(self, sentence: str, source: str, target: str) -> str:
        known = load_translation()
        task = known.prompt.format(source=known.languages[source].name, target=known.languages[target].name)
        messages = [{"role": "system", "content": task}, {"role": "user", "content": sentence}]
        try:
            most_tokens = _SPARE_TOKENS + _TOKENS_A_CHARACTER * len(sentence)
            async with aclosing(self._llm.stream(messages, most_tokens)) as pieces:
                written = "".join([piece async for piece in pieces if isinstance(piece, str)])
        except LlmError as error:
            raise TranslatorError(str(error)) from None
        return written.rpartition("</think>")[2].strip()
