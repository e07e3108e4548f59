"""Downloads the pinned packages through npm and pip, from whichever registries those are set up to use.

Nothing is installed, and nothing is run until it has matched its hash.
"""

import io
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from shipgen.bundling.cache import read_entry, write_entry
from shipgen.bundling.pins import PLATFORMS, PYTHON_VERSION, Pin
from shipgen.bundling.tools import cannot_bundle, node_program, pip_program, run_tool

# The contents of files, by their paths.
Files = dict[str, bytes]

_DOWNLOADS = "downloads"
_NEEDS_THE_NETWORK = "The first build with --builder needs the network, and later ones use the cache."


def npm_package(pin: Pin) -> Files:
    (download,) = _downloads([pin], _run_npm)
    files = {}
    with tarfile.open(fileobj=io.BytesIO(download)) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                files[member.name.removeprefix("package/")] = file.read()
    return files


def wheels(pins: Sequence[Pin]) -> list[Files]:
    return [unzipped(download) for download in _downloads(pins, _run_pip)]


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}


def _downloads(pins: Sequence[Pin], download_into: Callable[[Path, Sequence[Pin]], None]) -> list[bytes]:
    """Returns the file of each pin, after downloading those that the cache lacks."""
    by_hash = {}
    for pin in pins:
        content = read_entry(_DOWNLOADS, pin.hash)
        if content is not None and pin.is_hash_of(content):
            by_hash[pin.hash] = content
    missing = [pin for pin in pins if pin.hash not in by_hash]
    if missing:
        with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
            download_into(Path(scratch), missing)
            arrivals = [path.read_bytes() for path in Path(scratch).iterdir() if path.is_file()]
        for pin in missing:
            by_hash[pin.hash] = _verified(pin, arrivals)
            write_entry(_DOWNLOADS, pin.hash, by_hash[pin.hash])
    return [by_hash[pin.hash] for pin in pins]


def _verified(pin: Pin, arrivals: Sequence[bytes]) -> bytes:
    for content in arrivals:
        if pin.is_hash_of(content):
            return content
    raise cannot_bundle(
        f"the download of {pin.name} {pin.version} does not have the hash that shipgen expects, so it is not used. "
        "Try again, and check any mirror or proxy that npm and pip are set up to use."
    )


def _run_npm(folder: Path, pins: Sequence[Pin]) -> None:
    packages = [f"{pin.name}@{pin.version}" for pin in pins]
    # Without a network, npm's own retries would take over a minute.
    options = ["--ignore-scripts", "--loglevel=error", "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
    command = [*node_program("npm"), "pack", *options, "--pack-destination=.", *packages]
    run_tool(command, folder, f"npm could not download {', '.join(packages)}. {_NEEDS_THE_NETWORK}")


def _run_pip(folder: Path, pins: Sequence[Pin]) -> None:
    requirements = "".join(f"{pin.name}=={pin.version} --hash={pin.hash}\n" for pin in pins)
    (folder / "wheels.txt").write_text(requirements, encoding="utf-8")
    options = ["--quiet", "--disable-pip-version-check", "--retries=1", "--no-deps", "--only-binary=:all:"]
    target = [f"--python-version={PYTHON_VERSION}", *(f"--platform={platform}" for platform in PLATFORMS)]
    command = [*pip_program(), "download", *options, *target, "--dest=.", "--require-hashes", "-r", "wheels.txt"]
    run_tool(command, folder, f"pip could not download the builder's libraries as pinned. {_NEEDS_THE_NETWORK}")
