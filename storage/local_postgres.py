"""A data folder that `make run-local` gave a PostgreSQL keeps to it, whichever command opens the folder."""

import os
from pathlib import Path

from pydantic import SecretStr

from config.errors import TrunkcallError

FOLDER = "local-postgres"
URL_FILE = "url"  # it is there while the server runs


class NotRunning(TrunkcallError):
    """A new SQLite in its place would have an empty block list."""


def local_url(data_dir: Path) -> SecretStr | None:
    folder = data_dir.expanduser() / FOLDER
    try:
        return SecretStr((folder / URL_FILE).read_text())
    except OSError:
        if not os.path.isdir(folder / "data"):  # noqa: PTH112 - it raises nothing for a closed folder
            return None
        raise NotRunning(
            f"The data in {data_dir} is in a PostgreSQL that is not running: "
            "start it with `make run-local`, or set TRUNKCALL_DATA_DIR to another folder."
        ) from None
