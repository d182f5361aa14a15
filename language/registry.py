"""The languages that have tables, from `languages.yaml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from language.letters import script_of

# The base loaders keep every scalar a string; the others would read "no" and "on" as booleans.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    own_name: str
    scripts: list[str]
    has: list[str]


def read_data(name: str) -> Any:
    return yaml.load((Path(__file__).parent / f"{name}.yaml").read_text(encoding="utf-8"), Loader=_LOADER)


@cache
def languages() -> dict[str, Language]:
    return {code: Language(code, **entry) for code, entry in read_data("languages").items()}


def written_like(text: str) -> list[str]:
    """The codes of the languages written in this text's script. Only its words can choose among them."""
    known = languages().values()
    script = script_of(text, dict.fromkeys(name for language in known for name in language.scripts))
    return [language.code for language in known if script in language.scripts]
