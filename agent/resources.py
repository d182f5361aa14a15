"""The models and connections that an agent works with. They outlast edits of its pack."""

from concurrent.futures import ThreadPoolExecutor

from agent.languages.listeners import Listeners
from agent.translation.loading import load_translator
from config.settings import Settings
from inference.llm import Llm
from inference.pool import Pool
from privacy.redactor import Redactor


class Resources:
    def __init__(self, settings: Settings, pool: Pool, llm: Llm | None, listeners: Listeners) -> None:
        self.settings, self.pool, self.llm, self.listeners = settings, pool, llm, listeners
        self.redactor, self.translator = Redactor(settings), load_translator(settings, pool, llm)
        # Not the pool, where seconds of training would hold up the calls.
        self.language_loader = ThreadPoolExecutor(1, "language")
