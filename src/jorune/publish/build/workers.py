"""Worker processes that never outlive the command that started them."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

# Laying out a large book takes most of a gigabyte, so more cores do not mean more workers.
MOST_WORKERS = 4


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Layout makes millions of objects that all stay alive; looking through them is wasted time.
    gc.set_threshold(200_000, 20, 100)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(MOST_WORKERS, len(usable) or os.cpu_count() or 1)


def pool(size: int) -> ProcessPoolExecutor:
    """Spawned, not forked: the parent may have threads, and every system then behaves alike."""
    if (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    ):
        # Being told to end then tidies up just as Ctrl+C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _settle_in)


def stop(workers: ProcessPoolExecutor) -> None:
    """End the workers now, whatever they are doing."""
    for process in list((workers._processes or {}).values()):  # no public way before Python 3.14
        process.kill()
    workers.shutdown(cancel_futures=True)
