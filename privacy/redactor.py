"""Takes what could identify someone out of text, before it is stored or leaves the machine."""

import atexit
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from itertools import groupby
from threading import Thread

from config.settings import Settings
from inference.cache import cache_folder, is_whole
from inference.pool import IDLE, Pool, make_way_for_audio
from language.phrases import WORD, words_of
from privacy.findings import Finding, StandIn, replaced, stand_in_by
from privacy.pii.process import FinderProcess, Request
from privacy.pii.process import RedactionError as RedactionError

# In one request. While the process works on one, no other is answered.
_MOST_CHARS, _MOST_CHARS_UNHURRIED = 50_000, 1_000_000
# It has no word that a model could repeat and the bot then say.
_UNSPEAKABLE = "[...]"

_process = FinderProcess()
atexit.register(_process.close)


@cache
def _queue() -> Pool:
    return Pool(1)


class Redactor:
    """All share one process, which starts when it is first needed. Any method may raise `RedactionError`.

    A text may be several turns of one speaker's, a line each. `names` are known to be somebody's.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def prepare(self) -> None:
        """Start the process and load the model, for when a caller will be waiting."""
        _process.stays = True
        await self._ask(self._request([], "en"))

    @contextmanager
    def fetching_model(self) -> Iterator[None]:
        """Meanwhile, get the model if it is missing or damaged, so that later starts need no network."""
        own = FinderProcess()  # which then ends, and gives its memory back

        def fetch() -> None:
            make_way_for_audio()
            if not is_whole(cache_folder(self._settings.cache_dir, "bert", self._settings.ner_model)):
                with suppress(RedactionError), closing(own):
                    own.ask(self._request([], "en"))

        Thread(target=fetch, daemon=True).start()
        with closing(own):
            yield

    async def check(self) -> None:
        """Raise if names would be masked without a model."""
        await self.prepare()
        if _process.fault:
            raise RedactionError(_process.fault)

    async def without_identifiers(self, texts: Sequence[str], language: str = "en") -> list[str]:
        """For text that the bot may say again, so nothing is put in their place. Names stay."""
        found = await self._ask(Request(texts, language))
        return _all_replaced(texts, found, stand_in_by("remove", language))

    async def for_a_model(
        self, texts: Sequence[str], language: str, names: Sequence[str], mask: str = _UNSPEAKABLE
    ) -> list[str]:
        """Whatever the strategy: a model would repeat a made-up name, or a label, to the caller."""
        found = await self._ask(self._request(texts, language, names))
        return _all_replaced(texts, found, lambda finding, said: mask)

    async def for_a_translator(self, text: str, language: str, names: Sequence[str]) -> str:
        """Words that the model cannot read are what it is for, so only cues find names among those."""
        request = self._request([text], language, names)._replace(keeps_unread=True)
        return _all_replaced([text], await self._ask(request), stand_in_by("remove", language))[0]

    async def for_storage(self, texts: Sequence[str], language: str, names: Sequence[str]) -> list[str]:
        found = await self._ask(self._request(texts, language, names), IDLE)
        return _all_replaced(texts, found, stand_in_by(self._settings.redaction, language))

    async def excerpts(
        self, parts: Sequence[tuple[str, str]], language: str, names: Sequence[str]
    ) -> list[str]:
        """For storage. Each part is some words and their whole turn, which has the cues and capitals."""
        texts = [text for part in parts for text in part]
        found = await self._ask(self._request(texts, language, names), IDLE)
        stand_in, redacted = stand_in_by(self._settings.redaction, language), []
        for (excerpt, turn), own, in_turn in zip(parts, found[::2], found[1::2], strict=True):
            hidden = {
                words_of(word[0])[0]: finding
                for text, findings in ((excerpt, own), (turn, in_turn))
                for finding in findings
                for word in WORD.finditer(text)
                if word.start() < finding.end and finding.start < word.end()
            }
            words = [
                stand_in(finding, turn[finding.start : finding.end]) if finding else " ".join(said)
                for finding, said in groupby(words_of(excerpt), key=hidden.get)
            ]
            redacted.append(" ".join(filter(None, words)))
        return redacted

    def _request(self, texts: Sequence[str], language: str, names: Sequence[str] = ()) -> Request:
        settings = self._settings
        return Request(texts, language, settings.ner_model, str(settings.cache_dir), settings.pack, names)

    async def _ask(self, request: Request, due: float | None = None) -> list[list[Finding]]:
        if sum(map(len, request.texts)) > (most := _MOST_CHARS_UNHURRIED if due == IDLE else _MOST_CHARS):
            raise RedactionError(f"Over {most:,} characters cannot be redacted at once: give fewer.")
        return await _queue().run(partial(_process.ask, request), due)


def _all_replaced(texts: Sequence[str], found: list[list[Finding]], stand_in: StandIn) -> list[str]:
    return [replaced(text, findings, stand_in) for text, findings in zip(texts, found, strict=True)]
