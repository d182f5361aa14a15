"""What callers are likely to say in one of a pack's further languages, for a recogniser to lean on."""

from datetime import UTC, datetime, timedelta

from config.pack.loading import Pack
from config.pack.overlay import in_language
from language.speakable import speakable
from language.table import Table, load_table
from language.written import day_and_time


def usual_sentences(pack: Pack, language: str) -> list[str]:
    if language == pack.language or language not in pack.languages:
        return []
    edition, table = in_language(pack, language), load_table(language)
    examples = [text for texts in edition.all_examples.values() for text in texts]
    questions = [text for entry in edition.faq.values() for text in entry.questions]
    names = [text for slot in edition.plan.slots.values() for forms in slot.names.values() for text in forms]
    own = [text for text in dict.fromkeys(examples + questions + names) if not text.isascii()]
    return [speakable(text, table) for text in own + _figures(table) + _times(table)]


def _figures(table: Table) -> list[str]:
    """Every small number alike, so that none is favoured: alone, as an amount and as a rate."""
    lakh = speakable("1,00,000", table).split()[-1]
    forms = ("{n}", "{n},000", "{n},00,000", "{last},{n:02},000", "{n}%")
    whole = [form.format(n=n, last=n % 9 + 1) for n in range(1, 100) for form in forms]
    return whole + [text for n in range(1, 25) for text in (f"{n}.5 {lakh}", f"{n}.5%")]


def _times(table: Table) -> list[str]:
    morning = datetime(2000, 1, 1, 9, tzinfo=UTC)  # any day will do
    times = (
        morning + timedelta(days=day, minutes=30 * step) for day in range(7) for step in range(day % 2, 22, 2)
    )
    return [day_and_time(at, morning, table) for at in times]
