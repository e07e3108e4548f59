"""Runs one function over many items, on several cores."""

import contextlib
import gc
import os
import platform
import shutil
import signal
import tempfile
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from shipgen.errors import CannotRunError

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
# Windows can wait on 63 things at once, and the pool needs two for itself.
_MOST_WORKERS_ON_WINDOWS = 61
# The function that this process runs, if it is a worker.
_task: Callable[[Any], Any]


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def tune_garbage_collector() -> None:
    """Makes the collector run seldom, and skip the objects that exist already.

    Parsing and layout make many short-lived objects, and looking through the long-lived ones is wasted work.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def map_on_cores(
    task: Callable[[ItemT], ResultT],
    items: Sequence[ItemT],
    jobs: int | None,
    batch: int = 1,
    makes_temp_files: bool = False,
) -> Generator[ResultT, None, None]:
    """Yields `task(item)` for each item, in order. Each worker is sent `task` once, and the items in batches.

    A worker ends without tidying up. With `makes_temp_files`, the workers get a temp folder that this process removes.
    """
    workers = min(jobs or _core_count(), len(items) // batch)
    if platform.system() == "Windows":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    if workers < 2:
        yield from map(task, items)
        return
    # This is slow to import, and a run of one ship does not need it.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    tune_garbage_collector()
    with contextlib.ExitStack() as cleanup:
        temp_folder = None
        if makes_temp_files:
            temp_folder = cleanup.enter_context(
                tempfile.TemporaryDirectory(prefix="shipgen-", ignore_cleanup_errors=True)
            )
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(task, temp_folder))
        cleanup.callback(pool.shutdown, cancel_futures=True)
        try:
            yield from pool.map(_run_task, items, chunksize=batch)
        except BrokenProcessPool as error:
            raise CannotRunError("a worker was killed, perhaps for want of memory. Run again to go on") from error


def _start_worker(task: Callable[[Any], Any], temp_folder: str | None) -> None:
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            if temp_folder:
                shutil.rmtree(temp_folder, ignore_errors=True)
            os._exit(1)

    global _task
    _task = task
    if temp_folder:
        tempfile.tempdir = temp_folder
    # Ctrl-C is the parent's to handle, and a parent that is killed takes its workers with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _run_task(item: object) -> Any:
    return _task(item)
