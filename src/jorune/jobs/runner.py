"""Where the slow work of publishing is done: some workers, and a cache of what they have made."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from jorune.jobs.cache import Cache, fingerprint
from jorune.jobs.worker import Workers

Result = TypeVar("Result")


class Bench:
    """Workers that each do one job at a time. A job may ask for one that holds its layout."""

    def __init__(self, count: int) -> None:
        self.workers = [Workers(1) for _ in range(count)]
        self._free = list(range(count))
        self._waiting: list[tuple[int | None, asyncio.Future[int]]] = []

    def _hand_out(self) -> None:
        """Jobs that free a layout go first, to keep memory low."""
        if not self._free:
            return
        self._waiting = [(wanted, turn) for wanted, turn in self._waiting if not turn.done()]
        for wanted, turn in sorted(self._waiting, key=lambda pair: pair[0] is None):
            if able := [number for number in self._free if wanted in (None, number)]:
                self._free.remove(able[0])
                turn.set_result(able[0])

    def _release(self, number: int) -> None:
        self._free.append(number)
        self._hand_out()

    async def run(
        self, wanted: int | None, work: Callable[..., Result], *args: Any
    ) -> tuple[int, Result]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append((wanted, turn))
        self._hand_out()
        try:
            number = await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self._release(turn.result())
            raise
        job = asyncio.ensure_future(self._do(number, work, *args))

        def when_done(_: object) -> None:
            """The worker stays busy to the end, even if no one waits for the job any longer."""
            if not job.cancelled():
                job.exception()
            self._release(number)

        job.add_done_callback(when_done)
        return number, await asyncio.shield(job)

    async def _do(self, number: int, work: Callable[..., Result], *args: Any) -> Result:
        return await asyncio.wrap_future(self.workers[number].submit(work, *args))

    def stop(self) -> None:
        for worker in self.workers:
            worker.stop()


@dataclass(frozen=True)
class Shop:
    """With no `bench`, the work is done in this process. `show` gets each portion that is drawn."""

    cache: Cache = field(default_factory=Cache)
    bench: Bench | None = None
    show: Callable[[Any], None] = lambda _: None
    _under_way: dict[str, "asyncio.Future[Any]"] = field(default_factory=dict)

    async def run_and_tell_where(
        self, work: Callable[..., Result], *args: Any
    ) -> tuple[int, Result]:
        return await self.bench.run(None, work, *args) if self.bench else (0, work(*args))

    async def run(
        self, work: Callable[..., Result], *args: Any, worker: int | None = None
    ) -> Result:
        return (await self.bench.run(worker, work, *args))[1] if self.bench else work(*args)

    async def once(self, key: str, work: Callable[..., Any], *args: Any) -> Any:
        """Return the facts that `work` gives, worked out once however many products ask."""
        if known := self.cache.get(key):
            return known[0]
        if key not in self._under_way:
            self._under_way[key] = asyncio.ensure_future(self.run(work, *args))
        try:
            return self.cache.put(key, await asyncio.shield(self._under_way[key]))[0]
        finally:
            if key in self._under_way and self._under_way[key].done():
                del self._under_way[key]

    async def kept(self, inputs: object, work: Callable[..., bytes], *args: Any) -> bytes:
        """Return what `work` makes, which `inputs` must settle, from the cache if it is there."""
        key = fingerprint((work.__name__, inputs))
        return (self.cache.get(key) or self.cache.put(key, None, await self.run(work, *args)))[1]
