import pytest
from hypothesis import given
from hypothesis import strategies as st

from privacy.phone import PhoneError, caller_identity, masked, typed_number

SPELLINGS = [
    "9876543210",
    "09876543210",
    "+91 98765-43210",
    "919876543210",
    "0091 98765 43210",
    "(98765) 43210",
    "98765\u201343210",
    "\u202a+91\u00a098765\u00a043210\u202c",
    "९८७६५४३२१०",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_of_a_number_is_one_number(text):
    assert typed_number(text, "in") == caller_identity(text, "IN") == "+919876543210"


@pytest.mark.parametrize(
    ("caller_id", "identity"),
    [
        ("100", "100"),
        ("555-0100", "5550100"),
        ("Alice", "alice"),
        ("1800flowers", "1800flowers"),
        ("sip:alice@example.test", "alice"),
        ('"Priya" <sip:%2B919876543210@example.test;user=phone>', "+919876543210"),
        ("tel:+14155552671", "+14155552671"),
        ("447400123456", "+447400123456"),
    ],
)
def test_caller_ids_have_a_stable_identity(caller_id, identity):
    assert caller_identity(caller_id, "IN") == identity


@pytest.mark.parametrize(
    "caller_id",
    [
        "",
        " ",
        "Anonymous",
        "<unknown>",
        "Private Number",
        "0000000000",
        "anonymous@anonymous.invalid",
        "<sip:anonymous@anonymous.invalid>",
    ],
)
def test_withheld_callers_have_none(caller_id):
    assert caller_identity(caller_id, "IN") is None


@given(st.text(st.characters()) | st.text("+0123456789 -", max_size=400))
def test_any_caller_id_can_be_hashed(caller_id):
    identity = caller_identity(caller_id, "IN")
    assert identity is None or 0 < len(identity.encode()) <= 512


@pytest.mark.parametrize(
    "text", ["", "hello", "100", "987654321", "98765432100", "9.87654E+09", "98765 4321O"]
)
def test_a_mistyped_number_is_refused(text):
    with pytest.raises(PhoneError, match="not a valid phone number"):
        typed_number(text, "IN")


@pytest.mark.parametrize(
    "text",
    [
        "nine eight seven six five four three two one zero",
        "+ नौ एक, नौ आठ सात छह पाँच चार तीन दो एक शून्य",
        "ஒன்பது எட்டு ஏழு ஆறு ஐந்து நான்கு மூன்று இரண்டு ஒன்று பூஜ்ஜியம்",
    ],
)
def test_a_number_may_be_typed_in_words(text):
    assert typed_number(text, "IN") == "+919876543210"


def test_a_mask_hides_at_least_half():
    assert [masked(text) for text in ("+919876543210", "100", "7")] == ["*********3210", "**0", "*"]
