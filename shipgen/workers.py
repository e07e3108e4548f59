"""One function over many items, on several cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from shipgen.errors import CannotRunError

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_task: Callable[[Any], Any]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tune_garbage_collector() -> None:
    """Parsing and layout make many short-lived objects, and looking through the long-lived ones is wasted work."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def map_on_cores(
    task: Callable[[ItemT], ResultT], items: Sequence[ItemT], jobs: int | None, batch: int = 1
) -> Iterator[ResultT]:
    """The results in order. `task` reaches each worker once, and the items in batches."""
    workers = min(jobs or cores(), len(items) // batch)
    if workers < 2:
        yield from map(task, items)
        return
    # Slow to import, for a run of one ship.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    tune_garbage_collector()
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(task,))
    try:
        yield from pool.map(_run, items, chunksize=batch)
    except BrokenProcessPool as error:
        raise CannotRunError("a worker was killed, perhaps for want of memory. Run again to go on") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(task: Callable[[Any], Any]) -> None:
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _task
    _task = task
    # Ctrl-C is the parent's to handle, and a parent that is killed takes its workers with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _run(item: object) -> Any:
    return _task(item)
