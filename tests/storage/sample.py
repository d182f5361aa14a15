"""A sample call, and ways to look at its database from outside."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from agent.effects import BookVisit
from config.pack.loading import load_pack

ROOT = Path(__file__).parents[2]
NOW = datetime(2027, 3, 1, 11, 0, tzinfo=ZoneInfo("Asia/Kolkata"))
PACK = load_pack("gold_loan")
PHONE = "+919876543210"
SLOTS = {"lender": "Kaveri Finance", "amount": 273519, "rate": 21.5}
VISIT = BookVisit(NOW + timedelta(days=1), "Indiranagar branch", seats=100)


async def start(records, number=PHONE, now=NOW):
    return await records.start(number, "sip", PACK, now)


def sql(settings, statement):
    with closing(sqlite3.connect(settings.data_dir / "trunkcall.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def trunkcall(settings, *arguments):
    return subprocess.run(
        [sys.executable, "-c", "from app.cli import main; main()", *arguments],
        env={**os.environ, "TRUNKCALL_DATA_DIR": str(settings.data_dir), "TZ": "Asia/Kolkata"},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )
