"""What gold is worth, and how much may be lent on it."""

import math
from typing import Annotated, Literal

from pydantic import Field

from agent.tools.tool import Grams, Means, Money, Percent, Tool, Verdict
from config.pack.shape import Shape

_PURE_CARATS = 24
Carats = Annotated[float, Means("carats"), Field(gt=0, le=_PURE_CARATS)]


class Price(Shape):
    gold_price: Money  # of a gram of pure gold
    usual_carats: Carats = 22
    round_to: Annotated[int, Field(ge=1)] = 1

    def rounded_down(self, rupees: float) -> int:
        return math.floor(round(rupees, 2) / self.round_to) * self.round_to


class Gold(Shape):
    weight: Grams
    purity: Carats | None = None

    def worth(self, price: Price) -> float:
        return self.weight * price.gold_price * (self.purity or price.usual_carats) / _PURE_CARATS


class Valued(Verdict):
    verdict: Literal["valued"]
    worth: Money
    carats: Carats


def gold_value(price: Price, gold: Gold) -> Valued:
    """The worth of the metal alone, by its purity."""
    carats = gold.purity or price.usual_carats
    return Valued(verdict="valued", worth=price.rounded_down(gold.worth(price)), carats=carats)


class Tier(Shape):
    percent: Percent
    loans_up_to: Money | None = None


class Limits(Price):
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1)]
    most_grams: Grams


class Pledge(Gold):
    amount: Money = 0


class Eligible(Verdict):
    verdict: Literal["eligible", "below_loan", "too_heavy"]
    most_loan: Money


def eligibility(limits: Limits, pledge: Pledge) -> Eligible:
    """The most that may be lent on some gold under a tiered cap, and whether that covers the present loan."""
    if pledge.weight > limits.most_grams:
        return Eligible(verdict="too_heavy", most_loan=0)
    worth = pledge.worth(limits)
    cap = max(min(worth * tier.percent / 100, tier.loans_up_to or math.inf) for tier in limits.tiers)
    return Eligible(
        verdict="below_loan" if cap < pledge.amount else "eligible", most_loan=limits.rounded_down(cap)
    )


GOLD_VALUE = Tool(Price, Gold, Valued, gold_value)
ELIGIBILITY = Tool(Limits, Pledge, Eligible, eligibility)
