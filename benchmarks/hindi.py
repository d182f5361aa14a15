"""Hindi: how well recorded people are transcribed, and how soon a call is answered."""

import re
import tempfile
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from app.commands.transcribe import load_hearing
from benchmarks.calls import Figures, quantile_ms
from benchmarks.hearing import stretches
from benchmarks.recordings import recordings
from language.letters import fold
from speech.stt import bare_words
from tests.support import sounds
from tests.support.rig import Rig
from tests.support.server import trunkcall


async def character_errors(rig: Rig, data: Path) -> Figures:
    """Through the telephone filter and G.711. Spaces count; punctuation and the nukta do not."""
    hearing, errors, total = await load_hearing(rig.settings, rig.engines.pool, "hi"), 0, 0
    for clip in (clips := recordings(data / "hindi")):
        heard = await hearing.words(stretches(rig, sounds.by_phone(clip.pcm)), "")
        said, written = (" ".join(bare_words(fold(text))) for text in (clip.labels["text"], heard.text))
        errors, total = errors + Levenshtein.distance(said, written), total + len(said)
    return {"clips": len(clips), "character_errors_percent": 100 * errors / total}


def call() -> Figures:
    """The Hindi demo, whose delays are measured at the customer."""
    with tempfile.TemporaryDirectory() as folder:
        done = trunkcall(Path(folder), "demo", "--language", "hi")
    delays_s = [int(ms) / 1000 for ms in re.findall(r"^bot +(\d+) ms", done.stdout, re.M)]
    return {
        "turns": len(delays_s),
        "p50_ms": quantile_ms(delays_s, 0.5),
        "longest_ms": quantile_ms(delays_s, 1),
        "booked": bool(re.search(r"^Visit ", done.stdout, re.M)) and "amount 300000" in done.stdout,
    }
