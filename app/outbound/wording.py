"""The messages of campaigns and lead files name commands' options. On the web they name its fields."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.desk import Invalid
from campaigns.sheets import SheetError
from campaigns.terms import CampaignError

_REWORDINGS = {
    r"`trunkcall campaign start --live` sets it dialling": "go live first",
    r"give --caller-id with a number like": "give the campaign one like",
    r"give --consent and --consent-on": "give both",
    r"give --scrubbed-on if": "give the day of the scrub if",
    r"add --map dnd=.*": "head it DND. If all of them are, remove that column.",
    r"(pass --region or|(name it|choose one), as in|name one with) --map phone=.*": "name the phone column.",
    r"give --map a heading": "give a heading",
    r"give --map its letter": "choose one",
    r"^--map has no": "There is no",
    r"--map it to": "have it read as",
    r"--map another": "choose another",
    r"pass --dates": "have dates read",
    r"choose one with --sheet NAME": "name one",
    r"give --sheet": "name",
    r"leave out --sheet": "name none",
}


def reworded(message: str) -> str:
    for pattern, words in _REWORDINGS.items():
        message = re.sub(pattern, words, message)
    return message


@contextmanager
def in_web_words(folder: Path | None = None) -> Iterator[None]:
    """`folder` is where the sender's file was put, which is of no use to them."""
    try:
        yield
    except (CampaignError, SheetError) as error:
        raise Invalid(reworded(str(error).replace(f"{folder}/", ""))) from None
