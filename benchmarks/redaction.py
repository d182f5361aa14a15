"""How many spoken identifiers are masked, and how many ordinary sentences are changed."""

import random
import time
from pathlib import Path

import regex

from benchmarks.calls import Figures, quantile_ms
from benchmarks.understanding import percent, rows
from config.pack.document import Document
from config.settings import Settings
from privacy.redactor import Redactor

# Model-written once the redactor was finished. Never tune to it.
SENTENCES = Path(__file__).with_name("redaction.yaml")
_PUBLIC_LINES = 1000


def _language(text: str) -> str:
    return "en" if text.isascii() else "hi"


def _words(text: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{M}]+|\d+", text)


async def redaction(data: Path | None, seed: int) -> Figures:
    sets = Document(SENTENCES).parse(dict[str, list[str]])
    redactor, took_s = Redactor(Settings(redaction="label")), []
    await redactor.prepare()

    async def labelled(text: str) -> str:
        began = time.perf_counter()
        [redacted] = await redactor.for_storage([text], _language(text), ())
        took_s.append(time.perf_counter() - began)
        return redacted

    async def is_masked(marked: str, *, as_a_name: bool) -> bool:
        """No word or digit of it may be left. An identifier does not count if it was taken for a name."""
        before, secret, after = regex.split("[«»]", marked)
        redacted = await labelled(before + secret + after)
        left, around = _words(regex.sub(r"\[\w+\]", " ", redacted)), _words(f"{before} {after}")
        is_known = as_a_name or regex.search(r"\[(?!NAME)\w+\]", redacted)
        return bool(is_known) and all(left.count(word) <= around.count(word) for word in left)

    async def changed_percent(texts: list[str]) -> float:
        return percent([await labelled(text) != text for text in texts])

    async def lost_words_percent(texts: list[str]) -> float:
        return percent([await redactor.without_identifiers([one], _language(one)) != [one] for one in texts])

    figures = {
        "identifiers": len(sets["identifiers"]),
        "masked_percent": percent([await is_masked(one, as_a_name=False) for one in sets["identifiers"]]),
        "names": len(sets["names"]),
        "names_masked_percent": percent([await is_masked(one, as_a_name=True) for one in sets["names"]]),
        "ordinary": len(sets["ordinary"]),
        "changed_percent": await changed_percent(sets["ordinary"]),
        "hindi": len(sets["ordinary_hindi"]),
        "hindi_changed_percent": await changed_percent(sets["ordinary_hindi"]),
        "hindi_changed_without_names_percent": await lost_words_percent(sets["ordinary_hindi"]),
    }
    for name in ("banking77", "clinc150") if data else ():
        lines = [row["text"] for row in rows(data / "text" / f"{name}.jsonl")]
        lines = random.Random(seed).sample(lines, _PUBLIC_LINES)
        figures[f"{name}_changed_percent"] = await changed_percent(lines)
        figures[f"{name}_changed_without_names_percent"] = await lost_words_percent(lines)
    return figures | {"p50_ms": quantile_ms(took_s, 0.5), "p95_ms": quantile_ms(took_s, 0.95)}
