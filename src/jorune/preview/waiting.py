"""Cancelling the slow work of a request that its browser has given up."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from starlette.requests import Request

from jorune.engine.refusal import Refusal
from jorune.jobs.pool import Result


async def while_awaited(
    request: Request, closing: Callable[[], bool], work: Coroutine[Any, Any, Result]
) -> Result:
    job = asyncio.create_task(work)
    while not (await asyncio.wait([job], timeout=0.1))[0]:
        if closing() or await request.is_disconnected():
            job.cancel()
            raise Refusal("This was stopped.")
    return job.result()
