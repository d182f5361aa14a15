"""Takes a sentence from English into a call's language, through the gate of each."""

from collections.abc import Mapping, Sequence

import structlog

from agent.kit import Kit
from agent.tools.tool import Fact
from agent.translation.protection import Protected, Unfaithful, names_in
from agent.turn import Breach, Sentence
from inference.translator import Translator, TranslatorError
from language.phrases import holds, words_of

log = structlog.get_logger()

_MOST_REMEMBERED = 2048


class Crossing:
    def __init__(self, translator: Translator, own: Kit, kit: Kit) -> None:
        self._own, self._kit = own, kit
        self._translate = Protected(translator, own.table, kit.table, names_in(kit.pack))
        self._remembered: dict[str, str] = {}

    async def __call__(
        self,
        sentence: Sentence,
        facts: Sequence[Fact],
        wording: Sequence[str] = (),
        passages: Sequence[str] = (),
        *,
        is_shared: bool = False,
    ) -> str | None:
        """None unless it may be said. A sentence that `is_shared` by all callers is translated once."""
        before = self._own.gate.judge(sentence, facts, wording, passages)
        if not before.passes or sentence.text.endswith("?"):
            _log(before.broken, sentence)
            return None
        try:
            text = self._remembered.get(sentence.text) or await self._translate(sentence.text)
            self._check_periods(sentence.text, text)
        except TranslatorError as error:
            log.warning("not translated", reason=str(error))
            return None
        # Its figures are those that the first gate traced, so it is its own source for them.
        [translated] = self._kit.wording.drafted(text, sentence.line)
        after = self._kit.gate.judge(translated, facts, passages=[text])
        if not after.passes:
            _log(after.broken, sentence)
            return None
        if not set(before.disclosures) <= set(after.disclosures):
            log.warning("not translated", reason="It would be said without its disclosure.")
            return None
        if is_shared and len(self._remembered) < _MOST_REMEMBERED:
            self._remembered[sentence.text] = text
        return text

    def _check_periods(self, original: str, translated: str) -> None:
        meant, said = (
            {times for times, words in kit.pack.words.periods.items() if holds(words_of(text), words)}
            for kit, text in ((self._own, original), (self._kit, translated))
        )
        if meant and said - meant:
            raise Unfaithful("It speaks of another period.")


def _log(broken: Mapping[str, str], sentence: Sentence) -> None:
    """The approved reply stands, so no rule calls for more than a line in the log."""
    for rule in broken:
        Breach(rule, "block", sentence.line).log()
