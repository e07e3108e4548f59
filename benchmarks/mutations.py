"""Measures how many small faults in the games' rules, stats and odds the tests catch.

Run it as `python -m benchmarks.mutations [--seed N] [--count N]`. Each fault is put into a scratch copy of the project.
A test stops, as skipped, where it would print a PDF, so a fault that only a printed page shows counts as a survivor.
"""

import argparse
import multiprocessing
import os
import resource
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from benchmarks.mutants import Mutant, mutants_of

ROOT = Path(__file__).parent.parent
# Imported once, before the test runs are forked, to save seconds on each.
_SLOW_IMPORTS = ("hypothesis.strategies", "jsonschema", "pdfplumber", "playwright.sync_api", "weasyprint")
# A fault can make a loop endless. The limit is on processor time, so that a busy machine catches nothing by it.
_MOST_SECONDS = 60
_MOST_BYTES = 4 * 2**30


@dataclass(frozen=True)
class Area:
    name: str
    percent: int
    """Its share of the faults drawn."""
    folder: str
    modules: tuple[str, ...]
    tests: tuple[str, ...]
    """Patterns under tests/, the quickest first."""


def _small_game(game: str, percent: int, *modules: str) -> Area:
    tests = ("systems/test_cases.py", f"systems/{game}/**/test_*.py")
    return Area(game, percent, game, ("rules", "ship", "stats", *modules), tests)


AREAS = (
    Area(
        "axiom",
        32,
        "axiom",
        ("rules", "cautions", "limits", "ship", "stats", "condition", "damage", "mounting", "power"),
        (
            "systems/test_cases.py",
            "systems/axiom/ship/test_*.py",
            "systems/axiom/checks/test_*.py",
            "campaign/test_axiom_rules.py",
            "systems/axiom/odds/test_*.py",
        ),
    ),
    Area(
        "axiom odds",
        28,
        "axiom/odds",
        ("dice", "hits", "exact", "combat_profile", "fitness", "volley", "combatant", "arena", "simulation"),
        (
            "systems/axiom/odds/test_first_turn.py",
            "systems/axiom/odds/test_*.py",
            "systems/axiom/ship/test_condition.py",
        ),
    ),
    _small_game("genesys", 10, "weapons"),
    _small_game("sta", 12, "weapons", "breaches"),
    _small_game("black_hack", 7, "usage"),
    _small_game("glog_astra", 11),
)


def draw(area: Area, seed: int, count: int) -> list[Mutant]:
    """Draws each fault's lot from its own text, so that an edit elsewhere leaves the sample much the same."""
    lots: dict[Mutant, float] = {}
    seen: Counter[str] = Counter()
    for module in area.modules:
        (file,) = (ROOT / "shipgen" / "systems" / area.folder).rglob(f"{module}.py")
        for mutant in mutants_of(file):
            text = f"{seed} {area.name} {mutant.scope.rpartition('.')[2]} {mutant.change}"
            seen[text] += 1
            lots[mutant] = Random(f"{text} {seen[text]}").random()
    return sorted(lots, key=lots.__getitem__)[: round(count * area.percent / 100)]


def tests_of(area: Area) -> list[str]:
    files = [file for pattern in area.tests for file in sorted((ROOT / "tests").glob(pattern))]
    return [str(file.relative_to(ROOT)) for file in dict.fromkeys(files)]


def tests_pass(area: Area, scratch: Path) -> bool:
    run = multiprocessing.get_context("fork").Process(target=_run_tests, args=(area, scratch))
    run.start()
    run.join()
    return run.exitcode == 0


def _run_tests(area: Area, scratch: Path) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    os.chdir(scratch)
    sys.path.insert(0, str(scratch))
    assert Path(import_module("shipgen").__path__[0]).is_relative_to(scratch), "the scratch copy is not imported"
    with (scratch / "pytest.log").open("w") as log, patch("weasyprint.HTML", _skip_printing):
        os.dup2(log.fileno(), sys.stdout.fileno())
        arguments = ["-x", "-q", "--tb=line", f"--basetemp={scratch / 'tmp'}", *tests_of(area)]
        sys.exit(pytest.main(arguments))


def _skip_printing(*_: object, **__: object) -> None:
    pytest.skip("printing a PDF takes longer than all the other tests of a game")


def is_caught(mutant: Mutant, area: Area, scratch: Path) -> bool:
    target = scratch / mutant.file.relative_to(ROOT)
    target.write_text(mutant.source(), encoding="utf-8")
    caught = not tests_pass(area, scratch)
    shutil.copy2(mutant.file, target)
    return caught


def measure(area: Area, mutants: list[Mutant], scratch: Path) -> int:
    """Prints the faults that survive, and returns how many were caught."""
    print(f"{area.name}, tested by {', '.join(tests_of(area))}", flush=True)
    sys.dont_write_bytecode = False
    if not tests_pass(area, scratch):
        sys.exit(f"The tests fail with no fault put in.\n{(scratch / 'pytest.log').read_text()}")
    # Python could take one fault's bytecode for the next, when both have the same size and second.
    sys.dont_write_bytecode = True
    caught = 0
    for mutant in mutants:
        if is_caught(mutant, area, scratch):
            caught += 1
        else:
            print(f"  survived: {mutant.file.name}:{mutant.old.lineno} {mutant.scope}: {mutant.change}", flush=True)
    print(f"  caught {caught} of {len(mutants)}", flush=True)
    return caught


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="about how many faults to draw over all the areas")
    parser.add_argument("--area", action="append", choices=[area.name for area in AREAS], help="try only this area")
    options = parser.parse_args()
    for module in _SLOW_IMPORTS:
        import_module(module)
    caught = tried = 0
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve() / "project"
        shutil.copytree(ROOT, scratch, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules"))
        for area in AREAS:
            if options.area is None or area.name in options.area:
                mutants = draw(area, options.seed, options.count)
                caught += measure(area, mutants, scratch)
                tried += len(mutants)
    print(f"Caught {caught} of {tried} ({caught / max(tried, 1):.0%}), with seed {options.seed}.")


if __name__ == "__main__":
    main()
