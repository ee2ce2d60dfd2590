"""A worker process, which never outlives the command that started it."""

import asyncio
import gc
import multiprocessing
import os
import pickle
import shutil
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from jorune.engine.refusal import Refusal
from jorune.files import LOCK, locked

# Laying out a large book takes most of a gigabyte, so more cores do not mean more workers.
MOST_WORKERS = 4
SCRATCH = "jorune-scratch-"


class JobStopped(Refusal):
    """A job's worker ended before the job did."""


def _start_worker(scratch: str, niceness: int) -> None:
    """Set up a new worker process, and make it exit when its parent does."""
    # The layout leaves its fonts in a temporary folder, which a killed worker can't clear.
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Layout makes millions of objects that live until it is drawn, so collect garbage seldom.
    gc.set_threshold(200_000, 4, 2)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def cores() -> int:
    """Return how many workers to start. `PYTHON_CPU_COUNT` can lower this, to spare memory."""
    if (given := os.environ.get("PYTHON_CPU_COUNT", "")).isdecimal() and int(given):
        return min(MOST_WORKERS, int(given))
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(MOST_WORKERS, len(usable) or os.cpu_count() or 1)


def _clear_abandoned_scratch() -> None:
    """Delete the scratch folders of commands that were killed along with their workers.

    Such a folder is known by the fact that no process holds its lock.
    """
    for folder in Path(tempfile.gettempdir()).glob(f"{SCRATCH}*"):
        with suppress(OSError):
            # A folder with nothing but its lock file may be about to be locked.
            if any(path.name != LOCK for path in folder.iterdir()):
                with locked(folder, wait=False):
                    pass  # Windows can't delete a lock that is held
                shutil.rmtree(folder, ignore_errors=True)


def _do(call: bytes) -> Any:
    work, args = pickle.loads(call)
    return work(*args)


class Worker:
    """One process with a scratch folder, replaced whenever it dies or its job is cancelled.

    It is spawned, not forked: the parent may have threads, and every system then behaves alike.
    `done` has the keys of its latest jobs.
    """

    def __init__(self, niceness: int, prepare: Callable[[], object] | None) -> None:
        self._niceness, self._prepare, self._is_stopped = niceness, prepare, False
        self._process: ProcessPoolExecutor | None = None
        self._tidying, self.done = ExitStack(), deque[str](maxlen=1000)
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            # Make SIGTERM tidy up just as Ctrl+C does.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        self._renew()

    def _start(self) -> ProcessPoolExecutor:
        _clear_abandoned_scratch()
        scratch = tempfile.mkdtemp(prefix=SCRATCH)
        self._tidying.callback(shutil.rmtree, scratch, ignore_errors=True)
        self._tidying.enter_context(locked(Path(scratch)))
        spawn = multiprocessing.get_context("spawn")
        self._process = ProcessPoolExecutor(1, spawn, _start_worker, (scratch, self._niceness))
        with ExitStack() as holding:
            # Hold Ctrl+C back from the process as it starts, or it would give a traceback.
            if hasattr(signal, "pthread_sigmask"):
                before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
                holding.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            self._process.submit(self._prepare or os.getpid)
        return self._process

    def _renew(self) -> None:
        """End the process, if there is one, and start another if it is to be kept ready."""
        if self._process:
            for one in list((self._process._processes or {}).values()):  # public in Python 3.14
                one.kill()
            self._process.shutdown(cancel_futures=True)
        self._process = None
        self._tidying.close()
        if self._prepare and not self._is_stopped:
            self._start()

    async def do(self, call: bytes) -> Any:
        """Return the result of a pickled function and its arguments."""
        if self._is_stopped:
            raise JobStopped("this was stopped")
        if self._process and self._process._broken:  # it died while it was idle
            self._renew()
        try:
            return await asyncio.wrap_future((self._process or self._start()).submit(_do, call))
        except asyncio.CancelledError:
            self._renew()
            raise
        except BrokenProcessPool:
            self._renew()
            raise JobStopped("this was stopped, most likely for lack of memory") from None

    def stop(self) -> None:
        self._is_stopped = True
        self._renew()
