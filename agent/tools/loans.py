"""What a loan costs. Interest is simple, over one year."""

from typing import Annotated, Literal

from pydantic import Field

from agent.tools.tool import Means, Money, Percent, Tool, Verdict, YearlyMoney, YearlyRate
from config.pack.shape import Shape


class Terms(Shape):
    our_rate: YearlyRate
    fee_percent: Percent
    least_fee: Money
    round_to: Annotated[int, Field(ge=1)] = 1

    def fee_on(self, amount: float) -> int:
        return round(max(amount * self.fee_percent / 100, self.least_fee))


class Loan(Shape):
    amount: Money
    rate: YearlyRate


class Saving(Verdict):
    verdict: Literal["saves", "fees_outweigh", "pays_less"]
    saving: YearlyMoney
    fee: Money


def savings(terms: Terms, loan: Loan) -> Saving:
    """What moving a loan saves in a year, after the fee, rounded down so as not to overstate it."""
    fee = terms.fee_on(loan.amount)
    net = round(loan.amount * (loan.rate - terms.our_rate) / 100 - fee, 2)
    saving = max(net // terms.round_to * terms.round_to, 0)
    if loan.rate <= terms.our_rate:
        return Saving(verdict="pays_less", saving=0, fee=fee)
    return Saving(verdict="saves" if saving else "fees_outweigh", saving=saving, fee=fee)


class Stated(Shape):
    rate: YearlyRate
    amount: Money = 0


class Compared(Verdict):
    verdict: Literal["ours_is_lower", "theirs_is_no_higher"]
    their_interest: Annotated[float, Means("rupees", "year", theirs=True)]
    our_interest: YearlyMoney
    fee: Money


def compare(terms: Terms, stated: Stated) -> Compared:
    """A year's interest at a rate that the caller states, beside a year's at ours."""
    return Compared(
        verdict="ours_is_lower" if terms.our_rate < stated.rate else "theirs_is_no_higher",
        their_interest=round(stated.amount * stated.rate / 100),
        our_interest=round(stated.amount * terms.our_rate / 100),
        fee=terms.fee_on(stated.amount),
    )


SAVINGS = Tool(Terms, Loan, Saving, savings)
COMPARE = Tool(Terms, Stated, Compared, compare)
