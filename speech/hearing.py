"""From stretches of speech to words, through the pool. Noise gives no words."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
import soxr
import structlog
from rapidfuzz import fuzz

from config.errors import TrunkcallError
from inference.pool import Pool
from speech.audio import RATE_HZ
from speech.listener import Stretch
from speech.stt import Identifier, Recognizer, Transcript, Word, bare_words

log = structlog.get_logger()

# A longer turn is taken in passages, and only the last is transcribed again at each pause.
_PASSAGE_S = 8.0

# Most pauses are only gaps between words. While cores are scarce, one must last this much longer to be tried.
_BUSY_WAIT_S = 0.06

# Whisper writes something for any sound. No one score tells speech from noise, so several must agree.
_CERTAIN_VOICE = 0.88
_LIKELY_VOICE = 0.7
_CONFIDENT = 0.35
_SURE = 0.5
_CLIPPED_S = 0.25
_SLOWING = 1.2  # a clipped word is often made out at this length
_GUESSING = 0.15
_SAME_WORDS = 70  # percent alike
_HUM_HZ = 450
_HUM_SHARE = 0.96

_STRAINED_LAG_S = 0.02


class HearingError(TrunkcallError):
    """No recogniser could transcribe some speech."""


class Hearing:
    """`second` is the fallback for `first`, and its second opinion: another model, if there is one."""

    def __init__(self, first: Recognizer, second: Recognizer, pool: Pool) -> None:
        self._first, self._second, self._pool = first, second, pool
        self._known: WeakKeyDictionary[Stretch, dict[tuple[int, str, bool], Transcript]] = WeakKeyDictionary()

    @property
    def is_strained(self) -> bool:
        """Whether other calls' turns are already waiting for a core."""
        return self._pool.lag_s() > _STRAINED_LAG_S

    async def words(
        self, speech: Sequence[Stretch], prompt: str, due: float | None = None, *, timings: bool = False
    ) -> Transcript:
        parts = []
        for passage in _passages(speech):
            known, key = self._known.setdefault(passage[-1], {}), (len(passage), prompt, timings)
            if key not in known:
                if self._pool.busy and due:
                    await asyncio.sleep(min(_BUSY_WAIT_S, due - time.monotonic()))
                known[key] = await self._pool.run(partial(self._believed, passage, prompt, timings), due)
            parts.append(known[key])
        spoken = [part for part in parts if part.text]
        return Transcript(
            " ".join(part.text for part in spoken),
            min((part.confidence for part in spoken), default=0.0),
            self._first.language,
            sum(part.latency_s for part in parts),
            tuple(word for part in spoken for word in part.words),
        )

    async def glimpse(self, speech: Sequence[Stretch]) -> str:
        """A quick guess at speech that is still going on."""
        if _is_hum(speech[-1]):
            return ""
        engines = self._second, self._first
        return (await self._pool.run(partial(_transcribe, engines, _passages(speech)[-1]))).text

    async def second_opinion(self, speech: Sequence[Stretch], due: float | None = None) -> Transcript:
        """What the other model hears when it is told nothing of the question."""
        return await self._pool.run(partial(_transcribe, [self._second], speech), due)

    async def chances(self, speech: Sequence[Stretch], due: float | None = None) -> dict[str, float]:
        """That the speech is in each language. Empty if neither recogniser can tell."""
        samples = np.concatenate([stretch.samples for stretch in _passages(speech)[-1]])
        for engine in (self._first, self._second):
            if isinstance(engine, Identifier):
                return await self._pool.run(partial(engine.chances, samples), due)
        return {}

    def _believed(self, passage: Sequence[Stretch], prompt: str, timings: bool) -> Transcript:
        primed = partial(_transcribe, (self._first, self._second), prompt=prompt, timings=timings)
        heard, is_clipped = primed(passage), passage[-1].end - passage[0].start <= _CLIPPED_S
        certainty = max(stretch.certainty for stretch in passage)
        if is_clipped and heard.confidence < _SURE and certainty >= _LIKELY_VOICE:
            slower = primed([_slowed(stretch) for stretch in passage])
            heard = slower if slower.confidence >= _SURE else heard
        words = bare_words(heard.text)
        echoes_prompt = set(words) <= set(bare_words(prompt))
        unprimed = cache(partial(_transcribe, (self._second, self._first), passage))
        if is_clipped and heard.confidence < _SURE and not echoes_prompt:
            # With so little sound, a primed model guesses from the question. What the other hears is used,
            # but as a guess, which books nothing: it can no longer be that model's second opinion.
            other = unprimed()
            if (
                other.confidence >= _GUESSING
                and certainty >= _LIKELY_VOICE
                and bare_words(other.text) != words
            ):
                return replace(other, confidence=_GUESSING)
        if any(words) and certainty >= _CERTAIN_VOICE:
            return heard
        if any(words) and heard.confidence >= _GUESSING:
            if certainty >= _LIKELY_VOICE and heard.confidence >= _CONFIDENT and not echoes_prompt:
                return heard
            other = unprimed()
            agrees = fuzz.ratio(" ".join(words), " ".join(bare_words(other.text))) >= _SAME_WORDS
            if agrees and (other.confidence >= _GUESSING or certainty >= _LIKELY_VOICE):
                return replace(heard, latency_s=heard.latency_s + other.latency_s)
        return replace(heard, text="", words=())


