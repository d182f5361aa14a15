"""Single cells, as people type them."""

from contextlib import suppress
from datetime import date, time
from zoneinfo import ZoneInfo

import phonenumbers
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.sheets import DateOrder, Lead, merged
from campaigns.sheets.figures import read_amount, read_rate
from campaigns.sheets.lead import covering
from campaigns.sheets.names import greeting_name
from campaigns.sheets.phones import read_phone
from campaigns.sheets.times import read_date, read_hours, read_zone
from campaigns.sheets.words import Unreadable, tidy
from language.written import number
from privacy.phone import subscriber_number

TYPES = phonenumbers.PhoneNumberType
SERVICES = {TYPES.TOLL_FREE, TYPES.PREMIUM_RATE, TYPES.SHARED_COST, TYPES.UAN, TYPES.VOICEMAIL}


def cases(text):
    """`typed | typed => result`, one result a line."""
    lines = (line.strip().partition(" => ") for line in text.strip().splitlines())
    return [(typed, result) for spellings, _, result in lines for typed in spellings.split(" | ")]


@pytest.mark.parametrize(
    ("typed", "result"),
    cases("""
    9845012301 | 098450 12301 | +91-98450-12301 | 919845012301 | 0091 9845012301 => +919845012301
    (+91) 98450 12301 | +91 (0) 9845012301 | '+919845012301 | ="09845012301" => +919845012301
    9845012301.0 | 9845012301,00 | 9,84,50,12,301 | 9.845012301E+09 | 98450.12301 => +919845012301
    ९८४५०१२३०१ | ௯௮௪௫௦௧௨௩௦௧ | Mob: 9845012301 | 9845012301 (M) | tel:+919845012301 => +919845012301
    \u202a+91\u00a098450\u201312301\u202c | 9845012301, => +919845012301
    9184501230 => +919184501230
    080-23456781 => +918023456781
    +1 (212) 555-0123 => +12125550123
    """),
)
def test_phones(typed, result):
    assert read_phone(typed, "IN") == result


