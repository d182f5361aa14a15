import pytest

from agent.tools import Loan, Terms, savings

TERMS = Terms(our_rate=10.5, fee_percent=0.5, least_fee=500, round_to=100)


@pytest.mark.parametrize(
    ("amount", "rate", "verdict", "saving"),
    [
        (300000, 18, "saves", 21000),
        (33333, 24, "saves", 3900),  # 3,999.96 after the least fee, and never rounded up
        (100000, 11.1, "saves", 100),
        (100000, 11, "fees_outweigh", 0),
        (100000, 10.5, "pays_less", 0),
    ],
)
def test_savings_are_net_of_the_fee(amount, rate, verdict, saving):
    result = savings(TERMS, Loan(amount=amount, rate=rate))
    assert (result.verdict, result.saving) == (verdict, saving)
