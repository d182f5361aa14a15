import pytest
from hypothesis import given

from language.sound import sound_key, sounds_like
from tests.language.properties import any_text, quick

NAMES = ["Muthoot", "Muthoot Finance", "Manappuram", "Bajaj Finance", "Canara Bank", "Shriram"]


def test_spellings_of_one_sound_share_a_key(en):
    assert sound_key("mutt hoot", en) == sound_key("Muthoot", en) == sound_key("Muthut", en)


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("Mossett finance", "Muthoot Finance"),
        ("mutt hoot", "Muthoot"),
        ("manna poor um", "Manappuram"),
        ("Manipuram", "Manappuram"),
        ("Kanara bank", "Canara Bank"),
        ("Sree Ram", "Shriram"),
    ],
)
def test_a_misheard_name_matches_only_its_own(en, heard, name):
    assert sounds_like(heard, name, en) >= 0.8
    assert all(sounds_like(heard, other, en) < 0.8 for other in NAMES if other.split()[0] != name.split()[0])


@pytest.mark.parametrize(
    "heard",
    [
        "method",
        "mouth",
        "my finance",
        "most finance",
        "minimum",
        "my number",
        "budget",
        "corner bank",
        "missed",
        "noted",
        "notice",
        "needed",
        "message",
        "any problem",
        "modest",
        "monthly",
        "serious",
    ],
)
def test_ordinary_words_match_no_name(en, heard):
    assert max(sounds_like(heard, name, en) for name in NAMES) < 0.8


@quick
@given(a=any_text, b=any_text)
def test_likeness_is_symmetric_and_bounded(en, a, b):
    assert 0 <= sounds_like(a, b, en) == sounds_like(b, a, en) <= 1
