"""The redactor, through its real process, Presidio and model."""

import re
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.settings import Settings
from privacy import redactor as module
from privacy.pii.lexicon import load_lexicon
from privacy.pii.normaliser import normalise
from privacy.redactor import RedactionError, Redactor

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
HINDI = ["शून्य", "एक", "दो", "तीन", "चार", "पाँच", "छह", "सात", "आठ", "नौ"]

# «LABEL what is said»
MARKED = """
It is «AADHAAR two three four five, six seven eight nine, zero one two three».
मेरा आधार नंबर «AADHAAR २३४५ ६७८९ ०१२३» है
My PAN card is «PAN A, B, C, P, E, 1, 2, 3, 4, K».
«PAN A for apple, B for Bombay, C for cat, P for Pune, E for egg, 1234, F for fox»
पैन «PAN एबीसीपीई 1234 के» है
«VOTER_ID tgh 4829135» is on it
My driving licence is «LICENCE DL-04-2011-0149646».
My passport is «PASSPORT a one two three four five six seven»
The account is «ACCOUNT 123,456,789».
«IFSC sbin oh oh oh one two three four»
pay me at «UPI rahul dot k at ok hdfc bank»
my card is «CARD 4111, 1111, 1111, 1112» and the CVV is «CARD 123»
The OTP I got just now is «OTP 48 29 13».
«OTP 4829» is the code
you can reach me on «PHONE nine eight double seven six triple five oh one»
«PHONE nine eight seven six five for three to one zero»
It is «PHONE 98765. 43210», 5 lakh is the loan.
mera number «PHONE nau aath saat chhe paanch char teen do ek zero» hai
«PHONE अट्ठानवे पैंतालीस बारह चौंतीस छप्पन» पर फोन कीजिए
It's «EMAIL priya dot sharma 92 at the rate gmail dot com».
My email is «EMAIL ravi.kumaratherategmail.com»
«NUMBER four eight two nine one three»
my name is «NAME priya sharma» and i have a loan with muthoot
can «NAME ramesh iyer» collect the gold for me
It is spelled «NAME P, R, I, Y, A».
क्या «NAME सुनीता» कल आ सकती है
I live at «ADDRESS 42 Gandhi Nagar, 3rd Cross, Bengaluru 560011».
I owe 3,50,000 at 18.5% to Muthoot Finance, or 245750 now.
Can I bring my Aadhaar and PAN card on 12/01/2027 at ten thirty?
My loan is at SBI at the rate of 12 percent, for 6, 12 or 18 months.
I have a 2500000 loan with I C I C I.
Do you have a branch in Pune or near MG Road?
is manappuram cheaper than kosamattam
45000 ke saath aur 60000 chahiye
"""


async def stored(*texts, names=(), **given):
    return await Redactor(Settings(**given)).for_storage(texts, "en", names)


@pytest.mark.parametrize("marked", MARKED.strip().splitlines())
async def test_what_is_personal_gets_its_label_and_the_rest_stays(marked):
    text, expected = (re.sub(r"«(\w+) (.*?)»", to, marked) for to in (r"\2", r"[\1]"))
    assert await stored(text) == [expected]


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ("mask", r"I am \*{8}, on \*{8}, OTP \*{8}\."),
        ("label", r"I am \[NAME\], on \[PHONE\], OTP \[OTP\]\."),
        ("last_four", r"I am \*{8}, on \*{4}3210, OTP \*{8}\."),
        ("remove", r"I am, on, OTP\."),
        ("synthetic", r"I am (?!Priya)\w+ \w+, on 00\d{8}, OTP 00\d\d\."),
    ],
)
async def test_each_strategy(strategy, expected):
    text = "I am Priya Sharma, on nine eight seven six five 43210, OTP 4821."
    first, again = await stored(text, text, redaction=strategy)
    assert re.fullmatch(expected, first) and again == first


async def test_a_number_and_its_cue_reach_over_turns_and_two_answers_do_not():
    said = "3 lakh\n18\n250000\nI'll read out the OTP\n4821\nmy aadhaar is 2345\n6789 0123"
    assert await stored(said) == [
        "3 lakh\n18\n250000\nI'll read out the OTP\n[OTP]\nmy aadhaar is [AADHAAR]\n[AADHAAR]"
    ]


async def test_a_name_that_is_known_or_was_given_is_masked_even_as_an_everyday_word():
    texts = await stored("My name is Rose.", "it is for rose and sunny", names=["Sunny Gill"])
    assert texts == ["My name is [NAME].", "it is for [NAME] and [NAME]"]


async def test_without_its_model_it_leaves_only_everyday_words(tmp_path):
    text = "can hope collect the gold from muthoot"
    assert await stored(text, ner_model=str(tmp_path)) == ["can [NAME] collect the gold from muthoot"]
    with pytest.raises(RedactionError, match="not a BERT model that tags"):
        await Redactor(Settings(ner_model=Settings().reranker)).check()


async def test_a_memory_keeps_its_amounts_and_gets_no_mask():
    texts = ["Priya owes Muthoot 245750, PAN ABCPE1234F, at 18%", "245750"]
    kept = await Redactor(Settings(redaction="synthetic")).without_identifiers(texts)
    assert kept == ["Priya owes Muthoot 245750, PAN, at 18%", "245750"]


async def test_a_question_is_redacted_by_what_its_whole_turn_shows():
    parts = [("can you send it to priya", "Can you send it to priya.s@gmail.com?")]
    parts += [("is 4821 any use", "I have the OTP. Is 4821 any use?")]
    redacted = await Redactor(Settings()).excerpts(parts, "en", ())
    assert redacted == ["can you send it to [EMAIL]", "is [OTP] any use"]


async def test_an_idle_process_ends_and_is_started_again(monkeypatch):
    redactor, finder = Redactor(Settings()), module._process
    monkeypatch.setattr(finder, "stays", False)
    with mock.patch("privacy.pii.process._IDLE_S", 0):
        await redactor.without_identifiers([])
    finder._timer.join()
    assert finder._process is None
    assert await redactor.without_identifiers(["OTP 4821"]) == ["OTP"]


async def test_a_flood_is_refused():
    redactor = Redactor(Settings())
    with pytest.raises(RedactionError, match="characters"):
        await redactor.for_a_model(["a " * 30_000], "en", ())


@settings(max_examples=60)
@given(st.from_regex(r"[0-9]{9,16}", fullmatch=True), st.randoms())
def test_digits_are_closed_up_however_they_are_said(number, random):
    said = "".join(
        random.choice([digit, DIGITS[int(digit)], HINDI[int(digit)], chr(0x966 + int(digit))])
        + random.choice([" ", ", ", ". ", " - ", ", um, "])
        for digit in number
    )
    text = f"It is {said}thanks"
    normal = normalise(text, load_lexicon("en"))
    start, end = normal.origin(at := normal.text.index(f" {number} ") + 1, at + len(number))
    assert (text[:start], text[end:].strip(" ,.-um")) == ("It is ", "thanks")


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*"a@.,1\n-ए", " ", "at ", "dot ", "double ", "for ", "otp ", "gmail", "com"]))
)
def test_any_text_maps_back_in_order(pieces):
    text = "".join(pieces)
    normal = normalise(text, load_lexicon("hi"))
    spans = [normal.origin(*word.span()) for word in re.finditer(r"\S+", normal.text)]
    assert all(0 <= start < end <= len(text) for start, end in spans)
