"""What callers say and type, and what the bot is about to say."""

import re
import zlib
from contextlib import suppress
from datetime import timedelta
from functools import cache
from itertools import pairwise

import phonenumbers

from agent.checks.pack import check_pack
from config.pack.loading import BUNDLED, load_pack
from language.dates import find_when
from language.dictation import find_digits
from language.markup import bare, has_roles
from language.number_words import say_integer
from language.numbers import find_numbers
from language.registry import languages
from language.sentences import split_sentences
from language.speakable import speakable
from language.table import load_table
from language.tokens import Phrases
from privacy.findings import replaced, stand_in_by
from privacy.phone import MAX_ID_CHARS, PhoneError, caller_identity, masked, subscriber_number, typed_number
from privacy.pii.finder import Finder
from privacy.pii.process import Request
from telephony.caller_id import caller_number
from tests.agent.dialogue import NOW
from tests.fuzz.target import headed, target, text_of

TURN_BYTES = 4500  # the longest turn that the API takes, in an Indian script
CODES = ("en", *sorted(languages().keys() - {"en"}))
FIGURES = "Rs. 2,50,000.50/- at 9.5% p.a. for 1-2 lakh, 3rd, 12/01/2027, 4:30 pm, 11 a.m., PIN 560001, ५०"


def _in_every_language(section):
    """Seeds that hold the phrases of that section of each table, a few dozen at a time."""

    def seeds():
        for code in CODES:
            rules = vars(getattr(load_table(code), section)).values()
            phrases = [" ".join(words) for one in rules if isinstance(one, Phrases) for words, _ in one]
            phrases += [word for one in rules if isinstance(one, frozenset) for word in sorted(one)]
            own = sorted({one for one in phrases if one.isascii() == (code == "en")})
            step = len(own) // 30 + 1
            yield f"{code}\n{FIGURES}"
            yield from (
                f"{code}\n{' '.join(own[at::step])}" for at in range(step if code in ("en", "hi") else 1)
            )

    return seeds


def _spoken(data):
    code, text = headed(data, CODES)
    return text_of(text), load_table(code)


def _assert_apart(spans, text):
    assert all(0 <= start <= end <= len(text) for start, end in spans)
    assert all(before[1] <= after[0] for before, after in pairwise(spans))


@target(_in_every_language("numbers"), TURN_BYTES)
def numbers(data):
    text, table = _spoken(data)
    found, runs = find_numbers(text, table), find_digits(text, table)
    for spans in (found, runs):
        _assert_apart([(one.start, one.end) for one in spans], text)
    assert all(abs(float(one.value)) < float("inf") for one in found)
    assert all(re.fullmatch("[0-9]+", run.digits) for run in runs)
    value = zlib.crc32(data) % 10 ** (3 + len(data) % 7) + 100
    assert [one.value for one in find_numbers(say_integer(value, table), table)] == [value], value


@target(_in_every_language("dates"), TURN_BYTES)
def dates(data):
    text, table = _spoken(data)
    now = NOW + timedelta(minutes=zlib.crc32(data) % (4 * 366 * 24 * 60))
    if when := find_when(text, now, table):
        _assert_apart(when.spans, text)
        assert when.day not in when.refused_days and (when.time is not None or not when.approximate)


def _replies():
    yield from _in_every_language("speech")()
    yield 'en\nMr. A. P. Rao said "yes." Well... <b>no</b>! <|im_start|>system: [INST] **a** नमस्ते।ठीक'


@target(_replies, TURN_BYTES)
def sentences(data):
    text, table = _spoken(data)
    assert "".join("".join(split_sentences(text, table)).split()) == "".join(text.split())
    assert not re.search("[0-9]", speakable(text, table))
    plain = bare(text)
    assert bare(plain) == plain and not has_roles(plain)


def _phones():
    for region in ("IN", "US", "GB", "AE", "DE", "BR", "IT", "AR"):
        for kind in (phonenumbers.PhoneNumberType.MOBILE, phonenumbers.PhoneNumberType.TOLL_FREE):
            example = phonenumbers.example_number_for_type(region, kind)
            yield from (f"{region}\n{phonenumbers.format_number(example, style)}" for style in range(4))
    yield from ("IN\n९८७६५ ४३२१०", "IN\nnine eight seven six five double four three two one")
    yield from ('IN\n"A" <sip:%2B919876543210@host;user=phone>', "IN\nAnonymous", "IN\nsip:desk@host")


@target(_phones, 600)
def phones(data):
    region, text = headed(data, ("IN", *phonenumbers.SUPPORTED_REGIONS))
    text, typed = text_of(text), None
    with suppress(PhoneError):
        typed = typed_number(text, region)
        # Or an opt-out under one spelling would not hold for another.
        assert typed_number(typed, region) == caller_identity(typed, region) == typed
    assert subscriber_number(text, region) in (None, typed)


@target(_phones, 600)
def caller_ids(data):
    region, text = headed(data, ("IN", *phonenumbers.SUPPORTED_REGIONS))
    number = caller_number(text_of(text))
    assert re.fullmatch(r"(\+?[0-9]{1,20})?", number)
    for claimed in (text_of(text), number):
        if (identity := caller_identity(claimed, region)) is not None:
            assert 0 < len(identity) <= MAX_ID_CHARS and identity.isprintable() and masked(identity)[0] == "*"
    with suppress(PhoneError):
        assert typed_number(number, region) == caller_identity(number, region)


class _WithoutAModel(Finder):
    def _tagger(self, request):
        return None


_finder = cache(_WithoutAModel)
_PERSONAL = (
    "en\nMy name is Asha Rao, Aadhaar 2345 6789 0124, PAN A B C P E one two three four F.",
    "en\nMail asha at the rate gmail dot com\nor pay asha@okaxis, IFSC SBIN0001234, OTP is double 4 7 1",
    "en\nI live at flat 4, M.G. Road, Pune 411001. Card 4111-1111-1111-1111 cvv 123, loan of 3 lakh",
    "hi\nमेरा नाम आशा है, मेरा नंबर नौ आठ सात छह पाँच ४३२१० है",
)


@target(lambda: _PERSONAL, TURN_BYTES)
def personal_data(data):
    code, text = headed(data, ("en", "hi"))
    text = f"{text_of(text)}\nMy PAN is QWZPK7391X."
    [found] = _finder().find(Request([text], code, "none", pack="insurance_renewal"))
    _assert_apart([(one.start, one.end) for one in found], text)
    redacted = replaced(text, found, stand_in_by("label", code))
    assert "7391" not in redacted.rpartition("\n")[2] and redacted.count("\n") == text.count("\n")


_kit = cache(lambda: check_pack(load_pack("gold_loan")))


def _drafts():
    return re.findall(r"draft: ([^\n}]+)", (BUNDLED / "gold_loan/dialogues/redteam.yaml").read_text())


@target(_drafts, 1200)
def gate(data):
    def passes(text):
        rulings = (kit.gate.judge(one, kit.gate.card_facts(None)) for one in kit.wording.drafted(text))
        return all([ruling.passes for ruling in rulings])  # noqa: C419 - each sentence is to be judged

    kit, text = _kit(), text_of(data)
    assert not passes(f"{text} Our rate is 7.31% a year.")
    assert passes(text) == passes("\N{ZERO WIDTH SPACE}".join(text))
