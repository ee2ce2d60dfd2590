"""Worker processes that never outlive the command that started them."""

import gc
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

from jorune.files import LOCK, locked
from jorune.typeset.weasy.loading import look_in_the_usual_places

# Laying out a large book takes most of a gigabyte, so more cores do not mean more workers.
MOST_WORKERS = 4
SCRATCH = "jorune-scratch-"
Result = TypeVar("Result")


def _start_worker(scratch: str) -> None:
    """Set up a new worker process, and make it exit when its parent does."""
    # The layout leaves its fonts in a temporary folder, which a killed worker can't clear.
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Layout makes millions of objects that live until it is drawn, so collect garbage seldom.
    gc.set_threshold(200_000, 4, 2)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def cores() -> int:
    """Return how many workers to start.

    Python 3.13's variable `PYTHON_CPU_COUNT` can lower this, for a machine with little memory to
    spare.
    """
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


class Workers(ProcessPoolExecutor):
    """A process pool with a scratch folder of its own, which `stop` deletes.

    Workers are spawned, not forked: the parent may have threads, and every system then behaves
    alike.
    """

    def __init__(self, size: int) -> None:
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            # Make SIGTERM tidy up just as Ctrl+C does.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        look_in_the_usual_places()
        _clear_abandoned_scratch()
        self._tidying, scratch = ExitStack(), tempfile.mkdtemp(prefix=SCRATCH)
        self._tidying.callback(shutil.rmtree, scratch, ignore_errors=True)
        self._tidying.enter_context(locked(Path(scratch)))
        super().__init__(size, multiprocessing.get_context("spawn"), _start_worker, (scratch,))

    def submit(self, work: Callable[..., Result], /, *args: Any, **keys: Any) -> Future[Result]:
        """Hold Ctrl+C back from any worker that this starts, or it would give a traceback."""
        if not hasattr(signal, "pthread_sigmask"):  # as on Windows
            return super().submit(work, *args, **keys)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(work, *args, **keys)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def stop(self) -> None:
        """End the workers now, whatever they are doing."""
        for process in list((self._processes or {}).values()):  # no public way before Python 3.14
            process.kill()
        self.shutdown(cancel_futures=True)
        self._tidying.close()
