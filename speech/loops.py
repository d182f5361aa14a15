"""Spots a decoder that has started to repeat itself."""

from collections.abc import Sequence


def repeats_itself(words: Sequence[str]) -> bool:
    """Whether the words end in the same phrase twice, or start over from the beginning."""
    twice = any(words[-size:] == words[-2 * size : -size] for size in range(1, len(words) // 2 + 1))
    return twice or _period(words) < len(words) - 1


def without_loop(words: Sequence[str]) -> int:
    """How many words to keep of a transcript that was cut off in mid-loop: those of its first round."""
    for start in range(len(words)):
        tail = words[start:]
        if (period := _period(tail)) <= len(tail) // 2:
            return start + period
    return len(words)


def _period(words: Sequence[str]) -> int:
    return next((size for size in range(1, len(words)) if words[size:] == words[:-size]), len(words))
