"""Settings, inputs and readings shared by these tests."""

from hypothesis import settings
from hypothesis import strategies as st

from language.numbers import find_numbers

quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)

_PIECES = (
    "one|two|twenty|zero|oh|double|point|and|a|half|hundred|thousand|lakh|crore|k|Rs.|₹|%|/-|,|.|:|-|0|00|9|12|31|"
    "4.30|430|2,50,000|9999|५|th|am|p.m.|at|in|on|the|of|next|last|week|month|days|hours|Monday|weekend|May|"
    "February|today|morning|noon|not|no|busy|can't|now|or|quarter to|first|Mr.|?|İ|½|\n"
)

any_text = st.text() | st.builds(
    str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(_PIECES.split("|")))
)


def cases(texts_by_result):
    return [(text, result) for result, texts in texts_by_result.items() for text in texts.split("; ")]


def figures(text, table):
    return "|".join(f"{n.value.normalize():f} {n.unit or ''}".strip() for n in find_numbers(text, table))
