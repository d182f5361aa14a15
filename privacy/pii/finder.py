"""Everything personal in some texts. As a program, it answers a request a line until its input ends."""

import json
import signal
import sys
import time
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path

from config.pack.document import PackError
from config.pack.loading import load_pack
from inference.hub import ModelError
from inference.tagger import Tagger
from language.phrases import WORD
from language.table import load_table
from privacy.findings import Finding, merged
from privacy.pii.identifiers import IdentifierFinder
from privacy.pii.lexicon import load_lexicon, word_set
from privacy.pii.names import Turn
from privacy.pii.process import Request

_RETRY_AFTER_S = 600.0
_VAGUE = {"number": 1, "name": 2}  # where findings overlap, any other label says more


class Finder:
    def __init__(self) -> None:
        self._identifiers = IdentifierFinder()
        self._taggers: dict[str, Tagger] = {}
        self._failed_at: dict[str, float] = {}
        self.fault = ""  # why the model did not load, if the last request tried

    def find(self, request: Request) -> list[list[Finding]]:
        lexicon, self.fault = load_lexicon(request.language), ""
        found = [
            self._identifiers.find(text, lexicon, keeps_amounts=not request.model) for text in request.texts
        ]
        if request.model:
            for findings, names in zip(found, self._names(request), strict=True):
                findings += names
        return [merged(sorted(findings, key=lambda one: _VAGUE.get(one.kind, 0))) for findings in found]

    def _names(self, request: Request) -> Iterator[list[Finding]]:
        lexicon, tagger = load_lexicon(request.language), self._tagger(request)
        familiar = _familiar(request.pack, request.language)
        texts = []
        for lines in (text.split("\n") for text in request.texts):
            offsets = accumulate((len(line) + 1 for line in lines), initial=0)
            texts.append(
                [Turn(*line, lexicon, tagger, familiar) for line in zip(lines, offsets, strict=False)]
            )
        known = {word for word in word_set(request.names) - lexicon.links if len(word) > 1}
        known.update(*(turn.names() for turns in texts for turn in turns))
        return (
            [one for turn in turns for one in turn.findings(known, request.keeps_unread)] for turns in texts
        )

    def _tagger(self, request: Request) -> Tagger | None:
        model, now = request.model, time.monotonic()
        if model not in self._taggers and now >= self._failed_at.get(model, -_RETRY_AFTER_S) + _RETRY_AFTER_S:
            try:
                self._taggers[model] = Tagger(model, Path(request.cache_dir))
            except (ModelError, OSError) as error:
                self._failed_at[model], self.fault = now, str(error)
        return self._taggers.get(model)


@cache
def _familiar(name: str, language: str) -> frozenset[str]:
    """The names that a pack lists, and those of its words that have no capital."""
    try:
        pack = load_pack(name, language)
    except PackError:  # it is being edited, so more is masked
        return frozenset()
    slots = pack.plan.slots.values()
    listed = [(name, *forms) for slot in slots for name, forms in (slot.names | slot.kinds).items()]
    prose = [text for line in pack.lines.values() for text in line.wordings]
    prose += [*pack.plan.vocabulary, *(pack.prompts.jobs.model_dump().values() if pack.prompts else ())]
    prose += [json.dumps(pack.words.model_dump(mode="json"), ensure_ascii=False)]
    words = {word for word in WORD.findall(" ".join(filter(None, prose))) if not word.istitle()}
    writing = load_table(language).writing
    return word_set(words.union(pack.plan.facts.values(), writing.weekdays, writing.months, *listed))


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that a half-built model is cleared away
    answers, sys.stdout = sys.stdout, sys.stderr
    finder = Finder()
    for line in sys.stdin:
        print(json.dumps([finder.find(Request(*json.loads(line))), finder.fault]), file=answers, flush=True)


if __name__ == "__main__":
    main()
