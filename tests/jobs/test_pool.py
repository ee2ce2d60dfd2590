"""The pool of workers, with real processes. Each job leaves a line in a file as it begins."""

import asyncio
import os
import time

import pytest

from jorune.jobs.pool import WorkerPool
from jorune.jobs.worker import JobStopped
from tests.support import PATIENCE


def work(log, name, until=None):
    """Return this worker's process id, once the file `until` is there."""
    with log.open("a") as stream:
        print(name, file=stream)
    while until and not until.exists():
        time.sleep(0.01)
    return os.getpid()


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log").touch()
    return tmp_path / "log"


def in_a_pool(test, size=1, **options):
    async def run():
        with WorkerPool(size, **options) as pool:
            await asyncio.wait_for(test(pool), PATIENCE)

    asyncio.run(run())


async def begun(pool, log, name, until):
    task = asyncio.create_task(pool.run(work, log, name, until))
    while name not in log.read_text():
        await asyncio.sleep(0.01)
    return task


def test_a_job_that_is_asked_for_twice_is_done_once(log):
    async def test(pool):
        same_call = [pool.run(work, log, "a") for _ in range(3)]
        same_key = [pool.run(work, log, name, key="k") for name in "bc"]
        ids = await asyncio.gather(*same_call, *same_key)
        assert len(set(ids[:3])) == len(set(ids[3:])) == 1 and ids[0] != ids[3]
        assert await pool.run(work, log, "d", after="k") == ids[3]

    in_a_pool(test, size=2)
    assert sorted(log.read_text().split()) == ["a", "b", "d"]


def test_cancelling_ends_a_job_that_has_begun_and_drops_one_that_waits(log):
    async def test(pool):
        first = await pool.run(work, log, "first")
        endless = await begun(pool, log, "endless", log.with_name("never"))
        waiting = asyncio.create_task(pool.run(work, log, "waiting"))
        await asyncio.sleep(0)
        waiting.cancel()
        endless.cancel()
        assert await pool.run(work, log, "next") != first

    in_a_pool(test)
    assert log.read_text().split() == ["first", "endless", "next"]


@pytest.mark.parametrize("patience", [0, PATIENCE], ids=["still awaited", "asked for again"])
def test_a_job_that_someone_wants_outlives_a_cancellation(log, patience):
    async def test(pool):
        gate = log.with_name("gate")
        first = await begun(pool, log, "slow", gate)
        if patience:
            first.cancel()
            await asyncio.sleep(0.05)
        second = asyncio.create_task(pool.run(work, log, "slow", gate))
        await asyncio.sleep(0)
        first.cancel()
        await asyncio.sleep(0.05)
        gate.touch()
        assert await second != os.getpid()

    in_a_pool(test, patience=patience)
    assert log.read_text().split() == ["slow"]


def test_an_error_or_a_dead_worker_spoils_only_its_own_job(log):
    async def test(pool):
        jobs = pool.run(int, "x"), pool.run(os._exit, 1), pool.run(int, "7")
        error, death, seven = await asyncio.gather(*jobs, return_exceptions=True)
        assert (type(error), type(death), seven) == (ValueError, JobStopped, 7)
        endless = await begun(pool, log, "endless", log.with_name("never"))
        waiting = asyncio.create_task(pool.run(int, "8"))
        pool.stop()
        ends = await asyncio.gather(endless, waiting, return_exceptions=True)
        assert list(map(type, ends)) == [JobStopped, JobStopped]

    in_a_pool(test)


def test_unwanted_work_is_not_wasted_and_leaves_room_for_a_short_job(log):
    async def test(pool):
        gate = log.with_name("gate")
        unwanted = asyncio.create_task(pool.run(work, log, "old", gate, key="old"))
        while "old" not in log.read_text():
            await asyncio.sleep(0.01)
        unwanted.cancel()
        long = asyncio.create_task(pool.run(work, log, "long", is_long=True))
        await asyncio.sleep(0)
        await pool.run(work, log, "short")
        gate.touch()
        await long
        await pool.run(work, log, "again", key="old")

    in_a_pool(test, size=2, patience=PATIENCE)
    assert log.read_text().split() == ["old", "short", "long"]
