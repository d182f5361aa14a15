"""The variables that settings are read from: secrets given as files, and names that are no setting."""

import codecs
import difflib
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from pydantic import SecretStr
from pydantic_settings import BaseSettings, DotEnvSettingsSource, EnvSettingsSource

from config.errors import TrunkcallError

PREFIX = "TRUNKCALL_"
_IN_A_FILE = "_file"
_MOST_SECRET_BYTES = 65_536


class SettingError(TrunkcallError):
    """A setting has a value that cannot be used."""


def with_secret_files(source: EnvSettingsSource) -> EnvSettingsSource:
    """Gives each secret NAME the content of NAME_FILE.

    pydantic's own `secrets_dir` passes over a missing file, and the bot would then open an empty SQLite.
    """
    variables = dict(source.env_vars)
    for name in _secrets(source.settings_cls):
        if path := variables.pop(name + _IN_A_FILE, None):
            if variables.get(name):
                raise SettingError(f"{name.upper()} and {name.upper()}_FILE are both set: unset one.")
            variables[name] = _read_secret((name + _IN_A_FILE).upper(), Path(path).expanduser())
    source.env_vars = variables
    return source


def unknown_variables(settings: type[BaseSettings]) -> Iterator[str]:
    """A sentence for each variable that has our prefix and is no setting."""
    known = variable_names(settings)
    given = {*EnvSettingsSource(settings).env_vars, *DotEnvSettingsSource(settings).env_vars}
    for name in sorted({name.upper() for name in given} - known):
        if name.startswith(PREFIX):
            ends = [one.removeprefix(PREFIX) for one in known]
            nearest = difflib.get_close_matches(name.removeprefix(PREFIX), ends, n=1)
            advice = f"did you mean {PREFIX}{nearest[0]}?" if nearest else "unset it."
            yield f"{name} is not a setting, and is ignored: {advice}"


def variable_names(settings: type[BaseSettings]) -> set[str]:
    files = {(name + _IN_A_FILE).upper() for name in _secrets(settings)}
    return files | {PREFIX + name.upper() for name in settings.model_fields}


def text_of(content: bytes) -> str:
    """Of a small file, however it was saved. PowerShell's `>` writes UTF-16."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace").strip()


def _secrets(settings: type[BaseSettings]) -> Iterator[str]:
    """In lower case, as in a source. A master key's file is itself a setting, since rotation writes it."""
    for name, field in settings.model_fields.items():
        if SecretStr in get_args(field.annotation) and name + _IN_A_FILE not in settings.model_fields:
            yield PREFIX.lower() + name


def _read_secret(variable: str, path: Path) -> str:
    # The path is left out of messages, as the secret itself may have been put there by mistake.
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_SECRET_BYTES + 1)
    except OSError as error:
        raise SettingError(
            f"The file named by {variable} cannot be read ({error.strerror}): check its path and permissions."
        ) from None
    secret = text_of(content)
    if not secret or not secret.isprintable() or "\ufffd" in secret or len(content) > _MOST_SECRET_BYTES:
        raise SettingError(f"The file named by {variable} must hold the secret alone, as one line of UTF-8.")
    return secret
