"""Slow work, each piece in a process of its own, so that it holds up no other page."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from starlette.requests import Request

from jorune.diagnostics import Refusal
from jorune.publish.build import workers

Result = TypeVar("Result")
MOST_AT_ONCE = 4


def _behind(work: Callable[[], Result]) -> Result:
    if hasattr(os, "nice"):
        os.nice(10)
    return work()


class Errands:
    def __init__(self, closing: Callable[[], bool]) -> None:
        self.closing, self.places = closing, asyncio.Semaphore(MOST_AT_ONCE)

    async def run(self, request: Request, work: Callable[[], Result]) -> Result:
        """The work is ended as soon as the browser stops waiting for it."""
        async with self.places:
            pool = workers.pool(1)
            job = asyncio.get_running_loop().run_in_executor(pool, _behind, work)
            try:
                while not (await asyncio.wait([job], timeout=0.2))[0]:
                    if self.closing() or await request.is_disconnected():
                        job.cancel()
                        raise Refusal("This was stopped.")
                return job.result()
            except BrokenProcessPool:
                raise Refusal("This was stopped, most likely for lack of memory.") from None
            finally:
                workers.stop(pool)
