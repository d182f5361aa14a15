"""Tells the operator which prices have gone out of date, and how to renew them."""

from datetime import datetime

from config.pack.loading import Pack


def staleness(pack: Pack, now: datetime) -> list[str]:
    card, path, today = pack.rates, pack.sources.rates.path, now.astimezone(pack.zone).date()
    if card.has_ended(today):
        return [
            f"The rate card ended on {card.until}, so the bot says no price: "
            f"give it a later last day in the console's rate card, or change `until` in {path}."
        ]
    return [
        f"{name} is out of date (dated {entry.dated or card.dated}, good for {entry.fresh_days} days), "
        f"so the bot does not use it: renew it in the console's rate card, "
        f"or change its `value` and `dated` in {path}."
        for name, entry in card.figures.items()
        if not card.is_fresh(name, today)
    ]
