"""Reads one streamed chat completion, a line at a time. No I/O."""

import json
from dataclasses import dataclass

from pydantic import BaseModel, JsonValue, ValidationError

from config.errors import TrunkcallError

# No tokenizer comes near this, so a server that passes it is not counting its tokens.
_MOST_CHARS_A_TOKEN = 32


class LlmError(TrunkcallError):
    """No server finished an answer."""


class Broken(Exception):
    """What is wrong with a server, never in its own words, which may quote the prompt."""


class CutShort(Broken):
    """The server is well, but this answer met its limit or a filter."""


@dataclass
class ToolCall:
    name: str = ""
    arguments: str = ""  # JSON, if the model got it right


# Servers differ in which fields they leave out and which they send as null.
class _Function(BaseModel):
    name: str | None = None
    arguments: str | dict[str, JsonValue] | None = None


class _CallPiece(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None


class _Delta(BaseModel):
    content: str | None = None
    tool_calls: list[_CallPiece] | None = None
    reasoning: JsonValue = None  # vLLM and Ollama
    reasoning_content: JsonValue = None  # llama.cpp, and vLLM of old


class _Choice(BaseModel):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None  # a count of tokens comes with none
    error: JsonValue = None


class Answer:
    def __init__(self, most_tokens: int) -> None:
        self.has_begun = self.is_over = False
        self._has_reasoned = False
        self._room_chars = most_tokens * _MOST_CHARS_A_TOKEN
        self._calls: list[ToolCall] = []
        self._latest: dict[int, tuple[str | None, ToolCall]] = {}  # by index, with its id
        self._finish: str | None = None

    @property
    def only_reasons(self) -> bool:
        return self._has_reasoned and not self.has_begun

    def read(self, line: bytes) -> str:
        """The text that this line of server-sent events adds. No line at all is the end of the stream."""
        field, _, data = (part.strip() for part in line.partition(b":"))
        if not line or (field, data) == (b"data", b"[DONE]"):
            self.is_over = True
        elif field == b"error":  # older builds of llama.cpp
            raise Broken("it sent an error")
        elif field == b"data" and data:
            return self._read_chunk(data)
        return ""

    def tool_calls(self) -> list[ToolCall]:
        """Once it is over. Raises unless it was whole."""
        if self._finish in ("length", "content_filter") and self.has_begun:
            raise CutShort("its answer was cut short")
        if self._finish not in ("stop", "tool_calls"):
            raise Broken("its answer broke off")
        return self._calls

    def _read_chunk(self, data: bytes) -> str:
        try:
            chunk = _Chunk.model_validate_json(data)
        except ValidationError:
            raise Broken("it does not stream chat completions") from None
        if chunk.error:
            raise Broken("it sent an error")
        choice = chunk.choices[0] if chunk.choices else _Choice()
        delta, self._finish = choice.delta or _Delta(), choice.finish_reason or self._finish
        self._has_reasoned |= bool(delta.reasoning or delta.reasoning_content)
        for piece in delta.tool_calls or ():
            self._extend(piece)
        return self._counted(delta.content or "")

    def _extend(self, piece: _CallPiece) -> None:
        index, function = piece.index or 0, piece.function or _Function()
        known = self._latest.get(index)
        # Ollama may give every call the index 0, and then only their ids tell them apart.
        if known is None or (piece.id and piece.id != known[0]):
            known = self._latest[index] = piece.id, ToolCall()
            self._calls.append(known[1])
            self._counted("()")
        call, given = known[1], function.arguments
        call.name = call.name or self._counted(function.name or "")
        call.arguments += self._counted(json.dumps(given) if isinstance(given, dict) else given or "")

    def _counted(self, text: str) -> str:
        self.has_begun |= bool(text)
        self._room_chars -= len(text)
        if self._room_chars < 0:
            raise Broken("its answer has no end")
        return text
