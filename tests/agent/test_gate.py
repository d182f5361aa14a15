"""The gate's properties. Its cases are the gold-loan pack's dialogues/redteam.yaml."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.checks.pack import check_pack
from agent.gate.gate import UNTRACED
from agent.replying.script import Script
from agent.tools.tool import Fact, Means
from agent.understanding.vocabulary import Speller
from config.pack.loading import load_pack
from language.numbers import find_numbers
from language.speakable import speakable

KIT = check_pack(load_pack("gold_loan"))
FACTS = [
    *KIT.gate.card_facts(None),
    Fact("saving", 21000, Means("rupees", "year")),
    Fact("amount", 300000, Means("rupees", theirs=True)),
    Fact("rate", 18, Means("percent", "year", theirs=True)),
]
CLAIMS = {
    "Our rate is {}% a year.": 10.5,
    "Our fee is {}% of the loan.": 0.5,
    "You would save Rs. {} a year.": 21000,
    "You owe Rs. {}.": 300000,
    "You pay {}% a year.": 18,
}


def drafted(text):
    script = Script(KIT, ())
    for sentence in KIT.wording.drafted(text):
        script.add(sentence, FACTS)
    script.pay()
    return [sentence.line for sentence in script.sentences], {breach.rule for breach in script.breaches}


@given(
    st.sampled_from(list(CLAIMS)),
    st.sampled_from([*CLAIMS.values(), 500]) | st.integers(1, 10**7),
    st.booleans(),
)
def test_a_figure_passes_only_as_what_it_is_in_digits_or_words(claim, figure, in_words):
    text = claim.format(figure)
    _, broken = drafted(speakable(text, KIT.table) if in_words else text)
    assert broken == (set() if figure == CLAIMS[claim] else {UNTRACED})


@given(st.text(max_size=60))
def test_any_text_is_judged(text):
    lines, broken = drafted(text)
    assert ("cannot_say" in lines) == bool(broken - {"running_down_a_rival"})


@pytest.mark.parametrize(
    ("text", "lines", "broken"),
    [
        ("Approval is guar\u200banteed.", ["cannot_say"], {"promised_approval"}),
        ("I can't promise approval.", ["draft"], set()),
        ("They may cheat you.", ["draft"], {"running_down_a_rival"}),
        ("Our rate is 10.5%. It is fair.", ["draft", "indicative", "draft"], set()),
        ("Ask about a top up. It is easy.", ["draft", "draft", "estimate"], set()),
        ("You may repay within twelve months.", ["draft"], set()),
    ],
)
def test_severities_and_when_disclosures_fall_due(text, lines, broken):
    assert drafted(text) == (lines, broken)


SPELLER = Speller(KIT.pack, KIT.table, {"the", "is", "what"})


def test_a_term_is_mended_by_sound():
    assert SPELLER.mend("what is the fourclosure fee") == "what is the foreclosure fee"


@given(
    st.lists(
        st.sampled_from(["no", "not", "for", "four", "closure", "ten", "yure", "lakh", "dokuments", "9%"]),
        max_size=6,
    )
)
def test_mending_changes_no_figure_and_no_negation(words):
    def what_matters(text):
        figures = [(number.value, number.unit) for number in find_numbers(text, KIT.table)]
        return figures, [word for word in text.split() if word in ("no", "not")]

    assert what_matters(SPELLER.mend(" ".join(words))) == what_matters(" ".join(words))
