from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language import written
from language.dates import find_when
from tests.language.properties import any_text, quick

WEDNESDAY = datetime(2027, 1, 6, 10, 20, tzinfo=UTC)

# Day of January, time ("~" when approximate), and refused days.
READINGS = {
    "6": ["today"],
    "7": [
        "tomorrow",
        "why not tomorrow",
        "can't I come tomorrow?",
        "call tomorrow, I'm busy",
        "no, tomorrow",
        "tomorrow is not a problem",
        "I can't talk call me tomorrow",
        "I'm busy call tomorrow",
        "I don't have the papers I will come tomorrow",
        "I am busy I will come tomorrow",
        "tomorrow 3 lakh",
    ],
    "8": ["day after tomorrow", "Friday", "this Friday", "in two days", "after 2 days"],
    "9": ["on the weekend"],
    "11": ["next week", "next Monday"],
    "12": ["Monday, no, Tuesday", "Tuesday next week", "next week on Tuesday"],
    "13": ["Wednesday", "in a week"],
    "15": ["on the 15th", "15 January", "January 15", "the fifteenth of January", "Friday the 15th"],
    "15 10:00": ["at 10 15th January"],
    "21": ["twenty first"],
    "6 11:20": ["in an hour"],
    "6 10:50": ["after half an hour", "30 minutes later"],
    "7 ~14:00": ["tomorrow after lunch"],
    "7 11:00": ["tomorrow 11", "11 tomorrow", "tomorrow morning at eleven", "11 a.m. tomorrow"],
    "8 16:00": ["Friday, 4", "Friday at 3, no, 4", "Friday not at 11, at 4"],
    "7 ~17:00": ["not tomorrow morning, evening", "tomorrow at 11, no, evening"],
    "12:00": ["noon", "at 12", "at 12 noon"],
    "18:00": ["at six", "don't call now, try at six", "I'm busy now call at six", "six in the evening"],
    "20:00": ["evening at 8"],
    "16:30": ["4:30", "4.30 pm", "16:30", "at 430", "four thirty"],
    "15:30": ["half past three"],
    "11:30": ["eleven thirty"],
    "12:45": ["quarter to one"],
    "16:00": ["four o'clock", "at 4 not 5"],
    "not 7": [
        "not tomorrow",
        "tomorrow is not possible",
        "Tomorrow? I can't.",
        "tomorrow I am busy",
        "No, I won't be able to come tomorrow",
        "don't call me tomorrow",
        "tomorrow no",
    ],
    "not 11": ["I can't come on Monday"],
    "not 7 11": ["not tomorrow or Monday"],
    "8 not 7": [
        "not tomorrow, Friday",
        "not tomorrow Friday",
        "Friday not tomorrow",
        "Friday instead of tomorrow",
        "tomorrow is not possible Friday is fine",
        "Friday is fine I am busy tomorrow",
    ],
    "7 not 6": ["I'm busy today call tomorrow"],
    "10 not 9": ["weekend, but not Saturday"],
    "": ["not at four", "morning is difficult"],
}


def describe(when):
    words = [str(when.day.day)] if when.day else []
    if when.time:
        words.append(f"{'~' * when.approximate}{when.time:%H:%M}")
    if when.refused_days:
        words += ["not", *(str(day.day) for day in when.refused_days)]
    return " ".join(words)


@pytest.mark.parametrize(("text", "expected"), [(text, key) for key in READINGS for text in READINGS[key]])
def test_reads(en, text, expected):
    assert describe(find_when(text, WEDNESDAY, en)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "at 18 percent",
        "at 22",
        "3 lakh",
        "good morning",
        "may I",
        "at 9.5",
        "at nine point five",
        "around 3 lakh",
        "at 10.50%",
        "two lakh fifty",
        "the first one",
        "wait a second",
        "2nd floor",
        "two days ago",
        "not now",
        "at one point",
        "at nine and a half",
        "around two or three lakh",
        "at twelve per annum",
    ],
)
def test_no_time(en, text):
    assert find_when(text, WEDNESDAY, en) is None


def test_spans_leave_the_amount_out(en):
    text = "3 lakh, on the 15th at 4:30"
    assert [text[start:end] for start, end in find_when(text, WEDNESDAY, en).spans] == [
        "on the 15th",
        "at 4:30",
    ]


def test_a_date_gone_by_means_the_next_one(en):
    assert str(find_when("on the 2nd", WEDNESDAY, en).day) == "2027-02-02"
    assert str(find_when("29 February", WEDNESDAY, en).day) == "2028-02-29"
    assert find_when("30 February", WEDNESDAY, en).day is None


@quick
@given(start=st.integers(0, 800), days=st.integers(0, 8) | st.integers(0, 400), minutes=st.integers(0, 1439))
def test_a_written_time_is_read_back(en, start, days, minutes):
    now = WEDNESDAY.replace(hour=0, minute=0) + timedelta(start)
    at = now + timedelta(days, minutes=minutes)
    when = find_when(written.day_and_time(at, now, en), now, en)
    assert (when.day, when.time) == (at.date(), at.time())


@quick
@given(text=any_text)
def test_a_refused_day_is_never_chosen(en, text):
    when = find_when(text, WEDNESDAY, en)
    assert when is None or when.day not in when.refused_days
