"""Real ways for a database to be away. Each is a context manager."""

import asyncio
import ctypes
import signal
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing, suppress

import psutil

NO_NAMESPACE = 77


@asynccontextmanager
async def stopped(settings, postgres):
    await asyncio.to_thread(postgres.stop)
    try:
        yield
    finally:
        await asyncio.to_thread(postgres.start)


@asynccontextmanager
async def frozen(settings, postgres):
    """Connections stay open and new ones are accepted, but nothing is answered."""
    (first := psutil.Process(postgres.process.pid)).suspend()
    processes = [first, *first.children(recursive=True)]
    try:
        _signal(processes, signal.SIGSTOP)
        yield
    finally:
        _signal(processes, signal.SIGCONT)


@asynccontextmanager
async def locked(settings, postgres):
    path = settings.data_dir / "trunkcall.db"
    with closing(sqlite3.connect(path, 60, isolation_level=None, check_same_thread=False)) as connection:
        await asyncio.to_thread(connection.execute, "BEGIN EXCLUSIVE")
        yield


@asynccontextmanager
async def full(settings, postgres):
    """The data folder must be on a small disk."""
    # The database's log has room in it, which a busy server would soon have used.
    with closing(
        sqlite3.connect(settings.data_dir / "trunkcall.db", 60, check_same_thread=False)
    ) as connection:
        await asyncio.to_thread(connection.execute, "PRAGMA wal_checkpoint(TRUNCATE)")
    filler = settings.data_dir / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(1 << 16))
    try:
        yield
    finally:
        filler.unlink()


def mount_small_disk(folder):
    """A tmpfs of 16 MB that only this process sees. It must have no threads yet."""
    new_mounts = 0x20000
    if ctypes.CDLL(None).unshare(new_mounts):
        sys.exit(NO_NAMESPACE)
    subprocess.run(["mount", "--make-rprivate", "/"], check=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], check=True)


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
