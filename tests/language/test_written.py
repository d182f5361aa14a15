from datetime import UTC, datetime
from decimal import Decimal

import pytest

from language import written


@pytest.mark.parametrize(
    ("n", "text"),
    [(0, "0"), (999, "999"), (12345678, "1,23,45,678"), (Decimal("9.50"), "9.5"), (-1e5, "-1,00,000")],
)
def test_number(n, text):
    assert written.number(n) == text


def test_rupees(en):
    assert written.rupees(250000, en) == "Rs. 2,50,000"
    assert written.rupees(Decimal("1000.499"), en) == "Rs. 1,000.50"


@pytest.mark.parametrize(
    ("at", "text"),
    [
        ("01-06 16:00", "today at 4 pm"),
        ("01-07 11:00", "tomorrow at 11 am"),
        ("01-11 11:30", "on Monday at 11:30 am"),
        ("01-13 12:00", "on Wednesday 13th January at 12 pm"),
        ("01-22 15:00", "on Friday 22nd January at 3 pm"),
    ],
)
def test_day_and_time(en, at, text):
    now = datetime(2027, 1, 6, 10, tzinfo=UTC)
    assert written.day_and_time(datetime.fromisoformat(f"2027-{at}Z"), now, en) == text
