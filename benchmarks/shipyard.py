"""What the published builder costs a player in Chromium: its download, its start-up, and the delay of a change."""

import functools
import gzip
import http.server
import shutil
import statistics
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.builder import IDLE, Delays, pick_delays
from shipgen.bundling.fetching import npm_package
from shipgen.bundling.pins import PYODIDE

_STARTS = 5
_BARE_PAGE = """<!DOCTYPE html>
<script>
  window.started = new Promise((done) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
  });
</script>"""
_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
# Takes the first hull as soon as it is offered, and notes when its form is on the screen.
_FIRST_FORM = """window.started = new Promise((done) => {
  let isChosen = false;
  const watcher = new MutationObserver(() => {
    const hull = document.querySelector("#hulls button");
    if (hull && !isChosen) {
      isChosen = true;
      hull.click();
    }
    if (!document.querySelector("#form .part")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
})"""


class Figures(NamedTuple):
    megabytes: float
    ready_seconds: float
    bare_seconds: float
    """How long Pyodide takes to start in a worker, as npm has it."""
    delays: dict[str, list[float]]
    """In milliseconds, by what is waited for."""


class _Handler(http.server.SimpleHTTPRequestHandler):
    """Serves files as GitHub Pages does, for a browser to keep for ten minutes, and notes each."""

    sent: list[Path] = []  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        self.sent.append(Path(self.translate_path(urlsplit(self.path).path)))


def measure_shipyard(folder: Path, ships: Mapping[str, Path]) -> Figures:
    """Measures the site that is in the folder's `fleet`."""
    bare = {**npm_package(PYODIDE), "index.html": _BARE_PAGE.encode(), "worker.js": _BARE_WORKER.encode()}
    (folder / "bare").mkdir(exist_ok=True)
    for name, content in bare.items():
        (folder / "bare" / name).write_bytes(content)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Handler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    root = f"http://127.0.0.1:{server.server_port}"
    builder = f"{root}/fleet/builder/index.html"
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        ready_times, bare_times = [], []
        for _ in range(_STARTS):
            bare_times.append(_start_seconds(browser, f"{root}/bare/index.html"))
            _Handler.sent.clear()
            ready_times.append(_start_seconds(browser, builder, _FIRST_FORM))
        gzipped_bytes = sum(len(gzip.compress(file.read_bytes(), 6)) for file in _Handler.sent if file.is_file())
        delays = {}
        for name, file in ships.items():
            verdicts, sheets = zip(*_pick_delays(browser, builder, file), strict=True)
            delays[f"verdict after a change, {name}"] = list(verdicts)
            delays[f"sheet after a change, {name}"] = list(sheets)
        server.shutdown()
    return Figures(gzipped_bytes / 1e6, statistics.median(ready_times), statistics.median(bare_times), delays)


def _start_seconds(browser: Browser, url: str, script: str = "") -> float:
    """Opens a page with nothing cached, and returns the time at which it says that it has started."""
    with browser.new_context() as context:
        context.add_init_script(f"if (window === top) {{ {script} }}")
        page = context.new_page()
        page.goto(url, wait_until="domcontentloaded")
        milliseconds: float = page.evaluate("window.started")
        if script:
            # The first sheet and its fonts count as part of the download.
            page.wait_for_selector(IDLE)
            page.wait_for_load_state("networkidle")
        return milliseconds / 1000


def _pick_delays(browser: Browser, url: str, file: Path) -> list[Delays]:
    """Opens a build in the published builder, and returns the delays of changes to it."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("#hulls button")
        page.set_input_files("#device-file", file)
        page.wait_for_selector("#form .part")
        page.wait_for_selector(IDLE)
        return pick_delays(page)
