"""The shape of prompts.yaml: what an LLM is told, and what it may do."""

from typing import Annotated

from pydantic import Field

from config.pack.knowledge import Stage
from config.pack.shape import Shape, Text

Count = Annotated[int, Field(ge=0, le=100)]

WINDOW_TURNS = 6


class Budget(Shape):
    tokens: Annotated[int, Field(ge=100, le=100_000)]
    documents: Count
    turns: Count


_BUDGETS: dict[Stage, tuple[int, int, int]] = {
    "greeting": (200, 1, 0),
    "discovery": (800, 3, 2),
    "needs": (800, 3, 2),
    "pitch": (2000, 5, 4),
    "objection": (1500, 4, 3),
    "comparison": (1800, 5, 2),
    "closing": (500, 2, 5),
}


class Jobs(Shape):
    answer: Text
    unclear: Text
    phrase: Text
    rewrite: Text
    correct: Text
    remember: Text | None = None


class Prompts(Shape):
    version: Text
    safety: Text
    jobs: Jobs
    understood: Text
    goals: dict[Stage, Text] = {}
    generative: tuple[Stage, ...] = ()
    correct_transcripts: bool = False
    grounding: Annotated[float, Field(ge=0, le=1)] = 1
    window_turns: Count = WINDOW_TURNS
    budgets: dict[Stage, Budget] = {}

    def budget(self, stage: Stage) -> Budget:
        tokens, documents, turns = _BUDGETS[stage]
        budget = self.budgets.get(stage) or Budget(tokens=tokens, documents=documents, turns=turns)
        return budget.model_copy(update={"turns": min(budget.turns, self.window_turns)})
