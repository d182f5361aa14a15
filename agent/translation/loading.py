"""Loads the translator that the operator has named, if any."""

from config.llm import BY_LLM
from config.settings import Settings
from inference.llm import Llm
from inference.pool import Pool
from inference.translator import LlmTranslator, Translator


def load_translator(settings: Settings, pool: Pool, llm: Llm | None, beam: int = 1) -> Translator | None:
    """A wider `beam` is better and slower."""
    if BY_LLM in settings.translator:
        return LlmTranslator(llm) if llm else None
    if not settings.translator:
        return None
    from inference.ct2_translator import Ct2Translator

    return Ct2Translator(settings.translator, settings.cache_dir, pool, beam)
