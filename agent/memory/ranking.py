"""Which of a person's memories matter most just now: by meaning, by age and by domain."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from config.remembered import Domain
from inference.bert import Vectors
from storage.memories import Memory

MOST_RECALLED = 3
_BY_MEANING, _BY_AGE, _BY_DOMAIN = 0.7, 0.2, 0.1
_HALF_LIFE = timedelta(days=60)
_PRIORITY: dict[Domain, float] = {"finance": 1.0, "general": 0.7, "health": 0.4, "children": 0.4}


def ranked(
    memories: Iterable[Memory],
    meaning: Vectors | None,
    embedder: str,
    now: datetime,
    most: int = MOST_RECALLED,
) -> list[tuple[Memory, float]]:
    """The best first, each with its score. A vector from another embedder says nothing of meaning."""

    def score(memory: Memory) -> float:
        likeness = (
            float(memory.vector @ meaning) if meaning is not None and memory.embedder == embedder else 0
        )
        freshness: float = 0.5 ** (max(now - memory.created_at, timedelta()) / _HALF_LIFE)
        return _BY_MEANING * likeness + _BY_AGE * freshness + _BY_DOMAIN * _PRIORITY[memory.note.domain]

    return sorted(((memory, score(memory)) for memory in memories), key=lambda pair: -pair[1])[:most]
