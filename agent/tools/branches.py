"""Which branch serves a place."""

from typing import Literal

from agent.tools.tool import Tool, Verdict
from config.pack.shape import Shape, Text, Texts


class Branch(Shape):
    address: Text
    towns: Texts
    pin_prefixes: Texts = ()


class Network(Shape):
    branches: dict[Text, Branch]


class Where(Shape):
    town_or_pin: Text


class Found(Verdict):
    verdict: Literal["found", "none_near"]
    place: str = ""
    address: str = ""


def find_branch(network: Network, where: Where) -> Found:
    """The branch for a town, or for the PIN code whose start it shares the most of."""
    wanted = where.town_or_pin.casefold()
    matches = [
        (len(key), name)
        for name, branch in network.branches.items()
        for key in (*map(str.casefold, branch.towns), *branch.pin_prefixes)
        if wanted == key or (key.isdigit() and wanted.startswith(key))
    ]
    if not matches:
        return Found(verdict="none_near")
    _, place = max(matches, key=lambda match: match[0])
    return Found(verdict="found", place=place, address=network.branches[place].address)


FIND_BRANCH = Tool(Network, Where, Found, find_branch)
