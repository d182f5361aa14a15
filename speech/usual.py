"""What callers are likely to say in one of a pack's further languages, for a recogniser to lean on."""

from config.pack.loading import Pack
from config.pack.overlay import in_language
from language.speakable import speakable
from language.table import load_table

# Every small number, as people give it: alone, in thousands, in lakhs and as a rate.
_FIGURES = [form.format(n) for n in range(1, 100) for form in ("{}", "{},000", "{},00,000", "{}%")]


def usual_sentences(pack: Pack, language: str) -> list[str]:
    if language == pack.language or language not in pack.languages:
        return []
    edition, table = in_language(pack, language), load_table(language)
    examples = [text for texts in edition.all_examples.values() for text in texts]
    questions = [text for entry in edition.faq.values() for text in entry.questions]
    own = [text for text in dict.fromkeys(examples + questions) if not text.isascii()]
    return [speakable(text, table) for text in own + _FIGURES]
