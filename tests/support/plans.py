"""What SQLite would do to answer the queries that some work makes."""

import re
from contextlib import asynccontextmanager

from sqlalchemy import Engine, event


@asynccontextmanager
async def dials_found_by_person(store, least):
    """Fails if the work looks for a lead's dials among all those of its campaign, which is quadratic."""
    asked = []

    def note(_connection, _cursor, statement, values, *_):
        if re.search(r"dials\.person_id (= leads|IN)", statement):
            asked.append((statement, values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert len(asked) >= least
    async with store.database.read() as connection:
        for statement, values in asked:
            plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            assert "ix_dials_campaign_id" not in str(plan.all()), statement
            # Offered both indexes, SQLite may take either.
            assert "dials.campaign_id =" not in statement