@pytest.mark.parametrize(
    ("typed", "reason"),
    cases("""
    984501230 | 984501230.0 => 9 digits
    98450123011 => 11 digits
    9.19845E+11 | 9.8450123E9 | 919845000000 => dropped digits
    9999999999 | +91 88888 88888 | 9000000000 | 1234567890 | 9876543210 | 9898989898 => placeholder
    9845012301 / 9845012302 | 9845012301,9845012302 | 9845012301 9845012302 => more than one
    98450I2301 | 98450XXXXX | 9845012301 ext 4 | 9845012301 (father) => letters
    984501230.1 => decimals
    1800 123 4567 => not a valid
    n/a | - => no phone
    """),
)
def test_a_phone_is_never_guessed(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        read_phone(typed, "IN")


def by_the_library(text, region):
    with suppress(phonenumbers.NumberParseException):
        parsed = phonenumbers.parse(text, region)
        if phonenumbers.is_valid_number(parsed) and phonenumbers.number_type(parsed) not in SERVICES:
            return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    return None


def assert_agrees(national, region):
    rules = phonenumbers.PhoneMetadata.metadata_for_region(region)
    country = rules.country_code
    for prefix in ("", "0", "00", rules.national_prefix or "", f"{country}", f"+{country}", f"+{country}0"):
        assert subscriber_number(prefix + national, region) == by_the_library(prefix + national, region)


@settings(max_examples=500)
@given(st.integers(10**9, 10**10 - 1) | st.integers(10**6, 10**13), st.sampled_from(["IN", "IN", "US"]))
def test_the_quick_way_agrees_with_the_library(national, region):
    assert_agrees(str(national), region)


@settings(max_examples=400)
@given(
    st.sampled_from(sorted(phonenumbers.SUPPORTED_REGIONS)),
    st.sampled_from([TYPES.MOBILE, TYPES.FIXED_LINE, TYPES.TOLL_FREE]),
    st.integers(0, 9),
    st.text("0123456789", max_size=9),
)
def test_it_agrees_in_every_region(region, kind, cut, tail):
    example = phonenumbers.example_number_for_type(region, kind) or phonenumbers.example_number(region)
    national = phonenumbers.national_significant_number(example)
    assert_agrees(national[: -len(tail) or None] + tail, region)
    assert_agrees(national[: len(national) - cut] + tail, region)


@pytest.mark.parametrize(
    ("typed", "result"),
    cases("""
    250000 | 2,50,000 | 250,000.00 | Rs.2,50,000/- | ₹ 2,50,000 only | INR 250000 | २.५ लाख => 250000
    2.5L | 2.5 lakhs | 2,5 Lac | 250K | Rs 2.5 lakh | 0.025 cr | 2 lakh 50 thousand | 2.5 लाख => 250000
    2.5E+05 | 250 000 | 250.000,00 | 2.50.000 => 250000
    1,234.5 | 1.234,5 | 1234,50 => 1234.5
    .5L => 50000
    """),
)
def test_amounts(typed, result):
    assert read_amount(typed, 1) == float(result)


@pytest.mark.parametrize(
    "typed", ["2-3 lakh", "2L/3L", "-500", "(500)", "500-", ">5000", "90.000", "2.5", "5 g"]
)
def test_an_amount_in_doubt_is_not_read(typed):
    with pytest.raises(Unreadable):
        read_amount(typed, 1)


@given(st.integers(100, 10**9))
def test_an_amount_reads_as_it_is_written(amount):
    assert read_amount(f"Rs.{number(amount)}/-", 1) == read_amount(f"{amount:,}", 1) == amount


@pytest.mark.parametrize(
    ("typed", "periods", "result"),
    [
        *(
            (typed, None, 18)
            for typed in ("18", "18%", "0.18", "18 % p.a.", "1.5 pm", "1,5% per month", "१८")
        ),
        ("1.5% p.m.", 1, 18),
        ("2 rupees", None, 24),
        ("1.5", 12, 18),
        ("0.015", 12, 18),
        ("0.99", 12, 11.88),
        ("3.5% pa", None, 3.5),
    ],
)
def test_rates(typed, periods, result):
    assert read_rate(typed, periods) == result


@pytest.mark.parametrize("typed", ["1.5", "2%", "0.015", "18-24%", "180", "-18", "18 pm", "1 per week"])
def test_a_rate_in_doubt_is_not_read(typed):
    with pytest.raises(Unreadable):
        read_rate(typed, None)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "03/11/2026",
            "3.11.26",
            "3-Nov-26",
            "3rd November 2026",
            "Nov 3, 2026",
            "Tue, 3 Nov 2026",
            "46329",
        ),
        *("2026-11-03", "2026-11-03T10:15:00+05:30", "03-11-2026 4:15 PM", "20261103", "03112026", "46329.6"),
        *("०३/११/२०२६", "3 नवंबर 2026", "2026-Nov-03", "03NOV2026"),
    ],
)
def test_dates(typed):
    assert read_date(typed, DateOrder.DAY_FIRST) == date(2026, 11, 3)


@pytest.mark.parametrize("typed", ["31/02/2026", "11/25/2026", "Nov 2026", "3/11", "0", "01/01/1900", "soon"])
def test_a_date_in_doubt_is_not_read(typed):
    with pytest.raises(Unreadable):
        read_date(typed, DateOrder.DAY_FIRST)


@pytest.mark.parametrize(
    ("typed", "result"),
    cases("""
    22:00-07:00 | 10pm to 7am | 10 P.M. \u2013 7 A.M. | 2200-0700 hrs | 22-7 | 10-7am => 22:00 07:00
    रात 10 बजे से सुबह 7 बजे तक => 22:00 07:00
    1-3pm | between 1pm and 3pm | 13.00-15.00 => 13:00 15:00
    9:30-11:00 => 09:30 11:00
    12 noon till 2pm | noon-2pm => 12:00 14:00
    after 6pm | after 18:00 => 18:00 00:00
    before 11am | before 11 => 00:00 11:00
    1-2pm, 4-5pm => 13:00 17:00
    """),
)
def test_quiet_hours(typed, result):
    assert read_hours(typed) == tuple(map(time.fromisoformat, result.split()))


