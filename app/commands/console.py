"""`trunkcall console`, and the link that `trunkcall serve` prints."""

import sys

from app.team import LASTS, admin_link
from app.terminal import operator, with_store
from config.settings import Settings
from storage import members
from storage.store import Store

_TERMS = f"It works once, within {LASTS['link'].seconds // 60} minutes."


def run() -> None:
    async def work(store: Store, settings: Settings) -> str:
        return _address(settings, settings.http_port) + (await admin_link(store, operator())).path

    print(with_store(work))
    print(_TERMS, file=sys.stderr)


async def announce(store: Store, settings: Settings, port: int) -> None:
    """Output that is kept gets a link only while no admin has another way in."""
    async with store.database.read() as connection:
        everyone = (await members.of_tenant_by_name(connection, store.tenant)).values()
    if sys.stdout.isatty() or not any(one.role == "admin" and one.password for one in everyone):
        link = _address(settings, port) + (await admin_link(store, operator())).path
        print(f"Sign in to the console: {link}\n{_TERMS} `trunkcall console` prints another.", flush=True)
    else:
        print(f"The console is at {_address(settings, port)}/console", flush=True)


def _address(settings: Settings, port: int) -> str:
    if settings.http_url:
        return str(settings.http_url).rstrip("/")
    host = settings.http_host
    name = "localhost" if host.is_unspecified else f"[{host}]" if host.version == 6 else host
    return f"{'https' if settings.http_cert else 'http'}://{name}:{port}"
