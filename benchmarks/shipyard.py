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

from playwright.sync_api import Browser, Page, sync_playwright

from shipgen.bundling.fetching import npm_package
from shipgen.bundling.pins import PYODIDE

_STARTS = 5
_CHANGES = 15
_IDLE = "body[aria-busy=false]"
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
# From picking a part to the first task after the frame that shows the new form and verdict, and then the new sheet.
_TIMED_PICK = """() => {
  const start = performance.now();
  const shown = (node, changes) => new Promise((done) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(node, changes);
  });
  const preview = document.getElementById("preview");
  // The page marks the old sheet as outdated while it draws a new view.
  const verdict = shown(preview, { attributeFilter: ["class"] });
  const sheet = shown(preview.contentDocument.body, { childList: true, subtree: true });
  [...document.querySelectorAll(".choice[aria-selected=false]")].slice(0, 2).at(-1).click();
  return Promise.all([verdict, sheet]);
}"""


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
            page.wait_for_selector(_IDLE)
            page.wait_for_load_state("networkidle")
        return milliseconds / 1000


def _pick_delays(browser: Browser, url: str, file: Path) -> list[list[float]]:
    """Returns the delays of the verdict and of the sheet after each change. Each is to another part."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("#hulls button")
        page.set_input_files("#device-file", file)
        page.wait_for_selector("#form .part")
        page.wait_for_selector(_IDLE)
        return [_pick(page, step / _CHANGES) for step in range(_CHANGES)]


def _pick(page: Page, share: float) -> list[float]:
    # Another hull would make it another ship than the one that is being measured.
    parts = page.locator("#form .part:not(#control-chassis):visible")
    parts.nth(int(share * parts.count())).click()
    page.wait_for_selector(".choice")
    page.wait_for_selector(_IDLE)
    delays: list[float] = page.evaluate(_TIMED_PICK)
    return delays