@pytest.mark.parametrize(
    "typed", ["10-7", "2:00-4:00", "after 6", "after 8", "evenings", "25:00-26:00", "1pm"]
)
def test_quiet_hours_in_doubt_are_not_read(typed):
    with pytest.raises(Unreadable):
        read_hours(typed)


@pytest.mark.parametrize(
    ("typed", "result"),
    cases("""
    IST | asia/kolkata | India Standard Time | GMT+5:30 | +0530 | UTC +05:30 | Kolkata => Asia/Kolkata
    EST | Eastern | (UTC-05:00) Eastern Time (US & Canada) | America/New York => America/New_York
    """),
)
def test_zones(typed, result):
    assert ZoneInfo(read_zone(typed)).key == result


@pytest.mark.parametrize("typed", ["North", "UTC-5", "Etc/GMT+5", "../etc/passwd"])
def test_a_zone_in_doubt_is_not_read(typed):
    with pytest.raises(Unreadable):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "result"),
    cases("""
    MRS. LATA NAIR | lata nair | Dr.Lata Nair | Nair, Lata | Lata K. Nair | Lata Nair W/O Mohan => Lata Nair
    V. MOHAN | Mohan V | P.V.Mohan | PV Mohan | Shri Mohan ji | Mohan (Madurai) | Mohan - old => Mohan
    ANIL D\u2019SOUZA => Anil D'Souza
    Jo McDonald => Jo McDonald
    Sita Kumari | Kumari Sita Kumari => Sita Kumari
    श्रीमती गीता देवी | के. गीता देवी => गीता देवी
    OM PRAKASH => Om Prakash
    M/s Ganga Stores => Ganga Stores
    """),
)
def test_names(typed, result):
    assert greeting_name(typed) == result


@pytest.mark.parametrize(
    "typed",
    ["", "=2+2", "@SUM(A1)", "Test User", "N/A", "Mr.", "K.", "a@b.in", "9845012301", "Late Mohan", "???"],
)
def test_junk_is_no_name(typed):
    assert greeting_name(typed) == ""


@settings(max_examples=300)
@given(st.text(max_size=30) | st.text("0123456789.,-+/: eLk%apmto²٣", max_size=20))
def test_any_cell_is_read_or_refused(typed):
    text = tidy(typed)
    assert greeting_name(text).replace("\u200c", "").replace("\u200d", "").isprintable()
    readers = [
        (read_phone, "IN"),
        (read_amount, 1),
        (read_rate, None),
        (read_date, None),
        (read_hours,),
        (read_zone,),
    ]
    for read, *rest in readers:
        with suppress(Unreadable):
            read(text, *rest)


HOURS = st.tuples(*[st.builds(time, st.integers(0, 23))] * 2)
FLAGS = st.sampled_from([True, False, None])


def quiet(hours):
    start, end = (moment.hour for moment in hours)
    return {(start + step) % 24 for step in range((end - start) % 24 or 24)}


@given(HOURS, HOURS)
def test_merged_quiet_hours_cover_both(a, b):
    assert quiet(covering(a, b)) >= quiet(a) | quiet(b)
    assert quiet(covering(a, a)) == quiet(a)


@given(FLAGS, FLAGS, FLAGS, FLAGS)
def test_the_strictest_flag_wins(consent_a, dnd_a, consent_b, dnd_b):
    both = merged(Lead(1, "+1", consent=consent_a, dnd=dnd_a), Lead(2, "+1", consent=consent_b, dnd=dnd_b))
    consents, listed = {consent_a, consent_b} - {None}, {dnd_a, dnd_b} - {None}
    assert both.callable == (consents == {True} and listed == {False})


def test_a_duplicate_fills_gaps_but_not_with_another_persons_loan():
    lata = Lead(1, "+1", "Lata", "LATA")
    assert merged(lata, Lead(2, "+1", amount=500)).amount == 500
    assert merged(lata, Lead(2, "+1", "Mohan", amount=500, crm_id="7")) == lata
