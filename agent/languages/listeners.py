"""A listener for each language. They are made from a pack's files, so all edits of it share them."""

from dataclasses import dataclass

from agent.languages.detection import Detector
from agent.languages.respelling import Respeller
from agent.understanding.classifier import Classifier
from agent.understanding.intents import Labeller
from agent.understanding.listener import Listener
from config.pack.loading import Pack
from config.pack.overlay import in_language
from inference.pool import Pool
from language.table import load_table


@dataclass(frozen=True)
class Further:
    listener: Listener
    respeller: Respeller
    classifier: Classifier


class Listeners:
    def __init__(self, pack: Pack, classifier: Classifier, pool: Pool) -> None:
        self._files, self._classifier, self._pool = pack.files or pack, classifier, pool
        self.embeddings, self.detector = classifier.embeddings, Detector(pack)
        self.own = Listener(pack, Labeller(pack, classifier, pool))
        self._further: dict[str, Further] = {}

    def has(self, code: str) -> bool:
        return code in self._further

    def further(self, code: str) -> Further:
        """It is slow the first time, and slower if the language's classifier has never been trained."""
        if code not in self._further:
            pack = in_language(self._files, code)
            respeller = Respeller(pack, load_table(code))
            pack = respeller.taught(pack)
            classifier = self._classifier.for_language(pack)
            listener = Listener(pack, Labeller(pack, classifier, self._pool), respeller)
            self._further[code] = Further(listener, respeller, classifier)
        return self._further[code]
