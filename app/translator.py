"""Opens the translator that the operator has named, if any."""

from config.settings import SettingError, Settings
from config.translation import BY_LLM
from inference.llm import Llm
from inference.pool import Pool
from inference.translator import LlmTranslator, Translator


def load_translator(settings: Settings, pool: Pool, llm: Llm | None, beam: int = 1) -> Translator | None:
    """A wider `beam` is better and slower."""
    if not settings.translator:
        return None
    if BY_LLM not in settings.translator:
        from inference.ct2_translator import Ct2Translator

        return Ct2Translator(settings.translator, settings.cache_dir, pool, beam)
    if llm is None or len(settings.translator) > 1:
        raise SettingError(
            f"The translator {BY_LLM} needs an LLM, and no model beside it: set TRUNKCALL_LLM or "
            "TRUNKCALL_LLM_URL, or name only IndicTrans2 or NLLB models."
        )
    return LlmTranslator(llm)
