"""Keeps the phone's process running, and knows whether it is registered."""

import asyncio
import contextlib
import importlib.util
import pickle
import socket
import ssl
import sys
from collections.abc import Callable
from urllib.parse import unquote

import structlog

from config.extension import EXTENSION_LINES
from config.settings import SettingError, Settings
from telephony.extension import wire
from telephony.udp import local_host_towards

log = structlog.get_logger()

RESTART_S = 2.0
EXIT_S = 4.0
# Any port will do to find the route to a host.
_DISCARD_PORT = 9
_ACCOUNT_ADVICE = "check the user in TRUNKCALL_EXTENSION, and TRUNKCALL_EXTENSION_PASSWORD"


class PhoneProcess:
    """`fault` says why calls cannot be had, and is None while the registration holds."""

    def __init__(
        self, settings: Settings, on_news: Callable[[wire.News], None], on_exit: Callable[[], None]
    ) -> None:
        if not importlib.util.find_spec("pjsua2"):
            raise SettingError(
                "TRUNKCALL_EXTENSION needs pjsua2, which exists for Python 3.11 and 3.12 on x86-64 Linux "
                "and macOS: run `pip install '.[pjsua2]'` in the checkout."
            )
        self._settings, self._on_news, self._on_exit = settings, on_news, on_exit
        self.fault: str | None = "The extension is registering."
        self.tried = asyncio.Event()
        self._pipe: asyncio.StreamWriter | None = None

    def order(self, order: wire.Setup | wire.Order) -> None:
        if self._pipe and not self._pipe.is_closing():
            self._pipe.write(wire.packed(order))

    async def keep_running(self) -> None:
        while True:
            try:
                setup = await self._setup()
            except (OSError, UnicodeError) as error:
                self._note(f"The registrar cannot be found ({error}): check the host in TRUNKCALL_EXTENSION.")
            else:
                await self._run(setup)
            await asyncio.sleep(RESTART_S)

    async def _setup(self) -> wire.Setup:
        settings, url = self._settings, self._settings.extension
        assert url and url.username
        user, domain = unquote(url.username), f"{url.host}:{url.port}" if url.port else str(url.host)
        proxy, password = settings.extension_proxy or domain, settings.extension_password
        loop = asyncio.get_running_loop()
        found = await loop.getaddrinfo(proxy.rsplit(":", 1)[0], None, family=socket.AF_INET)
        authorities = settings.extension_ca or ssl.get_default_verify_paths().openssl_cafile
        return wire.Setup(
            user=user,
            domain=domain,
            proxy=proxy,
            auth_user=settings.extension_auth_user or user,
            password=password.get_secret_value() if password else "",
            ca_file=str(authorities) if url.scheme == "sips" else None,
            lines=EXTENSION_LINES,
            host=local_host_towards((str(found[0][4][0]), _DISCARD_PORT)),
            port=settings.extension_port,
            public_host=str(settings.sip_public_host or ""),
            rtp_ports=settings.rtp_ports,
        )

    async def _run(self, setup: wire.Setup) -> None:
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "telephony.extension.phone")
        # In a group of its own, Ctrl-C does not end it before it has hung up.
        child = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, process_group=0)
        assert child.stdin and child.stdout
        self._pipe = child.stdin
        self.order(setup)
        try:
            while True:
                length = int.from_bytes(await child.stdout.readexactly(wire.LENGTH_BYTES))
                self._receive(pickle.loads(await child.stdout.readexactly(length)))
        except asyncio.IncompleteReadError:
            if await child.wait():
                self._note(f"The pjsua2 process ended with status {child.returncode}, and is starting again.")
        finally:
            self._on_exit()
            child.stdin.close()
            try:
                await asyncio.wait_for(child.communicate(), EXIT_S)
            except TimeoutError:
                with contextlib.suppress(ProcessLookupError):
                    child.kill()
                await child.communicate()

    def _receive(self, news: wire.News) -> None:
        match news:
            case wire.Registration(status) if status < 300:
                self._note(None)
            case wire.Registration(401 | 403 | 404 | 407 as status):
                self._note(f"The registrar refused the account with SIP status {status}: {_ACCOUNT_ADVICE}.")
            case wire.Registration(status):
                self._note(
                    f"The extension could not register (SIP status {status}): check the address in "
                    "TRUNKCALL_EXTENSION, the firewall and, with sips://, the registrar's certificate."
                )
            case wire.CannotListen(reason):
                self._note(
                    f"The extension cannot use port {self._settings.extension_port} ({reason}): "
                    "stop the `serve` that has it, or set TRUNKCALL_EXTENSION_PORT."
                )
            case _:
                self._on_news(news)

    def _note(self, fault: str | None) -> None:
        if fault != self.fault:
            if fault:
                log.error("extension not registered", reason=fault)
            else:
                log.info("extension registered")
        self.fault = fault
        self.tried.set()
