from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language import written
from language.numbers import find_numbers
from language.speakable import speakable
from tests.language.properties import any_text, figures, quick

READINGS = {
    "300000": ["three lakh", "3 lakhs", "3 lacks", "three lock", "3-lakh", "३ lakh", "Three. Lakh."],
    "900000": ["nine log", "nine large rupees", "9 large groupies"],
    "900000 rupees": ["nine lug groupies"],
    "9": ["nine large bangles"],
    "250000": [
        "2.5 lakh",
        "two and a half lakh",
        "2 lakh 50,000",
        "2 lakh, 50 thousand",
        "Two lakh. Fifty thousand.",
        "two lakh fifty",
        "two lakh and fifty thousand",
        "two hundred and fifty thousand",
        "2½ lakh",
        "۲۵۰۰۰۰",
        "two point five lakh",
        "2, 50,000",
        "2,50000",
        "two fifty thousand",
        "two lakh, um, fifty thousand",
    ],
    "150000": ["one and half lakh", "1.5L", "a lakh and a half", "one lakh fifty"],
    "50000": ["half a lakh"],
    "100000": ["a lakh", "I have one lakh"],
    "90000": ["90k", "nine zero zero zero zero", "9 0 0 0 0", "nine double zero double oh"],
    "55": ["double five"],
    "22": ["twenty-two"],
    "18.5": ["18 point 5", "eighteen and a half", "Eighteen point. Five."],
    "1200": ["twelve hundred"],
    "12000000": ["one crore twenty lakh", "one crore twenty", "1.2 cr"],
    "250000 rupees": ["Rs. 2,50,000/-", "₹250,000", "$2.5 lakh", "2.5 lakh rupees", "Rs.250000"],
    "18.5 percent": ["eighteen point five percent", "18 and a half per cent", "18.5%"],
    "9.25 percent": ["nine point two five percent", "nine point twenty five percent"],
    "0.5 percent": ["half percent", "point five percent", "0.5%", "it is .5%"],
    "120 grams": ["one hundred twenty grams", "120g", "one twenty grams"],
    "0.5 kilograms": ["half a kilo"],
    "1 years": ["one year"],
    "2|300000": ["two, no, three lakh", "2 or 3 lakh", "two three lakh"],
    "300000|18": ["3 lakh at 18", "three lakh, 18"],
    "300000|18 percent": ["three lakh, 18 percent", "three lakh eighteen percent", "3 lakh and 18%"],
    "300000|18.5": ["three lakh eighteen point five"],
    "250000|22 percent": ["two lakh fifty thousand twenty two percent"],
    "300000|200 grams": ["three lakh two hundred grams"],
    "300000|2": ["three lakh two days ago"],
    "200000|300000": ["two lakh, three lakh"],
    "18|50000": ["18, 50,000"],
    "200|300": ["two hundred three hundred"],
    "18|500 rupees": ["18 Rs. 500"],
    "-60": ["minus sixty"],
    "300000|50000": ["three lakh minus fifty thousand"],
    "0.25": ["point two five"],
    "500": ["500 per lakh"],
    "": ["I lack time", "a lack of trust", "which one", "no one", "one minute", "lakhs of people", "oh no"],
}


@pytest.mark.parametrize(("text", "expected"), [(text, key) for key in READINGS for text in READINGS[key]])
def test_reads(en, text, expected):
    assert figures(text, en) == expected


def test_spans_include_units(en):
    text = "It's Rs. 2,50,000/- at 18 per cent, for 2 lakh."
    found = [(text[n.start : n.end], n.scaled) for n in find_numbers(text, en)]
    assert found == [("Rs. 2,50,000/-", False), ("18 per cent", False), ("2 lakh", True)]


@pytest.mark.parametrize(
    "text", ["twelve point", "two lakh and", "Two lakh fifty.", "one and a", "2 lakh, and..."]
)
def test_open_ended(en, text):
    assert [n.open_ended for n in find_numbers(text, en)] == [True]


@pytest.mark.parametrize("text", ["twelve", "two lakh.", "two lakh fifty thousand", "two lakh fifty only"])
def test_complete(en, text):
    assert [n.open_ended for n in find_numbers(text, en)] == [False]


def test_an_absurd_figure_is_no_quantity(en):
    assert find_numbers("9" * 100_000, en) == []


@quick
@given(whole=st.integers(0, 999_999_999), hundredths=st.just(0) | st.integers(0, 99))
def test_a_number_written_or_said_is_read_back(en, whole, hundredths):
    value = whole + Decimal(hundredths) / 100
    text = written.number(value)
    assert [n.value for n in find_numbers(text, en)] == [value]
    assert [n.value for n in find_numbers(speakable(text, en), en)] == [value]


@quick
@given(text=any_text)
def test_spans_are_ordered_and_inside_any_text(en, text):
    edges = [0, *(edge for n in find_numbers(text, en) for edge in (n.start, n.end)), len(text)]
    assert edges == sorted(edges)
