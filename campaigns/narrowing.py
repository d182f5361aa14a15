"""A campaign's own hours and retries, which can only be stricter than its policy's."""

from datetime import time
from typing import Annotated

from pydantic import Field

from campaigns.terms import CampaignError
from config.pack.schema import Day
from config.pack.shape import Shape
from config.policy import DAY_MINUTES, Count, Minutes, Policy

Clock = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["11:00"])]


class Narrowing(Shape):
    """What is left out is as the policy has it."""

    opens: Clock | None = None
    closes: Clock | None = None
    days: tuple[Day, ...] | None = None
    tries: Count | None = None
    retry_minutes: Annotated[Minutes | None, Field(description="The least wait before a retry.")] = None

    def check(self, policy: Policy) -> None:
        """Refuse what `applied` would silently cut."""
        hours, name = policy.hours, f"The policy {policy.name} allows"
        if not self._minutes(policy) <= _minutes(*hours.open):
            opens, closes = hours.open
            raise CampaignError(
                f"{name} calls from {opens:%H:%M} to {closes:%H:%M}: choose hours within those."
            )
        if closed := [day for day in self.days or () if day not in hours.days]:
            raise CampaignError(f"{name} no calls on {closed[0].title()}: leave that day out.")
        if (self.tries or 0) > policy.retries.tries:
            raise CampaignError(f"{name} {policy.retries.tries} tries: choose no more than that.")

    def applied(self, policy: Policy) -> Policy:
        """The stricter of each, for the policy may have changed since this was set."""
        rules, retries = policy.model_dump(), policy.retries
        days = [day for day in policy.hours.days if self.days is None or day in self.days]
        minutes = self._minutes(policy) & _minutes(*policy.hours.open)
        starts = [one for one in minutes if (one - 1) % DAY_MINUTES not in minutes]
        if not (days and minutes) or len(starts) > 1:
            raise CampaignError("That leaves no day, or no one stretch of hours, for calls: choose others.")
        tries = min(self.tries or retries.tries, retries.tries)
        is_short = 2 * retries.apart_minutes >= len(minutes)
        if is_short and tries > 1:
            raise CampaignError(
                f"A retry must be at another time of day, which needs over {retries.apart_minutes / 30:g} "
                "calling hours: widen the hours, or choose one try."
            )
        rules["hours"]["days"] = days
        if starts:
            ends = starts[0], (starts[0] + len(minutes)) % DAY_MINUTES
            rules["hours"]["open"] = [time(*divmod(one, 60)) for one in ends]
        waits = {cause: max(wait, self.retry_minutes or 0) for cause, wait in retries.after_minutes.items()}
        rules["retries"] |= {"tries": tries, "after_minutes": waits}
        if is_short:
            rules["retries"]["apart_minutes"] = 0
        return Policy.model_validate(rules)

    def _minutes(self, policy: Policy) -> set[int]:
        pairs = zip((self.opens, self.closes), policy.hours.open, strict=True)
        return _minutes(*(time.fromisoformat(own) if own else usual for own, usual in pairs))


def _minutes(opens: time, closes: time) -> set[int]:
    first, end = (60 * clock.hour + clock.minute for clock in (opens, closes))
    return {(first + one) % DAY_MINUTES for one in range((end - first) % DAY_MINUTES or DAY_MINUTES)}
