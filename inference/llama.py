"""Runs a GGUF model in a child process, and starts that again when it dies or hangs."""

import asyncio
import json
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec

import structlog

from config.background import alongside
from config.settings import Settings
from inference.gguf import find_model
from inference.hub import ModelError
from inference.llm import Server

log = structlog.get_logger()

_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.5, 30.0


@asynccontextmanager
async def run_llama(name: str, settings: Settings) -> AsyncIterator[Server]:
    if find_spec("llama_cpp") is None:
        raise ModelError("--llm needs llama-cpp-python: install trunkcall's `llm` extra, which compiles it.")
    path, key = await asyncio.to_thread(find_model, name, settings.cache_dir), secrets.token_urlsafe()
    threads = dict.fromkeys(("n_threads", "n_threads_batch"), settings.workers)
    model = {"model": str(path), "n_ctx": settings.llm_context, **threads}
    # The socket is ours, so that its port stays ours while the child is down.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        started, hung = asyncio.get_running_loop().create_future(), asyncio.Event()
        given = json.dumps({"model": model, "key": key, "socket": listener.fileno()})
        async with alongside(_supervise(given, listener, started, hung)):
            if not await started:
                raise ModelError(f"llama.cpp cannot load {path}: check that it is a whole GGUF file.")
            yield Server(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", path.stem, key, hung.set)


async def _supervise(
    given: str, listener: socket.socket, started: "asyncio.Future[bool]", hung: asyncio.Event
) -> None:
    pause_s = _FIRST_PAUSE_S
    while True:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "inference.llama_child"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,  # its errors quote prompts
            pass_fds=[listener.fileno()],
            start_new_session=True,
        )
        assert child.stdin and child.stdout
        try:
            child.stdin.write(f"{given}\n".encode())
            is_ready = bool(await child.stdout.readline())
            if not started.done():
                started.set_result(is_ready)
            if is_ready:
                log.info("llm started", pid=child.pid)
                pause_s = _FIRST_PAUSE_S
            hung.clear()  # it could not answer while it was loading
            await _outlast(child, hung)
        finally:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()
        await asyncio.sleep(pause_s)
        pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)


async def _outlast(child: asyncio.subprocess.Process, hung: asyncio.Event) -> None:
    async def kill_when_hung() -> None:
        await hung.wait()
        log.error("llm hangs, and is killed", pid=child.pid)
        with suppress(ProcessLookupError):
            child.kill()

    assert child.stdout
    killer = asyncio.create_task(kill_when_hung())
    try:
        while await child.stdout.read(4096):
            pass
        log.error("llm stopped", status=await child.wait())
    finally:
        killer.cancel()
