import pytest
from hypothesis import given
from piper.phonemize_espeak import EspeakPhonemizer

from language.speakable import speakable
from tests.language.properties import any_text, quick


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Rs. 2,50,000", "two laakh fifty thousand rupees"),
        ("₹250000/-", "two laakh fifty thousand rupees"),
        ("Rs. 1", "one rupee"),
        ("Rs. 2.5 lakhs", "two point five laakh rupees"),
        ("Rs. 10.50", "ten rupees and fifty pie-say"),
        ("Rs. 1000000000", "one hundred crore rupees"),
        ("It is 9.5% p.a.", "It is nine point five percent per annum."),
        ("Rs. 500-1,000", "five hundred to one thousand rupees"),
        ("22K gold", "twenty two carat gold"),
        ("9-12%", "nine to twelve percent"),
        ("11:30 am", "eleven thirty eigh em"),
        ("at 4.05 p.m.", "at four oh five pee em."),
        ("10 am-5 pm", "ten eigh em to five pee em"),
        ("5th and 22nd", "fifth and twenty second"),
        ("40 g, 1 kg", "forty grams, one kilogram"),
        ("2 loans", "two loans"),
        ("9876543210", "nine eight seven six five, four three two one zero"),
        ("1800 123 4567", "one eight zero zero, one two three, four five six seven"),
        ("dial 1 9 3 0", "dial one nine three zero"),
        ("PIN code 560001.", "PIN code five six zero zero zero one."),
        ("Mr. Rao, Shop No. 4, B12", "Mister Rao, Shop number four, B twelve"),
        ("Rs. 500/month", "five hundred rupees a month"),
        ("I am yours.", "I am yours."),
    ],
)
def test_says(en, text, spoken):
    assert speakable(text, en) == spoken


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("2 lakh", "l\u0251\u02d0k"),
        ("1 crore", "k\u0279\u0254\u02d0\u0279"),
        ("11 am", "e\u026a \u025bm"),
        ("your EMI", "\u025bma\u026a"),
        ("KYC", "ke\u026awa\u026asi"),
    ],
)
def test_the_phonemiser_says_it_right(en, text, phonemes):
    (sentence,) = EspeakPhonemizer().phonemize("en-us", speakable(text, en))
    assert phonemes in "".join(sound for sound in sentence if sound not in "\u02c8\u02cc")


def test_an_absurd_figure_is_said_digit_by_digit(en):
    assert speakable("Rs. " + "9" * 10_000, en) == "nine " * 10_000 + "rupees"


@quick
@given(text=any_text)
def test_no_digit_survives(en, text):
    assert not any(character.isdecimal() for character in speakable(text, en))
