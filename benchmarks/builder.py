"""How long the builder's preview takes to follow a change, in Chromium."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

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
IDLE = "body[aria-busy=false]"
_CHANGES = 15


class Delays(NamedTuple):
    """How long a change takes to show, in milliseconds."""

    verdict: float
    sheet: float


def preview_delays(shipgen: Path, builds: Path, file: str) -> list[float]:
    """Returns the delay of the sheet after each change under `serve`, in milliseconds."""
    command: list[str | Path] = [shipgen, "serve", builds, "--port", "0", "--no-browser"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with sync_playwright() as playwright:
            assert server.stdout
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            page.get_by_role("button", name=file, exact=True).click()
            page.wait_for_timeout(1000)
            return [delays.sheet for delays in pick_delays(page)]
    finally:
        server.terminate()


def pick_delays(page: Page) -> list[Delays]:
    """Changes the open ship's parts, and times each change. Each is to another part, so that no answer repeats."""
    return [_pick(page, step / _CHANGES) for step in range(_CHANGES)]


def _pick(page: Page, share: float) -> Delays:
    """Times one pick, in the control that stands `share` of the way down the form."""
    # Another hull would make it another size of ship.
    parts = page.locator("#form .part:not(#control-chassis):visible")
    parts.nth(int(share * parts.count())).click()
    page.wait_for_selector(".choice")
    page.wait_for_selector(IDLE)
    return Delays(*page.evaluate(_TIMED_PICK))
