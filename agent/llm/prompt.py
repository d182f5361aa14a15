"""Packs a prompt into a budget. What changes least comes first, so that a server can reuse its work."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from config.pack.prompts import Budget
from inference.llm import Message
from language.letters import estimated_tokens
from language.markup import bare
from language.sentences import split_sentences
from language.table import Table

_MOST_MEMORIES = 3
_SHARE_OF_CONTEXT = 0.85
# Servers differ in their tokenizers, so this errs on the high side.
_BYTES_A_TOKEN = 3.5
_TOKENS_A_MESSAGE = 5
_FEWEST_WORDS_SAID = 20


@dataclass(frozen=True)
class Parts:
    safety: str
    profile: Mapping[str, str]  # holds the slots, so it is never cut
    turns: Sequence[tuple[str, str]]  # the caller's words and the reply, oldest first
    memories: Sequence[str]
    documents: Sequence[str]  # the best first
    task: str
    said: str

    def messages(self) -> list[Message]:
        """Text that is not the pack's is stripped of markup and put in tags, which it then cannot close."""
        profile = json.dumps({name: bare(value) for name, value in self.profile.items()}, ensure_ascii=False)
        system = self.safety + (f"\n<profile>{profile}</profile>" if self.profile else "")
        messages = [{"role": "system", "content": system}]
        for said, reply in self.turns:
            # Some chat templates refuse anything but strict turns.
            messages += [
                {"role": "user", "content": bare(said) or "..."},
                {"role": "assistant", "content": reply},
            ]
        given = [("memory", self.memories), ("document", self.documents), ("caller", [self.said])]
        tagged = [f"<{tag}>{bare(text)}</{tag}>" for tag, texts in given for text in texts]
        return [*messages, {"role": "user", "content": "\n".join([*tagged, self.task])}]


def tokens(text: str) -> int:
    return estimated_tokens(text, _BYTES_A_TOKEN)


def size(parts: Parts) -> int:
    return sum(tokens(message["content"]) + _TOKENS_A_MESSAGE for message in parts.messages())


def fitted(parts: Parts, budget: Budget, context: int, reserved: int, table: Table) -> Parts:
    """`reserved` tokens of the context are for the tools and the answer."""
    limit = min(budget.tokens, int(_SHARE_OF_CONTEXT * context) - reserved)
    parts = replace(
        parts,
        turns=parts.turns[::-1][: budget.turns][::-1],
        memories=parts.memories[:_MOST_MEMORIES],
        documents=parts.documents[: budget.documents],
    )
    for smaller in _ever_smaller(parts, table):
        if size(smaller) <= limit:
            break
    return smaller


def _ever_smaller(parts: Parts, table: Table) -> Iterator[Parts]:
    def sentences(text: str, kept: slice) -> str:
        return " ".join(split_sentences(text, table)[kept])

    yield parts
    yield (
        parts := replace(
            parts, turns=[(said, sentences(reply, slice(-1, None))) for said, reply in parts.turns]
        )
    )
    others = [sentences(text, slice(1)) for text in parts.documents[1:]]
    yield (parts := replace(parts, documents=[*parts.documents[:1], *others]))
    while len(parts.documents) > 1 or len(parts.turns) > 1:
        if len(parts.documents) >= len(parts.turns):
            yield (parts := replace(parts, documents=parts.documents[:-1]))
        else:
            yield (parts := replace(parts, turns=parts.turns[1:]))
    while parts.memories:
        yield (parts := replace(parts, memories=parts.memories[:-1]))
    yield (parts := replace(parts, turns=()))
    yield (parts := replace(parts, said=" ".join(parts.said.split()[-_FEWEST_WORDS_SAID:])))
    yield (parts := replace(parts, documents=[sentences(text, slice(1)) for text in parts.documents]))
    yield replace(parts, documents=())
