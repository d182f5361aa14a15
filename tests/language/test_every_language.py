from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from language import written
from language.dates import find_when
from language.dictation import find_digits
from language.letters import script_of
from language.numbers import find_numbers
from language.registry import languages
from language.speakable import speakable
from language.table import load_table
from tests.language.properties import cases, figures, quick
from tests.language.test_dates import describe

WITH_DATES = [code for code, language in languages().items() if "dates" in language.has]
WEDNESDAY = datetime(2027, 1, 6, tzinfo=UTC)
briefly = settings(quick, max_examples=40)
every_language = pytest.mark.parametrize("code", languages())

# Every part of an amount is as often absent or small as not.
_part = st.just(0) | st.integers(0, 10) | st.integers(0, 99)
amounts = st.builds(
    lambda crores, lakhs, thousands, hundreds, rest: int(
        f"{crores}{lakhs:02}{thousands:02}{hundreds}{rest:02}"
    ),
    *(_part, _part, _part, st.integers(0, 9), _part),
)


def read(text, table):
    return [(number.value, number.unit) for number in find_numbers(text, table)]


def test_english_and_the_scheduled_languages_are_all_there():
    assert len(languages()) == 23


@every_language
def test_each_small_or_round_number_is_said_in_the_languages_script_and_read_back(code):
    table = load_table(code)
    for value in (*range(120), *range(200, 1000, 100), *range(1000, 100_000, 1000), 10**5, 10**7):
        said = speakable(str(value), table)
        assert script_of(said, [*languages()[code].scripts, "Latin"]) == languages()[code].scripts[0]
        assert read(said, table) == [(value, None)], said


@every_language
@briefly
@given(whole=amounts | st.integers(0, 999_999_999), hundredths=st.sampled_from([0, 50]) | st.integers(0, 99))
def test_a_number_said_is_read_back(code, whole, hundredths):
    table, value = load_table(code), whole + Decimal(hundredths) / 100
    rate = whole % 100 + Decimal(hundredths) / 100
    assert read(speakable(written.number(value), table), table) == [(value, None)]
    assert read(speakable(written.rupees(whole, table), table), table) == [(whole, "rupees")]
    assert read(speakable(f"{written.number(rate)}%", table), table) == [(rate, "percent")]


@every_language
@pytest.mark.parametrize("phone", ["9876543210", "01122001166"])
def test_a_phone_number_said_is_read_back(code, phone):
    table = load_table(code)
    assert [run.digits for run in find_digits(speakable(phone, table), table)] == [phone]


@pytest.mark.parametrize("code", WITH_DATES)
@briefly
@given(days=st.integers(0, 8) | st.integers(0, 400), quarters=st.integers(4 * 6, 4 * 22))
def test_a_time_written_or_said_is_read_back(code, days, quarters):
    table, at = load_table(code), WEDNESDAY + timedelta(days, minutes=15 * quarters)
    text = written.day_and_time(at, WEDNESDAY, table)
    # English says "am" by a spelling that only the voice knows, and no language's years are read as words.
    for form in [text] if code == "en" or days >= 365 else [text, speakable(text, table)]:
        when = find_when(form, WEDNESDAY, table)
        assert (when.day, when.time) == (at.date(), at.time()), form


FUSED_AND_INFLECTED = {
    "ta": {
        "500000": "ஐந்து லட்சம்; அஞ்சு லட்சத்துக்கு; ௫ லட்சம்; five lakh",
        "250000 rupees": "இரண்டரை லட்சம் ரூபாய்; ரெண்டு லட்சத்து ஐம்பதாயிரம் ரூபாய்க்கு",
        "25000": "இருபத்தைந்தாயிரம்; இருபத்தையாயிரம்",
        "9.5 percent": "ஒன்பதரை சதவீதத்தில்",
        "": "ஒரு கேள்வி; ஒன்றும் இல்லை; லட்சியம்",
    },
    "te": {
        "500000": "ఐదు లక్ష; ఐదు లక్షలు; ఐదు లక్షలకు; ఐదులక్షల",
        "250000 rupees": "రెండున్నర లక్షల రూపాయలు",
        "150000": "లక్షన్నర; లక్షా యాభై వేలు",
        "": "ఒక ప్రశ్న; లక్షణం",
    },
    "kn": {
        "250000": "ಎರಡೂವರೆ ಲಕ್ಷ; ಎರಡು ಲಕ್ಷದ ಐವತ್ತು ಸಾವಿರಕ್ಕೆ",
        "105": "ನೂರೈದು",
        "1": "ಶೇಕಡಾ ಒಂದು",
        "9 percent": "ಒಂಬತ್ತು ಪ್ರತಿಶತದಷ್ಟು",
    },
    "ml": {"150000": "ഒന്നര ലക്ഷം; ഒന്നരലക്ഷമാണ്; ഒരു ലക്ഷത്തി അമ്പതിനായിരം", "25000": "ഇരുപത്തയ്യായിരം; ഇരുപത്തിയഞ്ചായിരം"},
    "bn": {
        "500000": "পাঁচ লাখ; ৫ লক্ষ; পাঁচ লাখের",
        "250": "আড়াইশো",
        "9 percent": "নয় শতাংশ",
        "": "এটা ঠিক নয়; একটা কথা",
    },
    "mr": {"250000": "अडीच लाख; अडीच लाखांचे", "1100": "अकराशे", "350": "साडेतीनशे", "-5": "उणे पाच"},
    "gu": {"150000 rupees": "દોઢ લાખ રૂપિયા", "500000": "પાંચ લાખની"},
    "pa": {"175000": "ਪੌਣੇ ਦੋ ਲੱਖ", "": "ਦੱਸ ਦਿਓ; ਕਰ ਦੋ"},
    "or": {"250000 rupees": "ଅଢ଼େଇ ଲକ୍ଷ ଟଙ୍କାର"},
    "ur": {"500000": "پانچ لاکھ; ۵ لاکھ; paanch lakh", "": "یہ بہتر ہے; اسی لیے"},
    "ne": {"600000": "छ लाख", "": "ठीक छ"},
    "mni": {"250000": "ꯂꯥꯛ ꯑꯅꯤ ꯂꯤꯁꯤꯡ ꯌꯥꯡꯈꯩ"},
}


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [(code, *case) for code, readings in FUSED_AND_INFLECTED.items() for case in cases(readings)],
)
def test_reads_fused_and_inflected_forms(code, text, expected):
    assert figures(text, load_table(code)) == expected


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("ta", "நாளைக்கு காலையில் பத்தரை மணிக்கு", "7 10:30"),
        ("te", "రేపు కాదు, ఎల్లుండి", "8 not 7"),
        ("bn", "কাল নয় পরশু সকাল নটায়", "8 09:00 not 7"),
        ("mr", "पुढच्या सोमवारी साडेचार वाजता", "11 16:30"),
    ],
)
def test_reads_times(code, text, expected):
    assert describe(find_when(text, WEDNESDAY, load_table(code))) == expected
