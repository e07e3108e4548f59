"""Packs files for the browser's Python. Modules are compiled first, so that no player has to wait for that."""

import gzip
import hashlib
import io
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from shipgen.bundling.cache import cached
from shipgen.bundling.fetching import Files, npm_package, unzipped
from shipgen.bundling.pins import PYODIDE
from shipgen.bundling.tools import node_program, run_tool

_HERE = Path(__file__).parent
_COMPILER = ("compile.mjs", "compile_archive.py")


def packed(files: Mapping[str, bytes]) -> bytes:
    """Returns a gzipped tar file, whose bytes depend on nothing but the paths and the contents."""
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.GNU_FORMAT, encoding="utf-8") as archive:
        for path, content in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    gzipped = io.BytesIO()
    with gzip.GzipFile(fileobj=gzipped, mode="wb", mtime=0) as file:
        file.write(tar.getvalue())
    return gzipped.getvalue()


def compiled_and_packed(name: str, files: Files) -> bytes:
    """Returns the files packed, with bytecode in the place of each module. The cache keeps that under `name`."""
    compiler = {script: (_HERE / script).read_bytes() for script in _COMPILER}
    key = fingerprint(files) + fingerprint(compiler) + PYODIDE.hash
    return cached(name, key, lambda: packed(_compiled(files, compiler)))


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Returns a short hash of the files' paths and contents."""
    hashes = [(path, hashlib.sha256(content).hexdigest()) for path, content in sorted(files.items())]
    return hashlib.sha256(ascii(hashes).encode()).hexdigest()[:16]


def _compiled(files: Files, compiler: Files) -> Files:
    """Compiles the modules in Pyodide itself, because bytecode suits only one version of Python."""
    command = [*node_program("node"), "compile.mjs"]
    with tempfile.TemporaryDirectory(prefix="shipgen-") as scratch:
        folder = Path(scratch)
        # Under node, Pyodide imports the package `ws` for sockets. It opens none here, so an empty one will do.
        for path, content in {**npm_package(PYODIDE), **compiler, "node_modules/ws/index.js": b""}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        with zipfile.ZipFile(folder / "sources.zip", "w") as sources:
            for path, content in sorted(files.items()):
                sources.writestr(path, content)
        run_tool(command, folder, "node could not compile the builder's Python. It must be Node.js 18 or later.")
        return unzipped((folder / "compiled.zip").read_bytes())
