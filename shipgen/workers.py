"""Runs one function over many items, on several cores."""

import contextlib
import gc
import os
import platform
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, TypeVar

from shipgen.errors import CannotRunError

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
# Windows can wait on 63 things at once, and the pool needs two for itself.
_MOST_WORKERS_ON_WINDOWS = 61
# More threads than this would only wait for their turn.
_MOST_THREADS = 6
# The function that this process runs, if it is a worker.
_task: Callable[[Any], Any]
# In a thread of `map_on_threads`, its `turn` is the lock that the thread holds while it runs.
_this_thread = threading.local()


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def collect_garbage_seldom() -> None:
    """Makes the collector run seldom. Importing, parsing and layout make many objects, and few that it could free."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def tune_garbage_collector() -> None:
    """Makes the collector run seldom, and skip the objects that exist already, which are mostly long-lived."""
    gc.freeze()
    collect_garbage_seldom()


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


def map_on_threads(
    task: Callable[[ItemT], ResultT], items: Sequence[ItemT], jobs: int | None
) -> Generator[ResultT, None, None]:
    """Yields `task(item)` for each item, in order, for tasks that mostly wait for another program.

    The tasks take turns: one gives way only inside `letting_others_run`. So they may use PDFium and other code that
    is not safe in threads.
    """
    from concurrent.futures import ThreadPoolExecutor

    turn = threading.Lock()

    def run_in_turn(item: ItemT) -> ResultT:
        _this_thread.turn = turn
        with turn:
            return task(item)

    tune_garbage_collector()
    pool = ThreadPoolExecutor(jobs or min(_core_count(), _MOST_THREADS))
    try:
        yield from pool.map(run_in_turn, items)
    finally:
        # A task that is still waiting ends when the other program is closed.
        pool.shutdown(wait=False, cancel_futures=True)


@contextlib.contextmanager
def letting_others_run() -> Iterator[None]:
    """Lets the other tasks of `map_on_threads` run while the block waits."""
    turn = getattr(_this_thread, "turn", None)
    if turn:
        turn.release()
    try:
        yield
    finally:
        if turn:
            turn.acquire()


def _start_worker(task: Callable[[Any], Any], temp_folder: str | None) -> None:
    import multiprocessing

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
