import asyncio
import contextlib
import threading
import time

import pytest

from inference.pool import IDLE, Pool, drop_if_stale


@contextlib.asynccontextmanager
async def held_up():
    """A pool whose only worker is busy until the block ends."""
    with contextlib.closing(Pool(1)) as pool:
        started, go_on = threading.Event(), threading.Event()
        busy = asyncio.create_task(pool.run(lambda: (started.set(), go_on.wait())))
        await asyncio.to_thread(started.wait)
        yield pool, go_on
        await busy


async def test_the_most_urgent_job_goes_first_and_a_stale_one_is_dropped():
    order, moving = [], [IDLE]
    async with held_up() as (pool, go_on):
        dues = {
            "idle": IDLE,
            "stale": 0,
            "later": time.monotonic() + 9,
            "now": None,
            "moved": lambda: moving[0],
        }
        jobs = {
            name: asyncio.create_task(pool.run(lambda n=name: order.append(n), due))
            for name, due in dues.items()
        }
        await asyncio.sleep(0)
        jobs["stale"].cancel()
        await asyncio.wait([jobs["stale"]])
        moving[0] = 1
        go_on.set()
        await asyncio.wait(jobs.values())
    assert order == ["moved", "now", "later", "idle"]


async def test_lag_counts_only_work_that_is_due():
    async with held_up() as (pool, go_on):
        idle = asyncio.create_task(pool.run(list, IDLE))
        await asyncio.sleep(0.1)
        before = pool.lag_s()
        urgent = asyncio.create_task(pool.run(list))
        await asyncio.sleep(0.3)
        assert pool.lag_s() > max(before, 0.05)
        go_on.set()
        await asyncio.gather(idle, urgent)


async def test_a_failure_reaches_the_caller_and_the_worker_lives_on():
    with contextlib.closing(Pool(1)) as pool:
        with pytest.raises(ZeroDivisionError):
            await pool.run(lambda: 1 / 0)
        assert await pool.run(lambda: 2) == 2


async def test_a_running_job_stops_at_its_next_step_once_nobody_waits():
    pool, begun, cancelled, steps = Pool(1), threading.Event(), threading.Event(), []

    def work():
        drop_if_stale()
        steps.append(1)
        begun.set()
        cancelled.wait()
        drop_if_stale()
        steps.append(2)

    job = asyncio.create_task(pool.run(work))
    await asyncio.to_thread(begun.wait)
    assert pool.busy
    job.cancel()
    await asyncio.wait([job])
    cancelled.set()
    assert await pool.run(lambda: steps) == [1]
    pool.close()
