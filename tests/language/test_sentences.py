import pytest
from hypothesis import given

from language.sentences import split_sentences
from tests.language.properties import any_text, quick


@pytest.mark.parametrize(
    "sentences",
    [
        [],
        ["It is 9.5% p.a. for you.", "The fee is Rs. 500.", "Shall I go on?"],
        ["The rate is 9.5% p.a.", "There is no fee"],
        ["Mr. Rao and Dr. A. P. J. Iyer come at 11 a.m. tomorrow."],
        ["Come at 11 a.m. Monday to Shop No. 4, M.G. Road."],
        ["Come at 11 A.M.", "Bring the gold."],
        ["No.", "It is free!", 'He said "yes."', "Well... maybe."],
        ["So am I.", "Thank you."],
        ["नमस्ते।", "आप कैसे हैं?"],
        ["شکریہ\u06d4", "کیوں؟", "ᱡᱚᱦᱟᱨ᱾", "ꯈꯨꯔꯨꯝꯖꯔꯤ꯫", "Yes."],
    ],
)
def test_splits(en, sentences):
    assert split_sentences(" ".join(sentences), en) == sentences


def test_a_danda_needs_no_space_after_it(en):
    assert split_sentences("नमस्ते।ठीक है।", en) == ["नमस्ते।", "ठीक है।"]


@quick
@given(text=any_text)
def test_no_text_is_lost(en, text):
    assert "".join("".join(split_sentences(text, en)).split()) == "".join(text.split())
