"""Translates many texts at once, and keeps a list of those that could not be translated safely."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agent.translation.protection import Protected, Unfaithful
from inference.translator import TranslatorError

_MOST_FAULTS_IN_A_ROW = 8  # then the translator is taken for dead


@dataclass(frozen=True)
class Pair:
    english: str
    text: str


class Refusal(NamedTuple):
    where: str
    english: str
    why: str


class Pairs:
    def __init__(self, translate: Protected, at_once: int) -> None:
        self._translate, self._turns, self._faults = translate, asyncio.Semaphore(at_once), 0
        self.translator = translate.translator.name
        self.refused: list[Refusal] = []

    async def of(self, texts: Sequence[str], where: str = "") -> list[Pair]:
        """A text that is left out is listed, if it is said `where` it belongs."""
        pairs = await asyncio.gather(*(self._pair(text, where) for text in dict.fromkeys(texts)))
        return [pair for pair in pairs if pair]

    async def of_phrases(self, texts: Sequence[str], where: str = "") -> list[Pair]:
        """Without the stop that a model puts after even a single word."""
        stops = self._translate.target.sentences.stops + " "
        return [Pair(one.english, one.text.rstrip(stops)) for one in await self.of(texts, where)]

    async def _pair(self, text: str, where: str) -> Pair | None:
        async with self._turns:
            try:
                pair, self._faults = Pair(text, await self._translate(text)), 0
            except TranslatorError as error:
                self._faults = 0 if isinstance(error, Unfaithful) else self._faults + 1
                if self._faults >= _MOST_FAULTS_IN_A_ROW:
                    raise
                self.refused += [Refusal(where, text, str(error))] if where else []
                return None
        return pair
