"""The pool of worker processes that does all slow work."""

import asyncio
import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self, TypeVar, cast

from jorune.jobs.worker import Worker

Result = TypeVar("Result")
MOST_UNCLAIMED = 20


@dataclass
class _Job:
    """One call, waiting or under way, with a future for each task that has asked for it."""

    key: str | bytes
    call: bytes
    home: Worker | None  # the only worker that may do it
    is_long: bool
    answers: list[asyncio.Future[Any]] = field(default_factory=list)
    task: asyncio.Task[Any] | None = None

    @property
    def awaited(self) -> list[asyncio.Future[Any]]:
        return [answer for answer in self.answers if not answer.done()]


class WorkerPool:
    """Worker processes that each do one job at a time. A job that is asked for twice is done once.

    To cancel a job, cancel the tasks that await it. One that has begun then has `patience` seconds
    to end, or to be asked for again, before its worker is replaced. If it ends, its result is kept
    for whoever asks next. Workers start when they are first needed, or at once if there is
    something to `prepare` them with.
    """

    def __init__(
        self,
        size: int,
        *,
        niceness: int = 0,
        patience: float = 0,
        prepare: Callable[[], object] | None = None,
    ) -> None:
        self._workers = [Worker(niceness, prepare) for _ in range(size)]
        self._free, self._patience = list(self._workers), patience
        self._jobs: dict[str | bytes, _Job] = {}
        self._unclaimed: dict[str, Any] = {}

    async def run(
        self,
        work: Callable[..., Result],
        *args: Any,
        key: str = "",
        after: str = "",
        is_long: bool = False,
    ) -> Result:
        """Return `work(*args)`. Jobs are the same if they have one `key`, or else the same call.

        It goes to the worker that did the job whose key is `after`, to use what that left there.
        One that `is_long` does not take the last worker while another is on unwanted work.
        """
        if key in self._unclaimed:
            return cast(Result, self._unclaimed.pop(key))
        call = pickle.dumps((work, args))
        home = next((worker for worker in self._workers if after in worker.done), None)
        if home:
            home.done.remove(after)
        job = self._jobs.setdefault(key or call, _Job(key or call, call, home, is_long))
        answer: asyncio.Future[Result] = (loop := asyncio.get_running_loop()).create_future()
        job.answers.append(answer)
        self._hand_out()
        try:
            return await answer
        except asyncio.CancelledError:
            loop.call_later(self._patience if job.task else 0, self._drop_if_unwanted, job)
            raise

    def _drop_if_unwanted(self, job: _Job) -> None:
        if not job.awaited and self._jobs.get(job.key) is job:
            del self._jobs[job.key]
            if job.task:
                job.task.cancel()

    def _hand_out(self) -> None:
        """Start what can be started. Jobs that follow another go first, to keep memory low."""
        is_wasting = any(job.task and not job.awaited for job in self._jobs.values())
        for worker in list(self._free):
            is_spared = is_wasting and len(self._free) == 1
            waiting = (job for job in self._jobs.values() if not job.task and job.awaited)
            able = (job for job in waiting if job.home in (None, worker))
            able = (job for job in able if not (job.is_long and is_spared))
            if job := min(able, key=lambda job: not job.home, default=None):
                self._free.remove(worker)
                job.task = asyncio.create_task(worker.do(job.call))
                job.task.add_done_callback(partial(self._finish, job, worker))

    def _finish(self, job: _Job, worker: Worker, task: asyncio.Task[Any]) -> None:
        if not task.cancelled():
            error = task.exception()
            if not (error or job.awaited) and isinstance(job.key, str):
                latest = list(self._unclaimed.items())[1 - MOST_UNCLAIMED :]
                self._unclaimed = dict(latest) | {job.key: task.result()}
            for answer in job.awaited:
                answer.set_exception(error) if error else answer.set_result(task.result())
        if self._jobs.get(job.key) is job:
            del self._jobs[job.key]
        if isinstance(job.key, str):
            worker.done.append(job.key)
        self._free.insert(0, worker)  # it is the warmest
        self._hand_out()

    def stop(self) -> None:
        """End the workers now, whatever they are doing."""
        for worker in self._workers:
            worker.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
