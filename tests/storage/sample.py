"""A sample call, and ways to look at its database from outside."""

import asyncio
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import asyncpg

from agent.effects import BookVisit
from config.pack.loading import load_pack
from tests.support.command import run_command

ROOT = Path(__file__).parents[2]
NOW = datetime(2027, 3, 1, 11, 0, tzinfo=ZoneInfo("Asia/Kolkata"))
PACK = load_pack("gold_loan")
PHONE = "+919876543210"
SLOTS = {"lender": "Kaveri Finance", "amount": 273519, "rate": 21.5}
VISIT = BookVisit(NOW + timedelta(days=1), "Indiranagar branch", seats=100)


async def start(records, number=PHONE, now=NOW):
    return await records.start(number, "sip", PACK, now)


async def _ask_postgres(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()


def sql(settings, statement):
    if url := settings.database_url:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, _ask_postgres(url.get_secret_value(), statement)).result()
    with closing(sqlite3.connect(settings.data_dir / "trunkcall.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def _variables(settings):
    url = settings.database_url.get_secret_value() if settings.database_url else ""
    return {"TRUNKCALL_DATA_DIR": str(settings.data_dir), "TRUNKCALL_DATABASE_URL": url, "TZ": "Asia/Kolkata"}


def environment(settings):
    return os.environ | _variables(settings)


def trunkcall(settings, *arguments):
    return run_command(arguments, ROOT, _variables(settings))