def _is_hum(stretch: Stretch) -> bool:
    """A closed mouth lets little but the lowest notes out, and Whisper makes words of them."""
    spectrum = np.abs(np.fft.rfft(stretch.samples)) ** 2
    return bool(spectrum[: len(stretch.samples) * _HUM_HZ // RATE_HZ].sum() > _HUM_SHARE * spectrum.sum())


def _slowed(stretch: Stretch) -> Stretch:
    return replace(stretch, samples=soxr.resample(stretch.samples, RATE_HZ, _SLOWING * RATE_HZ))


def _passages(speech: Sequence[Stretch]) -> list[list[Stretch]]:
    """Cut at the longest pauses, as a word next to a cut in mid-phrase is often lost."""
    passages: list[list[Stretch]] = [[]]
    for stretch in speech:
        (last := passages[-1]).append(stretch)
        if len(last) > 1 and sum(len(one.samples) for one in last) > _PASSAGE_S * RATE_HZ:
            _, cut = max(
                (after.start - before.end, at) for at, (before, after) in enumerate(pairwise(last), 1)
            )
            passages[-1:] = [last[:cut], last[cut:]]
    return passages if speech else []


def _transcribe(
    engines: Sequence[Recognizer], passage: Sequence[Stretch], prompt: str = "", *, timings: bool = False
) -> Transcript:
    samples = np.concatenate([stretch.samples for stretch in passage])
    for engine in engines:
        try:
            heard = engine.transcribe(samples, prompt, timings=timings)
        except Exception as error:  # noqa: BLE001 - whatever broke, the next engine may work
            log.error("recogniser failed", error=type(error).__name__)
        else:
            return replace(heard, words=tuple(_on_the_clock(word, passage) for word in heard.words))
    raise HearingError("No recogniser works: run `trunkcall doctor`.")


def _on_the_clock(word: Word, passage: Sequence[Stretch]) -> Word:
    """Put back the pauses that were shortened when the stretches were joined."""
    ends = np.cumsum([len(stretch.samples) / RATE_HZ for stretch in passage])
    index = min(int(np.searchsorted(ends, (word.start_s + word.end_s) / 2)), len(passage) - 1)
    stretch = passage[index]
    shift = stretch.cut_at - float(ends[index])
    start, end = (min(max(at + shift, stretch.start), stretch.end) for at in (word.start_s, word.end_s))
    return Word(word.text, round(start, 2), round(end, 2))
