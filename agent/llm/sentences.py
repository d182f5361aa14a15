"""Turns a model's tokens into sentences, as soon as each is known to have ended."""

import re
from collections.abc import AsyncGenerator, AsyncIterator

from agent.checks.lines import MOST_WORDS
from inference.llm import LlmError, ToolCall
from language.sentences import split_sentences
from language.table import Table

_THOUGHTS = re.compile(r"<think>.*?(?:</think>|\Z)", re.S)
_LONGEST_SENTENCE_CHARS = 400


async def sentences_of(pieces: AsyncIterator[str | ToolCall], table: Table) -> AsyncGenerator[str | ToolCall]:
    """Raises `LlmError` if it rambles. What it had begun when it failed is not a sentence."""
    written, done = "", 0
    sentences: list[str] = []
    async for piece in pieces:
        if isinstance(piece, ToolCall):
            yield piece
            continue
        written += piece
        # Only the next word shows whether a full stop was one: "Rs. 500", "10. 5".
        sentences = split_sentences(_THOUGHTS.sub("", written), table)
        for sentence in sentences[done:]:
            if len(sentence.split()) > MOST_WORDS or len(sentence) > _LONGEST_SENTENCE_CHARS:
                raise LlmError("The model is rambling.")
            if done < len(sentences) - 1:
                done += 1
                yield sentence
    for sentence in sentences[done:]:
        yield sentence
