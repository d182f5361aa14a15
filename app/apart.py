"""Heavy work in a process of its own and at a low priority, where it cannot slow a call."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any, BinaryIO, ParamSpec, TypeVar

from app.logs import configure_logging
from app.process import prepare_process
from config.errors import TrunkcallError
from config.settings import Settings

T = TypeVar("T")
P = ParamSpec("P")

_LENGTH_BYTES = 4
_TIDY_UP_S = 3.0


class WorkFailed(TrunkcallError):
    """The process ended before its work did."""


async def apart(work: Callable[P, AsyncIterator[T]], *args: P.args, **named: P.kwargs) -> AsyncGenerator[T]:
    """Gives what `work` yields, and raises its `TrunkcallError`. Everything must pickle.

    Use it under `aclosing`, so that the process ends with its reader.
    """
    pipe = asyncio.subprocess.PIPE
    # -P: a folder named `app` where the server was started must not be imported.
    command = sys.executable, "-P", "-m", __name__
    child = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, process_group=0)
    assert child.stdin and child.stdout
    try:
        os.setpriority(os.PRIO_PROCESS, child.pid, max(os.nice(0), Settings().background_niceness))
        child.stdin.write(pickle.dumps((work, args, named)))
        while True:
            length = int.from_bytes(await child.stdout.readexactly(_LENGTH_BYTES))
            if not length:
                return
            if isinstance(item := pickle.loads(await child.stdout.readexactly(length)), TrunkcallError):
                raise item
            yield item
    except asyncio.IncompleteReadError:
        raise WorkFailed("The work ended early: see the server's log, and check its memory.") from None
    finally:
        child.stdin.close()
        try:
            await asyncio.wait_for(child.communicate(), _TIDY_UP_S)
        except TimeoutError:
            child.kill()
            await child.communicate()


async def last_of(items: AsyncGenerator[T]) -> T:
    async with aclosing(items):
        return [item async for item in items][-1]


async def with_progress(work: Callable[[Callable[[T], None]], Coroutine[Any, Any, T]]) -> AsyncGenerator[T]:
    """Gives what `work` reports to its callback, and then its result."""
    reports = asyncio.Queue[T | None]()
    task = asyncio.create_task(work(reports.put_nowait))
    task.add_done_callback(lambda _: reports.put_nowait(None))
    try:
        while (report := await reports.get()) is not None:
            yield report
        yield task.result()
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _work(results: BinaryIO) -> None:
    def send(message: bytes) -> None:
        results.write(len(message).to_bytes(_LENGTH_BYTES) + message)
        results.flush()

    def give_up() -> None:
        loop.remove_reader(sys.stdin)
        task.cancel()

    work, args, named = pickle.load(sys.stdin.buffer)
    loop = asyncio.get_running_loop()
    task: Any = asyncio.current_task()
    # The input closes when the server has lost interest, or has died.
    loop.add_reader(sys.stdin, give_up)
    loop.add_signal_handler(signal.SIGTERM, give_up)
    try:
        async with aclosing(work(*args, **named)) as items:
            async for item in items:
                send(pickle.dumps(item))
    except TrunkcallError as error:
        send(pickle.dumps(error))
    send(b"")


if __name__ == "__main__":
    prepare_process()
    configure_logging("warning")
    with suppress(asyncio.CancelledError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as ours:
        os.dup2(2, 1)  # whatever prints must not get among the results
        asyncio.run(_work(ours))
