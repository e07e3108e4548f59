"""Times shipgen against its yardsticks, turn about in one run, and prints the table for docs/speed.md."""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
SHIP = ROOT / "builds" / "axiom" / "seraphim.yaml"
ROUNDS = 9

Command = Sequence[str | Path]


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def compare(work: str, ours: Command, yardstick: Command, target: float, output: Path) -> None:
    """The first round only warms the disk and bytecode caches. Every round of ours starts with no output."""
    rounds = []
    for _ in range(ROUNDS + 1):
        shutil.rmtree(output, ignore_errors=True)
        rounds.append((seconds(ours), seconds(yardstick)))
    mine, theirs = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
    print(f"| {work} | {mine:.2f} s | {theirs:.2f} s | {mine / theirs:.2f} | {target:.2f} |", flush=True)


def main() -> None:
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | shipgen | Yardstick | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        scratch, shipgen = Path(folder), BIN / "shipgen"
        output, schema = scratch / "out", scratch / "schema.json"
        schema.write_bytes(subprocess.run([shipgen, "schema"], check=True, capture_output=True).stdout)
        validator: Command = [BIN / "check-jsonschema", "--schemafile", schema]
        compare("`check`, one build", [shipgen, "check", SHIP], [*validator, SHIP], 1, output)

        seconds([shipgen, "build", SHIP, "--format", "html", "-o", scratch / "html"])
        bare = [Path(sys.executable), ROOT / "benchmarks" / "bare_weasyprint.py", *scratch.glob("html/**/*.html")]
        compare("`build`, one ship and its card", [shipgen, "build", SHIP, "-o", output], bare, 1.25, output)


if __name__ == "__main__":
    main()
