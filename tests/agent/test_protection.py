"""What a translator may and may not do to a sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.translation.protection import Protected, Unfaithful
from language.table import load_table
from language.written import number
from tests.support.translating import Phrasebook

NAMES = {"Marigold Finance": "मैरीगोल्ड फ़ाइनेंस"}
FINE = "The fine is Rs 150 after four days, at Marigold Finance."


async def into_hindi(text, written):
    book = Phrasebook(otherwise=lambda *_: written)
    return await Protected(book, load_table("en"), load_table("hi"), NAMES)(text), book.asked


async def test_names_prices_and_blanks_never_reach_the_model():
    text = "With {business}, pay 10.5% by UPI on Market Road on Monday, for 12 months."
    written = "< ID1 > में सोमवार को [आईडी ४] पर <ID3> से बारह महीने ID2 दें"
    said, asked = await into_hindi(text, written)
    assert asked == ["With <ID1>, pay <ID2> by <ID3> on <ID4> on Monday, for 12 months."]
    assert said == "{business} में सोमवार को Market Road पर UPI से बारह महीने 10.5% दें."


@pytest.mark.parametrize("days", ["चार", "4", "४"])
async def test_a_figure_may_be_written_in_any_way(days):
    said, _ = await into_hindi(FINE, f"<ID2> में {days} दिन बाद <ID1> का एक जुर्माना है।")
    assert said.startswith(NAMES["Marigold Finance"]) and "150" in said


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("चार दिन बाद <ID1> जुर्माना है।", "lost or repeated"),
        ("<ID2> में चार दिन बाद <ID1> या <ID1> जुर्माना है।", "lost or repeated"),
        ("<ID2> में चार दिन बाद <ID1> <ID3> जुर्माना है।", "lost or repeated"),
        ("<ID2> में पांच दिन बाद <ID1> जुर्माना है।", "figure"),
        ("<ID2> में कुछ दिन बाद <ID1> जुर्माना है।", "figure"),
        ("<ID2> में चार महीने बाद <ID1> जुर्माना है।", "figure"),
        ("<ID2> में चार दिन बाद <ID1> लाख जुर्माना है।", "figure"),
        ("<ID2> में चार दिन बाद <ID1> और सौ रुपये जुर्माना है।", "figure"),
        ("<ID2> में चार दिन बाद सोमवार को <ID1> जुर्माना है।", "figure"),
        ("The fine is <ID1> after 4 days, at <ID2>.", "script"),
        ("<ID2> এ 4 দিন পরে <ID1> জরিমানা।", "script"),
        ("<ID2> में चार दिन बाद <ID1> {name} जुर्माना है।", "more than words"),
        ("**<ID2>** में चार दिन बाद <ID1> जुर्माना है।", "more than words"),
        ("<ID2> में चार दिन बाद <ID1> जुर्माना है?", "question"),
        ("यह रहा अनुवाद। <ID2> में चार दिन बाद <ID1> जुर्माना है।", "several"),
        ("<ID2> में चार दिन बाद <ID1>" + " जुर्माना" * 30, "longer"),
        ("", "Nothing"),
    ],
)
async def test_an_unfaithful_translation_is_refused(written, reason):
    with pytest.raises(Unfaithful, match=reason):
        await into_hindi(FINE, written)


async def test_what_only_looks_like_a_price_is_not_rewritten_as_one():
    text = "It costs $5 and has 2 locks."
    assert (await into_hindi(text, "इसका दाम $5 है और इसमें 2 locks लगे होते हैं।"))[1] == [text]


async def test_a_sentence_that_runs_on_still_does():
    assert (await into_hindi("So you owe {amount},", "तो आप पर <ID1> बाकी है।"))[
        0
    ] == "तो आप पर {amount} बाकी है,"


@given(st.integers(2, 99_999), st.integers(2, 99_999))
async def test_only_the_same_figure_passes(meant, written):
    text = f"We take {number(meant)} grams."
    assert await into_hindi(text, f"हम {meant} ग्राम लेते हैं।")
    if meant != written:
        with pytest.raises(Unfaithful):
            await into_hindi(text, f"हम {written} ग्राम लेते हैं।")
