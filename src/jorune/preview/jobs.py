"""Running slow work, each job in a process of its own, so that it holds up no other page."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from starlette.requests import Request

from jorune.engine.refusal import Refusal
from jorune.jobs.worker import Workers

Result = TypeVar("Result")


def _at_low_priority(work: Callable[[], Result], niceness: int) -> Result:
    if hasattr(os, "nice"):
        os.nice(niceness)
    return work()


class Jobs:
    """A queue for one kind of work. The greater its `niceness`, the lower its priority."""

    def __init__(self, closing: Callable[[], bool], most_at_once: int, niceness: int) -> None:
        self.closing, self.niceness = closing, niceness
        self.places = asyncio.Semaphore(most_at_once)

    async def run(self, request: Request, work: Callable[[], Result]) -> Result:
        """Run `work` in another process, and return its result.

        The work is dropped, begun or not, as soon as the browser stops waiting for it.
        """
        job = asyncio.create_task(self._run_when_free(work))
        while not (await asyncio.wait([job], timeout=0.1))[0]:
            if self.closing() or await request.is_disconnected():
                job.cancel()
                await asyncio.wait([job])
                raise Refusal("This was stopped.")
        return job.result()

    async def _run_when_free(self, work: Callable[[], Result]) -> Result:
        async with self.places:
            pool = Workers(1)
            try:
                return await asyncio.wrap_future(pool.submit(_at_low_priority, work, self.niceness))
            except BrokenProcessPool:
                raise Refusal("This was stopped, most likely for lack of memory.") from None
            finally:
                pool.stop()
