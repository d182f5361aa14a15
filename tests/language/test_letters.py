import unicodedata

import pytest
from hypothesis import given

from language.letters import estimated_tokens, fold, romanised, script_of
from language.phrases import plain, words_of
from language.registry import written_like
from language.tokens import Tokens
from tests.language.properties import any_text, quick


def test_every_digit_becomes_ascii():
    digits = [chr(code) for code in range(0x20000) if unicodedata.category(chr(code)) == "Nd"]
    assert plain("".join(digits)) == "".join(str(int(digit)) for digit in digits)


@pytest.mark.parametrize(
    "spellings",
    [
        ["हजार", "ह\u095bार", "हज\u093cार"],
        ["पांच", "पाँच"],
        ["चौर्या", "चौ\u0931्या", "चौर्\u200dया"],
        ["ஒன்பதோ", "ஒன்பத\u0bc7\u0bbe"],
        ["ഒൻപത്", "ഒന്\u200dപത്"],
        ["ایک", "\u0627\u064a\u0643"],
    ],
)
def test_ways_of_typing_a_word_fold_alike(spellings):
    assert len(set(map(fold, spellings))) == 1


def test_a_word_keeps_its_vowel_signs_and_joiners():
    text = "हिंदी में क्\u200dया, தமிழில்"
    assert words_of(text) == ["हिंदी", "में", "क्या", "தமிழில்"]
    assert [text[start:end] for start, end in Tokens(text).spans] == ["हिंदी", "में", "क्\u200dया", ",", "தமிழில்"]


def test_only_letters_show_a_script():
    scripts = ["Latin", "Devanagari", "Bengali"]
    assert script_of("५००००० । ok", scripts) == "Latin"
    assert script_of("না।", scripts) == "Bengali"
    assert script_of("५००।", scripts) is None


def test_a_script_leaves_the_language_open():
    assert {"hi", "mr", "ne"} < set(written_like("पाच लाख"))
    assert written_like("paanch lakh") == ["en", "hi"]


def test_romanises():
    assert romanised("कल शाम, ஐந்து, کرنا ok") == "kal shaam, aintu, krna ok"


def test_a_syllable_costs_more_tokens_than_a_letter():
    assert estimated_tokens("a" * 7, 3.5) == 2
    assert estimated_tokens("कल", 3.5) == estimated_tokens("काली", 3.5) == 4
    assert estimated_tokens("क" + "ं" * 700, 3.5) > 500


@quick
@given(text=any_text)
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)
