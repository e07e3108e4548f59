"""Many builds at once, on several cores."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial

from shipgen.loading.discovery import BuildFile
from shipgen.model.diagnostics import CannotRunError
from shipgen.publishing.printing import Order, Printed, print_card, print_ship


def refuse_collisions(builds: Sequence[BuildFile], order: Order) -> None:
    """Names that differ only in case are one file on Windows and macOS."""
    taken: dict[str, BuildFile] = {}
    clashes = []
    for build in builds:
        first = taken.setdefault(unicodedata.normalize("NFC", build.stem.as_posix()).casefold(), build)
        if first is not build:
            clashes.append(f"{first.path} and {build.path} would both write {order.sheet_files(first)[0]}")
    if clashes:
        raise CannotRunError("\n".join([*clashes, "Rename one of them, or move it to a folder of its own."]))


def print_all(builds: Sequence[BuildFile], order: Order, jobs: int | None) -> Iterator[Printed]:
    """Each sheet in turn, then the card of each system met."""
    workers = min(jobs or os.cpu_count() or 1, len(builds))
    with ExitStack() as stack:
        run = map
        if workers > 1:
            pool = ProcessPoolExecutor(workers)
            stack.callback(pool.shutdown, cancel_futures=True)
            run = pool.map  # type: ignore[assignment]
        systems: dict[str, None] = {}
        for printed in run(partial(print_ship, order=order), builds):
            if printed.verdict and printed.verdict.system:
                systems[printed.verdict.system] = None
            yield printed
        yield from run(partial(print_card, order=order), systems)
